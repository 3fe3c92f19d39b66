//! What is pointed out on a board.

use std::f32::consts::PI;

use super::{
    brush::Brush,
    content::{Annotation, Diagram, Emphasis},
    glyph::Glyph,
    regions,
    scene::{Area, Color, FontFace, Text},
};
use crate::board::{Position, Square};

/// The pale red disc under a queen that is in conflict.
pub fn conflict_plates(brush: &mut Brush, squares: impl Iterator<Item = Square> + Clone) {
    let (danger, scale) = (brush.colors.danger, brush.at_least(11.0));
    brush.stamp(
        Glyph::Disc,
        0.97 * scale,
        brush.colors.pale(danger),
        squares.clone(),
    );
    brush.stamp(Glyph::Ring, 1.02 * scale, danger, squares);
}

pub fn below_queens(brush: &mut Brush, note: &Annotation, diagram: &Diagram) {
    let position = &diagram.position;
    match *note {
        // Light lines show only on squares that are shaded as attacked.
        Annotation::Reach(square)
            if diagram.shade_attacks
                && diagram.regions.is_none()
                && position.queens().contains(square) =>
        {
            brush.lines_through(square, brush.pen(0.03), brush.colors.light.faded(0.75));
        }
        Annotation::Reach(square) => {
            let color = brush.colors.accent.faded(0.5);
            brush.lines_through(square, brush.pen(0.03), color);
        }
        Annotation::Attack { attacker, target } => {
            brush.link(attacker, target, brush.colors.danger)
        }
        Annotation::Scan { from, to } => scan(brush, from, to),
        Annotation::Solved(progress) => celebrate(brush, position, progress),
        Annotation::Compared(ref queens) => {
            let (scale, color) = (brush.at_least(10.0), brush.colors.compared);
            let shared = queens
                .iter()
                .filter(|&queen| position.queens().contains(queen));
            brush.stamp(Glyph::Disc, 0.94 * scale, color.faded(0.4), shared);
            brush.stamp(Glyph::Ring, scale, color, queens.iter());
        }
        Annotation::Lit(..)
        | Annotation::Outlined(..)
        | Annotation::Supposed(..)
        | Annotation::ToCrossOut(_)
        | Annotation::Pointed(..)
        | Annotation::Ghost(..)
        | Annotation::Rejected(_)
        | Annotation::Figure(..)
        | Annotation::Cursor(_)
        | Annotation::Arriving(..) => {}
    }
}

pub fn above_queens(brush: &mut Brush, note: &Annotation) {
    match *note {
        Annotation::Lit(line, tone) => {
            let area = brush
                .at
                .span(line.square(0), line.square(brush.size.get() - 1));
            brush.outline(area, brush.tone(tone));
        }
        Annotation::Pointed(square, tone) => {
            brush.outline(brush.at.span(square, square), brush.tone(tone))
        }
        Annotation::Outlined(ref squares, tone) => {
            let is_border = |square, beyond: Option<Square>| {
                squares.contains(square) && beyond.is_none_or(|beyond| !squares.contains(beyond))
            };
            regions::borders(brush, brush.pen(0.13), Color::WHITE, is_border);
            regions::borders(brush, brush.pen(0.08), brush.tone(tone), is_border);
        }
        Annotation::Supposed(square, number) => supposed_queen(brush, square, number),
        Annotation::ToCrossOut(square) => {
            let accent = brush.colors.accent;
            brush.stamp(
                Glyph::Disc,
                0.56 * brush.at_least(16.0),
                brush.colors.pale(accent),
                [square],
            );
            brush.stamp(Glyph::Cross, brush.at_least(16.0), accent, [square]);
        }
        Annotation::Ghost(square, Emphasis::Danger) => {
            conflict_plates(brush, [square].into_iter());
            brush.queens(0.72, brush.colors.danger, [square]);
        }
        Annotation::Ghost(square, Emphasis::Accent) => {
            brush.queens(1.0, brush.colors.accent.faded(0.6), [square])
        }
        Annotation::Ghost(square, Emphasis::Plain) => {
            brush.queens(1.0, brush.colors.queen.faded(0.3), [square])
        }
        Annotation::Rejected(square) => brush.stamp(
            Glyph::Cross,
            1.25 * brush.at_least(14.0),
            brush.colors.danger,
            [square],
        ),
        Annotation::Figure(square, ref text, tone) => {
            let size = brush.at.cell * (1.4 / text.len() as f32).min(0.36);
            if brush.colors.needs_halos {
                brush.stamp(Glyph::Disc, 0.8, Color::WHITE, [square]);
            }
            let figure = Text::new(text, brush.at.centre(square), size, brush.tone(tone));
            brush.scene.text(figure.face(FontFace::Bold));
        }
        Annotation::Cursor(square) => brush.stamp(
            Glyph::Brackets,
            brush.at_least(16.0),
            brush.colors.queen,
            [square],
        ),
        Annotation::Reach(_)
        | Annotation::Attack { .. }
        | Annotation::Scan { .. }
        | Annotation::Solved(_)
        | Annotation::Compared(_)
        | Annotation::Arriving(..) => {}
    }
}

/// A line from the edge of one square through the others, with a disc on each that is looked at.
fn scan(brush: &mut Brush, from: Square, to: Square) {
    let towards = |from: usize, to: usize| to.cmp(&from) as isize;
    let (down, right) = (
        towards(from.row(), to.row()),
        towards(from.column(), to.column()),
    );
    let size = brush.size;
    let next = move |&square: &Square| square.offset(down, right, size).filter(|_| square != to);
    let looked_at = std::iter::successors(next(&from), next);
    let (color, width) = (brush.colors.accent, brush.pen(0.09));
    let (start, end) = (brush.at.centre(from), brush.at.centre(to));
    brush.stamp(Glyph::Disc, 0.94, color.faded(0.3), looked_at.clone());
    brush.scene.line(start, end, width, color);
    brush.stamp(Glyph::Disc, 0.26, color, looked_at);
    brush.stamp(Glyph::Disc, 0.09, color, [from]);
}

fn supposed_queen(brush: &mut Brush, square: Square, number: usize) {
    brush.queens(1.0, brush.colors.queen.faded(0.38), [square]);
    let side = brush.at.cell * 0.36 * brush.at_least(42.0);
    let offset = ((brush.at.cell - side) / 2.0 - brush.at.cell * 0.03).max(0.0);
    let centre = brush.at.centre(square).moved(offset, offset);
    for (side, color) in [(side * 1.14, Color::WHITE), (side, brush.colors.accent)] {
        brush
            .scene
            .fill(Area::around(centre, side, side), side / 2.0, color);
    }
    brush.scene.text(
        Text::new(number.to_string(), centre, side * 0.62, Color::WHITE).face(FontFace::Bold),
    );
}

/// A wave from left to right, which throws sparks and leaves each queen on a golden disc.
fn celebrate(brush: &mut Brush, position: &Position, progress: f32) {
    const SPARKS: usize = 8;
    let (cell, gold) = (brush.at.cell, brush.colors.gold);
    for queen in position.queens().iter() {
        let own =
            (progress * 2.0 - queen.column() as f32 / brush.size.get() as f32).clamp(0.0, 1.0);
        let (centre, swell) = (brush.at.centre(queen), (own * PI).sin());
        let side = cell * (0.92 * own.min(0.5) * 2.0 + 0.12 * swell);
        // The rim sets it off from a yellow region.
        brush.scene.fill(
            Area::around(centre, side * 1.06, side * 1.06),
            side * 0.53,
            Color::WHITE,
        );
        brush.scene.fill(
            Area::around(centre, side, side),
            side / 2.0,
            gold.mixed(Color::WHITE, 0.35 * (1.0 - swell)),
        );
        if own > 0.0 && own < 1.0 {
            let sparks = (0..SPARKS).map(|spark| {
                let (sine, cosine) = (spark as f32 / SPARKS as f32 * 2.0 * PI).sin_cos();
                let reach = cell * (0.4 + 0.55 * own);
                centre.moved(reach * cosine, reach * sine)
            });
            brush
                .scene
                .stamp(Glyph::Diamond, cell * 0.16, gold.faded(swell), sparks);
        }
    }
}
