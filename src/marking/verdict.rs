//! The verdict on a list of boards, such as the output of a student's program.

use std::{collections::HashMap, fmt, ops::ControlFlow};

use super::diagnosis::{Diagnosis, Symptoms};
use crate::{
    board::{Clash, Labels, Position, Size, Solution, Threats},
    catalogue::{Catalogue, Selection},
    search::walk::Direction,
    words::{counted, grouped},
    work::{Control, Stopped},
};

const MISSING_NAMED: usize = 10;
const CLASHES_NAMED: usize = 4;
/// The most different sizes and sets of blocked squares that are told apart.
const GROUNDS_KEPT: usize = 1024;
/// A count estimated to take longer is not even begun.
const HOPELESS_SECONDS: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Solved,
    /// The same solution as an earlier board.
    Repeat,
    /// An empty board just before a solution: what the search started from.
    Start,
    Partial,
    Clashing,
    /// It could not be read, which says nothing about whether it is right.
    Damaged,
}

impl Judgement {
    /// Whether the board deserves a second look.
    pub fn is_flaw(self) -> bool {
        match self {
            Self::Solved | Self::Start => false,
            Self::Repeat | Self::Partial | Self::Clashing | Self::Damaged => true,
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

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, total) = (grouped(self.count), counted(self.total, "solution"));
        write!(f, "{count} of the {total} of {} missing", self.size)
    }
}

/// A missing solution's columns, counted from 0 for someone who chose labels that do.
pub fn as_list(solution: &Solution, labels: Labels) -> String {
    let first = u8::from(labels != Labels::FromZero);
    let name = |column: &u8| (column + first).to_string();
    let names: Vec<_> = solution.columns().iter().map(name).collect();
    names.join(" ")
}

#[derive(Clone, Debug, Default)]
pub struct Verdict {
    pub judgements: Vec<Judgement>,
    /// For the board that most of the list is played on. `None` where counting would take too long.
    pub missing: Option<Missing>,
    pub diagnosis: Option<Diagnosis>,
    /// Whether the list is a solver's output, and not only puzzles or partial boards.
    is_of_a_solver: bool,
    /// Each solution, with the index of its first board.
    seen: HashMap<Solution, usize>,
    /// The boards without their queens, with how many are played on each.
    grounds: HashMap<Position, usize>,
}

impl Verdict {
    /// A damaged board is `None`. `stated_total` is how many solutions the text says there are.
    pub fn of(
        boards: impl Iterator<Item = Option<Position>>,
        stated_total: Option<u128>,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let (mut verdict, mut symptoms) = (Self::default(), Symptoms::new());
        let mut follows_empty = false;
        for (index, board) in boards.enumerate() {
            if index.is_multiple_of(1024) {
                control.check()?;
            }
            let Some(board) = board else {
                verdict.judgements.push(Judgement::Damaged);
                follows_empty = false;
                continue;
            };
            let threats = Threats::of(&board);
            let judgement = verdict.judge(index, &board, &threats);
            if follows_empty && judgement == Judgement::Solved {
                verdict.judgements[index - 1] = Judgement::Start;
            }
            verdict.judgements.push(judgement);
            follows_empty = board.queens().is_empty();
            symptoms.observe(board, threats.clashes());
        }
        verdict.is_of_a_solver |= stated_total.is_some() || symptoms.diagnose(None, None).is_some();
        let grounds = verdict.grounds.iter();
        if let Some((ground, _)) = grounds.max_by_key(|&(ground, boards)| (boards, ground))
            && verdict.is_of_a_solver
            && (verdict.judgements.len() > 1 || stated_total.is_some())
        {
            verdict.missing = control.in_passing(|control| verdict.missing_on(ground, control))?;
        }
        let total = verdict.missing.as_ref().map(|missing| missing.total);
        verdict.diagnosis = symptoms.diagnose(total, stated_total);
        Ok(verdict)
    }

    fn judge(&mut self, index: usize, board: &Position, threats: &Threats) -> Judgement {
        let ground = board.with_queens([]);
        if self.grounds.len() < GROUNDS_KEPT || self.grounds.contains_key(&ground) {
            *self.grounds.entry(ground).or_default() += 1;
        }
        let is_full = board.queens().len() >= board.size().get();
        self.is_of_a_solver |= is_full;
        if threats.has_clash() {
            return Judgement::Clashing;
        }
        match Solution::of(board).map(|solution| *self.seen.entry(solution).or_insert(index)) {
            Some(first) if first == index => Judgement::Solved,
            Some(_) => Judgement::Repeat,
            None => Judgement::Partial,
        }
    }

    pub fn count(&self, wanted: Judgement) -> usize {
        let judgements = self.judgements.iter();
        judgements.filter(|&&judgement| judgement == wanted).count()
    }

    /// The judgement on the board with this index, which names squares by these labels.
    pub fn describe(&self, index: usize, board: &Position, labels: Labels) -> String {
        let size = board.size();
        match self.judgements[index] {
            Judgement::Solved => "solved".to_owned(),
            Judgement::Repeat => {
                let first = Solution::of(board).and_then(|solution| self.seen.get(&solution));
                let number = first.map_or(0, |first| first + 1);
                format!("solved, but repeats board {}", grouped(number))
            }
            Judgement::Start => "empty, and taken for the starting board".to_owned(),
            Judgement::Partial => {
                let all = counted(size.get(), "queen");
                format!("partial, {} of {all}", board.queens().len())
            }
            Judgement::Clashing => {
                let threats = Threats::of(board);
                let sentence = |clash: &Clash| {
                    let [first, second] =
                        [clash.first, clash.second].map(|it| labels.square(it, size));
                    format!("{first} and {second} share a {}", clash.along.noun())
                };
                let named = threats.clashes().iter().take(CLASHES_NAMED);
                let mut parts: Vec<_> = named.map(sentence).collect();
                let more = threats.clashes().len() - parts.len();
                parts.extend((more > 0).then(|| format!("and {more} more")));
                parts.join("; ")
            }
            Judgement::Damaged => "damaged".to_owned(),
        }
    }

    /// "92 boards: 90 solutions, 1 repeat, 1 with a clash".
    pub fn summary(&self) -> String {
        let solved = self.count(Judgement::Solved);
        let mut parts = Vec::from_iter(self.is_of_a_solver.then(|| counted(solved, "solution")));
        let repeats = self.count(Judgement::Repeat);
        parts.extend((repeats > 0).then(|| counted(repeats, "repeat")));
        for (judgement, what) in [
            (Judgement::Start, "empty at the start"),
            (Judgement::Partial, "partial"),
            (Judgement::Clashing, "with a clash"),
            (Judgement::Damaged, "damaged"),
        ] {
            let boards = self.count(judgement);
            parts.extend((boards > 0).then(|| format!("{} {what}", grouped(boards))));
        }
        let boards = counted(self.judgements.len(), "board");
        format!("{boards}: {}", parts.join(", "))
    }

    /// `None` for a list of puzzles, which lacks nothing.
    pub fn missing_sentence(&self) -> Option<String> {
        let sentence = match &self.missing {
            Some(missing) => missing.to_string(),
            None => "missing solutions: not counted".to_owned(),
        };
        self.is_of_a_solver.then_some(sentence)
    }

    /// What is missing on the first of the list's sizes that lacks a solution. It is stopped at
    /// once where counting would take too long.
    pub fn any_missing(&self, control: &Control) -> Result<Option<Missing>, Stopped> {
        let mut grounds: Vec<_> = self.grounds.keys().collect();
        grounds.sort_unstable();
        for ground in grounds {
            let missing = self.missing_on(ground, control)?;
            if missing.count > 0 {
                return Ok(Some(missing));
            }
        }
        Ok(None)
    }

    fn missing_on(&self, ground: &Position, control: &Control) -> Result<Missing, Stopped> {
        let catalogue = Catalogue::new(ground.clone(), Selection::ALL);
        if catalogue.estimate(control)?.seconds > HOPELESS_SECONDS {
            return Err(Stopped);
        }
        let total = catalogue.total(control)?;
        let listed = self.seen.keys().filter(|solution| solution.solves(ground));
        let count = total - listed.count() as u128;
        let (mut first, mut number) = (Vec::new(), 0);
        if count > 0 {
            // The count stands even if there is no time left to name them.
            let named = catalogue.walk(None, Direction::Forward, control, |solution| {
                number += 1;
                let is_missing = !self.seen.contains_key(solution);
                first.extend(is_missing.then(|| (number, solution.clone())));
                if first.len() as u128 == count.min(MISSING_NAMED as u128) {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            named.ok();
        }
        Ok(Missing {
            size: ground.size(),
            total,
            count,
            first,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{empty, position, slow_solutions};

    fn verdict(boards: &[Option<&Position>]) -> Verdict {
        let boards = boards.iter().map(|board| board.cloned());
        Verdict::of(boards, None, &Control::default()).unwrap()
    }

    #[test]
    fn each_board_is_judged_and_the_missing_are_named() {
        let solutions = slow_solutions(&empty(6));
        let [first, third] = [0, 2].map(|index| solutions[index].to_position());
        let (clashing, partial) = (position(6, "a1 c3"), position(6, "a1"));
        let verdict = verdict(&[
            Some(&first),
            Some(&third),
            Some(&first),
            None,
            Some(&clashing),
            Some(&partial),
        ]);
        assert_eq!(
            verdict.summary(),
            "6 boards: 2 solutions, 1 repeat, 1 partial, 1 with a clash, 1 damaged"
        );
        for (index, board, labels, said) in [
            (2, &first, Labels::Chess, "solved, but repeats board 1"),
            (4, &clashing, Labels::Chess, "c3 and a1 share a diagonal"),
            (
                4,
                &clashing,
                Labels::FromZero,
                "(3, 2) and (5, 0) share a diagonal",
            ),
        ] {
            assert_eq!(verdict.describe(index, board, labels), said);
        }
        assert_eq!(
            verdict.missing.unwrap().first,
            [(2, solutions[1].clone()), (4, solutions[3].clone())]
        );
    }

    #[test]
    fn a_list_of_puzzles_lacks_no_solutions() {
        let puzzles = ["a1", "b3 c5", "d4 #a1"].map(|squares| position(8, squares));
        let verdict = verdict(&puzzles.each_ref().map(Some));
        assert_eq!(verdict.summary(), "3 boards: 3 partial");
        assert_eq!(
            (verdict.missing_sentence(), verdict.diagnosis),
            (None, None)
        );
    }
}
