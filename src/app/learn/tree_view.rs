//! The search tree on screen. It follows the current node until the user moves it.

use eframe::egui::{
    Align2, CursorIcon, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, emath::TSTransform, vec2,
};

use super::code_view;
use crate::{
    app::{
        command::Command,
        desk::Desk,
        painter::{point, pos},
        style::Palette,
        widgets,
    },
    diagram::{Point, Scene, TreeFigure},
};

/// It is not shrunk to fit below the scale at which labels can be read.
const READABLE: f32 = 0.7;
/// A view taller than this has room for larger nodes and a legend.
const LARGE: f32 = 400.0;

#[derive(Default)]
pub struct TreeView {
    /// Chosen by the user.
    scale: Option<f32>,
    fitting: f32,
    /// How far the user has dragged it from where it would be, and the current node at that time.
    dragged: (Vec2, Point),
}

impl TreeView {
    pub fn obey(&mut self, command: Command) {
        match command {
            Command::ZoomIn => self.zoom(1.3),
            Command::ZoomOut => self.zoom(1.0 / 1.3),
            Command::ZoomToFit => *self = Self::default(),
            _ => {}
        }
    }

    fn zoom(&mut self, factor: f32) {
        self.scale = Some((self.scale.unwrap_or(self.fitting) * factor).clamp(0.04, 4.0));
    }

    /// Gives the step of the node that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        place: Rect,
        mut figure: TreeFigure,
        desk: &mut Desk,
    ) -> Option<u64> {
        let fitting = fitting_scale(place.size(), &figure);
        figure.stretch_to(
            (place.height() - if place.height() > LARGE { 30.0 } else { 0.0 }) / fitting,
        );
        let figure = &figure;
        self.fitting = fitting;
        let response = ui.interact(
            place,
            ui.scope_id().with("tree"),
            Sense::CLICK | Sense::DRAG,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Search tree"));
        if self.dragged.1 != figure.current() {
            self.dragged = (Vec2::ZERO, figure.current());
        }
        self.dragged.0 += response.drag_delta();
        if let Some(pointer) = response.hover_pos() {
            let factor = ui.input_mut(|input| {
                input.zoom_delta()
                    * (std::mem::take(&mut input.smooth_scroll_delta.y) / 300.0).exp()
            });
            if factor != 1.0 {
                let under = self.screen_from_tree(place, figure).inverse() * pointer;
                self.zoom(factor);
                let drift = pointer - self.screen_from_tree(place, figure) * under;
                self.dragged.0 += drift;
            }
        }

        let screen_from_tree = self.screen_from_tree(place, figure);

        let mut scene = Scene::default();
        figure.draw(&mut scene, &Palette::of(ui).inks);
        code_view::well(ui, place);
        desk.painter
            .paint(&ui.painter_at(place.shrink(2.0)), &scene, screen_from_tree);
        if place.height() > LARGE {
            let folds = if figure.has_folds() {
                "      +12: nodes folded away"
            } else {
                ""
            };
            let legend = format!("Cross: pruned      Queen: a solution, here or below{folds}");
            widgets::paint_fitted(
                ui,
                place.shrink(10.0),
                Align2::LEFT_BOTTOM,
                &legend,
                FontId::proportional(12.5),
                Palette::of(ui).weak,
            );
        }

        let key = figure.key_at(point(screen_from_tree.inverse() * response.hover_pos()?))?;
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        response.clicked().then_some(key)
    }

    /// Centred if it fits; otherwise with the current node in view, and no empty margin.
    fn screen_from_tree(&self, place: Rect, figure: &TreeFigure) -> TSTransform {
        let (whole, room) = (vec2(figure.width, figure.height), place.size());
        let scale = self.scale.unwrap_or(self.fitting);
        let (whole, current) = (whole * scale, pos(figure.current()).to_vec2() * scale);
        let following =
            (room * vec2(0.5, 0.6) - current).clamp((room - whole).min(Vec2::ZERO), Vec2::ZERO);
        let centring = vec2(((room.x - whole.x) / 2.0).max(0.0), 0.0);
        TSTransform::new(
            place.min.to_vec2() + following + centring + self.dragged.0,
            scale,
        )
    }
}

/// In steps, so that the tree does not pulse as it grows.
fn fitting_scale(room: Vec2, figure: &TreeFigure) -> f32 {
    let largest = if room.y > LARGE { 1.5 } else { 1.0 };
    ((room / vec2(figure.width, figure.height))
        .min_elem()
        .clamp(READABLE, largest)
        * 20.0)
        .floor()
        / 20.0
}
