//! What the wall needs of the boards that it shows, be they solutions or a pasted list.

use crate::{
    app::widgets::wall::WallCell,
    board::{Size, Solution},
    browse::{Place, PlaceCount},
    diagram::Diagram,
};

/// A move from the board on show to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
    Random,
    To(WallCell),
}

/// Boards in some order, one of which is on show.
pub trait Boards {
    fn place_count(&self) -> PlaceCount;

    /// The place of the board on show, or else the last place that one had.
    fn anchor(&self) -> Place;

    /// Where the board on show is on the wall, if that is known.
    fn chosen(&self) -> Option<WallCell>;

    /// The solutions at a place: none, one, or a family.
    fn solutions_at(&self, place: Place) -> Vec<Solution>;

    /// The board on show, if it is a solution.
    fn solution(&self) -> Option<&Solution>;

    /// The size of the board on show.
    fn size(&self) -> Size;

    /// The board on show.
    fn diagram(&self) -> Diagram;

    /// Whether the board on show is the one that was asked for last.
    fn has_arrived(&self) -> bool;

    fn go(&mut self, step: Step);
}
