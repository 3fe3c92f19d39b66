//! A board in a saved game, or the difference between two boards.

use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    board::{Drawing, Ink, Position, Regions, Shape, Size, Square, SquareSet, SquareText},
    coach::PuzzleName,
    files::DecodeError,
    game::{Board, BoardChange, Puzzle, WhatIf},
};

#[derive(Serialize, Deserialize)]
struct SavedDrawing {
    #[serde(flatten)]
    shape: SavedShape,
    ink: Ink,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedShape {
    Highlight(String),
    LinesOf(String),
    Circle(String),
    Arrow([String; 2]),
    Text(String, SquareText),
}

/// A board, or in the history the difference between two.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedBoard {
    size: Size,
    #[serde(default, skip_serializing_if = "SquareNames::is_empty")]
    queens: SquareNames,
    #[serde(default, skip_serializing_if = "SquareNames::is_empty")]
    blocked: SquareNames,
    #[serde(default, skip_serializing_if = "SquareNames::is_empty")]
    marks: SquareNames,
    #[serde(default, skip_serializing_if = "SquareNames::is_empty")]
    by_solver: SquareNames,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    drawings: Vec<SavedDrawing>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<SavedPuzzle>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle_before: Option<SavedPuzzle>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    what_if: Option<SavedWhatIf>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    what_if_before: Option<SavedWhatIf>,
}

#[derive(Serialize, Deserialize)]
struct SavedWhatIf {
    queens: SquareNames,
    marks: SquareNames,
}

#[derive(Serialize, Deserialize)]
struct SavedPuzzle {
    title: String,
    queens: SquareNames,
    blocked: SquareNames,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<PuzzleName>,
    /// A row of letters for each row.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<String>>,
}

/// Chess names with spaces between.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct SquareNames(String);

impl SquareNames {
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

fn position(
    size: Size,
    queens: &SquareNames,
    blocked: &SquareNames,
) -> Result<Position, DecodeError> {
    Position::new(size, queens.squares(size)?, blocked.squares(size)?).map_err(DecodeError::damaged)
}

impl SavedBoard {
    fn new(
        size: Size,
        sets: [&SquareSet; 4],
        drawings: &BTreeSet<Drawing>,
        puzzles: &[Option<Arc<Puzzle>>; 2],
        points: &[Option<Arc<WhatIf>>; 2],
    ) -> Self {
        let [what_if_before, what_if] = points.each_ref().map(|point| {
            point.as_ref().map(|point| SavedWhatIf {
                queens: SquareNames::of(&point.queens, size),
                marks: SquareNames::of(&point.marks, size),
            })
        });
        let [queens, blocked, marks, by_solver] =
            sets.map(|squares| SquareNames::of(squares, size));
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
            what_if,
            what_if_before,
        }
    }

    pub(super) fn of(board: &Board) -> Self {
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
            &[None, board.what_if.clone()],
        )
    }

    pub(super) fn of_change(change: &BoardChange) -> Self {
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
            change.what_if.as_ref().unwrap_or(&[None, None]),
        )
    }

    pub(super) fn to_board(&self) -> Result<Board, DecodeError> {
        Ok(Board {
            position: position(self.size, &self.queens, &self.blocked)?,
            marks: self.marks.squares(self.size)?,
            by_solver: self.by_solver.squares(self.size)?,
            drawings: self.to_drawings()?,
            puzzle: self.to_puzzle(self.puzzle.as_ref())?,
            what_if: self.to_what_if(self.what_if.as_ref())?,
        })
    }

    pub(super) fn to_change(&self) -> Result<BoardChange, DecodeError> {
        let puzzles = [
            self.to_puzzle(self.puzzle_before.as_ref())?,
            self.to_puzzle(self.puzzle.as_ref())?,
        ];
        let points = [
            self.to_what_if(self.what_if_before.as_ref())?,
            self.to_what_if(self.what_if.as_ref())?,
        ];
        Ok(BoardChange {
            what_if: (points != [None, None]).then_some(points),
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

    fn to_what_if(&self, saved: Option<&SavedWhatIf>) -> Result<Option<Arc<WhatIf>>, DecodeError> {
        let Some(saved) = saved else { return Ok(None) };
        Ok(Some(Arc::new(WhatIf {
            queens: saved.queens.squares(self.size)?,
            marks: saved.marks.squares(self.size)?,
        })))
    }

    fn to_puzzle(&self, saved: Option<&SavedPuzzle>) -> Result<Option<Arc<Puzzle>>, DecodeError> {
        let Some(saved) = saved else { return Ok(None) };
        let start = position(self.size, &saved.queens, &saved.blocked)?;
        let rows = saved
            .regions
            .as_ref()
            .map(|rows| rows.iter().map(String::as_str));
        let regions = rows
            .map(Regions::from_rows)
            .transpose()
            .map_err(DecodeError::damaged)?;
        if regions
            .as_ref()
            .is_some_and(|regions| regions.size() != self.size)
        {
            return Err(DecodeError::damaged(
                "a puzzle's regions do not fit its board",
            ));
        }
        Ok(Some(Arc::new(Puzzle {
            regions: regions.map(Arc::new),
            title: saved.title.clone(),
            start,
            name: saved.name,
        })))
    }
}

impl SavedPuzzle {
    fn of(puzzle: &Puzzle) -> Self {
        let names = |squares| SquareNames::of(squares, puzzle.start.size());
        Self {
            title: puzzle.title.clone(),
            queens: names(puzzle.start.queens()),
            blocked: names(puzzle.start.blocked()),
            name: puzzle.name,
            regions: puzzle
                .regions
                .as_ref()
                .map(|regions| regions.rows().collect()),
        }
    }
}

impl SavedDrawing {
    fn of(Drawing { shape, ink }: Drawing, size: Size) -> Self {
        let shape = match shape {
            Shape::Highlight(square) => SavedShape::Highlight(square.name(size)),
            Shape::LinesOf(square) => SavedShape::LinesOf(square.name(size)),
            Shape::Circle(square) => SavedShape::Circle(square.name(size)),
            Shape::Text(square, text) => SavedShape::Text(square.name(size), text),
            Shape::Arrow { from, to } => SavedShape::Arrow([from.name(size), to.name(size)]),
        };
        Self { shape, ink }
    }

    fn to_drawing(&self, size: Size) -> Result<Drawing, DecodeError> {
        let shape = match &self.shape {
            SavedShape::Highlight(name) => Shape::Highlight(square(name, size)?),
            SavedShape::LinesOf(name) => Shape::LinesOf(square(name, size)?),
            SavedShape::Circle(name) => Shape::Circle(square(name, size)?),
            SavedShape::Text(name, text) => Shape::Text(square(name, size)?, *text),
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
