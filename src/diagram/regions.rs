//! The regions of a region puzzle. Their borders carry the meaning, so they need no colour.

use super::{
    brush::Brush,
    glyph::Glyph,
    scene::{Area, Color, Item},
};
use crate::board::{Position, Regions, Square, Threats};

/// The coloured squares, a fine grid, and the borders.
pub fn squares(brush: &mut Brush, regions: &Regions, position: &Position) {
    let (size, ink) = (brush.size, brush.colors.queen);
    let tile = |square| match regions.color(regions.at(square)).rgb() {
        _ if position.blocked().contains(square) => brush.colors.blocked,
        _ if brush.colors.has_white_regions => brush.colors.light,
        rgb => Color::hex(rgb),
    };
    let colors = size.squares().map(tile).collect();
    brush.scene.items.push(Item::Tiles {
        corner: brush.at.corner,
        cell: brush.at.cell,
        side: size.get(),
        colors,
    });
    let board = brush.at.span(Square::default(), size.last_square());
    if brush.shows_queens() {
        let (width, faint) = (
            brush.pen(0.012),
            ink.faded(if brush.colors.has_white_regions {
                0.22
            } else {
                0.16
            }),
        );
        for line in 1..size.get() {
            let along = line as f32 * brush.at.cell - width / 2.0;
            let (x, y) = (board.corner.x, board.corner.y);
            brush
                .scene
                .fill(Area::new(x + along, y, width, board.height), 0.0, faint);
            brush
                .scene
                .fill(Area::new(x, y + along, board.width, width), 0.0, faint);
        }
    }
    // Without colour, the borders alone tell the regions apart.
    let width = brush.pen(if brush.colors.has_white_regions {
        0.1
    } else {
        0.05
    });
    borders(brush, width, ink, |a, b| {
        b.is_some_and(|b| regions.at(a) < regions.at(b))
    });
    brush
        .scene
        .outline(board.shrunk(width / 2.0), 0.0, width, ink);
}

/// Draws the sides for which `is_border` holds, given a square and the one beyond that side.
pub fn borders(
    brush: &mut Brush,
    width: f32,
    color: Color,
    is_border: impl Fn(Square, Option<Square>) -> bool,
) {
    let cell = brush.at.cell;
    let board = brush.at.span(Square::default(), brush.size.last_square());
    for square in brush.size.squares() {
        for (down, right) in [(-1, 0), (0, -1), (0, 1), (1, 0)] {
            let beyond = square.offset(down, right, brush.size);
            if is_border(square, beyond) {
                // At the board's edge it moves inside, where no frame cuts it.
                let reach = if beyond.is_some() { cell } else { cell - width } / 2.0;
                let middle = brush
                    .at
                    .centre(square)
                    .moved(right as f32 * reach, down as f32 * reach);
                let (across, high) = if down == 0 {
                    (width, cell + width)
                } else {
                    (cell + width, width)
                };
                brush.scene.fill(
                    within(Area::around(middle, across, high), board),
                    0.0,
                    color,
                );
            }
        }
    }
}

fn within(area: Area, bounds: Area) -> Area {
    let (left, top) = (
        area.corner.x.max(bounds.corner.x),
        area.corner.y.max(bounds.corner.y),
    );
    Area::new(
        left,
        top,
        area.right().min(bounds.right()) - left,
        area.bottom().min(bounds.bottom()) - top,
    )
}

/// A dot on each free square that a queen rules out, since a shadow would hide its region.
pub fn attack_dots(
    brush: &mut Brush,
    regions: &Regions,
    position: &Position,
    threats: &Threats,
    is_covered: impl Fn(Square) -> bool,
) {
    let filled = Vec::from_iter(position.queens().iter().map(|queen| regions.at(queen)));
    let is_free = |&square: &Square| {
        !position.queens().contains(square)
            && !position.blocked().contains(square)
            && !is_covered(square)
    };
    let is_ruled_out =
        |&square: &Square| threats.is_attacked(square) || filled.contains(&regions.at(square));
    let dots = brush.size.squares().filter(is_free).filter(is_ruled_out);
    brush.stamp(Glyph::Disc, 0.14, brush.colors.queen.faded(0.55), dots);
}
