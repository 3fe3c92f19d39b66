//! The next move, with the simplest reason that there is for one.

use super::{
    Reason,
    dead_end::{queen_to_remove, short_reason},
    deduction::{Candidates, Discard},
    keep_most, own_queens,
};
use crate::{
    board::{Labels, Position, Size, Solution, Square, SquareSet, Threats},
    search::complete,
    words::counted,
    work::{Control, Stopped},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Square),
    Remove(Square),
    /// Pencil-mark these squares, none of which is marked yet.
    Mark(Vec<Square>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub action: Action,
    pub reason: Reason,
}

impl Hint {
    /// A few words to stand above the reason. Where the player can find the square, it is not named.
    pub fn headline(&self, size: Size) -> String {
        match (&self.action, self.reason.lines().first()) {
            (Action::Place(_), Some(&line)) => {
                format!("Look at {}", Labels::Chess.line(line, size))
            }
            (Action::Place(square), None) => format!("Try {}", square.name(size)),
            (Action::Remove(square), _) => format!("Take the queen off {}", square.name(size)),
            (Action::Mark(squares), _) => match squares.as_slice() {
                [square] => format!("Rule out {}", square.name(size)),
                _ => format!("Rule out {}", counted(squares.len(), "square")),
            },
        }
    }
}

/// `None` if the position is solved, or has no solution whichever queens are removed.
pub fn hint(
    position: &Position,
    givens: &SquareSet,
    marks: &SquareSet,
    control: &Control,
) -> Result<Option<Hint>, Stopped> {
    match complete::first(position, control)? {
        Some(solution) => Ok(step_forward(position, marks, &solution)),
        None => step_back(position, givens, control),
    }
}

fn step_forward(position: &Position, marks: &SquareSet, solution: &Solution) -> Option<Hint> {
    let safe = Candidates::of(position);
    if let Some((line, square)) = safe.single() {
        return Some(Hint {
            action: Action::Place(square),
            reason: Reason::OnlySafeSquare(line),
        });
    }
    // A mark counts only once the coach has found the reason for it too.
    let mut left = safe.clone();
    while left.apply_discards(|square| marks.contains(square)) {}
    if let Some((line, square)) = left.single() {
        let reason = if marks.contains(square) {
            Reason::WrongMark { square, line }
        } else {
            Reason::OnlyUnmarkedSquare(line)
        };
        return Some(Hint {
            action: Action::Place(square),
            reason,
        });
    }
    if let Some(Discard { squares, line }) = most_telling_discard(&left) {
        let counts_on_marks = left.on(line).ne(safe.on(line));
        let action = Action::Mark(squares.clone());
        return Some(Hint {
            action,
            reason: Reason::WouldEmpty {
                squares,
                line,
                counts_on_marks,
            },
        });
    }
    let (line, _) = left.tightest_line()?;
    let square = left.on(line).find(|&square| solution.contains(square))?;
    Some(Hint {
        action: Action::Place(square),
        reason: Reason::SolutionPasses(square),
    })
}

/// The discard that brings some line closest to a single square.
fn most_telling_discard(candidates: &Candidates) -> Option<Discard> {
    candidates.discards().min_by_key(|discard| {
        let mut after = candidates.clone();
        discard
            .squares
            .iter()
            .for_each(|&square| after.discard(square));
        let mut counts: Vec<_> = after.open_lines().map(|(_, count)| count).collect();
        counts.sort_unstable();
        counts
    })
}

fn step_back(
    position: &Position,
    givens: &SquareSet,
    control: &Control,
) -> Result<Option<Hint>, Stopped> {
    let threats = Threats::of(position);
    let mut culprit = queen_to_remove(position, givens, &[], control)?;
    if culprit.is_none()
        && let Some(rescue) = keep_most(position, givens, control)?
    {
        let misplaced = own_queens(position, givens)
            .into_iter()
            .filter(|&queen| !rescue.solution.contains(queen));
        culprit = misplaced.max_by_key(|&queen| threats.is_clashing(queen));
    }
    Ok(culprit.map(|queen| {
        let clash = threats
            .clashes()
            .iter()
            .find(|clash| clash.first == queen || clash.second == queen);
        let reason = clash
            .copied()
            .map(Reason::Clash)
            .or_else(|| short_reason(position));
        Hint {
            action: Action::Remove(queen),
            reason: reason.unwrap_or(Reason::NoSolution),
        }
    }))
}
