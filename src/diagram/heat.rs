//! The colours and numbers of a heat map.

use super::{
    brush::Brush,
    scene::{Area, Color, Face, Text},
    theme::BoardColors,
};
use crate::{
    board::{HeatMap, Position},
    words::{abbreviated, grouped},
};

const SMALLEST_FOR_NUMBERS: f32 = 20.0;

pub fn color(colors: &BoardColors, through: u128, hottest: u128) -> Color {
    let share = (through as f32 / hottest.max(1) as f32).min(1.0);
    colors
        .light
        .mixed(colors.heat, 0.08 + 0.92 * share.powf(1.5))
}

pub fn numbers(brush: &mut Brush, map: &HeatMap, position: &Position) {
    let cell = brush.at.cell;
    if cell < SMALLEST_FOR_NUMBERS {
        return;
    }
    let counts = brush
        .size
        .squares()
        .map(|square| (square, map.get(square)))
        .filter(|&(_, count)| count > 0);
    let widest = |write: fn(u128) -> String| {
        counts
            .clone()
            .map(|(_, count)| write(count).len())
            .max()
            .unwrap_or(1)
    };
    let fitting = |write| cell * 1.5 / widest(write) as f32;
    let write: fn(u128) -> String = if fitting(grouped) >= 10.0 {
        grouped
    } else {
        abbreviated
    };
    let size = fitting(write).min(cell * 0.3).max(cell.min(30.0) * 0.3);
    for (square, count) in counts.clone() {
        let centre = brush.at.centre(square);
        let mut label = Text::new(write(count), centre, size, brush.colors.queen).face(Face::Bold);
        if position.queens().contains(square) {
            // On a plate at the queen's foot, to stay legible.
            label.size = size.min((cell * 0.2).max(9.0));
            label.at = centre.moved(0.0, cell * 0.47 - label.size * 0.6);
            let width = label.size * (0.62 * label.text.len() as f32 + 0.6);
            let plate = Area::around(label.at, width.min(cell), label.size * 1.2);
            brush
                .scene
                .fill(plate, label.size * 0.3, brush.colors.light);
        }
        brush.scene.text(label);
    }
}
