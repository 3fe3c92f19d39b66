//! What placements carry for a tally, and how it gets there from the pairs that they make.

use std::array;

use super::{layout::DiagonalLayout, matcher::Pair, sets::MAX_SIDE};
use crate::{
    board::Size,
    search::count::{
        node::Node,
        symmetries::Symmetries,
        tally::{Tally, TallyDetail},
        terms::MAX_ROWS,
    },
};

/// The bits that one row takes in a label of queens.
const FIELD: usize = 64 / MAX_SIDE;

/// A word for each square of a layout. A placement carries the sum of its own.
pub struct SquareLabels([[u64; MAX_ROWS]; MAX_ROWS]);

impl SquareLabels {
    pub fn new<T: Tally>(layout: &DiagonalLayout, tally: &T) -> Self {
        let mut labels = [[0; _]; _];
        for half in 0..2 {
            for (field, row) in layout.half(half).enumerate() {
                for (column, label) in labels[row][..layout.rows()].iter_mut().enumerate() {
                    *label = match T::SIGHT {
                        TallyDetail::Nothing => 0,
                        TallyDetail::Digest => tally.digest(layout.square(row, column)),
                        TallyDetail::Queens => (column as u64) << (FIELD * field),
                    };
                }
            }
        }
        Self(labels)
    }

    pub fn of(&self, row: usize, column: usize) -> u64 {
        self.0[row][column]
    }
}

/// Hands pairs to a tally in the form that it asks for.
pub struct PairDecoder {
    /// The digest of the queens that the node has already.
    settled: u64,
    digests: Vec<u64>,
    /// The board's rows in the upper and in the lower half, and its free columns.
    rows: [Vec<u8>; 2],
    columns: [u8; 1 << FIELD],
    solution: [u8; Size::MAX.get()],
    side: usize,
}

impl PairDecoder {
    pub fn new(node: &Node, layout: &DiagonalLayout, tally: &impl Tally) -> Self {
        let row = |row| layout.square(row, 0).row() as u8;
        let column = |column: usize| layout.square(0, column % layout.rows()).column() as u8;
        Self {
            settled: node.queens().map(|queen| tally.digest(queen)).sum(),
            digests: Vec::new(),
            rows: [0, 1].map(|half| layout.half(half).map(row).collect()),
            columns: array::from_fn(column),
            solution: array::from_fn(|row| node.columns().get(row).copied().unwrap_or(0)),
            side: node.size().get(),
        }
    }

    /// Returns how many of the solutions and their images count.
    pub fn show<T: Tally>(&mut self, pairs: &[Pair], images: Symmetries, tally: &mut T) -> u64 {
        if T::SIGHT == TallyDetail::Digest {
            self.digests.clear();
            let digests = pairs
                .iter()
                .map(|[upper, lower]| self.settled + upper + lower);
            self.digests.extend(digests);
            tally.add_digests(&self.digests, images);
            return pairs.len() as u64 * images.count();
        }
        let mut counted = 0;
        for pair in pairs {
            for (rows, &(mut label)) in self.rows.iter().zip(pair) {
                for &row in rows {
                    // The remainders change nothing, and spare the bounds checks.
                    self.solution[usize::from(row) % Size::MAX.get()] =
                        self.columns[label as usize % (1 << FIELD)];
                    label >>= FIELD;
                }
            }
            counted += tally.add(&self.solution[..self.side], images);
        }
        counted
    }
}
