//! One type for the machines of all methods.

use super::{
    FastForward, Machine, Method, StepBatch, backtrack, brute_force, checknode, expand,
    fewest_first, hill_climbing, min_conflicts, one_per_column, permutations, while_loop,
};
use crate::{board::Position, lesson::search::SearchState};

/// Any method's machine. An enum, since a boxed one could not derive `Clone`.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyMachine {
    Backtrack(backtrack::Search),
    BruteForce(brute_force::Search),
    OnePerColumn(one_per_column::Search),
    Permutations(permutations::Search),
    Checknode(checknode::Search),
    Expand(expand::Search),
    While(while_loop::Search),
    FewestFirst(fewest_first::Search),
    MinConflicts(min_conflicts::Search),
    HillClimbing(hill_climbing::Search),
}

impl AnyMachine {
    pub fn new(method: Method, start: &Position, seed: u64) -> Self {
        match method {
            Method::Backtrack => Self::Backtrack(Machine::new(start, seed)),
            Method::BruteForce => Self::BruteForce(Machine::new(start, seed)),
            Method::OnePerColumn => Self::OnePerColumn(Machine::new(start, seed)),
            Method::Permutations => Self::Permutations(Machine::new(start, seed)),
            Method::Checknode => Self::Checknode(Machine::new(start, seed)),
            Method::Expand => Self::Expand(Machine::new(start, seed)),
            Method::While => Self::While(Machine::new(start, seed)),
            Method::FewestFirst => Self::FewestFirst(Machine::new(start, seed)),
            Method::MinConflicts => Self::MinConflicts(Machine::new(start, seed)),
            Method::HillClimbing => Self::HillClimbing(Machine::new(start, seed)),
        }
    }

    pub fn machine(&self) -> &dyn Machine {
        match self {
            Self::Backtrack(search) => search,
            Self::BruteForce(search) => search,
            Self::OnePerColumn(search) => search,
            Self::Permutations(search) => search,
            Self::Checknode(search) => search,
            Self::Expand(search) => search,
            Self::While(search) => search,
            Self::FewestFirst(search) => search,
            Self::MinConflicts(search) => search,
            Self::HillClimbing(search) => search,
        }
    }

    pub fn machine_mut(&mut self) -> &mut dyn Machine {
        match self {
            Self::Backtrack(search) => search,
            Self::BruteForce(search) => search,
            Self::OnePerColumn(search) => search,
            Self::Permutations(search) => search,
            Self::Checknode(search) => search,
            Self::Expand(search) => search,
            Self::While(search) => search,
            Self::FewestFirst(search) => search,
            Self::MinConflicts(search) => search,
            Self::HillClimbing(search) => search,
        }
    }

    /// Runs on to the next numbered step, without stopping inside the tests of squares.
    #[inline]
    pub fn fast_forward(&mut self, state: &mut SearchState) -> FastForward {
        state.skips_scans = true;
        let reached = self.machine_mut().fast_forward(state);
        state.skips_scans = false;
        reached
    }

    /// See `Machine::run_batch`.
    pub fn run_batch(
        &mut self,
        state: &mut SearchState,
        most: u64,
        placed_by_depth: &mut [u64],
    ) -> StepBatch {
        state.skips_scans = true;
        let batch = self.machine_mut().run_batch(state, most, placed_by_depth);
        state.skips_scans = false;
        batch
    }
}
