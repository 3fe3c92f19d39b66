//! The methods themselves. They share nothing with the engines, which tests hold them against.

mod fewest_first;
mod full_boards;
mod line_by_line;
mod min_conflicts;

pub use self::{
    fewest_first::FewestFirst, full_boards::FullBoards, line_by_line::LineByLine,
    min_conflicts::MinConflicts,
};
use super::{Counters, Lesson, Method, Step};
use crate::board::Square;

#[derive(Clone, Debug, PartialEq)]
pub enum Search {
    FullBoards(FullBoards),
    LineByLine(LineByLine),
    FewestFirst(FewestFirst),
    MinConflicts(MinConflicts),
}

/// What every method keeps: the queens that it has placed, and its counters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub queens: Vec<Square>,
    pub counters: Counters,
}

impl Table {
    fn place(&mut self, square: Square) -> Step {
        self.queens.push(square);
        self.counters.placed += 1;
        Step::Place(square)
    }

    fn take_back(&mut self) -> Option<Step> {
        let square = self.queens.pop()?;
        self.counters.removed += 1;
        Some(Step::Remove(square))
    }

    fn report(&mut self) -> Step {
        self.counters.solutions += 1;
        self.counters.milestones += 1;
        Step::Solution
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Machine {
    pub search: Search,
    pub table: Table,
}

impl Machine {
    pub fn new(lesson: &Lesson) -> Self {
        let (method, start) = (lesson.method(), lesson.start());
        let search = match method {
            Method::BruteForce | Method::OnePerColumn | Method::Permutations => {
                Search::FullBoards(FullBoards::new(method, start.size()))
            }
            Method::Backtrack | Method::Checknode | Method::Expand | Method::While => {
                Search::LineByLine(LineByLine::new(method, start))
            }
            Method::FewestFirst => Search::FewestFirst(FewestFirst::new(start)),
            Method::MinConflicts => {
                Search::MinConflicts(MinConflicts::new(start.size(), lesson.seed()))
            }
        };
        let counters = Counters {
            calls: method.is_recursive().into(),
            ..Counters::default()
        };
        Self {
            search,
            table: Table {
                queens: Vec::new(),
                counters,
            },
        }
    }
}

impl Iterator for Machine {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        match &mut self.search {
            Search::FullBoards(search) => search.step(&mut self.table),
            Search::LineByLine(search) => search.step(&mut self.table),
            Search::FewestFirst(search) => search.step(&mut self.table),
            Search::MinConflicts(search) => search.step(&mut self.table),
        }
    }
}
