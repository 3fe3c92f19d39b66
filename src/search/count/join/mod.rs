//! Counting by meeting in the middle.
//!
//! A solution divides the free columns between the upper and the lower half of the open rows. For
//! each such `split`, the join lists the placements of either `half` on its own columns, from a left
//! and a right `quadrant`. Then `pairing` cuts the two lists into small groups, in which the
//! `matcher` finds the pairs that share no diagonal.

mod fold;
mod group;
mod half;
mod hits;
mod layout;
mod list;
mod matcher;
mod pack;
mod pairing;
mod plane;
mod quadrant;
mod reader;
mod sets;
mod split;
mod tile;
mod transpose;

use std::{
    cmp::Ordering,
    iter,
    sync::{Arc, OnceLock},
};

use fearless_simd::{Level, Simd, dispatch};

pub use super::terms::MAX_ROWS;
pub use layout::DiagonalLayout;
pub use split::Split;

use self::{
    fold::Fold,
    half::Half,
    matcher::{Matcher, PairSink},
    pairing::{CutBuffers, Pairing, is_worth_cutting},
    quadrant::{Quadrant, QuadrantBuilder},
    reader::{PairDecoder, SquareLabels},
    sets::subsets,
    split::TranspositionKey,
};
use super::{
    case::SymmetricCase, node::Node, simd::SimdLevel, symmetries::Symmetries, tally::Tally,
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
    level: Level,
    /// Those that turn the node's solutions into the ones that they stand for.
    images: Symmetries,
    /// If the transposition keeps the node: for each half, and each number of its queens on the
    /// left, the keys of their sets of rows by rank.
    keys: Option<[Vec<Vec<TranspositionKey>>; 2]>,
}

/// One thread's working memory.
pub struct JoinBuffers<const LABELLED: bool> {
    /// The upper and the lower one.
    halves: [Half<LABELLED>; 2],
    builder: QuadrantBuilder<LABELLED>,
    /// As in `Pairing`.
    contested: Vec<u32>,
    cuts: CutBuffers,
    matcher: Matcher<LABELLED>,
    reader: PairDecoder,
}

impl<const LABELLED: bool> JoinBuffers<LABELLED> {
    /// A rough guess at the nanoseconds that the last split took.
    pub fn effort(&self) -> usize {
        let placements: usize = self.halves.iter().map(Half::len).sum();
        2000 + placements * if LABELLED { 30 } else { 10 }
    }
}

impl<'a, const LABELLED: bool> Join<'a, LABELLED> {
    pub fn new(
        case: &'a SymmetricCase,
        layout: &'a DiagonalLayout,
        simd: SimdLevel,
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
            level: simd.best_supported(),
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
            halves: Default::default(),
            builder: QuadrantBuilder::default(),
            contested: Vec::new(),
            cuts: CutBuffers::default(),
            matcher: Matcher::new(),
            reader: PairDecoder::new(self.node, self.layout, tally),
        }
    }

    /// Shows the tally the solutions of one split, and returns how many count.
    pub fn run(
        &self,
        task: &SplitTask<LABELLED>,
        buffers: &mut JoinBuffers<LABELLED>,
        tally: &mut impl Tally,
    ) -> u64 {
        let live = self.list_halves(task, buffers);
        let JoinBuffers {
            halves,
            contested,
            cuts,
            matcher,
            reader,
            ..
        } = buffers;

        // The transpose of a tie is a tie, and is found by itself.
        let tied_images = self.images.after(task.split.images);
        let images = match self.keys {
            Some(_) => self.images.after(task.split.images.and_transposed()),
            None => tied_images,
        };
        let mut seen = 0;
        let mut sink = PairSink {
            images,
            tied_images,
            unseen: 0,
            labels: halves.each_ref().map(Half::labels),
            show: &mut |pairs, images| seen += reader.show(pairs, images, tally),
        };
        let pairing = Pairing {
            halves: halves.each_ref().map(Half::group),
            live,
            contested,
        };
        pairing.run(self.level, cuts, matcher, &mut sink);
        sink.unseen + seen
    }

    /// Lists both halves, and orders the diagonals if they are to be cut. Returns the bits of those
    /// that both halves may take.
    fn list_halves(&self, task: &SplitTask<LABELLED>, buffers: &mut JoinBuffers<LABELLED>) -> u64 {
        let JoinBuffers {
            halves,
            builder,
            contested,
            ..
        } = buffers;
        let split = task.split;
        let live = self.layout.live(split.upper);
        let fold = Fold::new(live, u32::BITS);
        dispatch!(self.level, simd => {
            let [left, right] = self.quadrants(simd, task, builder);
            for (index, half) in halves.iter_mut().enumerate() {
                let quadrants = [&left[index], &right[index]];
                if let Some(keys) = &self.keys {
                    let on_the_left = split.left()[index].count_ones() as usize;
                    let (keys, bar) = (&keys[index][on_the_left], split.key());
                    half.list(simd, quadrants, fold, |rank| keys[rank].cmp(&bar));
                } else {
                    half.list(simd, quadrants, fold, |_| Ordering::Greater);
                }
            }
            contested.clear();
            if fold.is_none() || is_worth_cutting(halves.each_ref().map(Half::len)) {
                self.layout.by_contest(split.upper, contested);
            }
        });
        fold.map_or(live, |fold| fold.live().into())
    }

    /// Builds the task's quadrants, unless another task has.
    fn quadrants<'t>(
        &self,
        simd: impl Simd,
        task: &'t SplitTask<LABELLED>,
        builder: &mut QuadrantBuilder<LABELLED>,
    ) -> [&'t [Quadrant<LABELLED>; 2]; 2] {
        [0, 1].map(|side| {
            let columns = [task.split.left(), task.split.right()][side];
            let build =
                |half| builder.build(simd, self.layout, &self.labels, [half, side], columns[half]);
            task.sides[side].get_or_init(|| [0, 1].map(build))
        })
    }
}
