//! Exact heat maps.

use super::{
    Catalogue, Selection,
    family::{Families, SolutionImages},
};
use crate::{
    board::{HeatMap, Position, Size, Square, Symmetry},
    search::{
        count::{Count, Node, Symmetries, Tally, TallyDetail},
        estimate::seconds_to_count,
    },
    work::{Control, Stopped},
};

/// How often each square holds a queen.
#[derive(Clone)]
struct SquareTally<'a> {
    /// To take only the first of each family.
    families: Option<&'a Families>,
    /// Without families, a solution's own squares are credited with all the images it stands for.
    counts: Vec<u64>,
}

impl<'a> SquareTally<'a> {
    fn new(size: Size, families: Option<&'a Families>) -> Self {
        Self {
            families,
            counts: vec![0; size.get().pow(2)],
        }
    }
}

impl Tally for SquareTally<'_> {
    const SIGHT: TallyDetail = TallyDetail::Queens;

    #[inline(always)]
    fn add(&mut self, columns: &[u8], images: Symmetries) -> u64 {
        let Some(families) = self.families else {
            let mut row_start = 0;
            for &column in columns {
                self.counts[row_start + usize::from(column)] += images.count();
                row_start += columns.len();
            }
            return images.count();
        };
        let Some(first) = families.first_among(&SolutionImages::of(columns), images) else {
            return 0;
        };
        let size = Size::clamped(columns.len());
        for (row, &column) in columns.iter().enumerate() {
            self.counts[first
                .apply(Square::new(row, column.into()), size)
                .index(size)] += 1;
        }
        1
    }
}

pub fn heat_map(position: &Position, control: &Control) -> Result<HeatMap, Stopped> {
    Catalogue::new(position.clone(), Selection::ALL).heat_map(control)
}

impl Catalogue {
    /// The exact heat map of the selected solutions.
    pub fn heat_map(&self, control: &Control) -> Result<HeatMap, Stopped> {
        match self.root() {
            Some(root) => count_squares(root, self.families(), control),
            None => Ok(HeatMap::counted(self.position.size(), |_| 0)),
        }
    }
}

/// The heat map of the solutions below a node or, with `families`, of the first of each.
pub(super) fn count_squares(
    root: &Node,
    families: Option<&Families>,
    control: &Control,
) -> Result<HeatMap, Stopped> {
    let size = root.size();
    let tallies = Count::default()
        .run(root, SquareTally::new(size, families), control)?
        .tallies;
    let visits = |square: Square| {
        let counts = tallies.iter().map(|tally| tally.counts[square.index(size)]);
        counts.map(u128::from).sum::<u128>()
    };
    // The mean over the symmetries that the count may have used hands each image its credit.
    let symmetries: Vec<_> = match families {
        Some(_) => vec![Symmetry::Identity],
        None => Symmetries::keeping(root).iter().collect(),
    };
    let mean = |square| {
        let images = symmetries
            .iter()
            .map(|symmetry| visits(symmetry.apply(square, size)));
        images.sum::<u128>() / symmetries.len() as u128
    };
    Ok(HeatMap::counted(size, mean))
}

pub(super) fn seconds_to_count_squares(
    root: &Node,
    families: Option<&Families>,
    control: &Control,
) -> Result<f64, Stopped> {
    seconds_to_count(root, &SquareTally::new(root.size(), families), control)
}
