//! Zooming and panning a board.

use eframe::egui::{Rect, Response, Ui, Vec2, vec2};

use crate::{
    app::widgets::painter::point,
    board::{Size, Square},
    diagram::Placement,
};

/// Fully zoomed, this many squares are across the view.
const FEWEST_SQUARES: f32 = 8.0;

/// The part of the board in view, in shares of its side.
#[derive(Clone, PartialEq)]
pub struct Camera {
    size: Size,
    corner: Vec2,
    span: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            size: Size::CHESS,
            corner: Vec2::ZERO,
            span: 1.0,
        }
    }
}

impl Camera {
    pub fn can_zoom(size: Size) -> bool {
        size.get() as f32 > FEWEST_SQUARES
    }

    pub fn is_zoomed(&self) -> bool {
        self.span < 1.0
    }

    /// Shows the whole board if it has changed size, and says whether it has.
    pub fn fit(&mut self, size: Size) -> bool {
        let changed = size != self.size;
        if changed {
            *self = Self {
                size,
                ..Self::default()
            };
        }
        changed
    }

    pub fn placement(&self, frame: Rect, size: Size) -> Placement {
        let side = frame.width() / self.span;
        Placement::filling(point(frame.min - self.corner * side), side, size)
    }

    pub fn zoom_on(&mut self, square: Square, factor: f32) {
        let anchor = (centre(square, self.size) - self.corner) / self.span;
        self.zoom(factor, anchor.clamp(Vec2::ZERO, Vec2::splat(1.0)));
        if factor > 1.0 {
            self.reveal(square, self.size);
        }
    }

    pub fn follow_wheel(&mut self, ui: &Ui, response: &Response, size: Size) {
        let Some(pointer) = response.hover_pos().filter(|_| Self::can_zoom(size)) else {
            return;
        };
        let (pinch, wheel) = ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta));
        self.zoom(
            pinch * (wheel.y / 240.0).exp(),
            (pointer - response.rect.min) / response.rect.width(),
        );
        self.pan(vec2(wheel.x / response.rect.width(), 0.0));
    }

    /// `anchor`, in shares of the view, stays where it is.
    fn zoom(&mut self, factor: f32, anchor: Vec2) {
        let span =
            (self.span / factor).clamp((FEWEST_SQUARES / self.size.get() as f32).min(1.0), 1.0);
        self.corner += anchor * (self.span - span);
        self.span = span;
        self.pan(Vec2::ZERO);
    }

    /// Moves the view by a share of its side.
    pub fn pan(&mut self, by: Vec2) {
        self.corner =
            (self.corner - by * self.span).clamp(Vec2::ZERO, Vec2::splat(1.0 - self.span));
    }

    pub fn reveal(&mut self, square: Square, size: Size) {
        let (centre, margin) = (centre(square, size), Vec2::splat(1.5 / size.get() as f32));
        self.corner = self
            .corner
            .min(centre - margin)
            .max(centre + margin - Vec2::splat(self.span));
        self.pan(Vec2::ZERO);
    }
}

fn centre(square: Square, size: Size) -> Vec2 {
    vec2(square.column() as f32 + 0.5, square.row() as f32 + 0.5) / size.get() as f32
}
