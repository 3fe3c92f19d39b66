//! A pasted list of boards, and which of them is on show.

use super::boards::{Boards, Step};
use crate::{
    app::widgets::wall::WallCell,
    board::{Labels, Position, Size, Solution},
    browse::{GoToError, PastedList, Place, PlaceCount},
    diagram::Diagram,
    notation::Reading,
    random::{Random, unpredictable_seed},
    work::Workers,
};

/// A pasted list, and the board of it that is on show.
pub struct ListViewer {
    pub pasted: PastedList,
    /// How squares are named, so that a student finds them by the numbers in the program.
    pub labels: Labels,
    /// The index of the board on show.
    index: usize,
    /// That board. In place of a damaged one, an empty board of the size that was on show before.
    position: Position,
    solution: Option<Solution>,
}

impl ListViewer {
    pub fn new(reading: Reading, workers: &Workers) -> Self {
        let first = reading.entries.iter().find_map(|entry| entry.board.ok());
        let mut viewer = Self {
            labels: reading.labels,
            pasted: PastedList::new(reading, workers),
            index: 0,
            position: first.unwrap_or(Position::empty(Size::CHESS)),
            solution: None,
        };
        viewer.show(0);
        viewer
    }

    pub fn len(&self) -> usize {
        self.pasted.entries().len()
    }

    pub fn go_to_number(&mut self, wanted: u128) -> Result<(), GoToError> {
        let last = self.len() as u128;
        if wanted > last {
            return Err(GoToError::PastTheEnd { wanted, last });
        }
        self.go_to(Place::FromStart(wanted));
        Ok(())
    }

    pub fn go_to_next_problem(&mut self) {
        if let Some(problem) = self.pasted.problem_after(self.anchor()) {
            self.go_to(problem);
        }
    }

    fn go_to(&mut self, place: Place) {
        if let Some(index) = place.slot().filter(|&index| index < self.len()) {
            self.show(index);
        }
    }

    fn show(&mut self, index: usize) {
        self.index = index;
        let board = self.pasted.board(self.anchor());
        self.position = board.unwrap_or(Position::empty(self.size()));
        self.solution = Solution::of(&self.position);
    }
}

impl Boards for ListViewer {
    fn place_count(&self) -> PlaceCount {
        PlaceCount::Exactly(self.len() as u128)
    }

    fn anchor(&self) -> Place {
        Place::at(self.index as i128)
    }

    fn chosen(&self) -> Option<WallCell> {
        Some(WallCell {
            place: self.anchor(),
            member: 0,
        })
    }

    fn solutions_at(&self, place: Place) -> Vec<Solution> {
        Vec::from_iter(self.pasted.board(place).as_ref().and_then(Solution::of))
    }

    fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    fn size(&self) -> Size {
        self.position.size()
    }

    fn diagram(&self) -> Diagram {
        Diagram {
            labels: self.labels,
            show_clashes: true,
            ..Diagram::new(self.position.clone())
        }
    }

    fn has_arrived(&self) -> bool {
        true
    }

    fn go(&mut self, step: Step) {
        let len = self.len().max(1);
        match step {
            Step::First => self.show(0),
            Step::Previous => self.show((self.index + len - 1) % len),
            Step::Next => self.show((self.index + 1) % len),
            Step::Last => self.show(len - 1),
            Step::Random => self.show(Random::new(unpredictable_seed()).below(len)),
            Step::To(cell) => self.go_to(cell.place),
        }
    }
}
