//! The search tree on screen. It follows the current node until the user moves it.

use eframe::egui::{CursorIcon, Rect, Role, Sense, Ui, Vec2, WidgetInfo, emath::TSTransform, vec2};

use crate::{
    app::{
        style::Palette,
        widgets::{
            self,
            board::BoardCommand,
            painter::{paint_through, point, pos},
        },
    },
    diagram::{Legend, Point, Scene, TreeFigure},
};

const ZOOM_STEP: f32 = 1.3;
const TITLE_WIDTH: f32 = 100.0;

#[derive(Clone, Copy, PartialEq)]
pub struct TreeView {
    zoom: f32,
    /// How far the user has dragged it from where it would be, and the current node at that time.
    dragged: (Vec2, Point),
}

impl Default for TreeView {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            dragged: Default::default(),
        }
    }
}

impl TreeView {
    pub fn run_command(&mut self, command: BoardCommand) {
        match command {
            BoardCommand::ZoomIn => self.zoom_by(ZOOM_STEP),
            BoardCommand::ZoomOut => self.zoom_by(1.0 / ZOOM_STEP),
            _ => *self = Self::default(),
        }
    }

    fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(0.04, 4.0);
    }

    /// Fills the room that is left. Gives the view after this frame, and the step of a node that
    /// was clicked. The wheel zooms only a large tree, since a small one lies on a page that scrolls.
    pub fn show(
        mut self,
        ui: &mut Ui,
        mut figure: TreeFigure,
        em: f32,
        is_large: bool,
    ) -> (Self, Option<u64>) {
        let (inks, natural) = (Palette::of(ui).inks, (em / 18.0).max(0.9));
        let (legend, whole) = (figure.legend(), ui.available_rect_before_wrap());
        let spare = whole.width() - legend.width * natural;
        if spare > TITLE_WIDTH {
            widgets::section(&mut ui.new_child(Default::default()), "Search tree", "");
        }
        let mut scene = Scene::default();
        legend.draw(&mut scene, Point::default(), &inks);
        let corner = whole.min + vec2(spare.max(0.0), -8.0);
        paint_through(
            ui.painter(),
            &scene,
            TSTransform::new(corner.to_vec2(), natural),
        );

        let place = whole
            .with_min_y(corner.y + Legend::HEIGHT * natural)
            .expand(6.0);
        let response = ui.allocate_rect(place, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Search tree"));
        figure.stretch_to(place.height() / natural);
        if self.dragged.1 != figure.current() {
            self.dragged.0 = Vec2::ZERO;
        }
        let mut moved = response.drag_delta();
        if let Some(pointer) = response.hover_pos() {
            let factor = ui.input_mut(|input| {
                let wheel = if is_large {
                    std::mem::take(&mut input.smooth_scroll_delta.y)
                } else {
                    0.0
                };
                input.zoom_delta() * (wheel / 300.0).exp()
            });
            if factor != 1.0 {
                let under = self.screen_from_tree(place, &figure, natural).inverse() * pointer;
                self.zoom_by(factor);
                moved += pointer - self.screen_from_tree(place, &figure, natural) * under;
            }
        }
        if moved != Vec2::ZERO {
            self.dragged = (self.dragged.0 + moved, figure.current());
        }

        let (mut scene, screen_from_tree) = (
            Scene::default(),
            self.screen_from_tree(place, &figure, natural),
        );
        let visible = screen_from_tree.inverse() * place;
        figure.draw_levels(
            &mut scene,
            Point::default(),
            visible.top()..visible.bottom(),
            &inks,
        );
        paint_through(&ui.painter_at(place), &scene, screen_from_tree);
        let pointed = response
            .hover_pos()
            .and_then(|pointer| figure.key_at(point(screen_from_tree.inverse() * pointer)));
        if pointed.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        (self, pointed.filter(|_| response.clicked()))
    }

    /// Centred if it fits; otherwise with the current node in view, and no empty margin.
    fn screen_from_tree(self, place: Rect, figure: &TreeFigure, natural: f32) -> TSTransform {
        let (scale, room) = (natural * self.zoom, place.size());
        let (whole, current) = (
            vec2(figure.width, figure.height) * scale,
            pos(figure.current()).to_vec2() * scale,
        );
        let following =
            (room * vec2(0.5, 0.6) - current).clamp((room - whole).min(Vec2::ZERO), Vec2::ZERO);
        let centring = vec2(((room.x - whole.x) / 2.0).max(0.0), 0.0);
        TSTransform::new(
            place.min.to_vec2() + following + centring + self.dragged.0,
            scale,
        )
    }
}
