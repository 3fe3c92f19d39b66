//! What happens next? The answers come from running a copy of the search ahead.

use crate::{
    board::{Attack, Labels, Square},
    lesson::search::{Granularity, Moment, Run, Step},
};

/// No more squares than this are offered, so that the choices go on one line.
const MOST_SQUARES: usize = 8;
/// How many lines ahead a question on the wanted topic is looked for, before any other will do.
const PATIENCE: usize = 80;
/// How many lines ahead any question is looked for. Clearing and filling the largest board takes a
/// few hundred.
const HORIZON: usize = 4000;

/// What a question asks for: the next square, an attacking queen, or the queen that moves after a
/// dead end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Square,
    Attacker,
    HowFarBack,
}

impl Topic {
    pub fn next(self) -> Self {
        match self {
            Self::Square => Self::Attacker,
            Self::Attacker => Self::HowFarBack,
            Self::HowFarBack => Self::Square,
        }
    }
}

/// One of the answers that a question offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerOption {
    pub label: String,
    pub square: Option<Square>,
    pub is_right: bool,
}

/// A multiple-choice question about a step that is yet to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub topic: Topic,
    pub asked_at: Moment,
    /// The step that shows the answer.
    pub answered_at: Moment,
    pub prompt: String,
    /// The square that the prompt speaks of.
    pub subject: Option<Square>,
    pub choices: Vec<AnswerOption>,
    pub explanation: String,
}

impl Question {
    /// The next question from this step on, if possible on the wanted topic.
    pub fn after(run: &Run, wanted: Topic, labels: Labels) -> Option<Self> {
        let (mut run, mut fallback) = (run.clone(), None);
        for lines in 0..HORIZON {
            let builder = QuestionBuilder { run: &run, labels };
            match builder.question() {
                Some(question) if question.topic == wanted => return Some(question),
                Some(question) => fallback = fallback.or(Some(question)),
                None => {}
            }
            if lines >= PATIENCE && fallback.is_some()
                || run.next_shown(Granularity::EveryLine).is_none()
            {
                break;
            }
        }
        fallback
    }
}

/// Makes the question, if any, that can be asked at a run's current step.
struct QuestionBuilder<'a> {
    run: &'a Run,
    labels: Labels,
}

impl QuestionBuilder<'_> {
    fn question(&self) -> Option<Question> {
        match self.run.step() {
            Step::Place(_) if self.run.lesson().method().backtracks() => self.first_safe_square(),
            Step::DeadEnd { depth: 2.. } => self.how_far_back(),
            Step::Weigh => self.best_move(),
            Step::Line | Step::Call { .. } => self.attacker(),
            _ => None,
        }
    }

    fn name(&self, square: Square) -> String {
        self.labels.square(square, self.run.lesson().size())
    }

    /// A copy of the run at the first step that passes the test, or at its end.
    fn ahead(&self, is_goal: impl Fn(&Run) -> bool) -> Run {
        let mut ahead = self.run.clone();
        while ahead.next_line().is_some() && !is_goal(&ahead) {}
        ahead
    }

    /// The squares, or a stretch of them with a right one in it, and a last choice that is none.
    fn choices(
        &self,
        squares: &[Square],
        is_right: impl Fn(Square) -> bool,
        none: Option<&str>,
    ) -> Vec<AnswerOption> {
        let first_right = squares.iter().position(|&square| is_right(square));
        let start = first_right.map_or(0, |index| index - index % MOST_SQUARES);
        let start = start.min(squares.len().saturating_sub(MOST_SQUARES));
        let offered = squares[start..].iter().take(MOST_SQUARES);
        offered
            .map(|&square| AnswerOption {
                label: self.name(square),
                square: Some(square),
                is_right: is_right(square),
            })
            .chain(none.map(|label| AnswerOption {
                label: label.to_owned(),
                square: None,
                is_right: first_right.is_none(),
            }))
            .collect()
    }

    fn first_safe_square(&self) -> Option<Question> {
        let (depth, size) = (self.run.queens().len(), self.run.lesson().size());
        if !stands_safely(self.run) {
            return None;
        }
        let ahead = self.ahead(|run| {
            matches!(run.step(), Step::DeadEnd { .. } | Step::Solution) || stands_safely(run)
        });
        let line = ahead.search.machine().line_at(depth)?;
        let (squares, line): (Vec<_>, _) =
            (line.squares(size).collect(), self.labels.line(line, size));
        let answer = ahead.queens().get(depth).copied();
        Some(Question {
            topic: Topic::Square,
            asked_at: self.run.moment(),
            answered_at: ahead.moment(),
            prompt: format!("Next comes {line}. Which safe square does the search take first?"),
            subject: None,
            choices: self.choices(
                &squares,
                |square| Some(square) == answer,
                Some("None is safe"),
            ),
            explanation: match answer {
                Some(square) => format!(
                    "Nothing attacks {}, and no safe square of {line} comes before it.",
                    self.name(square)
                ),
                None => format!("No square of {line} is safe: it is a dead end."),
            },
        })
    }

    fn attacker(&self) -> Option<Question> {
        let ahead = self.ahead(|run| Granularity::EveryLine.shows(run.step()));
        let target = match ahead.step() {
            Step::Reject {
                square,
                attacker: Some(_),
            } => square,
            Step::Board {
                clash: Some((_, later)),
                ..
            } => later,
            _ => return None,
        };
        let mut queens: Vec<_> = self.run.position().queens().iter().collect();
        queens.retain(|&queen| queen != target);
        let attacks = |queen| Attack::between(queen, target).is_some();
        let choices = self.choices(&queens, attacks, None);
        choices
            .iter()
            .any(|choice| !choice.is_right)
            .then(|| Question {
                topic: Topic::Attacker,
                asked_at: self.run.moment(),
                answered_at: ahead.moment(),
                prompt: format!(
                    "The next test fails. Which queen attacks {}?",
                    self.name(target)
                ),
                subject: Some(target),
                choices,
                explanation: ahead.sentence(self.labels.into()).detail,
            })
    }

    fn how_far_back(&self) -> Option<Question> {
        let queens = self.run.queens();
        let ahead = self.ahead(stands_safely);
        // The queen that moves is the one whose place in the order the newest takes.
        let moved = ahead
            .queens()
            .last()
            .map(|&to| (queens[ahead.queens().len() - 1], to));
        let is_moved = |queen| moved.is_some_and(|(from, _)| from == queen);
        Some(Question {
            topic: Topic::HowFarBack,
            asked_at: self.run.moment(),
            answered_at: ahead.moment(),
            prompt: "This is a dead end. Which queen will move to a new safe square?".to_owned(),
            subject: None,
            choices: self.choices(queens, is_moved, Some("None: the search ends")),
            explanation: match moved {
                Some((from, to)) => format!(
                    "The queen on {} moves on to {}. {}",
                    self.name(from),
                    self.name(to),
                    if queens.last() == Some(&from) {
                        "It was the newest, so no other had to go."
                    } else {
                        "Those after it had no safe square left."
                    }
                ),
                None => "No queen has a safe square left, so the search is over.".to_owned(),
            },
        })
    }

    fn best_move(&self) -> Option<Question> {
        let mut candidates = self.run.search.machine().candidates(&self.run.state);
        if candidates.is_empty() {
            return None;
        }
        let side = self.run.lesson().size().get();
        // With two queens off the board, it is starting again.
        let ahead =
            self.ahead(|run| matches!(run.step(), Step::Place(_)) || run.queens().len() + 1 < side);
        let weight_of = |square| {
            let candidate = candidates.iter().find(|&&(other, _)| other == square);
            candidate.map(|&(_, weight)| weight)
        };
        let taken = match ahead.step() {
            Step::Place(square) => Some((square, weight_of(square)?)),
            _ => None,
        };
        // Of equally good squares, chance picks one: only that one is offered.
        candidates.retain(|&(square, weight)| {
            taken.is_none_or(|(chosen, least)| square == chosen || weight != least)
        });
        let squares: Vec<_> = candidates.iter().map(|&(square, _)| square).collect();
        let is_taken = |square| taken.is_some_and(|(chosen, _)| chosen == square);
        Some(Question {
            topic: Topic::Square,
            asked_at: self.run.moment(),
            answered_at: ahead.moment(),
            prompt: "The squares have been weighed. Where does a queen move next?".to_owned(),
            subject: None,
            choices: self.choices(&squares, is_taken, Some("Nowhere")),
            explanation: match taken {
                Some((square, weight)) => format!(
                    "{} weighs {weight}, and no square weighs less.",
                    self.name(square)
                ),
                None => "No move would improve the board, so the search is stuck.".to_owned(),
            },
        })
    }
}

/// Whether the step puts a queen on a safe square. `checknode` puts one on every square.
fn stands_safely(run: &Run) -> bool {
    let Step::Place(square) = run.step() else {
        return false;
    };
    let start = run.lesson().start();
    let mut others = start.queens().iter().chain(run.queens().iter().copied());
    !start.blocked().contains(square)
        && others.all(|queen| Attack::between(queen, square).is_none())
}
