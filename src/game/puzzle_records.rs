//! What went into each puzzle that was begun, which were solved, and the best times.

use std::{collections::BTreeMap, time::Duration};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{AnswerStatus, Attempt, AttemptEvent, PuzzleKey};
use crate::{
    board::Size,
    coach::{Level, PuzzleCategory, PuzzleKind, PuzzleName},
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
    pub best_times: BTreeMap<PuzzleCategory, Duration>,
}

/// How the puzzles of one kind and level have gone.
#[derive(Debug, PartialEq, Eq)]
pub struct Summary {
    pub solved: usize,
    pub unaided: usize,
    pub median_time: Option<Duration>,
    /// The shortest best time of any size, and that size.
    pub best: Option<(Duration, Size)>,
}

impl PuzzleRecords {
    pub fn summary(&self, kind: PuzzleKind, level: Level) -> Summary {
        let is_counted =
            |category: PuzzleCategory| (category.kind, category.level) == (kind, level);
        let solved = self.by_puzzle.values().filter(|record| {
            let name = record.solved.and_then(|solved| solved.name);
            name.is_some_and(|name| is_counted(name.category()))
        });
        let mut times = Vec::from_iter(solved.clone().map(|record| record.attempt.time));
        times.sort_unstable();
        let best_times = self
            .best_times
            .iter()
            .filter(|&(&category, _)| is_counted(category));
        Summary {
            solved: times.len(),
            unaided: solved.filter(|record| record.attempt.hints == 0).count(),
            median_time: times.get(times.len() / 2).copied(),
            best: best_times
                .map(|(category, &time)| (time, category.size))
                .min(),
        }
    }

    /// The days whose puzzles were solved.
    pub fn solved_days(&self) -> BTreeMap<NaiveDate, PuzzleRecord> {
        self.by_puzzle
            .values()
            .filter_map(|&record| Some((record.solved?.daily?, record)))
            .collect()
    }

    /// The last day and the length of each run of daily puzzles that were solved in time. The next
    /// day still counts, for a puzzle finished after midnight or in another time zone.
    fn streaks(&self) -> Vec<(NaiveDate, u32)> {
        let mut streaks: Vec<(NaiveDate, u32)> = Vec::new();
        for (day, record) in self.solved_days() {
            if record
                .solved
                .is_none_or(|solved| (solved.on - day).num_days() > 1)
            {
                continue;
            }
            match streaks.last_mut() {
                Some((last, length)) if last.succ_opt() == Some(day) => {
                    (*last, *length) = (day, *length + 1)
                }
                _ => streaks.push((day, 1)),
            }
        }
        streaks
    }

    /// The days in a row up to today, or up to yesterday while today's puzzle is still open. After
    /// a flight to the west, they may reach tomorrow.
    pub fn streak(&self, today: NaiveDate) -> u32 {
        let mut streaks = self.streaks().into_iter();
        let current = streaks.find(|&(last, _)| (last - today).num_days().abs() <= 1);
        current.map_or(0, |(_, length)| length)
    }

    pub fn longest_streak(&self) -> u32 {
        self.streaks()
            .into_iter()
            .map(|(_, length)| length)
            .max()
            .unwrap_or(0)
    }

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
        if record.attempt.answer != AnswerStatus::Unseen {
            return;
        }
        if let Some(name) = solved.name
            && record.attempt.is_unaided()
        {
            let time = record.attempt.time;
            let best = self.best_times.entry(name.category()).or_insert(time);
            *best = time.min(*best);
        }
        record
            .attempt
            .record(AttemptEvent::Saw(AnswerStatus::Found));
        record.solved = Some(solved);
    }
}
