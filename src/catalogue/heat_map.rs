use crate::{
    board::{HeatMap, Position, Square},
    search::count::{Count, Flips, Node, Tally},
    work::{Control, Stopped},
};

/// Credits a solution's own squares with all the images that it stands for.
#[derive(Clone)]
struct Visits(Vec<u64>);

impl Tally for Visits {
    #[inline(always)]
    fn add(&mut self, columns: &[u8], images: Flips) -> u64 {
        let mut row_start = 0;
        for &column in columns {
            self.0[row_start + usize::from(column)] += images.count();
            row_start += columns.len();
        }
        images.count()
    }
}

pub fn heat_map(position: &Position, control: &Control) -> Result<HeatMap, Stopped> {
    let size = position.size();
    let Some(root) = Node::root(position) else {
        return Ok(HeatMap::from_fn(size, |_| 0));
    };
    let tallies = Count::default()
        .run(&root, Visits(vec![0; size.get().pow(2)]), control)?
        .tallies;
    let visits = |square: Square| {
        tallies
            .iter()
            .map(|visits| u128::from(visits.0[square.index(size)]))
            .sum::<u128>()
    };
    // The mean over the flips that the count may have used hands each image its credit.
    let flips = Flips::keeping(&root);
    let mean = |square| {
        flips
            .iter()
            .map(|flip| visits(flip.apply(square, size)))
            .sum::<u128>()
            / u128::from(flips.count())
    };
    Ok(HeatMap::from_fn(size, mean))
}
