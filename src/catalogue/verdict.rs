//! The verdict on a list of boards, such as the output of a student's program.

use std::{
    collections::{HashMap, hash_map::Entry},
    ops::ControlFlow,
};

use super::{Catalogue, Selection};
use crate::{
    board::{Clash, Position, Size, Solution, Threats},
    search::walk::Direction,
    words::{counted, grouped},
    work::{Control, Stopped},
};

const MISSING_NAMED: usize = 10;
/// A count estimated to take longer is not even begun.
const HOPELESS_SECONDS: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Solved,
    /// The same solution as the board with this index.
    Repeats(usize),
    Partial,
    Clashing(Clash),
    Damaged,
}

impl Judgement {
    pub fn is_solution(self) -> bool {
        matches!(self, Self::Solved | Self::Repeats(_))
    }

    pub fn describe(self, board: &Position) -> String {
        match self {
            Self::Solved => "solved".to_owned(),
            Self::Repeats(first) => format!("solved, but repeats board {}", grouped(first + 1)),
            Self::Partial => format!(
                "partial, {} of {}",
                board.queens().len(),
                counted(board.size().get(), "queen")
            ),
            Self::Clashing(_) => {
                let threats = Threats::of(board);
                let named = threats
                    .clashes()
                    .iter()
                    .take(4)
                    .map(|clash| clash.sentence(board.size()));
                let more = threats
                    .clashes()
                    .len()
                    .checked_sub(4)
                    .filter(|&more| more > 0);
                named
                    .chain(more.map(|more| format!("and {more} more")))
                    .collect::<Vec<_>>()
                    .join("; ")
            }
            Self::Damaged => "damaged".to_owned(),
        }
    }
}

/// The solutions that a list lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missing {
    pub size: Size,
    pub total: u128,
    pub count: u128,
    /// The first few, with their numbers.
    pub first: Vec<(u128, Solution)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub judgements: Vec<Judgement>,
    /// For the board that most of the list is played on. `None` where counting would take too long.
    pub missing: Option<Missing>,
}

impl Verdict {
    /// A damaged board is `None`.
    pub fn of<'a>(
        boards: impl Iterator<Item = Option<&'a Position>>,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let mut seen = HashMap::new();
        let mut grounds: HashMap<Position, usize> = HashMap::new();
        let mut judgements = Vec::new();
        for (index, board) in boards.enumerate() {
            if index.is_multiple_of(1024) {
                control.check()?;
            }
            judgements.push(board.map_or(Judgement::Damaged, |board| {
                *grounds.entry(board.with_queens([])).or_default() += 1;
                match Solution::of(board).map(|solution| seen.entry(solution)) {
                    Some(Entry::Occupied(first)) => Judgement::Repeats(*first.get()),
                    Some(Entry::Vacant(place)) => {
                        place.insert(index);
                        Judgement::Solved
                    }
                    None => Threats::of(board)
                        .clashes()
                        .first()
                        .map_or(Judgement::Partial, |&clash| Judgement::Clashing(clash)),
                }
            }));
        }
        let ground = grounds
            .into_iter()
            .map(|(ground, boards)| (boards, ground))
            .max()
            .filter(|_| judgements.len() > 1);
        let missing = match ground {
            Some((_, ground)) => control.in_passing(|control| missing(ground, &seen, control))?,
            None => None,
        };
        Ok(Self {
            judgements,
            missing,
        })
    }

    /// "92 boards: 90 solutions, 1 repeat, 1 with a clash".
    pub fn summary(&self) -> String {
        let count = |wanted: fn(&Judgement) -> bool| {
            self.judgements
                .iter()
                .filter(|judgement| wanted(judgement))
                .count()
        };
        let repeats = count(|judgement| matches!(judgement, Judgement::Repeats(_)));
        let problems = [
            (
                count(|judgement| *judgement == Judgement::Partial),
                "partial",
            ),
            (
                count(|judgement| matches!(judgement, Judgement::Clashing(_))),
                "with a clash",
            ),
            (
                count(|judgement| *judgement == Judgement::Damaged),
                "damaged",
            ),
        ];
        let mut parts = vec![counted(
            count(|judgement| *judgement == Judgement::Solved),
            "solution",
        )];
        parts.extend((repeats > 0).then(|| counted(repeats, "repeat")));
        parts.extend(
            problems
                .iter()
                .filter(|(boards, _)| *boards > 0)
                .map(|(boards, what)| format!("{} {what}", grouped(boards))),
        );
        format!(
            "{}: {}",
            counted(self.judgements.len(), "board"),
            parts.join(", ")
        )
    }

    pub fn missing_sentence(&self) -> String {
        match &self.missing {
            None => "missing solutions: not counted".to_owned(),
            Some(Missing {
                size, total, count, ..
            }) => {
                format!(
                    "{} of the {} of {size} missing",
                    grouped(count),
                    counted(total, "solution")
                )
            }
        }
    }
}

fn missing(
    ground: Position,
    seen: &HashMap<Solution, usize>,
    control: &Control,
) -> Result<Missing, Stopped> {
    let (size, listed) = (
        ground.size(),
        seen.keys()
            .filter(|solution| solution.solves(&ground))
            .count(),
    );
    let catalogue = Catalogue::new(ground, Selection::ALL);
    if catalogue.estimate(control)?.seconds > HOPELESS_SECONDS {
        return Err(Stopped);
    }
    let total = catalogue.total(control)?;
    let count = total - listed as u128;
    let (mut first, mut number) = (Vec::new(), 0);
    if count > 0 {
        // The count stands even if there is no time left to name them.
        let named = catalogue.walk(None, Direction::Forward, control, |solution| {
            number += 1;
            first.extend((!seen.contains_key(solution)).then(|| (number, solution.clone())));
            if first.len() as u128 == count.min(MISSING_NAMED as u128) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        named.ok();
    }
    Ok(Missing {
        size,
        total,
        count,
        first,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{empty, position, slow_solutions};

    #[test]
    fn each_board_is_judged_and_the_missing_are_named() {
        let solutions = slow_solutions(&empty(6));
        let [first, third] = [0, 2].map(|index| solutions[index].to_position());
        let (clashing, partial) = (position(6, "a1 c3"), position(6, "a1"));
        let boards = [
            Some(&first),
            Some(&third),
            Some(&first),
            None,
            Some(&clashing),
            Some(&partial),
        ];
        let verdict = Verdict::of(boards.into_iter(), &Control::default()).unwrap();
        assert_eq!(
            verdict.summary(),
            "6 boards: 2 solutions, 1 repeat, 1 partial, 1 with a clash, 1 damaged"
        );
        assert_eq!(
            verdict.judgements[2].describe(&first),
            "solved, but repeats board 1"
        );
        assert_eq!(
            verdict.judgements[4].describe(&clashing),
            "c3 and a1 share a diagonal"
        );
        assert_eq!(
            verdict.missing.unwrap().first,
            [(2, solutions[1].clone()), (4, solutions[3].clone())]
        );
    }
}
