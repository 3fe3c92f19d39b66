//! How a wall is being looked at, and where the arrows lead on it.

use std::ops::Range;

use super::grid::{ScrollPosition, WallGrid};
use crate::browse::{Place, PlaceCount};

/// Where a thumbnail is: a place on the wall, and which of the boards there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WallCell {
    pub place: Place,
    pub member: usize,
}

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

/// How a wall is laid out and scrolled. Its owner keeps it from frame to frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WallView {
    /// The layout with which the wall was last drawn.
    pub(super) grid: Option<WallGrid>,
    pub(super) scroll: ScrollPosition,
    pub(super) in_view: Range<i128>,
    /// The chosen cell, once it has been scrolled into view.
    pub(super) revealed: Option<WallCell>,
}

impl WallView {
    pub fn in_view(&self) -> Vec<Place> {
        self.in_view.clone().map(Place::at).collect()
    }

    /// The side of a thumbnail, once the wall has been drawn.
    pub fn side(&self) -> Option<f32> {
        Some(self.grid?.side)
    }

    /// Scrolls back to the top, for other boards.
    pub fn rewind(&mut self) {
        self.scroll = ScrollPosition::default();
        self.in_view = 0..self.grid.map_or(0, WallGrid::capacity);
        self.reveal();
    }

    /// Has the chosen thumbnail scrolled into view, even if it is the one chosen before.
    pub fn reveal(&mut self) {
        self.revealed = None;
    }

    /// Where an arrow leads from a cell whose place holds so many boards.
    pub fn beside(
        &self,
        from: WallCell,
        arrow: Arrow,
        members: usize,
        length: PlaceCount,
    ) -> Option<WallCell> {
        let (grid, index) = (self.grid?, from.place.index());
        let stacks = stacks(length, from.place, grid);
        let is_above_last_row = grid.row_of(index) < grid.row_of(stacks.end - 1);
        let (index, member) = match arrow {
            Arrow::Left => (index - 1, from.member),
            Arrow::Right => (index + 1, from.member),
            Arrow::Up if from.member > 0 => (index, from.member - 1),
            Arrow::Up => (index - grid.columns(), grid.depth - 1),
            Arrow::Down if from.member + 1 < members => (index, from.member + 1),
            Arrow::Down if is_above_last_row => ((index + grid.columns()).min(stacks.end - 1), 0),
            Arrow::Down => return None,
        };
        stacks.contains(&index).then(|| WallCell {
            place: Place::at(index),
            member,
        })
    }

    /// Takes a new layout, and keeps in view what was.
    pub(super) fn follow(&mut self, grid: WallGrid, chosen: Option<WallCell>) {
        if self.grid.replace(grid) != Some(grid) {
            self.scroll = ScrollPosition::to_row(grid.row_of(self.in_view.start));
            self.revealed
                .take_if(|cell| self.in_view.contains(&cell.place.index()));
        }
        if let Some(cell) = chosen.filter(|_| chosen != self.revealed) {
            self.scroll = self.scroll.revealing(cell.place.index(), cell.member, grid);
            self.revealed = chosen;
        }
    }
}

/// The indices of the places that a wall has. Where the end is not known, more always lie ahead.
pub(super) fn stacks(length: PlaceCount, anchor: Place, grid: WallGrid) -> Range<i128> {
    // Far beyond any count, and far from overflow.
    let signed = |number: u128| number.min(1 << 120) as i128;
    match (length, anchor) {
        (PlaceCount::Exactly(length), _) => 0..signed(length),
        (PlaceCount::AtLeast(seen), Place::FromStart(number)) => {
            0..signed(seen.max(number)) + grid.capacity()
        }
        (PlaceCount::AtLeast(seen), Place::FromEnd(number)) => {
            let first = -signed(seen.max(number)) - grid.capacity();
            grid.row_of(first) * grid.columns()..0
        }
    }
}
