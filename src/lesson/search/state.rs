//! What every method keeps: the queens that it has placed, and its counters.

use std::collections::VecDeque;

use super::{Counters, Step};
use crate::board::Square;

/// How many of a local search's latest boards are remembered.
const SAMPLES_KEPT: usize = 200;

/// How good one full board of a local search was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProgressSample {
    /// How many boards came before it.
    pub index: u64,
    pub pairs: usize,
    pub origin: BoardOrigin,
}

/// How a local search came to a full board: by a fresh start, or by moving a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardOrigin {
    Scattered,
    Moved,
}

/// The queens and counters of a search, which its machine changes at each step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SearchState {
    /// In the order placed.
    pub queens: Vec<Square>,
    pub counters: Counters,
    /// The latest full boards of a local search.
    pub progress: VecDeque<ProgressSample>,
    /// Set while nobody watches, when a test may go straight to its verdict.
    pub skips_scans: bool,
}

impl SearchState {
    pub fn depth(&self) -> usize {
        self.queens.len()
    }

    pub fn place(&mut self, square: Square) -> Step {
        self.queens.push(square);
        self.counters.placed += 1;
        Step::Place(square)
    }

    /// Removes the last queen placed.
    pub fn take_back(&mut self) -> Option<Step> {
        let square = self.queens.pop()?;
        self.counters.removed += 1;
        Some(Step::Remove(square))
    }

    pub fn report(&mut self) -> Step {
        self.counters.solutions += 1;
        self.counters.milestones += 1;
        Step::Solution
    }

    pub fn call(&mut self) -> Step {
        self.counters.calls += 1;
        Step::Call {
            depth: self.depth() as u8,
        }
    }

    pub fn leave(&self) -> Step {
        Step::Return {
            depth: self.depth() as u8,
        }
    }

    pub fn dead_end(&self) -> Step {
        Step::DeadEnd {
            depth: self.depth() as u8,
        }
    }

    /// Notes how many pairs of queens attack each other on a full board.
    pub fn record_progress(&mut self, pairs: usize, origin: BoardOrigin) {
        let index = self.progress.back().map_or(0, |last| last.index + 1);
        if self.progress.len() == SAMPLES_KEPT {
            self.progress.pop_front();
        }
        self.progress.push_back(ProgressSample {
            index,
            pairs,
            origin,
        });
    }
}
