use std::time::Duration;

use serde::{Deserialize, Serialize};

/// What has gone into a puzzle. Undo takes none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub time: Duration,
    pub moves: u32,
    pub hints: u32,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    #[default]
    Unseen,
    /// By the solver, or in an earlier attempt.
    Shown,
    Found,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptEvent {
    Time(Duration),
    Move,
    Hint,
    Saw(Answer),
    /// The same puzzle is started again.
    Restart,
}

impl Attempt {
    pub(super) fn record_attempt(&mut self, event: AttemptEvent) {
        match (event, self.answer) {
            (AttemptEvent::Restart, Answer::Shown | Answer::Found) => {
                *self = Self {
                    answer: Answer::Shown,
                    ..Self::default()
                }
            }
            // Starting again must not wipe the clock and the hints of an unfinished attempt.
            (AttemptEvent::Restart, Answer::Unseen)
            | (_, Answer::Found)
            | (AttemptEvent::Saw(_), Answer::Shown) => {}
            (AttemptEvent::Time(time), _) => self.time = self.time.saturating_add(time),
            (AttemptEvent::Move, _) => self.moves = self.moves.saturating_add(1),
            (AttemptEvent::Hint, _) => self.hints = self.hints.saturating_add(1),
            (AttemptEvent::Saw(answer), Answer::Unseen) => self.answer = answer,
        }
    }

    /// Whether finishing now could set a record.
    pub fn is_unaided(&self) -> bool {
        self.hints == 0 && self.answer == Answer::Unseen
    }
}
