//! Converts version 1 of a game, in a file of its own or in the window's state, as it is read.

use std::collections::BTreeMap;

use crate::game::{Attempt, Board, BoardChange, Change, ChangeKind, PuzzleKey};

/// Version 1 did not say where a game begins. No move by hand changes the puzzle or more than two
/// queens, and the solver's queens are marked.
pub fn kind_of_change(parts: &[BoardChange]) -> ChangeKind {
    let starts_a_game = |part: &BoardChange| {
        part.puzzle.is_some() || (part.queens.len() > 2 && part.by_solver.is_empty())
    };
    match parts.iter().any(starts_a_game) {
        true => ChangeKind::NewGame,
        false => ChangeKind::Move,
    }
}

/// Version 1 kept attempts by title, and a daily puzzle's title is not its key.
pub fn rekey_attempts<'a>(
    attempts: &mut BTreeMap<PuzzleKey, Attempt>,
    boards: &'a [Board],
    changes: impl Iterator<Item = &'a Change>,
) {
    let on_boards = boards.iter().map(|board| &board.puzzle);
    let parts = changes.flat_map(|change| &change.boards);
    let in_history = parts.filter_map(|part| part.puzzle.as_ref()).flatten();
    for puzzle in on_boards.chain(in_history).flatten() {
        if let Some(attempt) = attempts.remove(&PuzzleKey(puzzle.title.clone())) {
            attempts.entry(puzzle.key()).or_default().merge(attempt);
        }
    }
}
