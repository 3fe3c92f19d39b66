//! What went into each puzzle that was begun, which were solved, and the best times.

use std::{collections::BTreeMap, time::Duration};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Answer, Attempt, AttemptEvent, PuzzleKey};
use crate::{
    board::Size,
    coach::{Level, PuzzleName},
};

/// A puzzle that the player finished without having seen its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    /// The local date at that moment.
    pub on: NaiveDate,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<PuzzleName>,
    /// The day whose puzzle it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<NaiveDate>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub attempt: Attempt,
    pub solved: Option<Solved>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecords {
    pub by_puzzle: BTreeMap<PuzzleKey, PuzzleRecord>,
    /// Only finishes without an aid count.
    pub best_times: BTreeMap<(Size, Level), Duration>,
}

impl PuzzleRecords {
    pub fn attempt(&self, puzzle: &PuzzleKey) -> Attempt {
        self.by_puzzle
            .get(puzzle)
            .map(|record| record.attempt)
            .unwrap_or_default()
    }

    pub(super) fn attempt_mut(&mut self, puzzle: PuzzleKey) -> &mut Attempt {
        &mut self.by_puzzle.entry(puzzle).or_default().attempt
    }

    /// Whether it sets a best time is decided here, where the aids of every window are known.
    pub(super) fn solve(&mut self, puzzle: PuzzleKey, solved: Solved) {
        let record = self.by_puzzle.entry(puzzle).or_default();
        if record.attempt.answer != Answer::Unseen {
            return;
        }
        if let Some(name) = solved.name
            && record.attempt.is_unaided()
        {
            let time = record.attempt.time;
            let best = self
                .best_times
                .entry((name.size, name.level))
                .or_insert(time);
            *best = time.min(*best);
        }
        record.attempt.record(AttemptEvent::Saw(Answer::Found));
        record.solved = Some(solved);
    }
}
