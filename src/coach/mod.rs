//! Help for someone who plays by hand: dead ends, hints with reasons, and puzzles.

mod candidates;
mod chain;
mod confinement;
mod dead_end;
mod hint;
mod puzzle;
mod reason;
mod reasoning;
mod rescue;
mod rules;
#[cfg(test)]
mod tests;
mod unit;

pub use chain::Chain;
pub use confinement::Confinement;
pub use dead_end::{DeadEnd, dead_end, empty_unit};
pub use hint::{Hint, HintMove, hint};
pub use puzzle::{
    COURSE, Exercise, Level, PuzzleCategory, PuzzleError, PuzzleKind, PuzzleName, PuzzleSetup,
    choose, daily_puzzle, day_of, generate, nauck,
};
pub use reason::{Reason, listed};
pub use rescue::{Rescue, keep_most};
pub use rules::Rules;
pub use unit::{BoardLayout, Unit};
