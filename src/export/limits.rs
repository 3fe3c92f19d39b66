//! What scenes cost to paint, counted in shapes, and how many shapes a file may hold.

use super::ExportError;
use crate::{
    diagram::{BoardTheme, Diagram, Item, Placement, Point, Scene},
    words::grouped,
};

/// A square is a few numbers, where a queen or a letter is an outline of its own.
const SQUARES_TO_A_SHAPE: usize = 16;

/// The most shapes that something may hold, and how many its boards have taken so far.
#[derive(Clone, Copy)]
pub struct ShapeBudget {
    limit: usize,
    of: &'static str,
    spent: usize,
    boards: usize,
}

impl ShapeBudget {
    /// Its scene is held whole.
    pub const PICTURE: Self = Self::new(2_000_000, "shapes in one picture");
    /// As a page of a PDF it is held whole and uncompressed, with every queen's outline.
    pub const ONE_PAGE: Self = Self::new(80_000, "shapes on a poster or in a figure");
    /// Its pages are held, compressed, until the last is done.
    pub const PDF: Self = Self::new(2_000_000, "shapes in a PDF");
    /// Its frames are written as they come, but all its boards are held.
    pub const GIF: Self = Self::new(20_000_000, "shapes in a GIF");

    const fn new(limit: usize, of: &'static str) -> Self {
        Self {
            limit,
            of,
            spent: 0,
            boards: 0,
        }
    }

    /// How many boards like this one it holds.
    pub fn room_for(self, diagram: &Diagram) -> usize {
        self.limit / shapes_in_diagram(diagram).max(1)
    }

    /// Counts one more board, unless that is too much.
    pub fn spend(&mut self, diagram: &Diagram) -> Result<(), ExportError> {
        self.spent += shapes_in_diagram(diagram);
        if self.spent > self.limit {
            return Err(self.exceeded(self.boards));
        }
        self.boards += 1;
        Ok(())
    }

    pub fn exceeded(self, fitting: usize) -> ExportError {
        ExportError::TooMany {
            limit: self.limit,
            of: self.of,
            instead: format!("the first {} of these boards would fit", grouped(fitting)),
        }
    }
}

pub fn shapes_in_item(item: &Item) -> usize {
    match item {
        Item::Tiles { colors, .. } => colors.len().div_ceil(SQUARES_TO_A_SHAPE),
        Item::Stamps { centres, .. } => centres.len(),
        Item::Text(text) => text.text.len(),
        Item::Box { .. } | Item::Outline { .. } | Item::Polygon { .. } | Item::Line { .. } => 1,
    }
}

fn shapes_in_diagram(diagram: &Diagram) -> usize {
    let mut scene = Scene::default();
    let at = Placement {
        corner: Point::default(),
        cell: 1.0,
    };
    diagram.draw_in_detail(&mut scene, at, BoardTheme::default().colors());
    scene.items.iter().map(shapes_in_item).sum()
}
