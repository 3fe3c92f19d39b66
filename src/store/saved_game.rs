//! The `.nqueens` format, as `docs/file-formats.md` describes it.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use serde::{Deserialize, Serialize, Serializer};

use super::upgrade;
use crate::{
    board::{Drawing, Ink, Position, Regions, Shape, Size, Square, SquareSet, SquareText},
    coach::PuzzleName,
    files::{DecodeError, FileFormat},
    game::{
        Answer, Attempt, Board, BoardChange, Change, ChangeKind, Game, History, Puzzle, PuzzleKey,
        WhatIf,
    },
};

pub const GAME_EXTENSION: &str = "nqueens";
const FORMAT: FileFormat = FileFormat {
    name: "nqueens-game",
    version: 2,
};

pub fn encode_game(game: &Game) -> Vec<u8> {
    FORMAT.encode(GameOut::of(game))
}

pub fn decode_game(bytes: &[u8]) -> Result<Game, DecodeError> {
    FORMAT.decode::<GameIn>(bytes)?.into_game()
}

pub(super) type GameIn = SavedGame<Vec<ChangeIn>>;
pub(super) type GameOut<'a> = SavedGame<HistoryOut<'a>>;

/// The changes are converted one at a time, so that a long history is never in memory twice.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "H: Default + Deserialize<'de>"))]
pub(super) struct SavedGame<H> {
    size: Size,
    boards: Vec<SavedBoard>,
    #[serde(default)]
    undo: H,
    #[serde(default)]
    redo: H,
    /// Seconds, by puzzle.
    #[serde(default)]
    clocks: BTreeMap<PuzzleKey, u64>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    attempts: BTreeMap<PuzzleKey, SavedAttempt>,
}

#[derive(Deserialize)]
#[serde(try_from = "SavedChange")]
pub(super) struct ChangeIn(Change);

pub(super) struct HistoryOut<'a>(&'a History);

impl Serialize for HistoryOut<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|change| SavedChange::of(change)))
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedAttempt {
    moves: u32,
    hints: u32,
    answer: Answer,
}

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

#[derive(Serialize, Deserialize)]
struct SavedChange {
    from: Size,
    to: Size,
    /// Version 1 has none.
    #[serde(default)]
    kind: Option<ChangeKind>,
    #[serde(default)]
    boards: Vec<SavedBoard>,
}

/// A board, or in the history the difference between two.
#[derive(Serialize, Deserialize)]
struct SavedBoard {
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

impl<'a> GameOut<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        let (mut clocks, mut attempts) = (BTreeMap::new(), BTreeMap::new());
        for (puzzle, attempt) in game.attempts() {
            let Attempt {
                time,
                moves,
                hints,
                answer,
            } = *attempt;
            clocks.insert(puzzle.clone(), time.as_secs());
            attempts.insert(
                puzzle.clone(),
                SavedAttempt {
                    moves,
                    hints,
                    answer,
                },
            );
        }
        Self {
            size: game.size(),
            boards: game.boards().map(SavedBoard::of).collect(),
            undo: HistoryOut(game.undo_stack()),
            redo: HistoryOut(game.redo_stack()),
            clocks,
            attempts,
        }
    }
}

impl GameIn {
    pub(super) fn into_game(self) -> Result<Game, DecodeError> {
        let boards: Vec<_> = self
            .boards
            .iter()
            .map(SavedBoard::to_board)
            .collect::<Result<_, _>>()?;
        let [undo, redo] = [self.undo, self.redo]
            .map(|changes| Vec::from_iter(changes.into_iter().map(|change| change.0)));
        let mut attempts = BTreeMap::new();
        for (puzzle, seconds) in self.clocks {
            let SavedAttempt {
                moves,
                hints,
                answer,
            } = self.attempts.get(&puzzle).copied().unwrap_or_default();
            let time = Duration::from_secs(seconds);
            attempts.insert(
                puzzle,
                Attempt {
                    time,
                    moves,
                    hints,
                    answer,
                },
            );
        }
        upgrade::rekey_attempts(&mut attempts, &boards, undo.iter().chain(&redo));
        Game::restore(self.size, boards, undo, redo, attempts).map_err(DecodeError::damaged)
    }
}

impl SavedChange {
    fn of(change: &Change) -> Self {
        Self {
            from: change.from,
            to: change.to,
            kind: Some(change.kind),
            boards: change.boards.iter().map(SavedBoard::of_change).collect(),
        }
    }
}

impl TryFrom<SavedChange> for ChangeIn {
    type Error = String;

    fn try_from(saved: SavedChange) -> Result<Self, String> {
        let boards: Result<Box<[_]>, _> = saved.boards.iter().map(SavedBoard::to_change).collect();
        let boards = boards.map_err(|error| match error {
            DecodeError::Damaged(cause) => cause,
            other => other.to_string(),
        })?;
        let kind = saved
            .kind
            .unwrap_or_else(|| upgrade::kind_of_change(&boards));
        Ok(Self(Change {
            from: saved.from,
            to: saved.to,
            kind,
            boards,
        }))
    }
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
            &[None, board.what_if.clone()],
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
            change.what_if.as_ref().unwrap_or(&[None, None]),
        )
    }

    fn to_board(&self) -> Result<Board, DecodeError> {
        Ok(Board {
            position: position(self.size, &self.queens, &self.blocked)?,
            marks: self.marks.squares(self.size)?,
            by_solver: self.by_solver.squares(self.size)?,
            drawings: self.to_drawings()?,
            puzzle: self.to_puzzle(self.puzzle.as_ref())?,
            what_if: self.to_what_if(self.what_if.as_ref())?,
        })
    }

    fn to_change(&self) -> Result<BoardChange, DecodeError> {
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
