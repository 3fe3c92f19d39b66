//! The game's board under its toolbar, or the cover of a paused puzzle.

use std::cell::OnceCell;

use eframe::egui::{Align, Id, Layout, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use super::{Screen, toolbar};
use crate::{
    app::{
        icon::Icon,
        style::{self, CONTROL_HEIGHT, Palette},
        tabs::play::{
            advice::Advice,
            commands::{Input, PlayCommand},
            exports::assisted_diagram,
            gestures,
            state::{Celebration, PlayMode},
        },
        widgets::{
            ButtonKind, TextButton,
            board::{self, BoardView, Gesture},
        },
    },
    diagram::{Annotation, Diagram, Emphasis},
    game::Board,
};

const CELEBRATION_SECONDS: f64 = 0.9;
const NARROWEST_TOOLBAR: f32 = 340.0;

/// The board as it is drawn in this frame, with whatever the pointer holds.
pub struct ShownBoard {
    pub board: Board,
    pub advice: Advice,
}

pub fn show(ui: &mut Ui, screen: Screen, shown: &OnceCell<ShownBoard>) {
    let Screen {
        play,
        state,
        controls,
        ..
    } = screen;
    let room = ui.available_size();
    let toolbar_height = CONTROL_HEIGHT + ui.spacing().item_spacing.y;
    let side = board::side_within(room - vec2(0.0, toolbar_height));
    let width = (side + 2.0 * board::FRAME)
        .max(NARROWEST_TOOLBAR)
        .min(room.x);
    ui.horizontal(|ui| {
        ui.add_space((room.x - width) / 2.0);
        let layout = Layout::left_to_right(Align::Center);
        ui.allocate_ui_with_layout(vec2(width, CONTROL_HEIGHT), layout, |ui| {
            toolbar::show(ui, screen)
        });
    });
    if play.mode == PlayMode::Paused {
        return cover(ui, side, screen);
    }

    let widget = board::BoardWidget {
        id: Id::unique("game"),
        view: &play.board_view,
        size: state.game.size(),
        side,
        movable: &gestures::movable(&play.pen, state.game.board()),
        preferences: &state.preferences,
        is_home: true,
    };
    let celebration = celebration_progress(ui, screen);
    let response = widget.show(ui, |view| {
        let shown = shown.get_or_init(|| {
            let board = gestures::previewed_board(view, &play.pen, state.game.board());
            ShownBoard {
                advice: Advice::of(play, view, &board, state),
                board,
            }
        });
        let mut diagram = assisted_diagram(play, &shown.board, state);
        diagram.notes.extend(shown.advice.notes.iter().cloned());
        diagram.notes.extend(
            celebration
                .filter(|_| shown.board.is_solved())
                .map(Annotation::Solved),
        );
        diagram.tentative = shown.board.tentative_queens();
        add_what_is_held(&mut diagram, view, screen);
        diagram
    });
    if let Some(response) = response {
        controls.send(Input::Board(response));
    }
}

/// How far the celebration has run, from 0 to 1.
fn celebration_progress(ui: &Ui, screen: Screen) -> Option<f32> {
    let progress = match screen.play.celebration {
        Celebration::None => return None,
        Celebration::Since(since) if screen.state.preferences.motion => {
            (ui.input(|input| input.time) - since) / CELEBRATION_SECONDS
        }
        Celebration::Since(_) | Celebration::Over => 1.0,
    };
    if progress < 1.0 {
        ui.ctx().request_repaint();
    }
    Some(progress.min(1.0) as f32)
}

/// A queen that is being moved, or an arrow that is half drawn.
fn add_what_is_held(diagram: &mut Diagram, view: &BoardView, screen: Screen) {
    let pen = &screen.play.pen;
    if pen.is_in_hand {
        diagram.notes.extend(
            pen.tail
                .map(|tail| Annotation::Pointed(tail, Emphasis::Accent)),
        );
        let head = pen.tail.and(view.pointed());
        diagram
            .drawings
            .extend(head.and_then(|head| pen.drawing_for(&Gesture::Click(head))));
    } else if let Some(Gesture::Move { from, to }) = view.pending() {
        if !diagram.position.queens().contains(from) {
            diagram.notes.push(Annotation::Ghost(from, Emphasis::Plain));
        }
        diagram
            .notes
            .extend(to.map(|to| Annotation::Pointed(to, Emphasis::Accent)));
    }
}

fn cover(ui: &mut Ui, side: f32, screen: Screen) {
    let corner = ui.available_rect_before_wrap().center_top() + vec2(-side / 2.0, board::FRAME);
    let place = Rect::from_min_size(corner, Vec2::splat(side));
    ui.painter()
        .rect_filled(place.expand(board::FRAME), 10, Palette::of(ui).card);
    let middle = Rect::from_center_size(place.center(), vec2(side, 90.0));
    let builder = UiBuilder::new()
        .max_rect(middle)
        .layout(Layout::top_down(Align::Center));
    ui.scope_builder(builder, |ui| {
        ui.label(RichText::new("Paused").font(style::bold(27.0)));
        if ui
            .add(TextButton::new(
                "Continue",
                Some(Icon::Play),
                ButtonKind::Primary,
            ))
            .clicked()
        {
            screen.controls.send(PlayCommand::Pause);
        }
    });
}
