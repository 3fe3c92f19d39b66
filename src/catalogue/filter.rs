//! Which solutions are looked at.

use super::{Pattern, Selection};
use crate::board::{Position, Size, Solution, Square};

/// The solutions that keep some queens, avoid some squares, are selected, and have a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub position: Position,
    pub selection: Selection,
    /// A [`Catalogue`](super::Catalogue) knows nothing of this: such solutions are listed instead.
    pub pattern: Pattern,
}

impl Filter {
    /// Lets every solution of that size through.
    pub fn open(size: Size) -> Self {
        Position::empty(size).into()
    }

    pub fn is_open(&self) -> bool {
        self.position.is_empty() && self.selection == Selection::ALL && self.pattern == Pattern::Any
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn holds(&self, solution: &Solution) -> bool {
        self.selection.holds(solution, &self.position) && self.pattern.holds(solution)
    }

    /// The solution itself, or the member of its family that the filter lets through in its place.
    pub fn stand_in(&self, solution: Solution) -> Option<Solution> {
        let candidate = self.selection.stand_in(solution, &self.position)?;
        self.pattern.holds(&candidate).then_some(candidate)
    }

    pub fn one_per_family(&self) -> Self {
        let mut filter = self.clone();
        filter.selection.one_per_family = true;
        filter
    }

    /// The same filter with these queens pinned too.
    pub fn with_pinned(&self, queens: &[Square]) -> Self {
        let mut filter = self.clone();
        for &queen in queens {
            filter.position.place(queen);
        }
        filter
    }

    /// How many more queens must be pinned before the pattern can be searched for.
    pub fn queens_to_pin(&self) -> usize {
        self.pattern.queens_to_pin(&self.position)
    }
}

impl From<Position> for Filter {
    fn from(position: Position) -> Self {
        Self {
            position,
            selection: Selection::ALL,
            pattern: Pattern::Any,
        }
    }
}
