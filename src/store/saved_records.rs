//! The `nqueens-found` format, as `docs/file-formats.md` describes it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    saved_game::Names,
    versioned::{self, DecodeError},
};
use crate::{
    board::{Position, Size, Solution},
    coach::Level,
    game::{Entry, Records},
};

const FORMAT: &str = "nqueens-found";

#[derive(Default, Serialize, Deserialize)]
struct SavedRecords {
    solutions: Vec<SavedSolution>,
    #[serde(default)]
    stars: Vec<SavedSolution>,
    #[serde(default)]
    best_times: Vec<SavedTime>,
}

#[derive(Serialize, Deserialize)]
struct SavedSolution {
    size: Size,
    queens: Names,
}

#[derive(Serialize, Deserialize)]
struct SavedTime {
    size: Size,
    level: Level,
    milliseconds: u64,
}

impl SavedSolution {
    fn of(solution: &Solution) -> Self {
        let size = solution.size();
        Self {
            size,
            queens: Names::of(&solution.squares().collect(), size),
        }
    }

    fn to_solution(&self) -> Result<Solution, DecodeError> {
        let queens = self.queens.squares(self.size)?;
        Solution::of(&Position::empty(self.size).with_queens(queens.iter()))
            .ok_or_else(|| DecodeError::damaged("a board is not a solution"))
    }
}

pub(super) fn encode(records: &Records) -> Vec<u8> {
    let mut saved = SavedRecords::default();
    for entry in records.entries() {
        match entry {
            Entry::Found(solution) => saved.solutions.push(SavedSolution::of(&solution)),
            Entry::Star(solution) => saved.stars.push(SavedSolution::of(&solution)),
            Entry::Unstar(_) => {}
            Entry::Time(size, level, time) => {
                let milliseconds = time.as_millis().try_into().unwrap_or(u64::MAX);
                saved.best_times.push(SavedTime {
                    size,
                    level,
                    milliseconds,
                });
            }
        }
    }
    versioned::encode(FORMAT, saved)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Records, DecodeError> {
    let saved: SavedRecords = versioned::decode(FORMAT, bytes)?;
    let mut records = Records::default();
    for found in &saved.solutions {
        records.enter(Entry::Found(found.to_solution()?));
    }
    for star in &saved.stars {
        records.enter(Entry::Star(star.to_solution()?));
    }
    for SavedTime {
        size,
        level,
        milliseconds,
    } in saved.best_times
    {
        records.enter(Entry::Time(
            size,
            level,
            Duration::from_millis(milliseconds),
        ));
    }
    Ok(records)
}
