//! The board widget. It is handed a diagram and reports gestures; it knows no rules.

mod access;
mod camera;
mod command;
mod view;

pub use command::BoardCommand;
use eframe::egui::{
    CursorIcon, Id, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, emath::GuiRounding, vec2,
};
pub use view::{BoardView, Gesture, Movable};

use super::{
    focus,
    painter::{area, paint, point},
};
use crate::{
    app::{
        preferences::Preferences,
        style::{MOTION_SECONDS, Palette},
    },
    board::{Position, Size, SquareSet},
    diagram::{Annotation, BoardTheme, Diagram, Glyph, Placement, Scene, draw_coordinates},
};

/// For the labels, to the left of a board and below it. It is kept on the right too, for balance.
const GUTTER: f32 = 30.0;
/// The width of the frame around a board.
pub const FRAME: f32 = 5.0;

/// The side of the largest board that fits in the room with its labels.
pub fn side_within(room: Vec2) -> f32 {
    (room - vec2(2.0 * GUTTER, GUTTER))
        .min_elem()
        .max(16.0)
        .floor()
}

pub struct BoardWidget<'a> {
    /// The id by which `Action::Focus` reaches the board.
    pub id: Id,
    pub view: &'a BoardView,
    pub size: Size,
    /// The side of the board without its labels. It is centred in the width that there is.
    pub side: f32,
    pub movable: Movable<'a>,
    pub preferences: &'a Preferences,
    /// Whether it has the keyboard whenever nothing else does.
    pub is_home: bool,
}

/// What the user did to a board in one frame.
pub struct BoardResponse {
    /// The view that replaces the one handed in.
    pub view: BoardView,
    pub gesture: Option<Gesture>,
}

impl BoardWidget<'_> {
    /// The diagram is made once the pointer is known, so that it can show where that is.
    pub fn show(
        self,
        ui: &mut Ui,
        diagram: impl FnOnce(&BoardView) -> Diagram,
    ) -> Option<BoardResponse> {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), self.side + GUTTER));
        let corner = room.center_top() + vec2(-self.side / 2.0, FRAME);
        let frame = Rect::from_min_size(
            corner.round_to_pixels(ui.pixels_per_point()),
            Vec2::splat(self.side),
        );
        let response = ui.interact(frame, self.id, Sense::click_and_drag());
        focus::claim(&response, self.id);
        if self.is_home {
            focus::make_home(ui, &response);
        }
        focus::make_surface(&response);

        let mut before = self.view.clone();
        before.follow(self.size, self.movable);
        let mut view = before.clone();
        let gesture = view.sense(ui, &response, self.size, self.movable);
        // Until the gesture is applied, a queen that was let go must not jump back.
        let shown = if gesture.is_some() { &before } else { &view };
        self.paint(ui, &response, shown, diagram(shown));
        (gesture.is_some() || view != *self.view).then_some(BoardResponse { view, gesture })
    }

    fn paint(&self, ui: &mut Ui, response: &Response, view: &BoardView, mut diagram: Diagram) {
        let at = view.placement(response, self.size);
        access::describe(ui, response, &diagram, at, view.cursor());
        if response.has_focus() && view.keyboard_leads() {
            diagram.notes.push(Annotation::Cursor(view.cursor()));
        }
        let pending = view.pending();
        if self.preferences.motion {
            diagram
                .notes
                .extend(arrivals(ui, self.id, &diagram.position, pending.is_some()));
        }

        let (mut board, mut around) = (Scene::default(), Scene::default());
        diagram.draw(&mut board, at, self.preferences.board_theme);
        let weak = Palette::of(ui).inks.weak;
        draw_coordinates(
            &mut around,
            &diagram,
            at,
            area(response.rect.expand(FRAME - 2.0)),
            13.0,
            weak,
        );
        if let (Some(Gesture::Move { from, to }), Some(pointer)) =
            (pending, response.interact_pointer_pos())
        {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            if to.is_none()
                && !diagram.position.queens().contains(from)
                && diagram.drawings.is_empty()
            {
                around.stamp(
                    Glyph::Queen,
                    at.cell.clamp(24.0, 120.0),
                    weak.faded(0.6),
                    [point(pointer)],
                );
            }
        }
        let palette = Palette::of(ui);
        let frame = if ui.visuals().dark_mode {
            palette.hover
        } else {
            palette.line
        };
        ui.painter()
            .rect_filled(response.rect.expand(FRAME), 7, frame);
        paint(&ui.painter_at(response.rect), &board);
        paint(ui.painter(), &around);
    }
}

/// The position drawn last, the queens that were new in it, and when they came.
#[derive(Clone)]
struct ArrivalAnimation {
    position: Position,
    queens: SquareSet,
    since: f64,
}

/// Animation is the difference of two positions.
fn arrivals(ui: &Ui, id: Id, position: &Position, is_in_hand: bool) -> Option<Annotation> {
    let now = ui.input(|input| input.time);
    let arrivals = match ui.data(|data| data.get_temp::<ArrivalAnimation>(id)) {
        Some(last) if last.position == *position => last,
        last => {
            let before = last.filter(|last| last.position.size() == position.size() && !is_in_hand);
            let queens = before.map(|before| {
                position
                    .queens()
                    .without(before.position.queens())
                    .collect()
            });
            let new = ArrivalAnimation {
                position: position.clone(),
                queens: queens.unwrap_or_default(),
                since: now,
            };
            ui.data_mut(|data| data.insert_temp(id, new.clone()));
            new
        }
    };
    let progress = (now - arrivals.since) as f32 / MOTION_SECONDS;
    (progress < 1.0 && !arrivals.queens.is_empty()).then(|| {
        ui.ctx().request_repaint();
        Annotation::Arriving(arrivals.queens, progress)
    })
}

/// A small board that is a button, or without a diagram the empty place for one.
pub fn thumbnail(
    ui: &mut Ui,
    side: f32,
    diagram: Option<&Diagram>,
    name: &str,
    is_chosen: bool,
    theme: BoardTheme,
) -> Response {
    let sense = if diagram.is_some() {
        Sense::click()
    } else {
        Sense::hover()
    };
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), sense);
    let palette = Palette::of(ui);
    let Some(diagram) = diagram else {
        ui.painter().rect_filled(rect, 4, palette.card);
        return response;
    };
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if ui.is_rect_visible(rect) {
        let mut scene = Scene::default();
        let diagram = Diagram {
            is_thumbnail: true,
            ..diagram.clone()
        };
        diagram.draw(
            &mut scene,
            Placement::filling(point(rect.min), side, diagram.size()),
            theme,
        );
        let edge = match is_chosen {
            _ if response.has_focus() => Some(palette.inks.text),
            true => Some(palette.inks.accent),
            false => response.hovered().then_some(palette.inks.line),
        };
        if let Some(edge) = edge {
            scene.outline(area(rect.expand(2.5)), 4.0, 2.0, edge);
        }
        paint(ui.painter(), &scene);
    }
    response.on_hover_text(name)
}
