//! The lesson's board.

use eframe::egui::{Id, Ui, Vec2};

use super::Screen;
use crate::{
    app::{
        tabs::learn::update::Input,
        widgets::board::{BoardView, BoardWidget, side_within},
    },
    diagram::{Annotation, Diagram, Emphasis},
    lesson::{Quiz, QuizStage, Run},
};

/// The width, labels included, of the largest board that fits in the room.
pub fn width_within(room: Vec2) -> f32 {
    let labels = room.x - side_within(Vec2::new(room.x, f32::INFINITY));
    side_within(room) + labels
}

/// As large as fits in the room. A rival's board can only be looked at.
pub fn show(ui: &mut Ui, screen: Screen, run: &Run, room: Vec2) {
    let learn = screen.learn;
    let is_own = run.lesson().method() == learn.preferences.method;
    let board = BoardWidget {
        id: Id::unique(("lesson's board", is_own)),
        view: if is_own {
            &learn.board
        } else {
            &BoardView::default()
        },
        size: run.lesson().size(),
        side: side_within(room),
        movable: &|_| false,
        preferences: &screen.state.preferences,
        is_home: is_own,
    };
    let response = board.show(ui, |view| {
        let mut diagram = run.diagram(screen.labels(run));
        match learn.playback.quiz().map(Quiz::stage) {
            // A queen's lines would give the answer away.
            Some(QuizStage::Asking(question)) => {
                hide_lines(&mut diagram);
                let subject = question.subject.filter(|_| is_own);
                diagram
                    .notes
                    .extend(subject.map(|square| Annotation::Pointed(square, Emphasis::Accent)));
            }
            _ => show_lines_of_pointed_queen(&mut diagram, view),
        }
        diagram
    });
    if is_own && let Some(response) = response {
        screen.controls.send(Input::Board(response));
    }
}

fn hide_lines(diagram: &mut Diagram) {
    diagram
        .notes
        .retain(|note| !matches!(note, Annotation::Reach(_)));
}

/// In place of those of the queen just placed.
fn show_lines_of_pointed_queen(diagram: &mut Diagram, view: &BoardView) {
    if let Some(square) = view.pointed()
        && diagram.position.queens().contains(square)
    {
        hide_lines(diagram);
        diagram.notes.push(Annotation::Reach(square));
    }
}
