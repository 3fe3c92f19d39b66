//! How a board is being looked at and handled, and what the keys and the pointer do to that.

use eframe::egui::{Event, FocusDirection, PointerButton, Pos2, Response, Ui, os::OperatingSystem};

use super::{access, camera::Camera, command::BoardCommand};
use crate::{
    app::{command::CommandState, widgets::painter::point},
    board::{Size, Square},
    diagram::Placement,
};

const ZOOM_STEP: f32 = 1.6;

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Click(Square),
    ShiftClick(Square),
    /// With no square to go to, it was dropped off the board.
    Move {
        from: Square,
        to: Option<Square>,
    },
    /// The squares that a crossing drag passed over, in order.
    Stroke(Vec<Square>),
}

/// Whether a drag that starts on the square takes hold of something.
pub type Movable<'a> = &'a dyn Fn(Square) -> bool;

#[derive(Clone, Default, PartialEq)]
enum Drag {
    #[default]
    None,
    /// The pointer holds the queen of this square.
    Dragged(Square),
    /// The keyboard holds the queen of this square.
    Carried(Square),
    Stroke(Vec<Square>),
    /// Pans if the board is zoomed, and otherwise counts as an unsteady click.
    Free(Option<Square>),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum InputSource {
    #[default]
    Nobody,
    /// The pointer, which is over this square.
    Pointer(Square),
    Keyboard,
}

#[derive(Clone, Default, PartialEq)]
pub struct BoardView {
    camera: Camera,
    cursor: Square,
    input_source: InputSource,
    grip: Drag,
    has_focus: bool,
    /// Whether a drag over free squares is a stroke, unless it pans.
    crosses_on_drag: bool,
}

impl BoardView {
    pub fn with_crossing_drags() -> Self {
        Self {
            crosses_on_drag: true,
            ..Self::default()
        }
    }

    pub fn is_zoomed(&self) -> bool {
        self.camera.is_zoomed()
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn keyboard_leads(&self) -> bool {
        self.input_source == InputSource::Keyboard
    }

    /// The square under the pointer, or under the cursor if a key was used last.
    pub fn pointed(&self) -> Option<Square> {
        match self.input_source {
            InputSource::Pointer(square) => Some(square),
            InputSource::Keyboard if self.has_focus => Some(self.cursor),
            InputSource::Keyboard | InputSource::Nobody => None,
        }
    }

    /// What would happen if what is held were let go now.
    pub fn pending(&self) -> Option<Gesture> {
        match &self.grip {
            &Drag::Dragged(from) | &Drag::Carried(from) => Some(Gesture::Move {
                from,
                to: self.pointed(),
            }),
            Drag::Stroke(squares) => Some(Gesture::Stroke(squares.clone())),
            Drag::None | Drag::Free(_) => None,
        }
    }

    /// Puts back what is held, and says whether anything was.
    pub fn let_go(&mut self) -> bool {
        std::mem::take(&mut self.grip) != Drag::None
    }

    /// Forgets whatever belonged to a board of another size, or to a queen that has gone.
    pub fn follow(&mut self, size: Size, movable: Movable) {
        if self.camera.fit(size) {
            let last = size.get() - 1;
            self.cursor = Square::new(self.cursor.row().min(last), self.cursor.column().min(last));
            self.grip = Drag::None;
            if !self.keyboard_leads() {
                self.input_source = InputSource::Nobody;
            }
        }
        if matches!(self.grip, Drag::Dragged(from) | Drag::Carried(from) if !movable(from)) {
            self.grip = Drag::None;
        }
    }

    pub fn command_state(&self, command: BoardCommand, size: Size) -> CommandState {
        use BoardCommand::*;
        match command {
            ZoomIn | ZoomOut | ZoomToFit if !Camera::can_zoom(size) => CommandState::Hidden,
            ZoomOut | ZoomToFit => CommandState::enabled_if(self.camera.is_zoomed()),
            Up | Down | Left | Right | Click | Carry | Mark | Block | ZoomIn => {
                CommandState::Enabled
            }
        }
    }

    /// Moves the cursor or the camera, and turns a command on a square into a gesture.
    pub fn run_command(
        &mut self,
        command: BoardCommand,
        size: Size,
        movable: Movable,
    ) -> Option<Gesture> {
        self.follow(size, movable);
        let cursor = self.cursor;
        let gesture = match (command, &self.grip) {
            (BoardCommand::Up, _) => return self.step(-1, 0, size),
            (BoardCommand::Down, _) => return self.step(1, 0, size),
            (BoardCommand::Left, _) => return self.step(0, -1, size),
            (BoardCommand::Right, _) => return self.step(0, 1, size),
            (BoardCommand::ZoomIn, _) => return self.zoom(ZOOM_STEP),
            (BoardCommand::ZoomOut, _) => return self.zoom(1.0 / ZOOM_STEP),
            (BoardCommand::ZoomToFit, _) => return self.zoom(0.0),
            (BoardCommand::Carry | BoardCommand::Click, &Drag::Carried(from)) => {
                Some(Gesture::Move {
                    from,
                    to: Some(cursor),
                })
            }
            (BoardCommand::Carry, _) => None,
            (BoardCommand::Click, _) => Some(Gesture::Click(cursor)),
            (BoardCommand::Block, _) => Some(Gesture::ShiftClick(cursor)),
            (BoardCommand::Mark, _) => Some(Gesture::Stroke(vec![cursor])),
        };
        self.input_source = InputSource::Keyboard;
        self.grip = match gesture {
            None if movable(cursor) => Drag::Carried(cursor),
            _ => Drag::None,
        };
        gesture
    }

    fn step(&mut self, down: isize, right: isize, size: Size) -> Option<Gesture> {
        self.cursor = self.cursor.offset(down, right, size).unwrap_or(self.cursor);
        self.camera.reveal(self.cursor, size);
        self.input_source = InputSource::Keyboard;
        None
    }

    fn zoom(&mut self, factor: f32) -> Option<Gesture> {
        self.camera.zoom_on(self.cursor, factor);
        None
    }

    pub(super) fn cursor(&self) -> Square {
        self.cursor
    }

    pub(super) fn placement(&self, response: &Response, size: Size) -> Placement {
        self.camera.placement(response.rect, size)
    }

    /// Takes in this frame's pointer, and gives the gesture that it has finished.
    pub(super) fn sense(
        &mut self,
        ui: &Ui,
        response: &Response,
        size: Size,
        movable: Movable,
    ) -> Option<Gesture> {
        self.has_focus = response.has_focus();
        self.camera.follow_wheel(ui, response, size);
        let placement = self.placement(response, size);
        let square_at = |pos: Pos2| {
            placement
                .square_at(point(pos), size)
                .filter(|_| response.rect.contains(pos))
        };
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let under = pointer.and_then(square_at);
        self.choose_input_source(ui, response, under);

        let (origin, held) = ui.input(|input| (input.pointer.press_origin(), input.modifiers));
        let ctrl_is_secondary = held.ctrl && ui.ctx().os() == OperatingSystem::Mac;
        let click = |square| match held.shift {
            _ if ctrl_is_secondary => Gesture::Stroke(vec![square]),
            true => Gesture::ShiftClick(square),
            false => Gesture::Click(square),
        };
        if response.drag_started() {
            self.grip = match origin.and_then(square_at) {
                Some(start)
                    if ctrl_is_secondary || response.dragged_by(PointerButton::Secondary) =>
                {
                    Drag::Stroke(vec![start])
                }
                _ if !response.dragged_by(PointerButton::Primary) => Drag::Free(None),
                Some(start) if movable(start) => Drag::Dragged(start),
                start => Drag::Free(start.filter(|_| !self.camera.is_zoomed())),
            };
        }
        if let Drag::Free(Some(start)) = self.grip
            && self.crosses_on_drag
            && under.is_some_and(|under| under != start)
        {
            self.grip = Drag::Stroke(vec![start]);
        }
        match (&mut self.grip, under) {
            (Drag::Stroke(squares), Some(under)) => extend_stroke(squares, under),
            (Drag::Free(_), _) => self
                .camera
                .pan(response.drag_delta() / response.rect.width()),
            _ => {}
        }

        let gesture = if response.drag_stopped() {
            match self.grip {
                Drag::Free(start) if start == under => start.map(click),
                _ => self.pending(),
            }
        } else if response.secondary_clicked() {
            under.map(|square| Gesture::Stroke(vec![square]))
        } else if response.clicked_by(PointerButton::Primary) {
            under.map(click)
        } else {
            return access::activated(ui, response.id, size, self.cursor).map(Gesture::Click);
        };
        self.grip = Drag::None;
        self.cursor = under.unwrap_or(self.cursor);
        gesture
    }

    fn choose_input_source(&mut self, ui: &Ui, response: &Response, under: Option<Square>) {
        let is_pointers =
            |event: &Event| matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. });
        let pointer_acted = ui.input(|input| input.events.iter().any(is_pointers));
        let was_tabbed_to = response.gained_focus()
            && matches!(
                response.focused_via(),
                Some(FocusDirection::Next | FocusDirection::Previous)
            );
        // A queen that the keyboard carries is not the pointer's to drop.
        if was_tabbed_to
            || matches!(self.grip, Drag::Carried(_)) && !response.is_pointer_button_down_on()
        {
            self.input_source = InputSource::Keyboard;
        } else if pointer_acted || !self.keyboard_leads() {
            self.input_source = under.map_or(InputSource::Nobody, InputSource::Pointer);
        }
    }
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
