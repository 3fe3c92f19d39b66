//! The sentences that several methods have in common.

use super::Language;
use crate::{
    board::{Attack, Labels, Line, Position, Size, Square},
    lesson::search::{SearchState, Step},
    words::{capitalised, counted, grouped},
};

/// The explanation of one step: what happened, and why.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub headline: String,
    pub detail: String,
}

impl Sentence {
    pub fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            headline: headline.into(),
            detail: detail.into(),
        }
    }

    /// The same headline with another reason.
    pub fn because(self, detail: impl Into<String>) -> Self {
        Self::new(self.headline, detail)
    }
}

/// What a method needs in order to explain or draw the step just taken.
#[derive(Clone, Copy)]
pub struct StepContext<'a> {
    pub step: Step,
    pub state: &'a SearchState,
    pub start: &'a Position,
    pub labels: Labels,
    pub language: Language,
}

/// "row", "column" or "diagonal".
fn shared_line(a: Square, b: Square) -> &'static str {
    Attack::between(a, b).map_or("line", Attack::noun)
}

impl StepContext<'_> {
    pub fn size(&self) -> Size {
        self.start.size()
    }

    pub fn name(&self, square: Square) -> String {
        self.labels.square(square, self.size())
    }

    pub fn line(&self, line: Line) -> String {
        self.labels.line(line, self.size())
    }

    pub fn row(&self, row: usize) -> String {
        self.labels.row(row, self.size())
    }

    pub fn column(&self, column: usize) -> String {
        self.labels.column(column)
    }

    /// `is_safe(2, 1)` or `is_safe(b2)`.
    pub fn call_on(&self, procedure: &str, square: Square) -> String {
        let name = self.name(square);
        format!("{procedure}({})", name.trim_matches(['(', ')']))
    }

    /// The sentence for a step to which the method has nothing to add.
    pub fn default_sentence(&self) -> Sentence {
        let counters = self.state.counters;
        match self.step {
            Step::Place(square) => Sentence::new(
                format!("A queen goes on {}", self.name(square)),
                "Nothing attacks it.",
            ),
            Step::Remove(square) => Sentence::new(
                format!("The queen on {} is taken back", self.name(square)),
                "Nothing is left to try with it there.",
            ),
            Step::Safe(square) => Sentence::new(
                format!("{} is safe", self.name(square)),
                "No queen shares a row, a column or a diagonal with it.",
            ),
            Step::Reject { square, attacker } => Sentence::new(
                format!("{} is rejected", self.name(square)),
                match attacker {
                    Some(queen) => format!(
                        "The queen on {} attacks it along a {}.",
                        self.name(queen),
                        shared_line(queen, square)
                    ),
                    None => "The square is blocked.".to_owned(),
                },
            ),
            Step::Child(square) => Sentence::new(
                format!("{} is kept for later", self.name(square)),
                "The faint queens are visited once their whole row has been tested.",
            ),
            Step::Board { clash: None, .. } => Sentence::new(
                format!("Board {} passes", grouped(counters.tried)),
                "No pair of its queens shares a line.",
            ),
            Step::Board {
                clash: Some((a, b)),
                ..
            } => Sentence::new(
                format!("Board {} fails", grouped(counters.tried)),
                format!(
                    "{} and {} share a {}.",
                    self.name(a),
                    self.name(b),
                    shared_line(a, b)
                ),
            ),
            Step::Solution => Sentence::new(
                format!("Solution {} is found", grouped(counters.solutions)),
                format!(
                    "{}, and none attacks another.",
                    counted(self.size().get(), "queen")
                ),
            ),
            Step::Start
            | Step::Call { .. }
            | Step::Return { .. }
            | Step::DeadEnd { .. }
            | Step::Weigh
            | Step::Line
            | Step::Scan
            | Step::End => Sentence::default(),
        }
    }

    /// The sentence for entering a recursive call.
    pub fn called(&self, call: &str, purpose: &str) -> Sentence {
        let waiting = match self.state.depth() {
            0 => "It is the first call".to_owned(),
            1 => "Its caller waits on the stack".to_owned(),
            depth => format!("{depth} calls wait on the stack"),
        };
        Sentence::new(
            format!("{call} is called"),
            format!("{waiting}. {purpose}."),
        )
    }

    /// The sentence for leaving a recursive call.
    pub fn returned(&self, call: &str) -> Sentence {
        Sentence::new(
            format!("{call} returns"),
            match self.state.queens.last() {
                Some(&queen) => format!(
                    "Its caller goes on where it left off, with the queen on {}.",
                    self.name(queen)
                ),
                None => "That was the first call, so the search is over.".to_owned(),
            },
        )
    }

    /// `retreat` is what the code does about it: "solve(2) returns".
    pub fn dead_end(&self, line: Line, retreat: &str) -> Sentence {
        Sentence::new(
            format!("Dead end: no square of {} is safe", self.line(line)),
            match self.state.queens.last() {
                Some(&queen) => format!(
                    "So {retreat}, and the queen on {} will have to move.",
                    self.name(queen)
                ),
                None => format!("So {retreat}, and there is no queen to take back."),
            },
        )
    }

    /// The sentence for the test of whether all queens are down.
    pub fn board_full_or_not(&self) -> Sentence {
        let down = self.state.depth() + self.start.queens().len();
        match self.size().get() - down {
            0 => Sentence::new("The board is full", "Every queen is down, and safe."),
            missing => Sentence::new(
                "The board is not full yet",
                format!("It needs {}.", counted(missing, "more queen")),
            ),
        }
    }

    /// The sentence for a local search that has failed, and decides whether to start again.
    pub fn restart_or_give_up(&self) -> Sentence {
        if self.size().has_solutions() {
            Sentence::new("This size has solutions", "So it is worth starting again.")
        } else {
            Sentence::new(
                "This size has no solution",
                "A local search could never find that out, so it is told to stop.",
            )
        }
    }

    /// The sentence for a loop that has tried every square of its row or column.
    pub fn exhausted(&self, line: Line) -> Sentence {
        Sentence::new(
            format!("{} has no square left", capitalised(&self.line(line))),
            "Every square has been tried, so the loop ends.",
        )
    }
}
