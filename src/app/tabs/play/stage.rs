//! The board, and the tools above it.

use eframe::egui::{Align, Id, Layout, TextWrapMode, Ui, vec2};
use strum::IntoEnumIterator;

use super::{
    commands::{Assist, PlayCommand},
    state::{Play, PlayControls, PlayInput},
};
use crate::{
    app::{
        controls::button,
        state::AppState,
        style::{self, CONTROL_HEIGHT},
        widgets::{
            self,
            board::{self, BoardView, Gesture},
        },
    },
    diagram::{Diagram, Note, Tone},
    export::diagram_of,
    game::Board,
};

const CELEBRATION_SECONDS: f64 = 0.9;
/// What the tools need to stand in one row at their ease.
const TOOLS_WIDTH: f32 = 540.0;
/// Below this, they take two rows.
const CRAMPED_TOOLS_WIDTH: f32 = 465.0;
/// More lines than this to one square would be a tangle.
const MOST_ATTACKS_SHOWN: usize = 4;

impl Play {
    pub(super) fn stage(&self, ui: &mut Ui, state: &AppState, controls: &PlayControls) {
        let room = ui.available_size();
        let rows = if room.x < CRAMPED_TOOLS_WIDTH {
            2.0
        } else {
            1.0
        };
        let side = board::side_within(
            room - vec2(0.0, rows * (CONTROL_HEIGHT + ui.spacing().item_spacing.y)),
        );
        let width = side.max(TOOLS_WIDTH).min(room.x);
        ui.horizontal(|ui| {
            ui.add_space((room.x - width) / 2.0);
            let layout =
                Layout::left_to_right(Align::Center).with_main_wrap(width < CRAMPED_TOOLS_WIDTH);
            ui.allocate_ui_with_layout(vec2(width, CONTROL_HEIGHT), layout, |ui| {
                self.tools(ui, state, controls)
            });
        });

        let (board, now) = (state.game.board(), ui.input(|input| input.time));
        let widget = board::Board {
            id: Id::unique("game"),
            view: &self.view,
            size: board.size(),
            side,
            movable: &self.movable(board),
            preferences: &state.preferences,
            is_home: true,
        };
        let celebration = self.solved_since.map(|since| {
            if state.preferences.motion {
                (now - since) / CELEBRATION_SECONDS
            } else {
                1.0
            }
        });
        if celebration.is_some_and(|progress| progress < 1.0) {
            ui.ctx().request_repaint();
        }
        let response = widget.show(ui, |view| {
            let board = self.board_in_hand(view, board);
            let mut diagram = self.picture_of(&board, state);
            self.point_out(&mut diagram, view, &board, state);
            diagram.notes.extend(
                celebration
                    .filter(|_| board.position.is_solved())
                    .map(|progress| Note::Solved(progress.min(1.0) as f32)),
            );
            diagram
        });
        if let Some(response) = response {
            controls.send(PlayInput::Board(response));
        }
    }

    fn tools(&self, ui: &mut Ui, state: &AppState, controls: &PlayControls) {
        let width = ui.available_width();
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.x = if width < TOOLS_WIDTH { 3.0 } else { 6.0 };
        if width < TOOLS_WIDTH {
            ui.spacing_mut().button_padding.x = 6.0;
        }
        controls.act(widgets::size_box(ui, state.game.size()));
        if width < CRAMPED_TOOLS_WIDTH {
            ui.end_row();
        } else {
            ui.add_space(6.0);
        }
        controls.add(ui, button(PlayCommand::Undo));
        controls.add(ui, button(PlayCommand::Redo));
        let clear = if state.game.board().puzzle.is_some() {
            "Restart"
        } else {
            "Clear"
        };
        controls.add(ui, button(PlayCommand::Clear).text(clear));
        let assists = |ui: &mut Ui| {
            widgets::popover(
                ui,
                widgets::TextButton::new(
                    "Assists",
                    Some(crate::app::icon::Icon::Sliders),
                    widgets::ButtonKind::Normal,
                ),
                |ui| {
                    for assist in Assist::iter() {
                        controls.item(ui, PlayCommand::Assist(assist));
                    }
                    if state.game.board().puzzle.is_some() {
                        ui.label(style::small("In a puzzle, the last two count as a hint."));
                    }
                },
            )
        };
        if width < CRAMPED_TOOLS_WIDTH {
            controls.add(ui, button(PlayCommand::Draw));
            assists(ui);
            return;
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            assists(ui);
            controls.add(ui, button(PlayCommand::Draw));
        });
    }

    /// As it is exported.
    pub(super) fn picture_of(&self, board: &Board, state: &AppState) -> Diagram {
        Diagram {
            // On a solved board every free square is attacked, and shading them says nothing.
            shade_attacks: state.preferences.shading && !board.position.is_solved(),
            show_clashes: state.preferences.clashes,
            heat: self
                .heat
                .map()
                .filter(|_| board.position == *state.game.position())
                .cloned(),
            ..diagram_of(board)
        }
    }

    fn point_out(&self, diagram: &mut Diagram, view: &BoardView, board: &Board, state: &AppState) {
        let advice = self.advice(view, board, state);
        let coach_points = !advice.notes.is_empty();
        let notes = &mut diagram.notes;
        notes.extend(advice.notes);
        if self.pen.is_in_hand {
            notes.extend(self.pen.tail.map(|tail| Note::Pointed(tail, Tone::Accent)));
            let arrow = self
                .pen
                .tail
                .and(view.pointed())
                .and_then(|head| self.pen.drawing_for(&Gesture::Click(head)));
            diagram.drawings.extend(arrow);
        } else if let Some(Gesture::Move { from, to }) = view.pending() {
            if !board.position.queens().contains(from) {
                notes.push(Note::Ghost(from, Tone::Plain));
            }
            notes.extend(to.map(|to| Note::Pointed(to, Tone::Accent)));
        } else if coach_points && view.keyboard_leads() {
            // The cursor only rests where it was left.
        } else if let Some((target, attackers)) = self.threat(view, board, state) {
            notes.push(Note::Ghost(target, Tone::Danger));
            notes.extend(
                attackers
                    .into_iter()
                    .take(MOST_ATTACKS_SHOWN)
                    .map(|attacker| Note::Attack { attacker, target }),
            );
        } else if let Some(square) = self.previewed(view, board, state) {
            notes.push(Note::Ghost(square, Tone::Plain));
            // Its lines would bury what the coach points at.
            notes.extend((!coach_points).then_some(Note::Reach(square)));
        }
    }
}
