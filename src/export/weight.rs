//! What scenes cost to paint, counted in shapes, and how the cost is bounded.

use std::ops::Range;

use super::ExportError;
use crate::{
    diagram::{BoardTheme, Diagram, Item, Placement, Point, Scene},
    words::grouped,
};

/// A square is a few numbers, where a queen or a letter is an outline of its own.
const SQUARES_TO_A_SHAPE: usize = 16;
/// A parsed shape takes a few kilobytes, so a scene is parsed in pieces of about this many.
const SHAPES_IN_A_PIECE: usize = 4_000;

/// The most shapes that something may hold.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    shapes: usize,
    of: &'static str,
}

impl Budget {
    /// Its scene is held whole.
    pub const PICTURE: Self = Self {
        shapes: 2_000_000,
        of: "shapes in one picture",
    };
    /// As a page of a PDF it is held whole and uncompressed, with every queen's outline.
    pub const POSTER: Self = Self {
        shapes: 80_000,
        of: "shapes on a poster",
    };
    /// Its pages are held, compressed, until the last is done.
    pub const PDF: Self = Self {
        shapes: 2_000_000,
        of: "shapes in a PDF",
    };
    /// Its frames are written as they come, but all its boards are held.
    pub const GIF: Self = Self {
        shapes: 20_000_000,
        of: "shapes in a GIF",
    };

    /// How many things of this weight it holds.
    pub fn room_for(self, weight: usize) -> usize {
        self.shapes / weight.max(1)
    }

    /// Takes the weight of one more thing, after `fitted` others, from what is `spent`.
    pub fn spend(self, spent: &mut usize, weight: usize, fitted: usize) -> Result<(), ExportError> {
        *spent += weight;
        if *spent > self.shapes {
            return Err(self.exceeded(fitted));
        }
        Ok(())
    }

    pub fn exceeded(self, fitting: usize) -> ExportError {
        ExportError::TooMany {
            limit: self.shapes,
            of: self.of,
            instead: format!("the first {} of these boards would fit", grouped(fitting)),
        }
    }
}

fn of_item(item: &Item) -> usize {
    match item {
        Item::Tiles { colors, .. } => colors.len().div_ceil(SQUARES_TO_A_SHAPE),
        Item::Stamps { centres, .. } => centres.len(),
        Item::Text(text) => text.text.len(),
        Item::Box { .. } | Item::Outline { .. } | Item::Polygon { .. } | Item::Line { .. } => 1,
    }
}

pub(super) fn of_diagram(diagram: &Diagram) -> usize {
    let mut scene = Scene::default();
    let at = Placement {
        corner: Point::default(),
        cell: 1.0,
    };
    diagram.draw_in_detail(&mut scene, at, BoardTheme::default());
    scene.items.iter().map(of_item).sum()
}

/// The item, or as much of it as reaches these heights.
fn within(item: &Item, heights: &Range<f32>) -> Option<Item> {
    let reaches = |top: f32, bottom: f32| top <= heights.end && bottom >= heights.start;
    let is_seen = match *item {
        Item::Box { area, .. } => reaches(area.corner.y, area.bottom()),
        Item::Outline { area, width, .. } => reaches(area.corner.y - width, area.bottom() + width),
        Item::Polygon { ref corners, .. } => {
            let heights = || corners.iter().map(|corner| corner.y);
            reaches(
                heights().fold(f32::MAX, f32::min),
                heights().fold(f32::MIN, f32::max),
            )
        }
        Item::Tiles {
            corner, cell, side, ..
        } => reaches(corner.y, corner.y + cell * side as f32),
        Item::Line {
            from, to, width, ..
        } => reaches(from.y.min(to.y) - width, from.y.max(to.y) + width),
        Item::Text(ref text) => reaches(text.at.y - 2.0 * text.size, text.at.y + 2.0 * text.size),
        Item::Stamps {
            glyph,
            size,
            color,
            ref centres,
        } => {
            let is_near = |centre: &Point| reaches(centre.y - size, centre.y + size);
            let mut part = Scene::default();
            part.stamp(glyph, size, color, centres.iter().copied().filter(is_near));
            return part.items.pop();
        }
    };
    is_seen.then(|| item.clone())
}

/// What reaches these heights of the scene, in light pieces to be painted one over the other.
pub(super) fn pieces(items: &[Item], heights: Range<f32>) -> impl Iterator<Item = Scene> {
    let is_text = |item: &&Item| matches!(item, Item::Text(_));
    let shapes = items.iter().filter(move |item| !is_text(item));
    let mut items = shapes
        .chain(items.iter().filter(is_text))
        .filter_map(move |item| within(item, &heights));
    std::iter::from_fn(move || {
        let (mut piece, mut weight) = (Scene::default(), 0);
        while weight < SHAPES_IN_A_PIECE
            && let Some(item) = items.next()
        {
            weight += of_item(&item);
            piece.items.push(item);
        }
        (!piece.items.is_empty()).then_some(piece)
    })
}
