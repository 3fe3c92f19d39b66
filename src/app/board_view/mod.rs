//! The board widget. It is handed a diagram and reports gestures; it knows no rules.

mod access;
mod camera;

use eframe::egui::{
    CursorIcon, EventFilter, FocusDirection, Id, Key, PointerButton, Pos2, Rect, Response, Sense,
    Ui, Vec2, emath::GuiRounding, emath::TSTransform, vec2,
};

use self::camera::Camera;
use super::{
    command::{Command, Heading},
    desk::Desk,
    painter::{area, point},
    style::{MOTION_SECONDS, Palette},
};
use crate::{
    board::{Position, Size, Square, SquareSet},
    diagram::{Diagram, Glyph, Note, Scene, draw_coordinates},
};

/// Whichever board is on show: one stop for the Tab key.
pub fn id() -> Id {
    Id::unique("board")
}

/// The largest square in the area that leaves room for coordinates.
pub fn frame_in(area: Rect) -> Rect {
    let inner = Rect::from_min_max(area.min + vec2(40.0, 2.0), area.max - vec2(20.0, 34.0));
    let side = inner.size().min_elem().max(16.0).floor();
    let left = (area.center().x - side / 2.0).max(inner.left());
    Rect::from_min_size(
        Pos2::new(left, inner.center().y - side / 2.0).round(),
        Vec2::splat(side),
    )
}

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Click(Square),
    ShiftClick(Square),
    /// With no square to go to, the queen was dropped off the board.
    Move {
        from: Square,
        to: Option<Square>,
    },
    /// The squares that the secondary button passed over, in order.
    Stroke(Vec<Square>),
}

#[derive(Default)]
enum Grip {
    #[default]
    None,
    /// By the pointer.
    Queen(Square),
    /// By the keyboard.
    Carried(Square),
    Stroke(Vec<Square>),
    /// Pans if the board is zoomed, and otherwise counts as an unsteady click.
    Free(Option<Square>),
}

/// What the user is doing to the board in this frame.
pub struct Handling {
    response: Response,
    frame: Rect,
    /// Finished.
    pub gesture: Option<Gesture>,
    /// What would happen if the button were let go now.
    pub pending: Option<Gesture>,
    /// Under the pointer, or the keyboard's cursor if that was used last.
    pub pointed: Option<Square>,
}

#[derive(Default)]
pub struct BoardView {
    camera: Camera,
    cursor: Square,
    pub keyboard_leads: bool,
    /// Until the pointer is first used, the cursor shows where the keys would act.
    cursor_is_hidden: bool,
    grip: Grip,
    shown: Option<Position>,
    arrivals: Option<(SquareSet, f64)>,
}

impl BoardView {
    /// For a board that is there to be looked at first: the cursor appears with the first key.
    pub fn without_cursor() -> Self {
        Self {
            cursor_is_hidden: true,
            ..Self::default()
        }
    }

    pub fn is_zoomed(&self) -> bool {
        self.camera.is_zoomed()
    }

    fn cursor(&self, size: Size) -> Square {
        Square::new(
            self.cursor.row().min(size.get() - 1),
            self.cursor.column().min(size.get() - 1),
        )
    }

    /// Takes the commands that move the cursor or the camera, and turns those on a square into gestures.
    pub fn obey(&mut self, command: Command, size: Size, movable: &SquareSet) -> Option<Gesture> {
        let cursor = self.cursor(size);
        let carried = if let Grip::Carried(from) = self.grip {
            Some(from)
        } else {
            None
        };
        let mut gesture = None;
        match command {
            Command::Cursor(heading) => {
                let (down, right) = match heading {
                    Heading::Up => (-1, 0),
                    Heading::Down => (1, 0),
                    Heading::Left => (0, -1),
                    Heading::Right => (0, 1),
                };
                self.cursor = cursor.offset(down, right, size).unwrap_or(cursor);
                self.camera.reveal(self.cursor, size);
            }
            Command::Carry | Command::ToggleQueen if carried.is_some() => {
                gesture = carried.map(|from| Gesture::Move {
                    from,
                    to: Some(cursor),
                })
            }
            Command::Carry if movable.contains(cursor) => self.grip = Grip::Carried(cursor),
            Command::ToggleQueen => gesture = Some(Gesture::Click(cursor)),
            Command::Block => gesture = Some(Gesture::ShiftClick(cursor)),
            Command::Mark => gesture = Some(Gesture::Stroke(vec![cursor])),
            _ => {
                self.camera.obey(command, cursor, size);
                self.grip = Grip::None;
                return None;
            }
        }
        if gesture.is_some() {
            self.grip = Grip::None;
        }
        (self.keyboard_leads, self.cursor_is_hidden) = (true, false);
        gesture
    }

    /// The first half of a frame. What the caller does about it shows in the second, `paint`.
    pub fn handle(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        size: Size,
        movable: &SquareSet,
        desk: &Desk,
    ) -> Handling {
        let frame = frame_in(area).round_to_pixels(ui.pixels_per_point());
        let response = ui.interact(frame, id(), Sense::click_and_drag());
        keep_keyboard(ui, &response, desk);
        self.cursor = self.cursor(size);
        let holds_nothing =
            matches!(self.grip, Grip::Queen(from) | Grip::Carried(from) if !movable.contains(from));
        if self.camera.fit(size) || holds_nothing {
            self.grip = Grip::None;
        }
        self.camera.follow_wheel(ui, &response, size);
        if response.gained_focus()
            && matches!(
                response.focused_via(),
                Some(FocusDirection::Next | FocusDirection::Previous)
            )
        {
            self.cursor_is_hidden = false;
        }
        if response.hovered()
            && ui.input(|input| input.pointer.is_moving() || input.pointer.any_down())
        {
            self.keyboard_leads = false;
        }

        let placement = self.camera.placement(frame, size);
        let square_at = |pos: Pos2| {
            placement
                .square_at(point(pos), size)
                .filter(|_| frame.contains(pos))
        };
        let (origin, latest, shift) = ui.input(|input| {
            (
                input.pointer.press_origin(),
                input.pointer.latest_pos(),
                input.modifiers.shift,
            )
        });
        let under = response
            .interact_pointer_pos()
            .or(latest)
            .and_then(square_at);
        let click = |square| {
            if shift {
                Gesture::ShiftClick(square)
            } else {
                Gesture::Click(square)
            }
        };
        if response.drag_started() {
            let start = origin.and_then(square_at);
            self.grip = match start {
                Some(start) if response.dragged_by(PointerButton::Secondary) => {
                    Grip::Stroke(vec![start])
                }
                _ if !response.dragged_by(PointerButton::Primary) => Grip::Free(None),
                Some(start) if movable.contains(start) => Grip::Queen(start),
                _ => Grip::Free(start.filter(|_| !self.is_zoomed())),
            };
        }
        let mut pending = match &mut self.grip {
            Grip::None => None,
            Grip::Queen(from) => Some(Gesture::Move {
                from: *from,
                to: under,
            }),
            Grip::Carried(from) => Some(Gesture::Move {
                from: *from,
                to: Some(self.cursor),
            }),
            Grip::Stroke(squares) => {
                under
                    .into_iter()
                    .for_each(|square| extend_stroke(squares, square));
                Some(Gesture::Stroke(squares.clone()))
            }
            Grip::Free(_) => {
                self.camera.pan(response.drag_delta() / frame.width());
                None
            }
        };

        let gesture = if response.drag_stopped() {
            match std::mem::take(&mut self.grip) {
                Grip::Free(start) if start == under => start.map(click),
                _ => pending.take(),
            }
        } else if response.secondary_clicked() {
            under.map(|square| Gesture::Stroke(vec![square]))
        } else if response.clicked_by(PointerButton::Primary) {
            (self.grip, pending) = (Grip::None, None);
            under.map(click)
        } else {
            access::activated(ui, size, self.cursor(size)).map(Gesture::Click)
        };
        if let (Some(_), Some(square)) = (
            &gesture,
            under.filter(|_| response.interact_pointer_pos().is_some()),
        ) {
            (self.cursor, self.cursor_is_hidden) = (square, true);
        }
        if matches!(self.grip, Grip::Queen(_)) {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        }
        let hovered = under.filter(|_| response.hovered() && matches!(self.grip, Grip::None));
        let pointed = if self.keyboard_leads {
            Some(self.cursor(size))
        } else {
            hovered
        };
        Handling {
            response,
            frame,
            gesture,
            pending,
            pointed,
        }
    }

    pub fn paint(
        &mut self,
        ui: &mut Ui,
        handling: &Handling,
        mut diagram: Diagram,
        has_cursor: bool,
        desk: &mut Desk,
    ) {
        let (size, frame) = (diagram.size(), handling.frame);
        let placement = self.camera.placement(frame, size);
        access::describe(
            ui,
            &handling.response,
            &diagram,
            placement,
            self.cursor(size),
        );
        if has_cursor && handling.response.has_focus() && !self.cursor_is_hidden {
            diagram.notes.push(Note::Cursor(self.cursor(size)));
        }
        if desk.settings.motion && has_cursor {
            diagram
                .notes
                .extend(self.arrivals(ui, &diagram.position, handling));
        }

        let (mut board, mut around) = (Scene::default(), Scene::default());
        diagram.draw(&mut board, placement, desk.settings.board_theme);
        let inks = Palette::of(ui).inks;
        draw_coordinates(
            &mut around,
            &diagram,
            placement,
            area(frame),
            13.0,
            inks.weak,
        );
        if let (Some(Gesture::Move { to: None, .. }), Some(pointer)) =
            (&handling.pending, ui.ctx().pointer_latest_pos())
        {
            around.stamp(
                Glyph::Queen,
                placement.cell.clamp(24.0, 120.0),
                inks.weak.faded(0.6),
                [point(pointer)],
            );
        }
        desk.painter
            .paint(&ui.painter_at(frame), &board, TSTransform::IDENTITY);
        desk.painter
            .paint(ui.painter(), &around, TSTransform::IDENTITY);
    }

    /// Animation is the difference of two positions.
    fn arrivals(&mut self, ui: &Ui, position: &Position, handling: &Handling) -> Option<Note> {
        let now = ui.input(|input| input.time);
        if self.shown.as_ref() != Some(position) {
            let before = self
                .shown
                .replace(position.clone())
                .filter(|before| before.size() == position.size() && handling.pending.is_none());
            self.arrivals =
                before.map(|before| (position.queens().without(before.queens()).collect(), now));
        }
        self.arrivals
            .take_if(|(_, since)| now - *since >= f64::from(MOTION_SECONDS));
        let (squares, since) = self.arrivals.as_ref()?;
        ui.ctx().request_repaint();
        Some(Note::Arriving(
            squares.clone(),
            (now - since) as f32 / MOTION_SECONDS,
        ))
    }
}

/// The board has the keyboard whenever nothing else does, and gives it up to a dialog.
fn keep_keyboard(ui: &Ui, response: &Response, desk: &Desk) {
    let is_tabbing = ui.input(|input| input.key_pressed(Key::Tab));
    if !desk.board_may_take_focus {
        response.surrender_focus();
    } else if ui.memory(|memory| memory.focused().is_none())
        && !is_tabbing
        && !ui.ctx().any_popup_open()
    {
        response.request_focus();
    }
    let filter = EventFilter {
        tab: false,
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: true,
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), filter));
}

/// A quick pointer skips squares between two frames; the stroke does not.
fn extend_stroke(squares: &mut Vec<Square>, to: Square) {
    let Some(&from) = squares.last() else { return };
    let steps = from
        .row()
        .abs_diff(to.row())
        .max(from.column().abs_diff(to.column()));
    let between = |from: usize, to: usize, step: usize| {
        (from * (steps - step) + to * step + steps / 2) / steps
    };
    squares.extend((1..=steps).map(|step| {
        Square::new(
            between(from.row(), to.row(), step),
            between(from.column(), to.column(), step),
        )
    }));
}
