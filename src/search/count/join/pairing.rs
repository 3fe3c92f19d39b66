//! Finds the pairs of an upper and a lower placement that share no diagonal.

use std::ops::Range;

use super::{
    list::PlacementList,
    tile::{BATCH, NonZeroWords, TILE, Tile},
};
use crate::search::count::lanes::Lanes;

/// With so few probes, cutting costs more than it saves.
const FEW_PROBES: usize = 400;

/// The labels of an upper and a lower placement that make a solution.
pub type Pair = [u64; 2];

/// What becomes of the placements that were paired.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AfterPairing {
    Intact,
    Spent,
}

/// One thread's working memory.
pub struct PairingBuffers<const LABELLED: bool> {
    /// The placements of the upper and of the lower half.
    pub halves: [PlacementList<LABELLED>; 2],
    /// The bits of the shared diagonals, the most contested first.
    pub contested: Vec<u64>,
    tile: Box<Tile>,
    hits: Box<NonZeroWords>,
    pairs: Vec<Pair>,
}

impl<const LABELLED: bool> PairingBuffers<LABELLED> {
    pub fn new(shared_diagonals: usize) -> Self {
        Self {
            halves: Default::default(),
            contested: Vec::new(),
            tile: Tile::new(shared_diagonals),
            hits: NonZeroWords::new(),
            pairs: Vec::new(),
        }
    }

    /// Pairs a stretch of each half. If `LABELLED`, the pairs go to `found`; if not, their number is
    /// returned.
    pub fn run(
        &mut self,
        lanes: impl Lanes,
        mut stretches: [Range<usize>; 2],
        after: AfterPairing,
        found: &mut dyn FnMut(&[Pair]),
    ) -> u64 {
        let lens = self.halves.each_ref().map(PlacementList::len);
        if after == AfterPairing::Intact && is_worth_cutting(&stretches) {
            stretches = [0, 1]
                .map(|half| self.halves[half].copy_avoiding(lanes, stretches[half].clone(), 0));
        }
        let count = self.cut(lanes, stretches, 0, found);
        self.truncate(lens);
        count
    }

    /// Cuts the longer stretch in two by a diagonal, until it fits a tile. The placements that take
    /// the diagonal need meet only those of the other stretch that avoid it.
    fn cut(
        &mut self,
        lanes: impl Lanes,
        stretches: [Range<usize>; 2],
        depth: usize,
        found: &mut dyn FnMut(&[Pair]),
    ) -> u64 {
        let long = usize::from(stretches[1].len() > stretches[0].len());
        let short = 1 - long;
        let diagonal = self.contested.get(depth);
        let Some(&diagonal) = diagonal.filter(|_| is_worth_cutting(&stretches)) else {
            return self.through_tiles(lanes, stretches, long, found);
        };
        // The ends of the lists serve as stacks for the placements that are set aside.
        let lens = self.halves.each_ref().map(PlacementList::len);
        let (mut aside, mut others) = (stretches.clone(), stretches);
        [others[long], aside[long]] =
            self.halves[long].move_taking(lanes, others[long].clone(), diagonal);
        aside[short] = self.halves[short].copy_avoiding(lanes, others[short].clone(), diagonal);
        let count = self.cut(lanes, aside, depth + 1, found);
        self.truncate(lens);
        count + self.cut(lanes, others, depth + 1, found)
    }

    fn truncate(&mut self, lens: [usize; 2]) {
        for (half, len) in self.halves.iter_mut().zip(lens) {
            half.truncate(len);
        }
    }

    /// The stretch of the `tiled` half goes into tiles, and the other probes them.
    fn through_tiles(
        &mut self,
        lanes: impl Lanes,
        stretches: [Range<usize>; 2],
        tiled: usize,
        found: &mut dyn FnMut(&[Pair]),
    ) -> u64 {
        self.halves[tiled].make_room(TILE);
        let (probing, probes) = (&self.halves[1 - tiled], &stretches[1 - tiled]);
        if probes.is_empty() {
            return 0;
        }
        let mut count = 0;
        for chunk in chunks(&stretches[tiled], TILE) {
            let placements = self.halves[tiled].get(chunk);
            self.tile.fill(lanes, placements);
            if !LABELLED {
                count += self
                    .tile
                    .count(lanes, probing.get(probes.clone()).diagonals());
                continue;
            }
            for batch in chunks(probes, BATCH).map(|batch| probing.get(batch)) {
                self.tile.find(lanes, batch.diagonals(), &mut self.hits);
                let labels = (placements.labels(), batch.labels());
                let found_pairs = if tiled == 0 {
                    self.hits.gather(lanes, &mut self.pairs, |probe, own| {
                        [labels.0[own], labels.1[probe]]
                    })
                } else {
                    self.hits.gather(lanes, &mut self.pairs, |probe, own| {
                        [labels.1[probe], labels.0[own]]
                    })
                };
                found(found_pairs);
            }
        }
        count
    }
}

fn is_worth_cutting([upper, lower]: &[Range<usize>; 2]) -> bool {
    upper.len().max(lower.len()) > TILE && upper.len().min(lower.len()) > FEW_PROBES
}

fn chunks(range: &Range<usize>, len: usize) -> impl Iterator<Item = Range<usize>> {
    range
        .clone()
        .step_by(len)
        .map(move |start| start..range.end.min(start + len))
}
