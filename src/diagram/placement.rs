use super::scene::{Area, Point};
use crate::board::{Size, Square};

/// Where a board lies in a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub corner: Point,
    pub cell: f32,
}

impl Placement {
    pub fn filling(corner: Point, side: f32, size: Size) -> Self {
        Self {
            corner,
            cell: side / size.get() as f32,
        }
    }

    pub fn centre(self, square: Square) -> Point {
        self.corner.moved(
            (square.column() as f32 + 0.5) * self.cell,
            (square.row() as f32 + 0.5) * self.cell,
        )
    }

    /// The area from the top left square to the bottom right one.
    pub fn span(self, first: Square, last: Square) -> Area {
        let (from, to) = (self.centre(first), self.centre(last));
        let half = self.cell / 2.0;
        Area::new(
            from.x - half,
            from.y - half,
            to.x - from.x + self.cell,
            to.y - from.y + self.cell,
        )
    }

    pub fn square_at(self, point: Point, size: Size) -> Option<Square> {
        let [down, right] = [point.y - self.corner.y, point.x - self.corner.x]
            .map(|along| (along / self.cell).floor());
        Square::default().offset(down as isize, right as isize, size)
    }
}
