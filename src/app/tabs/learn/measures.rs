//! How large the board and the code are. Both go by the window's size at a zoom of 1, so that
//! zooming makes the type larger and leaves the board as it is: nothing gets smaller.

use eframe::egui::Vec2;

pub const MARGIN: f32 = 16.0;
pub const PADDING: f32 = 10.0;
/// What a board takes across, beside its squares.
pub const GUTTERS: f32 = 48.0;
pub const GAP: f32 = 8.0;
/// What the buttons above the code take across.
pub const CODE_BUTTONS: f32 = 362.0;

#[derive(Clone, Copy, Debug)]
pub struct Measures {
    /// The size of the code's type.
    pub em: f32,
    pub board: f32,
    /// Of a column to the right of the code, if there is room for one.
    pub side_width: Option<f32>,
}

impl Measures {
    /// For a window of this many points, and code that is this many ems wide.
    pub fn new(window: Vec2, zoom: f32, code_ems: f32, is_presenting: bool) -> Self {
        let unzoomed = window * zoom;
        let (ems, share) = if is_presenting {
            (Vec2::new(56.0, 42.0), 0.62)
        } else {
            (Vec2::new(70.0, 48.0), 0.45)
        };
        let em = (((unzoomed / ems).min_elem() * 2.0).floor() / 2.0).max(13.0);
        let (code, side) = ((code_ems * em).max(CODE_BUTTONS) + 2.0 * PADDING, 14.5 * em);
        let beside_code = |width: f32| width - 2.0 * MARGIN - GUTTERS - GAP - code;
        let room = match beside_code(unzoomed.x) {
            room if room - side - GAP >= unzoomed.x * share / 2.0 => room - side - GAP,
            room => room.max(unzoomed.x / 4.0),
        };
        // A low window keeps room for the stack under the board.
        let tallest = (unzoomed.y * share).min(unzoomed.y - 360.0).max(180.0);
        let board = (room.min(tallest) / zoom).floor();
        let has_side = beside_code(window.x) - board + 1.0 >= side + GAP;
        Self {
            em,
            board,
            side_width: has_side.then_some(side),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::lesson::{Language, Method};

    fn widths() -> impl Iterator<Item = f32> {
        let of = |method: &'static Method| {
            Language::VARIANTS
                .iter()
                .map(|&language| method.listing_extent(language).0)
        };
        Method::VARIANTS.iter().flat_map(of)
    }

    #[test]
    fn on_an_old_projector_every_listing_fits_beside_the_board_at_18_pixels() {
        for ems in widths() {
            let Measures { em, board, .. } =
                Measures::new(Vec2::new(1024.0, 768.0), 1.0, ems, true);
            assert!(em >= 18.0 && board >= 340.0, "{em} {board}");
            assert!(board + GUTTERS + GAP + ems * em + 2.0 * (PADDING + MARGIN) <= 1024.0);
        }
    }

    #[test]
    fn zooming_in_makes_the_code_larger_and_the_board_no_smaller() {
        for pixels in [[800.0, 600.0], [1024.0, 768.0], [1920.0, 1080.0]].map(Vec2::from) {
            for (ems, is_presenting) in widths().zip([true, false].into_iter().cycle()) {
                let at = |zoom| Measures::new(pixels / zoom, zoom, ems, is_presenting);
                for zoom in [1.1, 1.5, 2.0] {
                    assert!(at(zoom).em * zoom > at(1.0).em);
                    assert!((at(zoom).board + 1.0) * zoom > at(1.0).board);
                }
            }
        }
    }
}
