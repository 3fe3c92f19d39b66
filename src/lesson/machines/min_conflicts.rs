//! Repair instead of search: move attacked queens until none is left.

use super::Table;
use crate::{
    board::{Size, Square},
    lesson::Step,
    random::Random,
};

const MOVES_PER_QUEEN: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Scattering,
    Repairing,
    /// The queen of this row is in the air.
    Lifted(usize),
    Clearing,
    Ended,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MinConflicts {
    side: usize,
    random: Random,
    /// How many queens stand on each column, each falling diagonal and each rising one.
    crowds: Vec<[u8; 3]>,
    moves: usize,
    phase: Phase,
}

impl MinConflicts {
    pub fn new(size: Size, seed: u64) -> Self {
        let side = size.get();
        Self {
            side,
            random: Random::new(seed),
            crowds: vec![[0; 3]; 2 * side],
            moves: 0,
            phase: Phase::Scattering,
        }
    }

    /// Moves made since the last fresh start.
    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn is_starting_again(&self) -> bool {
        self.phase == Phase::Clearing
    }

    fn crossings(&self, square: Square) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (row, column) = (square.row(), square.column());
        [column, self.side + row - column, row + column]
            .into_iter()
            .enumerate()
    }

    /// The queens in line with the square. One that stands on it counts three times.
    fn crowd(&self, square: Square) -> usize {
        self.crossings(square)
            .map(|(direction, line)| usize::from(self.crowds[line][direction]))
            .sum()
    }

    fn place(&mut self, square: Square, table: &mut Table) -> Option<Step> {
        self.crossings(square)
            .for_each(|(direction, line)| self.crowds[line][direction] += 1);
        Some(table.place(square))
    }

    fn lift(&mut self, table: &mut Table) -> Option<Step> {
        self.crossings(*table.queens.last()?)
            .for_each(|(direction, line)| self.crowds[line][direction] -= 1);
        table.take_back()
    }

    pub fn step(&mut self, table: &mut Table) -> Option<Step> {
        match self.phase {
            Phase::Scattering => {
                let square = Square::new(table.queens.len(), self.random.below(self.side));
                if square.row() + 1 == self.side {
                    self.phase = Phase::Repairing;
                }
                self.place(square, table)
            }
            Phase::Repairing => self.repair(table),
            Phase::Lifted(row) => {
                let squares = (0..self.side).map(|column| Square::new(row, column));
                let least = squares.clone().map(|square| self.crowd(square)).min()?;
                let best: Vec<_> = squares
                    .filter(|&square| self.crowd(square) == least)
                    .collect();
                let square = best[self.random.below(best.len())];
                table.counters.tried += self.side as u64;
                (self.phase, self.moves) = (Phase::Repairing, self.moves + 1);
                self.place(square, table)
            }
            Phase::Clearing if table.queens.is_empty() => {
                (self.phase, self.moves) = (Phase::Scattering, 0);
                self.step(table)
            }
            Phase::Clearing => self.lift(table),
            Phase::Ended => None,
        }
    }

    fn repair(&mut self, table: &mut Table) -> Option<Step> {
        let attacked: Vec<_> = (0..self.side)
            .filter(|&queen| self.crowd(table.queens[queen]) > 3)
            .collect();
        if attacked.is_empty() {
            self.phase = Phase::Ended;
            return Some(table.report());
        }
        if self.moves == MOVES_PER_QUEEN * self.side {
            // Repair cannot prove that there is no solution, so on the two sizes with none it would never end.
            self.phase = if matches!(self.side, 2 | 3) {
                Phase::Ended
            } else {
                Phase::Clearing
            };
            return self.step(table);
        }
        let queen = attacked[self.random.below(attacked.len())];
        self.phase = Phase::Lifted(table.queens[queen].row());
        table.queens[queen..].rotate_left(1);
        self.lift(table)
    }
}
