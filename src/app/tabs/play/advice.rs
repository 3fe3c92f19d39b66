//! What there is to say about the board as it stands: in words, on the board, and as next steps.

use super::{
    coach_jobs::{Answer, Request},
    commands::PlayCommand,
    puzzles::clock_face,
    state::Play,
};
use crate::{
    app::{
        action::Severity,
        controls::{CommandButton, button},
        state::AppState,
        widgets::board::BoardView,
    },
    board::{Attack, Labels, Solution, Square, Threats},
    browse::{Browser, OverallNumber, SolutionCount},
    coach::{self, DeadEnd, Hint},
    diagram::{Note, Tone},
    game::{self, Board, Discovery},
    words::{capitalised, counted, grouped},
};

pub struct Advice {
    pub severity: Severity,
    pub headline: String,
    pub detail: String,
    pub notes: Vec<Note>,
    /// Ways out of a dead end.
    pub offers: Vec<CommandButton<PlayCommand>>,
}

impl Advice {
    fn new(severity: Severity, headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            severity,
            headline: headline.into(),
            detail: detail.into(),
            notes: Vec::new(),
            offers: Vec::new(),
        }
    }
}

impl Play {
    pub(super) fn advice(&self, view: &BoardView, board: &Board, state: &AppState) -> Advice {
        if !board.size().has_solutions() {
            let headline = format!("No solution exists on {}", board.size());
            return Advice::new(
                Severity::Error,
                headline,
                "However they stand, two queens share a line. Every other size has one.",
            );
        }
        if let Some(solution) = Solution::of(&board.position) {
            return match &self.solver {
                Some(solver) if !board.by_solver.is_empty() => browsing(&solver.browser),
                _ => self.solved(&solution, board, state),
            };
        }
        match self.coach_jobs.about(board) {
            Some((request, Some(Answer::DeadEnd(dead_end)))) => {
                at_dead_end(dead_end, request, board)
            }
            Some((_, Some(Answer::Hint(Some(hint))))) => hinting(hint, board),
            Some((_, Some(Answer::Hint(None) | Answer::Rescued(None)))) => Advice::new(
                Severity::Error,
                "This board has no solution",
                "No queen is to blame: the blocked squares leave none.",
            ),
            Some((Request::Check, Some(Answer::CanBeCompleted))) => self.alive(),
            Some((request, None)) if request != Request::RoutineCheck => Advice::new(
                Severity::Info,
                "Still looking…",
                "You can play on meanwhile. Esc stops it.",
            ),
            // What was not asked for gives way to the square under the pointer.
            routine => {
                let command_state = match routine {
                    Some((_, Some(Answer::CanBeCompleted))) => self.alive(),
                    _ => self.unasked(board, state),
                };
                match self.threat(view, board, state) {
                    Some((square, attackers)) => Advice {
                        notes: command_state.notes,
                        ..attacked(square, &attackers, board)
                    },
                    None => command_state,
                }
            }
        }
    }

    /// The free square that a queen would go to, if the preview is on.
    pub(super) fn previewed(
        &self,
        view: &BoardView,
        board: &Board,
        state: &AppState,
    ) -> Option<Square> {
        let position = &board.position;
        let is_free = |&square: &Square| {
            !position.queens().contains(square) && !position.blocked().contains(square)
        };
        let previews = state.preferences.preview
            && !self.pen.is_in_hand
            && view.pending().is_none()
            && !position.is_solved();
        view.pointed().filter(is_free).filter(|_| previews)
    }

    /// That square with the queens that attack it, the nearest first, if any do.
    pub(super) fn threat(
        &self,
        view: &BoardView,
        board: &Board,
        state: &AppState,
    ) -> Option<(Square, Vec<Square>)> {
        let square = self.previewed(view, board, state)?;
        let mut attackers: Vec<_> = board
            .position
            .queens()
            .iter()
            .filter(|&queen| Attack::between(queen, square).is_some())
            .collect();
        attackers.sort_by_key(|queen| {
            queen
                .row()
                .abs_diff(square.row())
                .max(queen.column().abs_diff(square.column()))
        });
        (!attackers.is_empty()).then_some((square, attackers))
    }

    fn alive(&self) -> Advice {
        let detail = match self.coach_jobs.ways() {
            Some(Some(ways)) => format!("In exactly {}.", counted(ways, "way")),
            Some(None) => "The ways were not counted: that would take too long.".into(),
            None => "Counting the ways…".into(),
        };
        Advice::new(Severity::Success, "It can still be completed", detail)
    }

    /// Only what spoils nothing.
    fn unasked(&self, board: &Board, state: &AppState) -> Advice {
        let (size, threats) = (board.size(), Threats::of(&board.position));
        if let [first, others @ ..] = threats.clashes()
            && state.preferences.clashes
        {
            let detail = match others {
                [] => "Move or remove one of them.".to_owned(),
                [second] => format!("Also, {}.", second.sentence(size)),
                _ => format!("{} more pairs attack each other.", grouped(others.len())),
            };
            return Advice::new(Severity::Error, first.sentence(size), detail);
        }
        if state.preferences.empty_lines
            && !threats.has_clash()
            && let Some(line) = coach::empty_line(&board.position)
        {
            let headline = format!(
                "{} has no safe square left",
                capitalised(&Labels::Chess.line(line, size))
            );
            let advice = Advice::new(
                Severity::Error,
                headline,
                "Take a queen back, or press Check for a way out.",
            );
            return Advice {
                notes: vec![Note::Lit(line, Tone::Danger)],
                ..advice
            };
        }
        if board.puzzle.is_some() {
            return Advice::new(
                Severity::Info,
                "Complete the board",
                "Queens with a padlock stay. No queen may go on a hatched square.",
            );
        }
        let headline = match size.get() {
            1 => "Place a queen".to_owned(),
            side => format!("Place {side} queens, none attacking another"),
        };
        Advice::new(
            Severity::Info,
            headline,
            "A queen attacks along its row, its column and both diagonals.",
        )
    }

    fn solved(&self, solution: &Solution, board: &Board, state: &AppState) -> Advice {
        if let (Some(puzzle), Some(attempt)) = (&board.puzzle, state.attempt()) {
            let verdict = match attempt.answer {
                _ if self.puzzles.record_set_by.as_ref() == Some(&puzzle.title) => {
                    "Your best time for this size and level."
                }
                game::Answer::Shown => "You had seen the answer, so it sets no record.",
                _ if attempt.hints > 0 => "With hints, it sets no record.",
                game::Answer::Unseen | game::Answer::Found => "All by yourself.",
            };
            return Advice::new(
                Severity::Success,
                format!("Solved in {}!", clock_face(attempt.time)),
                verdict,
            );
        }
        let news = match self
            .discovery
            .as_ref()
            .filter(|(found, _)| found == solution)
        {
            Some((_, Discovery::NewFamily)) => " A new family for your collection.",
            Some((_, Discovery::NewImage)) => {
                " It is a rotation or reflection of one you found before."
            }
            Some((_, Discovery::Known)) => " You have found it before.",
            None => "",
        };
        Advice::new(
            Severity::Success,
            "Solved!",
            overall(self.numbers.of(solution), self.numbers.total(board.size())) + news,
        )
    }
}

fn overall(number: OverallNumber, total: Option<u128>) -> String {
    match (number, total) {
        (_, Some(1)) => "It is the only one.".into(),
        (OverallNumber::Known(number), Some(total)) => format!(
            "This is number {} of all {}.",
            grouped(number),
            grouped(total)
        ),
        (OverallNumber::Known(number), None) => {
            format!("Its overall number is {}.", grouped(number))
        }
        (OverallNumber::Finding | OverallNumber::NotCounted, _) => {
            "No queen attacks another.".into()
        }
    }
}

fn browsing(browser: &Browser) -> Advice {
    let position = &browser.filter().position;
    let kept = match position.queens().len() {
        0 => None,
        1 => Some("your queen"),
        _ => Some("your queens"),
    };
    let headline = match (browser.total(), kept) {
        (SolutionCount::Known(1), Some(kept)) => format!("Only this solution keeps {kept}"),
        (SolutionCount::Known(total), Some(kept)) => {
            format!("{} keep {kept}", counted(total, "solution"))
        }
        (SolutionCount::Known(total), None) => {
            format!("This board has {}", counted(total, "solution"))
        }
        (SolutionCount::Counting { .. }, _) => "Solved for you. Counting the others…".into(),
        (SolutionCount::Unknown | SolutionCount::Estimated(_), _) => "Solved for you".into(),
    };
    let detail = match browser.is_sampled() && browser.total().known().is_none() {
        true => "This board is too large to count its solutions. Next gives another.".into(),
        false => overall(browser.overall(), browser.overall_total()),
    };
    Advice::new(Severity::Info, headline, detail)
}

fn attacked(square: Square, attackers: &[Square], board: &Board) -> Advice {
    let size = board.size();
    let line = |queen| Attack::between(queen, square).map_or("line", Attack::noun);
    let by = |queen: Square| format!("{} along the {}", queen.name(size), line(queen));
    let detail = match *attackers {
        [] => String::new(),
        [only] => format!(
            "The queen on {} is in the same {}.",
            only.name(size),
            line(only)
        ),
        [first, second] => format!("By {}, and by {}.", by(first), by(second)),
        [first, ref others @ ..] => format!("By {}, and by {} more.", by(first), others.len()),
    };
    Advice::new(
        Severity::Info,
        format!("{} is attacked", square.name(size)),
        detail,
    )
}

fn at_dead_end(dead_end: &DeadEnd, request: Request, board: &Board) -> Advice {
    let size = board.size();
    let reason = dead_end
        .reason
        .as_ref()
        .map_or("Every way on from here fails".to_owned(), |reason| {
            reason.sentence(size)
        });
    let mut advice = Advice::new(Severity::Error, "It cannot be completed", reason + ".");
    let lines = dead_end.reason.iter().flat_map(|reason| reason.lines());
    advice
        .notes
        .extend(lines.map(|line| Note::Lit(line, Tone::Danger)));
    if let Some(queen) = dead_end.remove {
        advice.detail += &format!(" Removing {} reopens the game.", queen.name(size));
        advice.notes.push(Note::Pointed(queen, Tone::Accent));
        advice
            .offers
            .push(button(PlayCommand::RemoveCulprit).text(format!("Remove {}", queen.name(size))));
    }
    if let Some(moves) = dead_end.take_back {
        advice.offers.push(
            button(PlayCommand::TakeBack).text(format!("Take back {}", counted(moves, "move"))),
        );
    }
    if request == Request::Solve && !board.movable().is_empty() {
        advice
            .offers
            .push(button(PlayCommand::KeepMost).text("Keep the most"));
    }
    advice
}

fn hinting(hint: &Hint, board: &Board) -> Advice {
    let size = board.size();
    let mut advice = Advice::new(
        Severity::Info,
        hint.headline(size),
        hint.reason.sentence(size) + ".",
    );
    advice.notes.extend(
        hint.reason
            .lines()
            .into_iter()
            .map(|line| Note::Lit(line, Tone::Accent)),
    );
    let squares = match &hint.action {
        // The player can find it on the line.
        coach::Action::Place(_) if !advice.notes.is_empty() => &[],
        coach::Action::Place(square) | coach::Action::Remove(square) => {
            std::slice::from_ref(square)
        }
        coach::Action::Mark(squares) => squares.as_slice(),
    };
    advice.notes.extend(
        squares
            .iter()
            .map(|&square| Note::Pointed(square, Tone::Accent)),
    );
    advice
}
