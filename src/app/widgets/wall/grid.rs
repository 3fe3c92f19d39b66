//! Where the thumbnails of a wall lie, and how far it is scrolled.

use std::ops::{Range, RangeInclusive};

use eframe::egui::{Vec2, vec2};

pub const THUMBNAIL_SIDES: RangeInclusive<f32> = 40.0..=240.0;
const GAP: f32 = 10.0;
/// The height of the label below each thumbnail.
pub const LABEL: f32 = 20.0;
/// The height of the heading above each family.
const HEADING: f32 = 20.0;
/// Room for the outline of a thumbnail at the edge.
const MARGIN: f32 = 4.0;

/// Each place of a wall is a stack of thumbnails: one, or a family's. Stacks stand in rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WallGrid {
    pub room: Vec2,
    pub side: f32,
    /// How many thumbnails a stack has room for.
    pub depth: usize,
    pub label_width: f32,
    pub most_columns: i128,
}

impl WallGrid {
    /// The grid with the largest thumbnails that leave so many stacks in view, if any do.
    pub fn fitted(self, stacks: u128, sides: RangeInclusive<f32>) -> Option<Self> {
        let sides = *sides.start() as u16..=*sides.end() as u16;
        let with_side = |side: u16| Self {
            side: side.into(),
            // A single row is spread over the whole width.
            most_columns: stacks.try_into().unwrap_or(i128::MAX),
            ..self
        };
        sides.rev().map(with_side).find(|grid| {
            let rows = stacks.div_ceil(grid.columns().unsigned_abs());
            rows as f32 * grid.row_height() <= grid.height()
        })
    }

    /// The same columns, with thumbnails that leave no width to spare.
    pub fn stretched(self) -> Self {
        Self {
            side: (self.pitch() - GAP).floor(),
            ..self
        }
    }

    fn pitch(self) -> f32 {
        (self.room.x - 2.0 * MARGIN + GAP) / self.columns() as f32
    }

    pub fn columns(self) -> i128 {
        let least_pitch = self.side.max(self.label_width) + GAP;
        (((self.room.x - 2.0 * MARGIN + GAP) / least_pitch) as i128)
            .min(self.most_columns)
            .max(1)
    }

    fn height(self) -> f32 {
        self.room.y - MARGIN
    }

    fn heading(self) -> f32 {
        if self.depth > 1 { HEADING } else { 0.0 }
    }

    pub fn row_height(self) -> f32 {
        self.heading() + self.depth as f32 * (self.side + LABEL)
    }

    /// The top left corner of a thumbnail, from that of its row. The columns share any spare width.
    pub fn offset(self, index: i128, member: usize) -> Vec2 {
        let pitch = self.pitch();
        let column = index.rem_euclid(self.columns()) as f32;
        vec2(
            MARGIN + column * pitch + (pitch - GAP - self.side) / 2.0,
            MARGIN + self.heading() + member as f32 * (self.side + LABEL),
        )
    }

    pub fn row_of(self, index: i128) -> i128 {
        index.div_euclid(self.columns())
    }

    /// As many stacks as can ever be in view at once.
    pub fn capacity(self) -> i128 {
        self.columns() * ((self.room.y / self.row_height()).ceil() as i128 + 1)
    }
}

/// How far a wall is scrolled. Whole rows are counted as an integer, so it is exact however far
/// down it goes; egui's own offset, an `f32`, is not.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct ScrollPosition {
    pub row: i128,
    /// How many points of that row are above the view.
    pub hidden: f32,
}

impl ScrollPosition {
    pub fn to_row(row: i128) -> Self {
        Self { row, hidden: 0.0 }
    }

    pub fn moved(self, points: f32, grid: WallGrid) -> Self {
        let hidden = self.hidden + points;
        Self {
            row: self.row + hidden.div_euclid(grid.row_height()) as i128,
            hidden: hidden.rem_euclid(grid.row_height()),
        }
    }

    /// From the top of the view to the top of a row.
    pub fn distance_to(self, row: i128, grid: WallGrid) -> f32 {
        (row - self.row) as f32 * grid.row_height() - self.hidden
    }

    /// The least and the most that a wall of these stacks can be scrolled.
    pub fn limits(stacks: &Range<i128>, grid: WallGrid) -> (Self, Self) {
        let top = Self::to_row(grid.row_of(stacks.start));
        let bottom = Self::to_row(grid.row_of(stacks.end - 1) + 1).moved(-grid.height(), grid);
        (top, bottom.at_least(top))
    }

    pub fn at_least(self, other: Self) -> Self {
        if self < other { other } else { self }
    }

    pub fn at_most(self, other: Self) -> Self {
        if self > other { other } else { self }
    }

    /// Moved as little as brings a thumbnail into view, with all its stack if that fits.
    pub fn revealing(self, index: i128, member: usize, grid: WallGrid) -> Self {
        let row = Self::to_row(grid.row_of(index));
        let (top, foot) = if grid.row_height() <= grid.height() {
            (0.0, grid.row_height())
        } else {
            let top = member as f32 * (grid.side + LABEL);
            (top, top + grid.heading() + grid.side + LABEL)
        };
        self.at_least(row.moved(foot - grid.height(), grid))
            .at_most(row.moved(top, grid))
    }

    pub fn in_view(self, stacks: &Range<i128>, grid: WallGrid) -> Range<i128> {
        let rows = ((self.hidden + grid.height()) / grid.row_height()).ceil() as i128;
        let first = self.row * grid.columns();
        first.max(stacks.start)..(first + rows * grid.columns()).min(stacks.end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRID: WallGrid = WallGrid {
        room: vec2(896.0, 680.0),
        side: 62.0,
        depth: 1,
        label_width: 20.0,
        most_columns: 100,
    };

    #[test]
    fn scrolling_is_exact_at_the_far_end_of_666_million() {
        let stacks = 0..666_090_624;
        let (_, bottom) = ScrollPosition::limits(&stacks, GRID);
        assert_eq!(bottom.in_view(&stacks, GRID).end, stacks.end);
        let foot = |scroll: ScrollPosition| scroll.distance_to(stacks.end / 12, GRID);
        assert_eq!(foot(bottom), 676.0);
        assert_eq!(foot(bottom.moved(-1.0, GRID)), 677.0);
    }

    #[test]
    fn a_thumbnail_is_revealed_by_the_least_move() {
        let scroll = ScrollPosition::to_row(100);
        assert_eq!(scroll.revealing(103 * 12, 0, GRID), scroll);
        assert_eq!(scroll.revealing(5, 0, GRID), ScrollPosition::to_row(0));
        let below = scroll.revealing(200 * 12, 0, GRID);
        assert_eq!(below.distance_to(201, GRID), 676.0);
    }
}
