//! What a person has drawn on a board.

use std::f32::consts::TAU;

use super::{
    brush::Brush,
    content::Diagram,
    scene::{Area, Color, FontFace, Item, Point, Text},
    theme::InkStyle,
};
use crate::board::{Attack, Shape, Square, SquareText};

/// In squares: how far a queen reaches from her centre, and the lengths of an arrow's head and of
/// the shortest arrow.
const QUEEN_REACH: f32 = 0.5;
const HEAD: f32 = 0.34;
const SHORTEST_ARROW: f32 = 0.58;
const CIRCLE_DASHES: usize = 12;

pub fn below_queens(brush: &mut Brush, diagram: &Diagram) {
    for drawing in &diagram.drawings {
        let ink = brush.colors.ink_style(drawing.ink);
        match drawing.shape {
            Shape::Highlight(square) => highlight(brush, square, ink),
            Shape::LinesOf(square) => lines_of(brush, square, ink),
            Shape::Circle(_) | Shape::Arrow { .. } | Shape::Text(..) => {}
        }
    }
}

pub fn above_queens(brush: &mut Brush, diagram: &Diagram) {
    for drawing in &diagram.drawings {
        let ink = brush.colors.ink_style(drawing.ink);
        match drawing.shape {
            Shape::Circle(square) => circle(brush, square, ink),
            Shape::Arrow { from, to } => arrow(brush, diagram, [from, to], ink),
            Shape::Text(square, text) => {
                write(brush, diagram, square, text, brush.colors.ink(drawing.ink));
            }
            Shape::Highlight(_) | Shape::LinesOf(_) => {}
        }
    }
}

/// An ink's casing, and then its core: the colour of each, and how far it reaches past the shape.
fn layers(brush: &Brush, ink: InkStyle) -> [(Color, f32); 2] {
    let edge = brush.pen(0.022);
    [(ink.casing, edge), (ink.core, 0.0)]
}

/// A straight line, whole or as dashes that start and end with it.
fn segment(brush: &mut Brush, [from, to]: [Point; 2], width: f32, color: Color, is_dashed: bool) {
    if !is_dashed {
        return brush.scene.line(from, to, width, color);
    }
    let length = from.distance(to);
    let dashes = (length / (brush.at.cell * 0.3) + 0.6).round().max(1.0);
    let period = length / (dashes - 0.6);
    for dash in 0..dashes as usize {
        let [start, end] = [0.0, 0.4].map(|part| from.towards(to, (dash as f32 + part) * period));
        brush.scene.line(start, end, width, color);
    }
}

fn highlight(brush: &mut Brush, square: Square, ink: InkStyle) {
    // Opaque, since a tint on a shadow turns to mud.
    let area = brush.at.span(square, square);
    brush
        .scene
        .fill(area, 0.0, ink.core.mixed(Color::WHITE, 0.6));
    let width = brush.pen(0.06);
    for (color, grown) in layers(brush, ink) {
        let edge = area.shrunk(width / 2.0 + brush.pen(0.045));
        if ink.is_dashed {
            let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)]
                .map(|(right, down)| edge.corner.moved(right * edge.width, down * edge.height));
            for side in corners.windows(2) {
                segment(brush, [side[0], side[1]], width + 2.0 * grown, color, true);
            }
        } else {
            brush.scene.outline(edge, 0.0, width + 2.0 * grown, color);
        }
    }
}

fn lines_of(brush: &mut Brush, square: Square, ink: InkStyle) {
    for (color, grown) in layers(brush, ink) {
        for ends in brush.ends_of_lines_through(square) {
            let width = brush.pen(0.05) + 2.0 * grown;
            segment(brush, ends, width, color, ink.is_dashed);
        }
    }
}

fn circle(brush: &mut Brush, square: Square, ink: InkStyle) {
    let (centre, radius) = (brush.at.centre(square), brush.at.cell * 0.425);
    for (color, grown) in layers(brush, ink) {
        let width = brush.pen(0.07) + 2.0 * grown;
        if !ink.is_dashed {
            let area = Area::around(centre, 2.0 * radius, 2.0 * radius);
            brush.scene.outline(area, radius, width, color);
            continue;
        }
        for dash in 0..CIRCLE_DASHES {
            let [from, to] = [0.0, 0.4].map(|part| {
                let (sine, cosine) = ((dash as f32 + part) * TAU / CIRCLE_DASHES as f32).sin_cos();
                centre.moved(radius * cosine, radius * sine)
            });
            brush.scene.line(from, to, width, color);
        }
    }
}

fn arrow(brush: &mut Brush, diagram: &Diagram, squares: [Square; 2], ink: InkStyle) {
    let cell = brush.at.cell;
    let [from, to] = squares.map(|square| brush.at.centre(square));
    // Each end keeps clear of a queen, unless the squares are too near for an arrow between them.
    let is_taken = squares.map(|square| diagram.position.queens().contains(square));
    let before = if is_taken[0] { QUEEN_REACH + 0.1 } else { 0.25 };
    let length = from.distance(to) / cell;
    // A short arrow needs the room, and reaches past the middle of an empty square.
    let after = if is_taken[1] {
        QUEEN_REACH
    } else {
        (length - before - SHORTEST_ARROW).min(0.16)
    };
    let squeeze = ((length - HEAD) / (before + after)).min(1.0);
    let tail = from.towards(to, cell * before * squeeze);
    let tip = to.towards(from, cell * after * squeeze);
    let neck = tip.towards(from, cell * HEAD);
    for (color, grown) in layers(brush, ink) {
        segment(
            brush,
            [tail, neck],
            cell * 0.1 + 2.0 * grown,
            color,
            ink.is_dashed,
        );
        // Each side of the head moves out by `grown`.
        let (tip, neck) = (tip.towards(from, -2.0 * grown), neck.towards(from, grown));
        let (across, down) = ((tip.y - neck.y) * 0.55, (neck.x - tip.x) * 0.55);
        let corners = vec![tip, neck.moved(-across, -down), neck.moved(across, down)];
        brush.scene.items.push(Item::Polygon { corners, color });
    }
}

/// Plain on a plain square. On anything else, and on a queen's skirt, it has a plate under it.
fn write(brush: &mut Brush, diagram: &Diagram, square: Square, text: SquareText, ink: Color) {
    let (cell, text) = (brush.at.cell, text.to_string());
    let ems: f32 = text.chars().map(width_in_ems).sum();
    let has_queen = diagram.position.queens().contains(square);
    let is_drawn_on = |shape| match shape {
        Shape::Highlight(other) => other == square,
        Shape::LinesOf(other) => other == square || Attack::between(other, square).is_some(),
        Shape::Arrow { from, to } => {
            let [from, to, here] = [from, to, square].map(|square| brush.at.centre(square));
            let nearest = from.towards(to, from.distance(here).min(from.distance(to)));
            nearest.distance(here) < 0.6 * cell
        }
        Shape::Circle(_) | Shape::Text(..) => false,
    };
    let is_plain = !has_queen
        && !diagram.shade_attacks
        && diagram.heat.is_none()
        && !diagram.marks.contains(square)
        && !diagram.position.blocked().contains(square)
        && !diagram
            .drawings
            .iter()
            .any(|drawing| is_drawn_on(drawing.shape))
        && !brush.colors.needs_halos;

    let mut centre = brush.at.centre(square);
    let (size, color) = if is_plain {
        let color = ink
            .legible_on(brush.colors.light)
            .legible_on(brush.colors.dark);
        (cell * (0.84 / ems).min(0.52), color)
    } else {
        let size = cell * (0.74 / ems).min(if has_queen { 0.34 } else { 0.42 });
        centre.y += if has_queen { cell * 0.2 } else { 0.0 };
        let (color, height) = (ink.legible_on(Color::WHITE), size * 1.3);
        let plate = Area::around(centre, (size * ems + cell * 0.16).max(height), height);
        brush.scene.fill(plate, height / 2.0, Color::WHITE);
        brush
            .scene
            .outline(plate, height / 2.0, brush.pen(0.025), color);
        (size, color)
    };
    brush
        .scene
        .text(Text::new(text, centre, size, color).face(FontFace::Bold));
}

/// No less than it takes in bold.
fn width_in_ems(character: char) -> f32 {
    match character {
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.05,
        'A'..='Z' => 0.78,
        ' '..='~' => 0.66,
        _ => 1.05,
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::{
        board::{Drawing, Ink},
        diagram::{BoardTheme, Placement, Scene},
        testing::position,
    };

    #[test]
    fn an_arrow_keeps_clear_of_the_queens_at_its_ends() {
        let mut diagram = Diagram::new(position(4, "a4 d4"));
        let (from, to) = (Square::new(0, 0), Square::new(0, 3));
        let (shape, ink) = (Shape::Arrow { from, to }, Ink::Orange);
        diagram.drawings.insert(Drawing { shape, ink });
        let (mut scene, corner) = (Scene::default(), Point::default());
        diagram.draw(
            &mut scene,
            Placement {
                corner,
                cell: 100.0,
            },
            BoardTheme::Print,
        );
        let reaches = scene.items.iter().filter_map(|item| match item {
            Item::Line { from, width, .. } => Some(from.x - width / 2.0),
            Item::Polygon { corners, .. } => Some(corners[0].x),
            _ => None,
        });
        let reaches = Vec::from_iter(reaches);
        // A queen leaves a twentieth of her square free on either side.
        assert!(!reaches.is_empty() && reaches.iter().all(|x| (95.0..305.0).contains(x)));
    }

    #[test]
    fn in_print_any_two_inks_differ_by_more_than_a_shade() {
        let styles =
            Vec::from_iter(Ink::iter().map(|ink| BoardTheme::Print.colors().ink_style(ink)));
        for (index, a) in styles.iter().enumerate() {
            for b in &styles[..index] {
                assert!(a.is_dashed != b.is_dashed || a.core.contrast(b.core) > 2.5);
            }
        }
    }
}
