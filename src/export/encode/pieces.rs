//! A scene in parts that are light enough to parse, one after the other.

use std::ops::Range;

use crate::{
    diagram::{Item, Point, Scene},
    export::limits::shapes_in_item,
};

/// A parsed shape takes a few kilobytes, so a scene is parsed in pieces of about this many.
const SHAPES_IN_A_PIECE: usize = 4_000;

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
pub fn pieces(items: &[Item], heights: Range<f32>) -> impl Iterator<Item = Scene> {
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
            weight += shapes_in_item(&item);
            piece.items.push(item);
        }
        (!piece.items.is_empty()).then_some(piece)
    })
}
