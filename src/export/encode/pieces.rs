//! A scene in parts that are light enough to parse, one after the other.

use crate::{
    diagram::{Align, Area, FontFace, Item, Point, Scene, Text},
    export::{layout::text::measure, limits::shapes_in_item},
};

/// A parsed shape takes a few kilobytes, so a scene is parsed in pieces of about this many.
const SHAPES_IN_A_PIECE: usize = 4_000;

/// An area that holds all that the item paints.
pub fn bounds(item: &Item) -> Area {
    match *item {
        Item::Box { area, .. } => area,
        Item::Outline { area, width, .. } => area.shrunk(-width / 2.0),
        Item::Polygon { ref corners, .. } => around(corners),
        Item::Tiles {
            corner, cell, side, ..
        } => Area::new(corner.x, corner.y, cell * side as f32, cell * side as f32),
        Item::Line {
            from, to, width, ..
        } => around(&[from, to]).shrunk(-width / 2.0),
        // A glyph's pen can reach a little past its square.
        Item::Stamps {
            size, ref centres, ..
        } => around(centres).shrunk(-0.54 * size),
        Item::Text(ref text) => text_bounds(text),
    }
}

fn around(points: &[Point]) -> Area {
    let first = points.first().copied().unwrap_or_default();
    let (least, most) = points.iter().fold((first, first), |(least, most), point| {
        (
            Point::new(least.x.min(point.x), least.y.min(point.y)),
            Point::new(most.x.max(point.x), most.y.max(point.y)),
        )
    });
    Area::new(least.x, least.y, most.x - least.x, most.y - least.y)
}

fn text_bounds(
    Text {
        text,
        at,
        size,
        face,
        align,
        ..
    }: &Text,
) -> Area {
    let characters = text.chars().count() as f32;
    // Little is known of the extent of other scripts, and of stacked accents.
    let (ems, margin) = match face {
        _ if !text.is_ascii() => (1.5 * characters, 2.0),
        FontFace::Code => (0.61 * characters, 0.2),
        FontFace::Regular | FontFace::Bold => (1.2 * measure(text, 1.0), 0.2),
    };
    let before = match align {
        Align::Left => 0.0,
        Align::Centre => ems / 2.0,
        Align::Right => ems,
    };
    Area::new(at.x - before * size, at.y - size / 2.0, ems * size, *size).shrunk(-margin * size)
}

/// The item, or as much of it as reaches into the area.
fn within(item: &Item, seen: Area) -> Option<Item> {
    let reaches = |area: Area| {
        (area.corner.x <= seen.right() && area.right() >= seen.corner.x)
            && (area.corner.y <= seen.bottom() && area.bottom() >= seen.corner.y)
    };
    let Item::Stamps {
        glyph,
        size,
        color,
        ref centres,
    } = *item
    else {
        return reaches(bounds(item)).then(|| item.clone());
    };
    let is_near = |&centre: &Point| reaches(Area::around(centre, 1.1 * size, 1.1 * size));
    let mut part = Scene::default();
    part.stamp(glyph, size, color, centres.iter().copied().filter(is_near));
    part.items.pop()
}

/// What reaches this part of the scene, in light pieces to be painted one over the other.
pub fn pieces(items: &[Item], seen: Area) -> impl Iterator<Item = Scene> {
    let is_text = |item: &&Item| matches!(item, Item::Text(_));
    let shapes = items.iter().filter(move |item| !is_text(item));
    let mut items = shapes
        .chain(items.iter().filter(is_text))
        .filter_map(move |item| within(item, seen));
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
