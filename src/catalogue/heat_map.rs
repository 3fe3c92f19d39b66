use super::{
    Catalogue, Selection,
    family::{Families, SolutionImages},
};
use crate::{
    board::{HeatMap, Position, Size, Square, Symmetry},
    search::count::{Count, Symmetries, Tally, TallyDetail},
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
    /// Of the selected solutions.
    pub fn heat_map(&self, control: &Control) -> Result<HeatMap, Stopped> {
        let size = self.position.size();
        let Some(root) = self.root() else {
            return Ok(HeatMap::from_fn(size, |_| 0));
        };
        let blank = SquareTally {
            families: self.families(),
            counts: vec![0; size.get().pow(2)],
        };
        let tallies = Count::default().run(root, blank, control)?.tallies;
        let visits = |square: Square| {
            tallies
                .iter()
                .map(|visits| u128::from(visits.counts[square.index(size)]))
                .sum::<u128>()
        };
        // The mean over the symmetries that the count may have used hands each image its credit.
        let symmetries: Vec<_> = match self.families() {
            Some(_) => vec![Symmetry::Identity],
            None => Symmetries::keeping(root).iter().collect(),
        };
        let mean = |square| {
            let images = symmetries
                .iter()
                .map(|symmetry| visits(symmetry.apply(square, size)));
            images.sum::<u128>() / symmetries.len() as u128
        };
        Ok(HeatMap::from_fn(size, mean))
    }
}
