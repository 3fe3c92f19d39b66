use crate::{
    board::{Position, Size, Solution},
    catalogue::Selection,
};

/// Which solutions are browsed: the selected ones that keep some queens and avoid some squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub position: Position,
    pub selection: Selection,
}

impl Filter {
    /// Lets every solution of that size through.
    pub fn open(size: Size) -> Self {
        Position::empty(size).into()
    }

    pub fn is_open(&self) -> bool {
        self.position.is_empty() && self.selection == Selection::ALL
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn holds(&self, solution: &Solution) -> bool {
        self.selection.holds(solution, &self.position)
    }

    /// The solution itself, or the member of its family that the filter lets through in its place.
    pub fn stand_in(&self, solution: Solution) -> Option<Solution> {
        self.selection.stand_in(solution, &self.position)
    }

    pub fn one_per_family(&self) -> Self {
        let mut filter = self.clone();
        filter.selection.one_per_family = true;
        filter
    }
}

impl From<Position> for Filter {
    fn from(position: Position) -> Self {
        Self {
            position,
            selection: Selection::ALL,
        }
    }
}
