//! Counting by meeting in the middle.
//!
//! A solution divides the free columns between the upper and the lower half of the open rows. For
//! each such `split`, the join lists the placements of either half on its own columns, from a left
//! and a right `quadrant`. Then `pairing` finds the pairs of them that share no diagonal.

mod layout;
mod list;
mod pairing;
mod quadrant;
mod reader;
mod sets;
mod split;
mod tile;

use std::{
    cmp::Ordering,
    iter,
    sync::{Arc, OnceLock},
};

pub use super::terms::MAX_ROWS;
pub use layout::DiagonalLayout;
pub use split::Split;

use self::{
    list::PlacementList,
    pairing::{AfterPairing, Pair, PairingBuffers},
    quadrant::Quadrant,
    reader::{PairDecoder, SquareLabels},
    sets::subsets,
    split::TranspositionKey,
    tile::TILE,
};
use super::{
    case::SymmetricCase,
    lanes::{Kernel, Lanes, Simd},
    node::Node,
    symmetries::Symmetries,
    tally::Tally,
};

/// The upper and the lower quadrant of one side, for one way to share its columns. They are built
/// by the first split that needs them, and freed with the last.
type Side<const LABELLED: bool> = Arc<OnceLock<[Quadrant<LABELLED>; 2]>>;

/// A split, with the quadrants that it reads.
pub struct SplitTask<const LABELLED: bool> {
    split: Split,
    sides: [Side<LABELLED>; 2],
}

impl<const LABELLED: bool> SplitTask<LABELLED> {
    pub fn alone(split: Split) -> Self {
        Self {
            split,
            sides: Default::default(),
        }
    }

    /// For the runs of `Split::runs`, or what is wanted of each.
    pub fn sharing(runs: Vec<Vec<Split>>) -> Vec<Vec<Self>> {
        let rights: Vec<Side<LABELLED>> = iter::repeat_with(Arc::default)
            .take(1 << sets::MAX_SIDE)
            .collect();
        let tasks = |run: Vec<Split>| {
            let left = Side::default();
            let task = |split: Split| Self {
                split,
                sides: [left.clone(), rights[split.right()[0] as usize].clone()],
            };
            run.into_iter().map(task).collect()
        };
        runs.into_iter().map(tasks).collect()
    }
}

/// What all threads know of one node. Placements are `LABELLED` if the tally sees anything of them.
pub struct Join<'a, const LABELLED: bool> {
    node: &'a Node,
    layout: &'a DiagonalLayout,
    labels: SquareLabels,
    simd: Simd,
    /// Those that turn the node's solutions into the ones that they stand for.
    images: Symmetries,
    /// If the transposition keeps the node: for each half, and each number of its queens on the
    /// left, the keys of their sets of rows by rank.
    keys: Option<[Vec<Vec<TranspositionKey>>; 2]>,
}

/// One thread's working memory.
pub struct JoinBuffers<const LABELLED: bool> {
    pairing: PairingBuffers<LABELLED>,
    reader: PairDecoder,
}

impl<const LABELLED: bool> JoinBuffers<LABELLED> {
    /// A rough guess at the nanoseconds that the last split took.
    pub fn effort(&self) -> usize {
        let placements: usize = self.pairing.halves.iter().map(PlacementList::len).sum();
        2000 + placements * if LABELLED { 30 } else { 10 }
    }
}

impl<'a, const LABELLED: bool> Join<'a, LABELLED> {
    pub fn new(
        case: &'a SymmetricCase,
        layout: &'a DiagonalLayout,
        simd: Simd,
        tally: &impl Tally,
    ) -> Self {
        let rows = layout.rows() / 2;
        let keys = |key: fn(u32, usize) -> TranspositionKey| {
            let of_size = |size| subsets(rows, size).map(|set| key(set, rows)).collect();
            (0..=rows).map(of_size).collect()
        };
        Self {
            node: &case.node,
            layout,
            labels: SquareLabels::new(layout, tally),
            simd,
            images: case.images,
            keys: (case.symmetry == Symmetries::ALL).then(|| {
                [
                    keys(TranspositionKey::of_first),
                    keys(TranspositionKey::of_second),
                ]
            }),
        }
    }

    pub fn scratch(&self, tally: &impl Tally) -> JoinBuffers<LABELLED> {
        JoinBuffers {
            pairing: PairingBuffers::new(self.layout.shared()),
            reader: PairDecoder::new(self.node, self.layout, tally),
        }
    }

    /// Builds the task's quadrants, unless another task has.
    pub fn quadrants<'t>(&self, task: &'t SplitTask<LABELLED>) -> [&'t [Quadrant<LABELLED>; 2]; 2] {
        [0, 1].map(|side| {
            task.sides[side].get_or_init(|| {
                self.simd.run(ListHalfKernel {
                    join: self,
                    side,
                    columns: [task.split.left(), task.split.right()][side],
                })
            })
        })
    }

    /// Shows the tally the solutions of one split, and returns how many count.
    pub fn run(
        &self,
        task: &SplitTask<LABELLED>,
        JoinBuffers { pairing, reader }: &mut JoinBuffers<LABELLED>,
        tally: &mut impl Tally,
    ) -> u64 {
        let mut seen = 0;
        let unseen = self.simd.run(MatchHalvesKernel {
            join: self,
            task,
            pairing,
            found: &mut |pairs, images| seen += reader.show(pairs, images, tally),
        });
        seen + unseen
    }

    /// Adds the placements of one half, for each set of rows on the left whose rank is wanted.
    fn list(
        &self,
        lanes: impl Lanes,
        [left, right]: [&Quadrant<LABELLED>; 2],
        is_wanted: impl Fn(usize) -> bool,
        list: &mut PlacementList<LABELLED>,
    ) {
        let shared = self.layout.shared_bits();
        lanes.enabled(
            #[inline(always)]
            || {
                // Complements come in the opposite order.
                let last = left.row_sets() - 1;
                let is_left_longer = left.len() > right.len();
                for rank in 0..=last {
                    if is_wanted(rank) {
                        let (left, right) = (left.on(rank), right.on(last - rank));
                        let (few, many) = if is_left_longer {
                            (right, left)
                        } else {
                            (left, right)
                        };
                        list.add_unions(lanes, few, many, shared);
                    }
                }
            },
        );
    }
}

struct ListHalfKernel<'a, const LABELLED: bool> {
    join: &'a Join<'a, LABELLED>,
    side: usize,
    columns: [u32; 2],
}

impl<const LABELLED: bool> Kernel for ListHalfKernel<'_, LABELLED> {
    type Output = [Quadrant<LABELLED>; 2];

    fn run(self, lanes: impl Lanes) -> Self::Output {
        let Join { layout, labels, .. } = self.join;
        [0, 1]
            .map(|half| Quadrant::new(lanes, layout, labels, [half, self.side], self.columns[half]))
    }
}

struct MatchHalvesKernel<'a, const LABELLED: bool> {
    join: &'a Join<'a, LABELLED>,
    task: &'a SplitTask<LABELLED>,
    pairing: &'a mut PairingBuffers<LABELLED>,
    found: &'a mut dyn FnMut(&[Pair], Symmetries),
}

impl<const LABELLED: bool> Kernel for MatchHalvesKernel<'_, LABELLED> {
    /// How many solutions count that were not shown.
    type Output = u64;

    fn run(self, lanes: impl Lanes) -> u64 {
        let Self {
            join,
            task,
            pairing,
            found,
        } = self;
        let ([left, right], split) = (join.quadrants(task), task.split);
        // With keys, a half lists the placements above the split's key, and then those that tie with it.
        let mut above = [0; 2];
        for (half, list) in pairing.halves.iter_mut().enumerate() {
            let quadrants = [&left[half], &right[half]];
            list.truncate(0);
            let Some(keys) = &join.keys else {
                join.list(lanes, quadrants, |_| true, list);
                continue;
            };
            let (keys, bar) = (
                &keys[half][split.left()[half].count_ones() as usize],
                split.key(),
            );
            for order in [Ordering::Greater, Ordering::Equal] {
                above[half] = list.len();
                join.list(lanes, quadrants, |rank| keys[rank].cmp(&bar) == order, list);
            }
        }

        let [upper, lower] = pairing.halves.each_ref().map(PlacementList::len);
        if upper.max(lower) > TILE {
            join.layout.by_contest(split.upper, &mut pairing.contested);
        }
        let mut pair = |stretches, after, images| {
            let images = join.images.after(images);
            pairing.run(lanes, stretches, after, &mut |pairs| found(pairs, images)) * images.count()
        };
        if join.keys.is_none() {
            return pair([0..upper, 0..lower], AfterPairing::Spent, split.images);
        }
        // The transpose of a tie is a tie, and is found by itself.
        pair(
            [0..above[0], above[1]..lower],
            AfterPairing::Intact,
            split.images,
        ) + pair(
            [above[0]..upper, 0..lower],
            AfterPairing::Intact,
            split.images,
        ) + pair(
            [0..above[0], 0..above[1]],
            AfterPairing::Spent,
            split.images.and_transposed(),
        )
    }
}
