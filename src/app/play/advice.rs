//! What the coach has to say about the board as it stands: in words, on the board, and as offers.

use super::{
    Play,
    counsel::{Answer, Request},
    movable,
};
use crate::{
    app::{command::Command, desk::Desk, widgets::Mood},
    board::{Labels, Solution, Threats},
    coach::{Action, DeadEnd, Hint},
    diagram::{Note, Tone},
    game::Board,
    store::Discovery,
    words::{capitalised, counted, grouped},
};

pub struct Advice {
    pub mood: Mood,
    pub headline: String,
    pub detail: String,
    pub notes: Vec<Note>,
    pub offers: Vec<(String, Command)>,
}

impl Advice {
    fn new(mood: Mood, headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            mood,
            headline: headline.into(),
            detail: detail.into(),
            notes: Vec::new(),
            offers: Vec::new(),
        }
    }
}

impl Play {
    pub(super) fn advice(&self, desk: &Desk) -> Advice {
        let board = self.in_hand.as_ref().unwrap_or(desk.game.board());
        let size = board.size();
        if matches!(size.get(), 2 | 3) {
            return Advice::new(
                Mood::Bad,
                format!("No solution exists on {size}"),
                "However they stand, two queens share a line. Every other size has one.",
            );
        }
        if let Some(solution) = Solution::of(&board.position) {
            return self.solved(&solution, board);
        }
        match self.counsel.about(board) {
            // A check after every move answers within a frame or two; until then the board speaks for itself.
            Some((Request::Check, None)) if Threats::of(&board.position).has_clash() => {
                self.unasked(board, desk)
            }
            Some((_, None)) => Advice {
                offers: vec![("Cancel".into(), Command::Cancel)],
                ..Advice::new(Mood::Calm, "Still looking…", "You can play on meanwhile.")
            },
            Some((_, Some(Answer::CanBeCompleted))) => {
                let detail = match self.counsel.ways() {
                    Some(Some(ways)) => format!("In exactly {}.", counted(ways, "way")),
                    Some(None) => "The ways were not counted: that would take too long.".into(),
                    None => "Counting the ways…".into(),
                };
                Advice::new(Mood::Good, "It can still be completed", detail)
            }
            Some((request, Some(Answer::DeadEnd(dead_end)))) => {
                at_dead_end(dead_end, request, board)
            }
            Some((_, Some(Answer::Hint(Some(hint))))) => hinting(hint, board),
            Some((_, Some(Answer::Hint(None) | Answer::Rescued(None)))) => Advice::new(
                Mood::Bad,
                "This board has no solution",
                "No queen is to blame: the blocked squares leave none.",
            ),
            _ => self.unasked(board, desk),
        }
    }

    /// Only what spoils nothing.
    fn unasked(&self, board: &Board, desk: &Desk) -> Advice {
        let (size, threats) = (board.size(), Threats::of(&board.position));
        if let [first, others @ ..] = threats.clashes()
            && desk.settings.clashes
        {
            let detail = match others.len() {
                0 => "Move or remove one of them.".to_owned(),
                1 => format!("Also, {}.", others[0].sentence(size)),
                more => format!("{more} more pairs attack each other."),
            };
            return Advice::new(Mood::Bad, first.sentence(size), detail);
        }
        if let Some(line) = self.empty_line(desk).filter(|_| !threats.has_clash()) {
            let headline = format!(
                "{} has no safe square left",
                capitalised(&Labels::Chess.line(line, size))
            );
            return Advice {
                notes: vec![Note::Lit(line, Tone::Danger)],
                ..Advice::new(
                    Mood::Bad,
                    headline,
                    "Take a queen back, or press Check for a way out.",
                )
            };
        }
        match &board.puzzle {
            Some(_) => Advice::new(
                Mood::Calm,
                "Complete the board",
                "Framed queens stay, and hatched squares take none. No two queens may share a line.",
            ),
            None => {
                let headline = format!(
                    "Place {}, none attacking another",
                    counted(size.get(), "queen")
                );
                Advice::new(
                    Mood::Calm,
                    headline,
                    "A queen attacks along its row (rank), its column (file) and both diagonals.",
                )
            }
        }
    }

    fn solved(&self, solution: &Solution, board: &Board) -> Advice {
        let number = match self.overall_number.answer_to(solution) {
            Some(Some(number)) => format!(
                "This is solution number {} of the {} board.",
                grouped(number),
                board.size()
            ),
            Some(None) => "Its number was not counted: that would take too long.".to_owned(),
            None => "No queen attacks another.".to_owned(),
        };
        let news = match self
            .discovery
            .as_ref()
            .filter(|(found, _)| found == solution && board.by_solver.is_empty())
        {
            Some((_, Discovery::NewFamily)) => {
                " A new family: no rotation or reflection of an earlier find."
            }
            Some((_, Discovery::NewImage)) => {
                " It is a rotation or reflection of one you found before."
            }
            Some((_, Discovery::Known)) => " You have found it before.",
            None => "",
        };
        Advice::new(
            Mood::Good,
            if board.by_solver.is_empty() {
                "Solved!"
            } else {
                "Solved for you"
            },
            number + news,
        )
    }
}

fn at_dead_end(dead_end: &DeadEnd, request: Request, board: &Board) -> Advice {
    let size = board.size();
    let reason = dead_end
        .reason
        .as_ref()
        .map_or("Every way on from here fails".to_owned(), |reason| {
            reason.sentence(size)
        });
    let mut advice = Advice::new(Mood::Bad, "It cannot be completed", reason + ".");
    advice.notes.extend(
        dead_end
            .reason
            .iter()
            .flat_map(|reason| reason.lines())
            .map(|line| Note::Lit(line, Tone::Danger)),
    );
    if let Some(queen) = dead_end.remove {
        advice.detail += &format!(" Removing {} reopens the game.", queen.name(size));
        let has_ring = Threats::of(&board.position).is_clashing(queen);
        advice
            .notes
            .extend((!has_ring).then_some(Note::Pointed(queen, Tone::Accent)));
        advice.offers.push((
            format!("Remove {}", queen.name(size)),
            Command::RemoveCulprit,
        ));
    }
    if let Some(moves) = dead_end
        .take_back
        .filter(|_| dead_end.remove.is_none() || request != Request::Solve)
    {
        advice.offers.push((
            format!("Take back {}", counted(moves, "move")),
            Command::TakeBack,
        ));
    }
    if request == Request::Solve && !movable(board).is_empty() {
        advice
            .offers
            .push((Command::KeepMost.label().into(), Command::KeepMost));
    }
    advice
}

fn hinting(hint: &Hint, board: &Board) -> Advice {
    let mut advice = Advice::new(
        Mood::Calm,
        hint.headline(board.size()),
        hint.reason.sentence(board.size()) + ".",
    );
    advice.notes.extend(
        hint.reason
            .lines()
            .into_iter()
            .map(|line| Note::Lit(line, Tone::Accent)),
    );
    match &hint.action {
        Action::Place(_) if !advice.notes.is_empty() => {}
        Action::Place(square) | Action::Remove(square) => {
            advice.notes.push(Note::Pointed(*square, Tone::Accent))
        }
        Action::Mark(squares) => advice.notes.extend(
            squares
                .iter()
                .map(|&square| Note::Pointed(square, Tone::Danger)),
        ),
    }
    advice
        .offers
        .push(("Make the move (H)".into(), Command::Hint));
    advice
}
