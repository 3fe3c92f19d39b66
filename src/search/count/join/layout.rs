//! How a join numbers the columns and diagonals of a node, so that they fit in machine words.

use std::{cmp::Reverse, ops::Range};

use super::{
    sets::complement,
    tile::{MAX_DIAGONALS, diagonal_bit},
};
use crate::{
    board::{Square, ones},
    search::count::{node::Node, terms::MAX_ROWS},
};

/// A diagonal that crosses both halves.
struct SharedDiagonal {
    bit: u64,
    /// The free columns of its safe squares in the upper and in the lower half.
    columns: [u32; 2],
}

/// The open rows and the free columns of a node are counted from 0, leaving out the others.
pub struct DiagonalLayout {
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// For each safe square, the bits of its diagonals. The halves agree only on the shared ones.
    diagonals: [[Option<u64>; MAX_ROWS]; MAX_ROWS],
    shared: Vec<SharedDiagonal>,
}

impl DiagonalLayout {
    /// `None` if the node has too many rows or diagonals.
    pub fn of(node: &Node) -> Option<Self> {
        let (open, side) = (node.open(), node.size().get());
        if open.len() > MAX_ROWS {
            return None;
        }
        let mut layout = Self {
            rows: open.iter().map(|open| open.row).collect(),
            columns: ones(node.free_columns()).collect(),
            diagonals: [[None; _]; _],
            shared: Vec::new(),
        };

        let mut seats = Vec::new();
        let mut crossed = vec![[0u32; 2]; 4 * side];
        for (row, open) in open.iter().enumerate() {
            let half = usize::from(layout.half(1).contains(&row));
            for (column, &file) in layout.columns.iter().enumerate() {
                if open.safe >> file & 1 == 1 {
                    let diagonals = [open.row + file, 3 * side + open.row - file];
                    for diagonal in diagonals {
                        crossed[diagonal][half] |= 1 << column;
                    }
                    seats.push((row, column, diagonals));
                }
            }
        }

        let mut bits = vec![0; 4 * side];
        for (diagonal, &columns) in crossed.iter().enumerate() {
            if !columns.contains(&0) {
                if layout.shared.len() == MAX_DIAGONALS {
                    return None;
                }
                let bit = diagonal_bit(layout.shared.len());
                bits[diagonal] = bit;
                layout.shared.push(SharedDiagonal { bit, columns });
            }
        }
        for half in 0..2 {
            let mut spare = ones((!layout.shared_bits()).into());
            for (diagonal, columns) in crossed.iter().enumerate() {
                // A diagonal with one safe square needs no bit.
                if columns[1 - half] == 0 && columns[half].count_ones() > 1 {
                    bits[diagonal] = 1 << spare.next()?;
                }
            }
        }
        for (row, column, [one, other]) in seats {
            layout.diagonals[row][column] = Some(bits[one] | bits[other]);
        }
        Some(layout)
    }

    /// How many rows are open, and so how many columns are free.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The upper or the lower rows; and likewise the left or the right columns.
    pub fn half(&self, half: usize) -> Range<usize> {
        let ends = [0, self.rows() / 2, self.rows()];
        ends[half]..ends[half + 1]
    }

    pub fn square(&self, row: usize, column: usize) -> Square {
        Square::new(self.rows[row], self.columns[column])
    }

    /// `None` unless the square is safe.
    pub fn diagonals(&self, row: usize, column: usize) -> Option<u64> {
        self.diagonals[row][column]
    }

    /// How many diagonals cross both halves.
    pub fn shared(&self) -> usize {
        self.shared.len()
    }

    pub fn shared_bits(&self) -> u64 {
        self.shared.iter().map(|shared| shared.bit).sum()
    }

    /// The bits of those diagonals, first the ones that both halves are likeliest to take when the
    /// upper one has these columns.
    pub fn by_contest(&self, upper: u32, bits: &mut Vec<u64>) {
        let lower = complement(upper, self.rows());
        let mut order = [0u16; MAX_DIAGONALS];
        for (index, shared) in self.shared.iter().enumerate() {
            let [above, below] = shared.columns;
            let contest = (above & upper).count_ones() * (below & lower).count_ones();
            order[index] = u16::from_be_bytes([contest as u8, index as u8]);
        }
        let order = &mut order[..self.shared.len()];
        order.sort_unstable_by_key(|&entry| Reverse(entry));
        bits.clear();
        bits.extend(
            order
                .iter()
                .map(|&entry| self.shared[usize::from(entry as u8)].bit),
        );
    }
}
