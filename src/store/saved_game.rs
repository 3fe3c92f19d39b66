//! The `.nqueens` format, as `docs/file-formats.md` describes it.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::versioned::{self, DecodeError};
use crate::{
    board::{Drawing, Ink, Position, Shape, Size, Square, SquareSet},
    coach::PuzzleName,
    game::{Answer, Attempt, Board, BoardChange, Change, Game, Puzzle},
};

pub const GAME_EXTENSION: &str = "nqueens";
pub(super) const FORMAT: &str = "nqueens-game";

pub fn encode_game(game: &Game) -> Vec<u8> {
    versioned::encode(FORMAT, SavedGame::of(game))
}

pub fn decode_game(bytes: &[u8]) -> Result<Game, DecodeError> {
    versioned::decode::<SavedGame>(FORMAT, bytes)?.into_game()
}

#[derive(Hash, Serialize, Deserialize)]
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
    /// By the same titles.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    attempts: BTreeMap<String, SavedAttempt>,
}

#[derive(Clone, Copy, Default, Hash, Serialize, Deserialize)]
#[serde(default)]
struct SavedAttempt {
    moves: u32,
    hints: u32,
    answer: Answer,
}

#[derive(Hash, Serialize, Deserialize)]
struct SavedDrawing {
    #[serde(flatten)]
    shape: SavedShape,
    ink: Ink,
}

#[derive(Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedShape {
    Highlight(String),
    LinesOf(String),
    Circle(String),
    Arrow([String; 2]),
}

#[derive(Hash, Serialize, Deserialize)]
struct SavedChange {
    from: Size,
    to: Size,
    #[serde(default)]
    boards: Vec<SavedBoard>,
}

/// A board, or in the history the difference between two.
#[derive(Hash, Serialize, Deserialize)]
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    drawings: Vec<SavedDrawing>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<SavedPuzzle>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle_before: Option<SavedPuzzle>,
}

#[derive(Hash, Serialize, Deserialize)]
struct SavedPuzzle {
    title: String,
    queens: Names,
    blocked: Names,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<PuzzleName>,
}

/// Chess names with spaces between.
#[derive(Default, Hash, Serialize, Deserialize)]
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
        self.0
            .split_whitespace()
            .map(|name| square(name, size))
            .collect()
    }
}

fn square(name: &str, size: Size) -> Result<Square, DecodeError> {
    Square::from_name(name, size)
        .ok_or_else(|| DecodeError::damaged(format!("the {size} board has no square {name}")))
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
                .attempts()
                .iter()
                .map(|(title, attempt)| (title.clone(), attempt.time.as_secs()))
                .collect(),
            attempts: game
                .attempts()
                .iter()
                .map(
                    |(
                        title,
                        &Attempt {
                            moves,
                            hints,
                            answer,
                            ..
                        },
                    )| {
                        (
                            title.clone(),
                            SavedAttempt {
                                moves,
                                hints,
                                answer,
                            },
                        )
                    },
                )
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
        let attempts = self.clocks.into_iter().map(|(title, seconds)| {
            let SavedAttempt {
                moves,
                hints,
                answer,
            } = self.attempts.get(&title).copied().unwrap_or_default();
            let time = Duration::from_secs(seconds);
            (
                title,
                Attempt {
                    time,
                    moves,
                    hints,
                    answer,
                },
            )
        });
        let (undo, redo) = (changes(&self.undo)?, changes(&self.redo)?);
        Game::restore(self.size, boards, undo, redo, attempts.collect())
            .map_err(DecodeError::damaged)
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
    fn new(
        size: Size,
        sets: [&SquareSet; 4],
        drawings: &BTreeSet<Drawing>,
        puzzles: &[Option<Arc<Puzzle>>; 2],
    ) -> Self {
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
            drawings: drawings
                .iter()
                .map(|&drawing| SavedDrawing::of(drawing, size))
                .collect(),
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
        Self::new(
            board.size(),
            sets,
            &board.drawings,
            &[None, board.puzzle.clone()],
        )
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
            &change.drawings,
            change.puzzle.as_ref().unwrap_or(&[None, None]),
        )
    }

    fn to_board(&self) -> Result<Board, DecodeError> {
        Ok(Board {
            position: position(self.size, &self.queens, &self.blocked)?,
            marks: self.marks.squares(self.size)?,
            by_solver: self.by_solver.squares(self.size)?,
            drawings: self.to_drawings()?,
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
            drawings: self.to_drawings()?,
            puzzle: (puzzles != [None, None]).then_some(puzzles),
        })
    }

    fn to_drawings(&self) -> Result<BTreeSet<Drawing>, DecodeError> {
        self.drawings
            .iter()
            .map(|saved| saved.to_drawing(self.size))
            .collect()
    }

    fn to_puzzle(&self, saved: Option<&SavedPuzzle>) -> Result<Option<Arc<Puzzle>>, DecodeError> {
        let Some(saved) = saved else { return Ok(None) };
        let start = position(self.size, &saved.queens, &saved.blocked)?;
        Ok(Some(Arc::new(Puzzle {
            title: saved.title.clone(),
            start,
            name: saved.name,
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
            name: puzzle.name,
        }
    }
}

impl SavedDrawing {
    fn of(Drawing { shape, ink }: Drawing, size: Size) -> Self {
        let shape = match shape {
            Shape::Highlight(square) => SavedShape::Highlight(square.name(size)),
            Shape::LinesOf(square) => SavedShape::LinesOf(square.name(size)),
            Shape::Circle(square) => SavedShape::Circle(square.name(size)),
            Shape::Arrow { from, to } => SavedShape::Arrow([from.name(size), to.name(size)]),
        };
        Self { shape, ink }
    }

    fn to_drawing(&self, size: Size) -> Result<Drawing, DecodeError> {
        let shape = match &self.shape {
            SavedShape::Highlight(name) => Shape::Highlight(square(name, size)?),
            SavedShape::LinesOf(name) => Shape::LinesOf(square(name, size)?),
            SavedShape::Circle(name) => Shape::Circle(square(name, size)?),
            SavedShape::Arrow([from, to]) => Shape::Arrow {
                from: square(from, size)?,
                to: square(to, size)?,
            },
        };
        Ok(Drawing {
            shape,
            ink: self.ink,
        })
    }
}
