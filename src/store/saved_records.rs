//! The `nqueens-found` format, as `docs/file-formats.md` describes it.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::saved_board::SquareNames;
use crate::{
    board::{Position, Size, Solution},
    coach::{Level, PuzzleCategory, PuzzleKind},
    files::{DecodeError, StoredFormat},
    game::{AnswerStatus, Attempt, PuzzleKey, PuzzleRecord, RecordEntry, Records, Solved},
};

const FORMAT: StoredFormat = StoredFormat {
    name: "nqueens-found",
    version: 2,
};

#[derive(Serialize, Deserialize)]
struct SavedRecords {
    solutions: Vec<SavedSolution>,
    #[serde(default)]
    stars: Vec<SavedSolution>,
    #[serde(default)]
    best_times: Vec<SavedTime>,
    #[serde(default)]
    puzzles: BTreeMap<PuzzleKey, SavedPuzzleRecord>,
}

#[derive(Serialize, Deserialize)]
struct SavedPuzzleRecord {
    milliseconds: u64,
    moves: u32,
    hints: u32,
    answer: AnswerStatus,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solved: Option<Solved>,
}

impl From<PuzzleRecord> for SavedPuzzleRecord {
    fn from(PuzzleRecord { attempt, solved }: PuzzleRecord) -> Self {
        Self {
            milliseconds: milliseconds(attempt.time),
            moves: attempt.moves,
            hints: attempt.hints,
            answer: attempt.answer,
            solved,
        }
    }
}

impl From<SavedPuzzleRecord> for PuzzleRecord {
    fn from(saved: SavedPuzzleRecord) -> Self {
        let attempt = Attempt {
            time: Duration::from_millis(saved.milliseconds),
            moves: saved.moves,
            hints: saved.hints,
            answer: saved.answer,
        };
        Self {
            attempt,
            solved: saved.solved,
        }
    }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

#[derive(Serialize, Deserialize)]
struct SavedSolution {
    size: Size,
    queens: SquareNames,
}

#[derive(Serialize, Deserialize)]
struct SavedTime {
    #[serde(default)]
    kind: PuzzleKind,
    size: Size,
    level: Level,
    milliseconds: u64,
}

impl SavedSolution {
    fn of(solution: &Solution) -> Self {
        let size = solution.size();
        Self {
            size,
            queens: SquareNames::of(&solution.squares().collect(), size),
        }
    }

    fn to_solution(&self) -> Result<Solution, DecodeError> {
        let queens = self.queens.squares(self.size)?;
        Solution::of(&Position::empty(self.size).with_queens(queens.iter()))
            .ok_or_else(|| DecodeError::damaged("a board is not a solution"))
    }
}

pub(super) fn encode(records: &Records) -> Vec<u8> {
    let best_times =
        records
            .puzzles
            .best_times
            .iter()
            .map(|(&PuzzleCategory { kind, level, size }, &time)| SavedTime {
                kind,
                size,
                level,
                milliseconds: milliseconds(time),
            });
    let puzzles = records
        .puzzles
        .by_puzzle
        .iter()
        .map(|(key, &record)| (key.clone(), record.into()));
    FORMAT.encode(SavedRecords {
        solutions: records.all_found().map(SavedSolution::of).collect(),
        stars: records.all_stars().map(SavedSolution::of).collect(),
        best_times: best_times.collect(),
        puzzles: puzzles.collect(),
    })
}

pub(super) fn decode(bytes: &[u8]) -> Result<Records, DecodeError> {
    let saved: SavedRecords = FORMAT.decode(bytes)?;
    let mut records = Records::default();
    for found in &saved.solutions {
        records.enter(RecordEntry::Found(found.to_solution()?));
    }
    for star in &saved.stars {
        records.enter(RecordEntry::Star(star.to_solution()?));
    }
    for best in saved.best_times {
        let time = Duration::from_millis(best.milliseconds);
        records.puzzles.best_times.insert(
            PuzzleCategory {
                kind: best.kind,
                level: best.level,
                size: best.size,
            },
            time,
        );
    }
    for (key, record) in saved.puzzles {
        records.puzzles.by_puzzle.insert(key, record.into());
    }
    Ok(records)
}
