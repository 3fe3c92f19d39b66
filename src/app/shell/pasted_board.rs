//! What a single board that was pasted or opened turns out to be.

use std::time::Duration;

use crate::{
    app::state::AppState,
    game::{AnswerStatus, Board, Puzzle},
    search,
    work::Control,
};

/// The window waits for it. Real puzzles take a few milliseconds.
const TIME_FOR_A_WARNING: Duration = Duration::from_millis(100);

/// The board as it was last seen in the unsolved puzzle that `pasted` is a copy of. Without this,
/// a copy would have a clock and hints of its own, and its answer would cost the puzzle nothing.
pub fn original_puzzle(pasted: &Board, state: &AppState) -> Option<Board> {
    let (records, position) = (&state.records.puzzles, &pasted.position);
    let is_plain = pasted.regions().is_none() && position.blocked().is_empty();
    if is_plain || records.by_puzzle.is_empty() {
        return None;
    }
    let is_original = |puzzle: &Puzzle| {
        puzzle.name.is_some()
            && puzzle.regions.as_deref() == pasted.regions()
            && (puzzle.start.size(), puzzle.start.blocked())
                == (position.size(), position.blocked())
            && puzzle
                .start
                .queens()
                .without(position.queens())
                .next()
                .is_none()
            && records.attempt(&puzzle.key()).answer == AnswerStatus::Unseen
    };
    state.game.last_puzzle_board(is_original)
}

/// A warning about regions that do not have exactly one solution, if that is quick to tell.
pub fn flaw_of_regions(board: &Board) -> Option<&'static str> {
    let (puzzle, regions) = (board.puzzle.as_ref()?, board.regions()?);
    let control = Control::default().within(TIME_FOR_A_WARNING);
    let solutions = search::regions::up_to(&puzzle.start, regions, 2, &control).ok()?;
    match solutions.len() {
        0 => Some("These regions have no solution."),
        1 => None,
        _ => Some("These regions have more than one solution."),
    }
}
