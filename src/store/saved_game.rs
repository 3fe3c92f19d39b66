//! The `.nqueens` format, as `docs/file-formats.md` describes it.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::{DecodeError, versioned};
use crate::{
    board::{Position, Size, Square, SquareSet},
    game::{Board, BoardChange, Change, Game, Puzzle},
};

pub const GAME_EXTENSION: &str = "nqueens";
const FORMAT: &str = "nqueens-game";

pub fn encode_game(game: &Game) -> Vec<u8> {
    versioned::encode(FORMAT, SavedGame::of(game))
}

pub fn decode_game(bytes: &[u8]) -> Result<Game, DecodeError> {
    versioned::decode::<SavedGame>(FORMAT, bytes)?.into_game()
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    size: Size,
    boards: Vec<SavedBoard>,
    #[serde(default)]
    undo: Vec<SavedChange>,
    #[serde(default)]
    redo: Vec<SavedChange>,
    /// Seconds, by the puzzle's title.
    #[serde(default)]
    clocks: BTreeMap<String, u64>,
}

#[derive(Serialize, Deserialize)]
struct SavedChange {
    from: Size,
    to: Size,
    #[serde(default)]
    boards: Vec<SavedBoard>,
}

/// A board, or in the history the difference between two.
#[derive(Serialize, Deserialize)]
struct SavedBoard {
    size: Size,
    #[serde(default, skip_serializing_if = "Names::is_empty")]
    queens: Names,
    #[serde(default, skip_serializing_if = "Names::is_empty")]
    blocked: Names,
    #[serde(default, skip_serializing_if = "Names::is_empty")]
    marks: Names,
    #[serde(default, skip_serializing_if = "Names::is_empty")]
    by_solver: Names,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<SavedPuzzle>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle_before: Option<SavedPuzzle>,
}

#[derive(Serialize, Deserialize)]
struct SavedPuzzle {
    title: String,
    queens: Names,
    blocked: Names,
}

/// Chess names with spaces between.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Names(String);

impl Names {
    pub(super) fn of(squares: &SquareSet, size: Size) -> Self {
        Self(
            squares
                .iter()
                .map(|square| square.name(size))
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn squares(&self, size: Size) -> Result<SquareSet, DecodeError> {
        let unknown = |name| DecodeError::damaged(format!("the {size} board has no square {name}"));
        self.0
            .split_whitespace()
            .map(|name| Square::from_name(name, size).ok_or_else(|| unknown(name)))
            .collect()
    }
}

fn position(size: Size, queens: &Names, blocked: &Names) -> Result<Position, DecodeError> {
    Position::new(size, queens.squares(size)?, blocked.squares(size)?).map_err(DecodeError::damaged)
}

impl SavedGame {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            size: game.size(),
            boards: game.boards().map(SavedBoard::of).collect(),
            undo: game
                .undo_stack()
                .iter()
                .map(|change| SavedChange::of(change))
                .collect(),
            redo: game
                .redo_stack()
                .iter()
                .map(|change| SavedChange::of(change))
                .collect(),
            clocks: game
                .clocks
                .iter()
                .map(|(title, time)| (title.clone(), time.as_secs()))
                .collect(),
        }
    }

    pub(super) fn into_game(self) -> Result<Game, DecodeError> {
        let changes = |saved: &[SavedChange]| {
            saved
                .iter()
                .map(SavedChange::to_change)
                .collect::<Result<_, _>>()
        };
        let boards = self
            .boards
            .iter()
            .map(SavedBoard::to_board)
            .collect::<Result<_, _>>()?;
        let mut game = Game::restore(
            self.size,
            boards,
            changes(&self.undo)?,
            changes(&self.redo)?,
        )
        .map_err(DecodeError::damaged)?;
        game.clocks = self
            .clocks
            .into_iter()
            .map(|(title, seconds)| (title, Duration::from_secs(seconds)))
            .collect();
        Ok(game)
    }
}

impl SavedChange {
    fn of(change: &Change) -> Self {
        Self {
            from: change.from,
            to: change.to,
            boards: change.boards.iter().map(SavedBoard::of_change).collect(),
        }
    }

    fn to_change(&self) -> Result<Change, DecodeError> {
        let boards = self
            .boards
            .iter()
            .map(SavedBoard::to_change)
            .collect::<Result<_, _>>()?;
        Ok(Change {
            from: self.from,
            to: self.to,
            boards,
        })
    }
}

impl SavedBoard {
    fn new(size: Size, sets: [&SquareSet; 4], puzzles: &[Option<Arc<Puzzle>>; 2]) -> Self {
        let [queens, blocked, marks, by_solver] = sets.map(|squares| Names::of(squares, size));
        let [puzzle_before, puzzle] = puzzles
            .each_ref()
            .map(|puzzle| puzzle.as_deref().map(SavedPuzzle::of));
        Self {
            size,
            queens,
            blocked,
            marks,
            by_solver,
            puzzle,
            puzzle_before,
        }
    }

    fn of(board: &Board) -> Self {
        let sets = [
            board.position.queens(),
            board.position.blocked(),
            &board.marks,
            &board.by_solver,
        ];
        Self::new(board.size(), sets, &[None, board.puzzle.clone()])
    }

    fn of_change(change: &BoardChange) -> Self {
        let sets = [
            &change.queens,
            &change.blocked,
            &change.marks,
            &change.by_solver,
        ];
        Self::new(
            change.size,
            sets,
            change.puzzle.as_ref().unwrap_or(&[None, None]),
        )
    }

    fn to_board(&self) -> Result<Board, DecodeError> {
        Ok(Board {
            position: position(self.size, &self.queens, &self.blocked)?,
            marks: self.marks.squares(self.size)?,
            by_solver: self.by_solver.squares(self.size)?,
            puzzle: self.to_puzzle(self.puzzle.as_ref())?,
        })
    }

    fn to_change(&self) -> Result<BoardChange, DecodeError> {
        let puzzles = [
            self.to_puzzle(self.puzzle_before.as_ref())?,
            self.to_puzzle(self.puzzle.as_ref())?,
        ];
        Ok(BoardChange {
            size: self.size,
            queens: self.queens.squares(self.size)?,
            blocked: self.blocked.squares(self.size)?,
            marks: self.marks.squares(self.size)?,
            by_solver: self.by_solver.squares(self.size)?,
            puzzle: (puzzles != [None, None]).then_some(puzzles),
        })
    }

    fn to_puzzle(&self, saved: Option<&SavedPuzzle>) -> Result<Option<Arc<Puzzle>>, DecodeError> {
        let Some(saved) = saved else { return Ok(None) };
        let start = position(self.size, &saved.queens, &saved.blocked)?;
        Ok(Some(Arc::new(Puzzle {
            title: saved.title.clone(),
            start,
        })))
    }
}

impl SavedPuzzle {
    fn of(puzzle: &Puzzle) -> Self {
        let names = |squares| Names::of(squares, puzzle.start.size());
        Self {
            title: puzzle.title.clone(),
            queens: names(puzzle.start.queens()),
            blocked: names(puzzle.start.blocked()),
        }
    }
}
