//! What a person has drawn on a board.

use std::collections::BTreeSet;

use super::{
    brush::Brush,
    glyph::Glyph,
    scene::{Color, Item, Point},
};
use crate::board::{Drawing, Shape, Square};

pub fn below_queens(brush: &mut Brush, drawings: &BTreeSet<Drawing>) {
    for drawing in drawings {
        let color = brush.colors.ink(drawing.ink);
        match drawing.shape {
            Shape::Highlight(square) => {
                // Opaque, since a tint on a shadow turns to mud.
                let area = brush.at.span(square, square);
                brush.scene.fill(area, 0.0, color.mixed(Color::WHITE, 0.6));
                let width = brush.pen(0.07);
                brush
                    .scene
                    .outline(area.shrunk(width / 2.0), 0.0, width, color);
            }
            Shape::LinesOf(square) => brush.lines_through(square, brush.pen(0.06), color),
            Shape::Circle(_) | Shape::Arrow { .. } => {}
        }
    }
}

pub fn above_queens(brush: &mut Brush, drawings: &BTreeSet<Drawing>) {
    for drawing in drawings {
        let color = brush.colors.ink(drawing.ink);
        match drawing.shape {
            Shape::Circle(square) => brush.stamp(Glyph::ThickRing, 1.0, color, [square]),
            Shape::Arrow { from, to } => arrow(brush, from, to, color),
            Shape::Highlight(_) | Shape::LinesOf(_) => {}
        }
    }
}

fn arrow(brush: &mut Brush, from: Square, to: Square, color: Color) {
    let cell = brush.at.cell;
    let (from, to) = (brush.at.centre(from), brush.at.centre(to));
    let tip = to.towards(from, cell * 0.2);
    let neck = tip.towards(from, cell * 0.4);
    brush
        .scene
        .line(from.towards(to, cell * 0.3), neck, cell * 0.13, color);
    let (across, down) = ((tip.y - neck.y) * 0.55, (neck.x - tip.x) * 0.55);
    let corners: Vec<Point> = vec![tip, neck.moved(-across, -down), neck.moved(across, down)];
    brush.scene.items.push(Item::Polygon { corners, color });
}
