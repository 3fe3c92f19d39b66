//! How a join numbers the columns and diagonals of a node, so that they fit in machine words.

use std::{cmp::Reverse, ops::Range};

use super::sets::complement;
use crate::{
    board::{Square, ones},
    search::count::{node::Node, terms::MAX_ROWS},
};

/// The most diagonals that may cross both halves. Each one past 32 costs the pairing a cut.
const MAX_DIAGONALS: usize = 40;

/// A diagonal that crosses both halves.
struct SharedDiagonal {
    /// The free columns of its safe squares in the upper and in the lower half.
    columns: [u32; 2],
}

impl SharedDiagonal {
    /// How many pairs of squares on it the halves have, when they have these columns.
    fn contest(&self, [upper, lower]: [u32; 2]) -> u32 {
        let [above, below] = self.columns;
        (above & upper).count_ones() * (below & lower).count_ones()
    }
}

/// The open rows and the free columns of a node are counted from 0, leaving out the others.
pub struct DiagonalLayout {
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// For each safe square, the bits of its diagonals. The halves agree only on the shared ones.
    diagonals: [[Option<u64>; MAX_ROWS]; MAX_ROWS],
    /// By their bits, which are the lowest.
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

        let mut shared: Vec<_> = (0..4 * side)
            .filter(|&diagonal| !crossed[diagonal].contains(&0))
            .collect();
        if shared.len() > MAX_DIAGONALS {
            return None;
        }
        // The pairing has the fewest bits to move if those that soon stop mattering are the highest:
        // in the low 32 the most contested, by which it cuts, and past them the least.
        shared.sort_by_key(|&diagonal| {
            crossed[diagonal]
                .map(u32::count_ones)
                .iter()
                .product::<u32>()
        });
        let past_the_low = shared.len().saturating_sub(u32::BITS as usize);
        shared.rotate_left(past_the_low);
        let mut bits = vec![0; 4 * side];
        for diagonal in shared {
            bits[diagonal] = 1 << layout.shared.len();
            layout.shared.push(SharedDiagonal {
                columns: crossed[diagonal],
            });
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

    fn shared_bits(&self) -> u64 {
        (1 << self.shared.len()) - 1
    }

    /// The bits of the shared diagonals that both halves can take, when the upper one has these columns.
    pub fn live(&self, upper: u32) -> u64 {
        let lower = complement(upper, self.rows());
        let is_live = |shared: &SharedDiagonal| {
            (shared.columns[0] & upper != 0) & (shared.columns[1] & lower != 0)
        };
        self.shared
            .iter()
            .rev()
            .fold(0, |live, shared| live << 1 | u64::from(is_live(shared)))
    }

    /// The bits of the first 32 shared diagonals, from the one that both halves are likeliest to take.
    #[inline(always)]
    pub fn by_contest(&self, upper: u32, bits: &mut Vec<u32>) {
        let columns = [upper, complement(upper, self.rows())];
        bits.clear();
        let low = self.shared.iter().zip(0..u32::BITS);
        bits.extend(low.map(|(shared, bit)| shared.contest(columns) * u32::BITS + bit));
        bits.sort_unstable_by_key(|&key| Reverse(key));
        for key in bits {
            *key = 1 << (*key % u32::BITS);
        }
    }
}
