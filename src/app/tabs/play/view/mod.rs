//! Draws the Play tab: the board or the choice of puzzles, and a panel beside it.

mod auto_solve;
mod board;
mod coach;
mod collection;
mod daily;
mod drawing;
mod free_play;
mod menu;
mod progress;
mod puzzle;
mod toolbar;

use std::cell::OnceCell;

use eframe::egui::Ui;

use super::{
    commands::{PlayCommand, PlayControls},
    state::{Play, PlayMode},
};
use crate::{
    app::{
        state::AppState,
        tabs::traits::{BackgroundWork, KeyHint, View},
        widgets,
    },
    browse::SolutionCount,
};

/// All that the parts of the view draw from, and report to.
#[derive(Clone, Copy)]
struct Screen<'a> {
    play: &'a Play,
    state: &'a AppState,
    controls: &'a PlayControls<'a>,
    /// Whether the window is tall enough for large type and generous gaps.
    is_roomy: bool,
}

const ROOMY_HEIGHT: f32 = 640.0;

impl View for Play {
    fn view(&self, ui: &mut Ui, state: &AppState, controls: &PlayControls) {
        let screen = Screen {
            play: self,
            state,
            controls,
            is_roomy: ui.available_height() >= ROOMY_HEIGHT,
        };
        let side_width = (ui.available_width() * 0.332).clamp(236.0, 460.0);
        // The board works it out, once the pointer is known, and the panel says the same.
        let shown = OnceCell::new();
        let stage = |ui: &mut Ui| match self.mode {
            PlayMode::PuzzleMenu => menu::stage(ui, screen),
            _ => board::show(ui, screen, &shown),
        };
        let panel = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = if screen.is_roomy { 10.0 } else { 6.0 };
            match (self.mode, shown.get()) {
                (PlayMode::PuzzleMenu, _) => menu::panel(ui, screen),
                (_, Some(_)) if self.pen.is_in_hand => {
                    drawing::show(ui, &self.pen, state, controls)
                }
                (PlayMode::FreePlay, Some(shown)) => free_play::show(ui, screen, shown),
                (_, shown) => puzzle::show(ui, screen, shown),
            }
        };
        widgets::stage_and_side(ui, side_width, stage, |ui| widgets::scrolled(ui, panel));
    }

    fn key_hints(&self, state: &AppState) -> Vec<KeyHint> {
        let board = state.game.board();
        let is_carrying = self.board_view.keyboard_leads() && self.board_view.pending().is_some();
        match self.mode {
            PlayMode::PuzzleMenu => {
                return vec![
                    ("T", "today's puzzle"),
                    ("P", "a new puzzle"),
                    ("Esc", "back to the board"),
                ];
            }
            PlayMode::Paused => return vec![("K", "continue")],
            _ if self.pen.is_in_hand => {
                return vec![
                    ("Click", "draw or erase"),
                    ("Drag", "an arrow"),
                    ("Esc", "stop drawing"),
                ];
            }
            _ if is_carrying => {
                return vec![
                    ("Arrows", "carry the queen"),
                    ("M", "put her down"),
                    ("Esc", "put her back"),
                ];
            }
            PlayMode::FreePlay | PlayMode::Puzzle | PlayMode::ConfirmingAnswer => {}
        }
        let mut hints = Vec::new();
        if self
            .browser()
            .is_some_and(|browser| browser.total().known() != Some(1))
        {
            hints.push(("Page Down, Page Up", "next and previous solution"));
        }
        hints.push(("Click", "place or remove a queen"));
        if !board.movable().is_empty() {
            hints.push(("Drag a queen", "move it"));
        }
        if board.is_solved() {
            return hints;
        }
        match self.board_view.is_zoomed() {
            true => hints.extend([("Drag", "pan"), ("Right-click", "cross out")]),
            false => hints.push(("Drag over squares", "cross them out")),
        }
        hints.push(if board.puzzle.is_some() {
            ("H", "hint")
        } else {
            ("Shift-click", "block a square")
        });
        hints
    }

    fn background_work(&self) -> Option<BackgroundWork> {
        let browser = self.browser()?;
        let SolutionCount::Counting { fraction, .. } = browser.total() else {
            return None;
        };
        Some(BackgroundWork {
            label: format!("Counting {} for auto-solve", browser.filter().size()),
            fraction,
        })
    }
}

/// Free play or puzzles.
fn mode_switch(ui: &mut Ui, screen: Screen) {
    let choices = [
        (PlayCommand::FreePlay, "Free play"),
        (PlayCommand::ShowPuzzles, "Puzzles"),
    ];
    let chosen = choices[usize::from(screen.play.mode != PlayMode::FreePlay)].0;
    if let Some(command) = widgets::segmented(ui, chosen, &choices) {
        screen.controls.send(command);
    }
}
