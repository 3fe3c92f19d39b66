//! The choice of the next puzzle.

use eframe::egui::{Id, Sides, Slider, Ui};

use crate::{
    app::{
        controls::button,
        state::AppState,
        style::{self, CONTROL_HEIGHT},
        tabs::play::{
            commands::PlayCommand,
            puzzles::{Puzzles, clock_face},
            state::{PlayControls, PlayInput, START_PUZZLE},
        },
        widgets::{self, focus},
    },
    board::Size,
    coach::{Level, PUZZLE_SIZES},
};

pub fn show(ui: &mut Ui, puzzles: &Puzzles, state: &AppState, controls: &PlayControls) {
    let (board, size, level) = (
        state.game.board(),
        puzzles.size(state),
        state.preferences.puzzle_level,
    );
    let best = match state
        .records
        .puzzles
        .best_times
        .get(&(size, level))
        .copied()
    {
        Some(time) => format!("Best {level} {size}: {}", clock_face(time)),
        None => format!("No best {level} {size} yet"),
    };
    ui.separator();
    widgets::section(
        ui,
        if board.puzzle.is_some() {
            "Another puzzle"
        } else {
            "New puzzle"
        },
        &best,
    );
    if let Some(level) = widgets::segmented(
        ui,
        level,
        &[
            (Level::Easy, "Easy"),
            (Level::Medium, "Medium"),
            (Level::Hard, "Hard"),
        ],
    ) {
        controls.send(PlayInput::PuzzleLevel(level));
    }
    if board.puzzle.is_none() {
        ui.label(style::small(match level {
            Level::Easy => "Some row or column always has just one safe square.",
            Level::Medium => "You must also rule out squares that would empty a line.",
            Level::Hard => "You must look further ahead than one queen.",
        }));
    }
    size_slider(ui, size, controls);
    let start = match board.puzzle {
        _ if puzzles.is_making() => "Making it…",
        Some(_) => "Next puzzle",
        None => "Start",
    };
    let start = button(PlayCommand::NextPuzzle)
        .text(start)
        .primary_if(board.puzzle.is_none() || board.position.is_solved());
    widgets::evenly(
        ui,
        [(start, true), (button(PlayCommand::PuzzleOfTheDay), false)],
        |ui, (button, is_start)| {
            let response = controls.add(ui, button);
            if is_start {
                focus::claim(&response, Id::unique(START_PUZZLE));
            }
            // The board has the keyboard for the puzzle.
            if response.clicked() {
                response.surrender_focus();
            }
        },
    );
    ui.spacing_mut().interact_size.y = 22.0;
    ui.collapsing(style::small("More"), |ui| {
        ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
        ui.label(style::small(
            "Size, level and seed give anyone the same puzzle.",
        ));
        let seed = |ui: &mut Ui| widgets::field(ui, "Seed of a puzzle to start", "", 140.0);
        if let (_, Some(typed)) = Sides::new().show(ui, |ui| ui.label("Seed, then Enter"), seed) {
            controls.send(PlayInput::PuzzleSeed(typed));
        }
        controls.row(ui, [button(PlayCommand::ClassicPuzzle)]);
        controls.item(ui, PlayCommand::Clock);
    });
}

fn size_slider(ui: &mut Ui, size: Size, controls: &PlayControls) {
    let mut side = size.get();
    let slider = |ui: &mut Ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().slider_width = ui.max_rect().width() - 100.0;
        ui.add(Slider::new(&mut side, PUZZLE_SIZES).show_value(false))
            .accessible_name("Size of the puzzle")
    };
    let label = |ui: &mut Ui| ui.label(format!("Size {0} × {0}", size.get()));
    if Sides::new()
        .height(26.0)
        .shrink_left()
        .show(ui, label, slider)
        .1
        .changed()
    {
        controls.send(PlayInput::PuzzleSize(Size::clamped(side)));
    }
}
