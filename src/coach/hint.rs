//! The next move, with the simplest reason that there is for one.

use super::{
    BoardLayout, Reason, Rules, Unit,
    candidates::Candidates,
    chain::{Chain, any_chain},
    confinement::{confined_squares, confinements},
    dead_end::{queen_to_remove, short_reason},
    keep_most,
    reasoning::{most_useful_chain, progress},
};
use crate::{
    board::{Position, Solution, Square, SquareSet},
    words::counted,
    work::{Control, Stopped},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HintMove {
    Place(Square),
    /// Taking all of these off lets the board be completed.
    Remove {
        queens: Vec<Square>,
        /// Whether it is proved that no fewer would do.
        is_fewest: bool,
    },
    /// Cross out these squares, none of which has a cross yet.
    Mark(Vec<Square>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub action: HintMove,
    pub reason: Reason,
}

impl Hint {
    /// A few words to stand above the reason. Where the player can find the square, it is not named.
    pub fn headline(&self, layout: BoardLayout) -> String {
        match (&self.action, self.reason.units().first()) {
            (HintMove::Place(_), Some(&unit)) => format!("Look at {}", layout.name(unit)),
            (&HintMove::Place(square), None) => format!("Try {}", layout.square_name(square)),
            (HintMove::Remove { queens, is_fewest }, _) => match (queens.as_slice(), is_fewest) {
                (&[queen], _) => format!("1 queen must go: {}", layout.square_name(queen)),
                (_, true) => format!("{} queens must go", queens.len()),
                (_, false) => format!("Up to {} queens must go", queens.len()),
            },
            (HintMove::Mark(squares), _) => match squares.as_slice() {
                &[square] => format!("No queen can stand on {}", layout.square_name(square)),
                _ => format!("{} can be crossed out", counted(squares.len(), "square")),
            },
        }
    }
}

/// `None` if the position is solved, or has no solution whichever queens are removed.
pub fn hint(
    position: &Position,
    rules: Rules,
    marks: &SquareSet,
    control: &Control,
) -> Result<Option<Hint>, Stopped> {
    match rules.complete(position, control)? {
        Some(solution) => Ok(step_forward(rules.candidates(position), marks, &solution)),
        None => step_back(position, rules, control),
    }
}

fn step_forward(safe: Candidates, marks: &SquareSet, solution: &Solution) -> Option<Hint> {
    let place = |square, reason| {
        Some(Hint {
            action: HintMove::Place(square),
            reason,
        })
    };
    if let Some((unit, square)) = safe.single() {
        return place(square, Reason::OnlySafeSquare(unit));
    }
    let left = without_proved_marks(safe.clone(), marks);
    if let Some((unit, square)) = left.single() {
        return match marks.contains(square) {
            true => place(square, Reason::WrongMark { square, unit }),
            false => place(square, Reason::OnlyUnmarkedSquare(unit)),
        };
    }
    if let Some((squares, reason)) = simplest_elimination(&safe, &left) {
        return Some(Hint {
            action: HintMove::Mark(squares),
            reason,
        });
    }
    let square = left
        .on(left.tightest_unit()?)
        .find(|&square| solution.contains(square))?;
    place(square, Reason::SolutionPasses(square))
}

/// A cross counts only once the coach has found the reason for it too, so wrong ones never mislead it.
fn without_proved_marks<'a>(mut candidates: Candidates<'a>, marks: &SquareSet) -> Candidates<'a> {
    loop {
        let mut proved = [candidates.discardable(), confined_squares(&candidates)].concat();
        proved.retain(|&square| marks.contains(square));
        let mut has_proved = candidates.discard_all(proved);
        if !has_proved {
            for mark in marks.iter() {
                if candidates.contains(mark) && any_chain(&candidates, mark).is_some() {
                    candidates.discard(mark);
                    has_proved = true;
                }
            }
        }
        if !has_proved {
            return candidates;
        }
    }
}

/// Squares to cross out, by the simplest step that finds any.
fn simplest_elimination(safe: &Candidates, left: &Candidates) -> Option<(Vec<Square>, Reason)> {
    let counts_on_marks = |unit: Unit| left.on(unit).ne(safe.on(unit));
    if let Some(discard) = left
        .discards()
        .min_by_key(|discard| progress(left, &discard.squares))
    {
        let reason = Reason::WouldEmpty {
            squares: discard.squares.clone(),
            unit: discard.unit,
            counts_on_marks: counts_on_marks(discard.unit),
        };
        return Some((discard.squares, reason));
    }
    if let Some(confinement) = confinements(left)
        .into_iter()
        .min_by_key(|found| (found.regions.len(), progress(left, &found.squares)))
    {
        return Some((confinement.squares.clone(), Reason::Confined(confinement)));
    }
    let chain = most_useful_chain(left)?;
    let ruled_out_by = culprits(left, &chain);
    Some((
        vec![chain.supposed],
        Reason::Chain {
            chain,
            ruled_out_by,
        },
    ))
}

/// For each candidate of the unit that a chain empties, the number of its first queen to rule it out.
fn culprits(candidates: &Candidates, chain: &Chain) -> Vec<(Square, usize)> {
    let mut after = candidates.clone();
    let mut culprits = Vec::new();
    for (number, queen) in (1..).zip(chain.queens()) {
        let before = Vec::from_iter(after.on(chain.emptied));
        after.place(queen);
        let gone = before.into_iter().filter(|&square| !after.contains(square));
        culprits.extend(gone.map(|square| (square, number)));
    }
    culprits
}

fn step_back(
    position: &Position,
    rules: Rules,
    control: &Control,
) -> Result<Option<Hint>, Stopped> {
    let action = match queen_to_remove(position, rules, &[], control)? {
        Some(queen) => HintMove::Remove {
            queens: vec![queen],
            is_fewest: true,
        },
        None => {
            let Some(rescue) = keep_most(position, rules, control)? else {
                return Ok(None);
            };
            let mut queens = rules.own_queens(position);
            queens.retain(|&queen| !rescue.solution.contains(queen));
            HintMove::Remove {
                queens,
                is_fewest: rescue.is_best,
            }
        }
    };
    let reason = short_reason(position, rules).unwrap_or(Reason::NoSolution);
    Ok(Some(Hint { action, reason }))
}
