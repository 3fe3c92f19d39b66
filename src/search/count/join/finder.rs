//! Turns matching pairs of placements back into solutions, for tallies that look at the queens.

use std::array;

use super::{
    layout::{Layout, Reader},
    list::Placements,
    tile::{Hits, Tile},
};
use crate::{
    board::Size,
    search::count::{
        flips::Flips,
        lanes::Lanes,
        node::Node,
        tally::{Tally, Worker},
    },
    work::Stopped,
};

pub struct Finder {
    /// For the tile's half, then for the probes'.
    readers: [Reader; 2],
    solution: [u8; Size::MAX.get()],
    side: usize,
    hits: Hits,
}

impl Finder {
    pub fn new(node: &Node, layout: &Layout, tiled_half: usize, tally: &impl Tally) -> Self {
        let mut readers = layout.readers(|row| tally.looks_at(row));
        readers.rotate_left(tiled_half);
        let solution = array::from_fn(|row| node.columns().get(row).copied().unwrap_or(0));
        Self {
            readers,
            solution,
            side: node.size().get(),
            hits: Hits::new(),
        }
    }

    /// Shows the worker each solution that one of the probes makes with one of the tile's placements.
    #[inline(always)]
    pub fn show(
        &mut self,
        lanes: impl Lanes,
        tile: &Tile,
        [tiled, probes]: [Placements; 2],
        images: Flips,
        worker: &mut Worker<impl Tally>,
    ) -> Result<(), Stopped> {
        tile.find(lanes, probes.diagonals(), &mut self.hits);
        self.hits.try_for_each(
            #[inline(always)]
            |probe, placement| {
                self.readers[0].read(tiled.queens(placement), &mut self.solution);
                self.readers[1].read(probes.queens(probe), &mut self.solution);
                worker.add(&self.solution[..self.side], images)
            },
        )
    }
}
