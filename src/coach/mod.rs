//! Help for someone who plays by hand: dead ends, hints with reasons, and puzzles.

mod choice;
mod dead_end;
mod deduction;
mod hint;
mod puzzle;
mod reason;
mod rescue;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use choice::{choose, of_the_day};
pub use dead_end::{DeadEnd, dead_end, empty_line};
pub use hint::{Action, Hint, hint};
pub use puzzle::{Level, PUZZLE_SIZES, PuzzleError, PuzzleName, generate, nauck};
pub use reason::Reason;
pub use rescue::{Rescue, keep_most};

use crate::{
    board::{Position, Size, Square, SquareSet},
    search::complete,
    work::{Control, Stopped},
};

/// Up to this side every search is quick, so none is cut short and answers never depend on the clock.
const LARGEST_EXACT_SIDE: usize = 10;

fn can_be_completed(position: &Position, control: &Control) -> Result<bool, Stopped> {
    Ok(complete::first(position, control)?.is_some())
}

/// The queens that the player may take off.
fn own_queens(position: &Position, givens: &SquareSet) -> Vec<Square> {
    position
        .queens()
        .iter()
        .filter(|&queen| !givens.contains(queen))
        .collect()
}

/// Runs a search that the answer can do without. `None` if it would take longer than `limit`.
fn side_search<T>(
    size: Size,
    limit: Duration,
    control: &Control,
    search: impl FnOnce(&Control) -> Result<T, Stopped>,
) -> Result<Option<T>, Stopped> {
    if size.get() <= LARGEST_EXACT_SIDE {
        search(&control.quiet()).map(Some)
    } else {
        control.for_at_most(limit, search)
    }
}
