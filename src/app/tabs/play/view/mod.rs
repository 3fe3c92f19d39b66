//! The panel beside the board.

mod auto_solve;
mod drawing;
mod finds;
mod puzzle_choice;
mod tally;

use eframe::egui::Ui;

use super::{
    coach_jobs::Answer,
    commands::PlayCommand,
    state::{Play, PlayControls, PlayInput, PlayMode},
};
use crate::{
    app::{
        action::Severity,
        controls::{CommandButton, button},
        state::AppState,
        style, widgets,
    },
    game::Board,
};

/// Below this height, the panel closes up.
const ROOMY: f32 = 640.0;

impl Play {
    pub(super) fn panel(&self, ui: &mut Ui, state: &AppState, controls: &PlayControls) {
        let is_roomy = ui.available_height() >= ROOMY;
        ui.spacing_mut().item_spacing.y = if is_roomy { 10.0 } else { 6.0 };
        if self.pen.is_in_hand {
            return drawing::show(ui, &self.pen, state, controls);
        }
        let mode = self.mode(state);
        if let Some(mode) = widgets::segmented(
            ui,
            mode,
            &[
                (PlayMode::FreePlay, "Free play"),
                (PlayMode::Puzzles, "Puzzles"),
            ],
        ) {
            controls.send(PlayInput::PlayMode(mode));
        }
        let board = self.board_in_hand(&self.view, state.game.board());
        if mode == PlayMode::Puzzles && board.puzzle.is_none() {
            let about = "A puzzle has fixed queens, blocked squares and exactly one solution. Your own board waits for you.";
            widgets::card(ui, Severity::Info, "One way to finish", about, 2);
            if let Some(puzzle) = &self.puzzles.unfinished {
                widgets::section(ui, "Unfinished", "");
                ui.label(style::small(&puzzle.title));
                controls.row(
                    ui,
                    [button(PlayCommand::ResumePuzzle).text("Go on with it")],
                );
            }
            return puzzle_choice::show(ui, &self.puzzles, state, controls);
        }
        tally::show(ui, &board, state, is_roomy);
        let advice = self.advice(&self.view, &board, state);
        widgets::card(ui, advice.severity, &advice.headline, &advice.detail, 2);
        if let Some(remark) = self.heat.remark() {
            ui.label(style::small(remark));
        }

        match &self.solver {
            Some(solver) => auto_solve::show(ui, &solver.browser, is_roomy, state, controls),
            None => self.next_steps(ui, state.game.board(), &advice.offers, controls),
        }
        match mode {
            PlayMode::Puzzles => puzzle_choice::show(ui, &self.puzzles, state, controls),
            PlayMode::FreePlay => finds::show(ui, &self.collection, state, controls),
        }
    }

    fn next_steps(
        &self,
        ui: &mut Ui,
        board: &Board,
        offers: &[CommandButton<PlayCommand>],
        controls: &PlayControls,
    ) {
        if board.position.is_solved() {
            if board.puzzle.is_none() {
                let steps = [
                    button(PlayCommand::Clear).text("Find another").primary(),
                    button(PlayCommand::SeeAll).text("See it among all"),
                ];
                controls.row(ui, steps);
                controls.row(ui, [button(PlayCommand::NextPuzzle).text("Try a puzzle")]);
            }
            return;
        }
        let hint = match self.coach_jobs.about(board) {
            Some((_, Some(Answer::Hint(Some(_))))) => "Do it",
            _ => "Hint",
        };
        let mut steps = vec![
            button(PlayCommand::Hint).text(hint).primary(),
            button(PlayCommand::Check),
        ];
        if board.puzzle.is_some() {
            steps.push(button(PlayCommand::Solve).text("Solve"));
        }
        controls.row(ui, steps);
        // Below the others, so that none comes under a pointer that has just pressed one.
        for offers in offers.chunks(2) {
            controls.row(ui, offers.iter().cloned());
        }
        if board.puzzle.is_some() {
            return;
        }
        ui.separator();
        widgets::section(ui, "Auto-solve", "");
        ui.label(style::small("Keeps your queens and fills in the rest."));
        controls.row(
            ui,
            [button(PlayCommand::Solve), button(PlayCommand::WatchSearch)],
        );
    }
}
