//! Counting by meeting in the middle.
//!
//! A solution divides the free columns between the upper and the lower half of the open rows. For
//! each such split, the join lists the placements of either half on its own columns, and counts
//! the pairs that share no diagonal.

mod finder;
mod half;
mod layout;
mod list;
mod tile;

use std::time::{Duration, Instant};

pub use layout::Layout;

use self::{
    finder::Finder,
    half::{Half, Ranks, column_sets},
    list::List,
    tile::{Hits, TILE, Tile},
};
use super::{
    flips::Flips,
    lanes::{Kernel, Lanes, Simd},
    node::Node,
    tally::{Ledger, Tally, Total, Worker},
};
use crate::{
    board::{Symmetry, ones},
    random::Random,
    work::{Control, Stopped},
};

/// The tables of quarters take some 20 MB at this many open rows, and ten times that at 22.
pub const MAX_ROWS: usize = 20;

/// The free columns that go to the upper half.
#[derive(Clone, Copy)]
pub struct Split {
    upper: u32,
    /// The flips that turn its solutions into those that they stand for.
    images: Flips,
}

/// One split of each orbit under `symmetry`, in an order that spreads the costly ones evenly.
pub fn splits(rows: usize, symmetry: Flips, images: Flips) -> Vec<Split> {
    let split = |upper: u32| {
        let (mirrored, all) = (upper.reverse_bits() >> (32 - rows), (1 << rows) - 1);
        let orbit = symmetry.orbit(|flip| match flip {
            Symmetry::FlipLeftRight => mirrored,
            Symmetry::FlipTopBottom => upper ^ all,
            Symmetry::HalfTurn => mirrored ^ all,
            _ => upper,
        })?;
        Some(Split {
            upper,
            images: images.after(orbit.images),
        })
    };
    let splits: Vec<_> = column_sets(rows, rows / 2).filter_map(split).collect();
    // Neighbours stay together, since they read the same quarters.
    let mut runs: Vec<_> = splits.chunks(splits.len().div_ceil(512)).collect();
    Random::new(0).shuffle(&mut runs);
    runs.concat()
}

/// The tables of one node, which all threads read.
pub struct Join<'a, const QUEENS: bool> {
    node: &'a Node,
    layout: &'a Layout,
    simd: Simd,
    ranks: Ranks,
    halves: [Half<QUEENS>; 2],
}

/// One thread's working memory.
#[derive(Default)]
pub struct Scratch<const QUEENS: bool> {
    halves: [List<QUEENS>; 2],
    sorted: List<QUEENS>,
    probes: List<QUEENS>,
    tile: Tile,
}

impl<'a, const QUEENS: bool> Join<'a, QUEENS> {
    pub fn new(
        node: &'a Node,
        layout: &'a Layout,
        simd: Simd,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let ranks = Ranks::new(layout.rows());
        let half = |half| {
            simd.run(Tabulate {
                layout,
                half,
                ranks: &ranks,
                control,
            })
        };
        let (upper, lower) = rayon::join(|| half(0), || half(1));
        Ok(Self {
            node,
            layout,
            simd,
            halves: [upper?, lower?],
            ranks,
        })
    }

    /// Hands the worker the solutions of one split.
    pub fn run(
        &self,
        split: Split,
        scratch: &mut Scratch<QUEENS>,
        worker: &mut Worker<impl Tally>,
    ) -> Result<(), Stopped> {
        self.simd.run(Match {
            join: self,
            split,
            scratch,
            worker,
        })
    }
}

/// Times a random split of the node, on tables made for that split alone.
pub fn time_a_split(
    node: &Node,
    random: &mut Random,
    control: &Control,
) -> Result<Duration, Stopped> {
    let free: Vec<_> = ones(node.free_columns()).collect();
    let mut order: Vec<_> = (0..free.len()).collect();
    random.shuffle(&mut order);
    let picked = &order[..free.len() / 2];
    let columns: u128 = picked.iter().map(|&index| 1 << free[index]).sum();
    let first_lower = node.open()[picked.len()].row;
    let narrowed = node.narrowed(|row| if row < first_lower { columns } else { !columns });
    let Some((layout, node)) = narrowed.and_then(|node| Some((Layout::of(&node)?, node))) else {
        return Ok(Duration::ZERO);
    };

    let join = Join::<false>::new(&node, &layout, Simd::current(), control)?;
    let split = Split {
        upper: picked.iter().map(|index| 1 << index).sum(),
        images: Flips::IDENTITY,
    };
    let (ledger, mut scratch) = (
        Ledger::new(control, u128::MAX, 0.0..0.0),
        Scratch::default(),
    );
    let mut worker = Worker::new(&ledger, Total);
    // The first run allocates, which a count does only once.
    join.run(split, &mut scratch, &mut worker)?;
    let started = Instant::now();
    join.run(split, &mut scratch, &mut worker)?;
    Ok(started.elapsed())
}

struct Tabulate<'a, const QUEENS: bool> {
    layout: &'a Layout,
    half: usize,
    ranks: &'a Ranks,
    control: &'a Control,
}

impl<const QUEENS: bool> Kernel for Tabulate<'_, QUEENS> {
    type Output = Result<Half<QUEENS>, Stopped>;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Self::Output {
        Half::new(
            lanes,
            &self.layout.halves[self.half].seats,
            self.ranks,
            self.control,
        )
    }
}

struct Match<'a, 'w, const QUEENS: bool, T> {
    join: &'a Join<'a, QUEENS>,
    split: Split,
    scratch: &'a mut Scratch<QUEENS>,
    worker: &'a mut Worker<'w, T>,
}

impl<const QUEENS: bool, T: Tally> Kernel for Match<'_, '_, QUEENS, T> {
    type Output = Result<(), Stopped>;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Self::Output {
        let Self {
            join,
            split,
            scratch:
                Scratch {
                    halves,
                    sorted,
                    probes,
                    tile,
                },
            worker,
        } = self;
        let (layout, lower) = (join.layout, split.upper ^ ((1 << join.layout.rows()) - 1));
        for (half, columns) in [split.upper, lower].into_iter().enumerate() {
            join.halves[half].list(lanes, columns, &join.ranks, &mut halves[half]);
            worker.spend(1000 + 3 * halves[half].len())?;
            if halves[half].len() == 0 {
                return Ok(());
            }
        }

        // The longer list goes into tiles, and the shorter probes them.
        let tiled_half = usize::from(halves[1].len() > halves[0].len());
        let mut tiled = &halves[tiled_half];
        if tiled.len() > TILE {
            sorted.set_to_sorted(tiled.all());
            tiled = sorted;
        }
        let mut finder = QUEENS.then(|| Finder::new(join.node, layout, tiled_half, &worker.tally));
        for placements in tiled.chunks(TILE) {
            tile.fill(placements.diagonals(), layout.shared);
            // Thanks to the sorting, a few diagonals are taken throughout the tile.
            let taken_by_all = placements
                .diagonals()
                .iter()
                .fold((1 << layout.shared) - 1, |all, one| all & one);
            for batch in halves[1 - tiled_half].chunks(Hits::PROBES) {
                probes.set_to_avoiding(lanes, batch, taken_by_all);
                worker.spend(3 * batch.len())?;
                match &mut finder {
                    Some(finder) => finder.show(
                        lanes,
                        tile,
                        [placements, probes.all()],
                        split.images,
                        worker,
                    )?,
                    None => {
                        worker.add_unseen(tile.count(lanes, probes.all().diagonals()), split.images)
                    }
                }
            }
        }
        Ok(())
    }
}
