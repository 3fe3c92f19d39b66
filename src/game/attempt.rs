use std::time::Duration;

use serde::{Deserialize, Serialize};

/// What has gone into a puzzle. Undo takes none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub time: Duration,
    pub moves: u32,
    pub hints: u32,
    pub answer: AnswerStatus,
}

/// Whether, and how, the player came to see a puzzle's answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerStatus {
    #[default]
    Unseen,
    /// The solver showed it.
    Shown,
    Found,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptEvent {
    Time(Duration),
    Move,
    Hint,
    Saw(AnswerStatus),
}

impl Attempt {
    /// Once the answer is found, the attempt stands as it was then.
    pub(super) fn record(&mut self, event: AttemptEvent) {
        match event {
            _ if self.answer == AnswerStatus::Found => {}
            AttemptEvent::Time(time) => self.time = self.time.saturating_add(time),
            AttemptEvent::Move => self.moves = self.moves.saturating_add(1),
            AttemptEvent::Hint => self.hints = self.hints.saturating_add(1),
            AttemptEvent::Saw(answer) if self.answer == AnswerStatus::Unseen => {
                self.answer = answer
            }
            AttemptEvent::Saw(_) => {}
        }
    }

    /// Takes in an account of the same attempt from a file, which may be older or newer.
    pub fn merge(&mut self, other: Self) {
        if self.answer != AnswerStatus::Found {
            *self = Self {
                time: self.time.max(other.time),
                moves: self.moves.max(other.moves),
                hints: self.hints.max(other.hints),
                answer: self.answer.max(other.answer),
            };
        }
    }

    /// Whether finishing now could set a record.
    pub fn is_unaided(&self) -> bool {
        self.hints == 0 && self.answer == AnswerStatus::Unseen
    }
}
