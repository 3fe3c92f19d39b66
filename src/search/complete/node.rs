//! A point of the search: the queens placed, and the cells left for the others.

use super::lines::{
    CellLines,
    LineKind::{self, Column, Row},
    Lines,
};
use crate::{
    board::{Position, Size, Solution, Square, ones},
    random::Random,
};

/// The node has no solution.
pub struct Refuted;

#[derive(Clone)]
pub struct Node {
    pub size: Size,
    pub cells: Vec<CellLines>,
    /// How many queens are still to be placed.
    pub missing: usize,
    taken: Lines<bool>,
    columns: [u8; Size::MAX.get()],
}

impl Node {
    pub fn root(position: &Position, random: &mut Random) -> Self {
        let size = position.size();
        let mut cells = Vec::new();
        for (row, mask) in position.candidates().into_iter().enumerate() {
            cells.extend(ones(mask).map(|column| CellLines::new(Square::new(row, column), size)));
        }
        // This breaks ties by the seed. It is faster too: neighbours seldom add to the same sum.
        random.shuffle(&mut cells);
        Self {
            size,
            cells,
            missing: size.get(),
            taken: Lines::filled(false),
            columns: [0; _],
        }
    }

    /// The solution of a node with no queen missing.
    pub fn solution(&self) -> Solution {
        Solution::from_columns(&self.columns[..self.size.get()])
    }

    /// The cells that the queen attacks stay listed until the next [`Self::propagate`].
    pub fn place(&mut self, queen: CellLines) {
        for direction in LineKind::ALL {
            self.taken[direction][queen.line(direction)] = true;
        }
        self.columns[queen.line(Row)] = queen.line(Column) as u8;
        self.missing -= 1;
    }

    /// Drops attacked cells and fills each row or column that has one cell left, until none has.
    /// Returns the number of cells in every row and column.
    pub fn propagate(&mut self) -> Result<Lines<u8>, Refuted> {
        loop {
            let counts = self.drop_attacked();
            let fewest_in = |direction| {
                let lines = counts[direction][..self.size.get()]
                    .iter()
                    .zip(&self.taken[direction]);
                lines.fold(u8::MAX, |fewest, (&count, &taken)| {
                    fewest.min(if taken { u8::MAX } else { count })
                })
            };
            match fewest_in(Row).min(fewest_in(Column)) {
                0 => return Err(Refuted),
                1 => self.fill_singles(&counts),
                _ => return Ok(counts),
            }
        }
    }

    fn drop_attacked(&mut self) -> Lines<u8> {
        let (mut counts, mut kept) = (Lines::filled(0), 0);
        let cells = self.cells.as_mut_slice();
        // Written without a branch, which would be mispredicted for every few cells.
        for index in 0..cells.len() {
            let cell = cells[index];
            let is_safe = is_safe(cell, &self.taken);
            cells[kept] = cell;
            kept += usize::from(is_safe);
            for direction in LineKind::STRAIGHT {
                counts[direction][cell.line(direction)] += u8::from(is_safe);
            }
        }
        self.cells.truncate(kept);
        counts
    }

    fn fill_singles(&mut self, counts: &Lines<u8>) {
        for index in 0..self.cells.len() {
            let cell = self.cells[index];
            let [in_row, in_column, ..] = counts.through(cell);
            if in_row.min(in_column) == 1 && is_safe(cell, &self.taken) {
                self.place(cell);
            }
        }
    }
}

fn is_safe(cell: CellLines, taken: &Lines<bool>) -> bool {
    let [row, column, rising, falling] = taken.through(cell);
    !(row | column | rising | falling)
}
