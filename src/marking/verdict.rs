//! The verdict on a list of boards: a judgement on each, and what the list as a whole lacks.

use std::{cmp::Reverse, collections::HashMap};

use itertools::Itertools;

use super::{
    diagnosis::{self, Diagnosis, Symptoms},
    missing::{Listed, Missing},
};
use crate::{
    board::{Labels, Position, Solution, Threats},
    work::{Control, Stopped},
};

/// The most different sizes and sets of blocked squares that are told apart.
const MOST_SETUPS: usize = 1024;

/// What one board of a list is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount)]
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

/// What a list comes to as a whole. Only `Complete` and `Correct` deserve a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every solution is there, once.
    Complete,
    /// Every board is a different solution. The list shows one for each size, or the solutions are
    /// too many to count.
    Correct,
    /// Every board is a solution, but some solutions are missing or repeated.
    Incomplete,
    /// Some boards are not solutions.
    Faulty,
    /// Some boards could not be read, and none of the others is wrong.
    Unreadable,
    /// The boards are unfinished positions, and not the output of a solver.
    Puzzles,
}

/// A solution's columns, counted from 0 for someone who chose labels that do.
pub fn as_list(solution: &Solution, labels: Labels) -> String {
    let first = u8::from(labels != Labels::FromZero);
    solution.columns().iter().map(|it| it + first).join(" ")
}

/// The result of marking a list of boards.
#[derive(Clone, Debug, Default)]
pub struct Verdict {
    pub judgements: Vec<Judgement>,
    /// `None` where the list does not set out to give every solution, or counting takes too long.
    pub missing: Option<Missing>,
    pub diagnosis: Option<Diagnosis>,
    /// How many solutions the text says that there are.
    pub(super) stated_total: Option<u128>,
    /// Whether the list is a solver's output, and not only puzzles or partial boards.
    pub(super) is_solver_output: bool,
    pub(super) listed: Listed,
    /// How many boards have each judgement.
    counts: [usize; <Judgement as strum::EnumCount>::COUNT],
    /// Each size and set of blocked squares, with how many boards are played on it.
    setups: HashMap<Position, usize>,
}

impl Verdict {
    /// A damaged board is `None`. `stated_total` is how many solutions the text says there are.
    pub fn of(
        boards: impl Iterator<Item = Option<Position>>,
        stated_total: Option<u128>,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let mut verdict = Self {
            stated_total,
            ..Self::default()
        };
        let symptoms = verdict.judge_all(boards, control)?;
        verdict.is_solver_output |=
            stated_total.is_some() || symptoms.diagnose(None, None).is_some();

        // With a stated total, even one board is worth comparing with the true count.
        let is_worth_counting = verdict.is_enumeration() || stated_total.is_some();
        let counted = match is_worth_counting {
            true => control.in_passing(|control| verdict.count_missing(control))?,
            false => None,
        };
        let counted = counted.flatten();
        let total = counted.as_ref().map(|(_, missing)| missing.total);
        verdict.diagnosis = symptoms.diagnose(total, stated_total);

        if let Some((setup, missing)) = counted.filter(|_| verdict.is_enumeration()) {
            if verdict.wrong() == 0 && verdict.diagnosis.is_none() {
                let listed = &verdict.listed;
                let search = |it: &Control| diagnosis::skipped_column(&setup, listed, &missing, it);
                verdict.diagnosis = control.in_passing(search)?.flatten();
            }
            verdict.missing = Some(missing);
        }
        Ok(verdict)
    }

    fn judge_all(
        &mut self,
        boards: impl Iterator<Item = Option<Position>>,
        control: &Control,
    ) -> Result<Symptoms, Stopped> {
        let mut symptoms = Symptoms::new();
        let mut follows_empty = false;
        for (index, board) in boards.enumerate() {
            if index.is_multiple_of(1024) {
                control.check()?;
            }
            let Some(board) = board else {
                self.judgements.push(Judgement::Damaged);
                follows_empty = false;
                continue;
            };
            let threats = Threats::of(&board);
            let judgement = self.judge(index, &board, &threats);
            if follows_empty && judgement == Judgement::Solved {
                // The empty board has counted for this setup already.
                self.judgements[index - 1] = Judgement::Start;
                self.note_setup(&board, 0);
            } else {
                self.note_setup(&board, 1);
            }
            self.judgements.push(judgement);
            follows_empty = board.queens().is_empty();
            symptoms.observe(board, threats.clashes());
        }
        for &judgement in &self.judgements {
            self.counts[judgement as usize] += 1;
        }
        Ok(symptoms)
    }

    fn judge(&mut self, index: usize, board: &Position, threats: &Threats) -> Judgement {
        let is_full = board.queens().len() >= board.size().get();
        self.is_solver_output |= is_full;
        if threats.has_clash() {
            return Judgement::Clashing;
        }
        if !is_full {
            return Judgement::Partial;
        }
        let columns: Vec<_> = board.queens().iter().map(|it| it.column() as u8).collect();
        let solution = Solution::from_columns(&columns);
        if *self.listed.entry(solution).or_insert(index) == index {
            Judgement::Solved
        } else {
            Judgement::Repeat
        }
    }

    fn note_setup(&mut self, board: &Position, boards: usize) {
        // A program that draws every free square as `#` is solving the empty board.
        let drawn = board.queens().len() + board.blocked().len();
        let setup = match drawn == board.size().get().pow(2) {
            true => Position::empty(board.size()),
            false => board.with_queens([]),
        };
        if self.setups.len() < MOST_SETUPS || self.setups.contains_key(&setup) {
            *self.setups.entry(setup).or_default() += boards;
        }
    }

    /// Whether it is a solver's output with several boards for one setup.
    pub(super) fn is_enumeration(&self) -> bool {
        self.is_solver_output && self.setups.values().any(|&boards| boards > 1)
    }

    /// The first setup that lacks a solution, or else the one with the most boards.
    fn count_missing(&self, control: &Control) -> Result<Option<(Position, Missing)>, Stopped> {
        let setups = self.setups.iter();
        let mut commonest = None;
        for (setup, &boards) in setups.sorted_by_key(|&(setup, boards)| Reverse((boards, setup))) {
            if boards <= 1 && commonest.is_some() {
                break;
            }
            let missing = Missing::of(setup, &self.listed, control)?;
            if missing.count > 0 {
                return Ok(Some((setup.clone(), missing)));
            }
            commonest.get_or_insert((setup.clone(), missing));
        }
        Ok(commonest)
    }

    /// What is missing on the first of all the list's sizes that lacks a solution, even one with a
    /// single board. It is stopped at once where counting would take too long.
    pub fn any_missing(&self, control: &Control) -> Result<Option<Missing>, Stopped> {
        for setup in self.setups.keys().sorted() {
            let missing = Missing::of(setup, &self.listed, control)?;
            if missing.count > 0 {
                return Ok(Some(missing));
            }
        }
        Ok(None)
    }

    /// How many boards have this judgement.
    pub fn count(&self, judgement: Judgement) -> usize {
        self.counts[judgement as usize]
    }

    /// How many boards were read and are not solutions.
    pub fn wrong(&self) -> usize {
        self.count(Judgement::Partial) + self.count(Judgement::Clashing)
    }

    pub fn outcome(&self) -> Outcome {
        let missing = self.missing.as_ref().map(|missing| missing.count);
        let has_clash = self.count(Judgement::Clashing) > 0;
        if has_clash || (self.wrong() > 0 && self.is_solver_output) {
            Outcome::Faulty
        } else if self.count(Judgement::Damaged) > 0 {
            Outcome::Unreadable
        } else if self.wrong() > 0 {
            Outcome::Puzzles
        } else if self.count(Judgement::Repeat) > 0 || missing > Some(0) {
            Outcome::Incomplete
        } else if missing == Some(0) {
            Outcome::Complete
        } else {
            Outcome::Correct
        }
    }
}
