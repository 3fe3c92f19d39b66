//! How a join numbers the columns and diagonals of a node, so that they fit in machine words.

use std::cmp::Reverse;

use super::{MAX_ROWS, tile::MAX_DIAGONALS};
use crate::{
    board::{Size, ones},
    search::count::node::{Node, OpenRow},
};

/// The bits that one row takes in a word of queens.
const FIELD: usize = 64 / MAX_ROWS.div_ceil(2);

/// A safe square as a placement of one queen.
#[derive(Clone, Copy)]
pub struct Seat {
    /// A single bit, among the free columns.
    pub column: u32,
    pub diagonals: u64,
    pub queens: u64,
}

/// The open rows of the upper or the lower half.
pub struct HalfLayout {
    rows: Vec<usize>,
    /// For each row, its safe squares.
    pub seats: Vec<Vec<Seat>>,
}

pub struct Layout {
    /// The free columns from the left.
    columns: [u8; 1 << FIELD],
    /// Upper, then lower.
    pub halves: [HalfLayout; 2],
    /// How many diagonals cross both halves. They have the lowest bits, the most contested first.
    pub shared: usize,
}

impl Layout {
    /// `None` if the node has too many rows or diagonals.
    pub fn of(node: &Node) -> Option<Self> {
        if node.open().len() > MAX_ROWS {
            return None;
        }
        let side = node.size().get();
        let diagonals_of = |row: usize, column: usize| [row + column, 3 * side + row - column];
        let halves: [&[OpenRow]; 2] = node.open().split_at(node.open().len() / 2).into();
        let squares_on = halves.map(|rows| {
            let mut squares = vec![0; 4 * side];
            for open in rows {
                for diagonal in ones(open.safe).flat_map(|column| diagonals_of(open.row, column)) {
                    squares[diagonal] += 1;
                }
            }
            squares
        });

        let contest = |diagonal: usize| squares_on[0][diagonal] * squares_on[1][diagonal];
        let mut shared: Vec<_> = (0..4 * side)
            .filter(|&diagonal| contest(diagonal) > 0)
            .collect();
        shared.sort_by_key(|&diagonal| Reverse(contest(diagonal)));

        let half = |half: usize| {
            // A diagonal with one safe square needs no bit.
            let own = (0..4 * side)
                .filter(|&diagonal| contest(diagonal) == 0 && squares_on[half][diagonal] > 1);
            let mut bits = vec![0; 4 * side];
            for (bit, diagonal) in shared.iter().copied().chain(own).enumerate() {
                bits[diagonal] = 1u64.checked_shl(bit as u32)?;
            }
            let seats = halves[half].iter().enumerate().map(|(field, open)| {
                let safe = ones(node.free_columns())
                    .enumerate()
                    .filter(|&(_, column)| open.safe >> column & 1 == 1);
                let seat = |(index, column): (usize, usize)| Seat {
                    column: 1 << index,
                    diagonals: diagonals_of(open.row, column)
                        .iter()
                        .map(|&diagonal| bits[diagonal])
                        .sum(),
                    queens: (index as u64) << (FIELD * field),
                };
                safe.map(seat).collect()
            });
            Some(HalfLayout {
                rows: halves[half].iter().map(|open| open.row).collect(),
                seats: seats.collect(),
            })
        };

        let mut columns = [0; _];
        for (index, column) in ones(node.free_columns()).enumerate() {
            columns[index] = column as u8;
        }
        (shared.len() <= MAX_DIAGONALS).then_some(Self {
            columns,
            halves: [half(0)?, half(1)?],
            shared: shared.len(),
        })
    }

    /// How many rows are open, and so how many columns are free.
    pub fn rows(&self) -> usize {
        self.halves[0].rows.len() + self.halves[1].rows.len()
    }

    /// Reads the queens of these rows from words of the upper and of the lower half.
    pub fn readers(&self, wanted: impl Fn(usize) -> bool) -> [Reader; 2] {
        self.halves.each_ref().map(|half| {
            let fields = half
                .rows
                .iter()
                .enumerate()
                .filter(|&(_, &row)| wanted(row));
            let fields = fields
                .map(|(field, &row)| ((FIELD * field) as u8, row as u8))
                .collect();
            Reader {
                columns: self.columns,
                fields,
            }
        })
    }
}

pub struct Reader {
    columns: [u8; 1 << FIELD],
    /// Where in the word each field begins, and its row.
    fields: Vec<(u8, u8)>,
}

impl Reader {
    #[inline(always)]
    pub fn read(&self, queens: u64, solution: &mut [u8; Size::MAX.get()]) {
        for &(shift, row) in &self.fields {
            // The remainders change nothing, and spare the bounds checks.
            solution[usize::from(row) % Size::MAX.get()] =
                self.columns[(queens >> shift) as usize % (1 << FIELD)];
        }
    }
}
