use super::{Align, Area, Color, Diagram, Placement, Point, Scene, Text};
use crate::board::Square;

/// Labels to the left of and below `frame`, the part of the scene in which the board is seen.
/// Where squares are too small for a label each, they thin out evenly.
pub fn draw_coordinates(
    scene: &mut Scene,
    diagram: &Diagram,
    at: Placement,
    frame: Area,
    text_size: f32,
    color: Color,
) {
    let (size, labels) = (diagram.size(), diagram.labels);
    let stride = |room: f32| {
        [1, 2, 4, 8, 16, 32]
            .into_iter()
            .find(|&stride| stride as f32 * at.cell >= room)
            .unwrap_or(64)
    };
    let widest = labels.column(size.get() - 1).len() as f32;

    for column in (0..size.get()).step_by(stride(text_size * (0.6 * widest + 0.5))) {
        let x = at.centre(Square::new(0, column)).x;
        if (frame.corner.x..=frame.right()).contains(&x) {
            let below = Point::new(x, frame.bottom() + text_size * 1.1);
            scene.text(Text::new(labels.column(column), below, text_size, color));
        }
    }
    for row in (0..size.get()).step_by(stride(text_size * 1.25)) {
        let y = at.centre(Square::new(row, 0)).y;
        if (frame.corner.y..=frame.bottom()).contains(&y) {
            let beside = Point::new(frame.corner.x - text_size * 0.65, y);
            scene.text(
                Text::new(labels.row(row, size), beside, text_size, color).align(Align::Right),
            );
        }
    }
}
