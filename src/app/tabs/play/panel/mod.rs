//! The panel beside the board.

mod auto_solve;
mod drawing;
mod finds;
mod puzzle_choice;
mod tally;

use eframe::egui::Ui;

use super::{
    command::PlayCommand,
    counsel::Answer,
    state::{Half, Play, PlayControls, PlayInput},
};
use crate::{
    app::{
        action::Mood,
        controls::{Press, press},
        desk::Desk,
        style, widgets,
    },
    game::Board,
};

/// Below this height, the panel closes up.
const ROOMY: f32 = 640.0;

impl Play {
    pub(super) fn panel(&self, ui: &mut Ui, desk: &Desk, controls: &PlayControls) {
        let is_roomy = ui.available_height() >= ROOMY;
        ui.spacing_mut().item_spacing.y = if is_roomy { 10.0 } else { 6.0 };
        if self.pen.is_in_hand {
            return drawing::show(ui, &self.pen, desk, controls);
        }
        let half = self.half(desk);
        if let Some(half) = widgets::segmented(
            ui,
            half,
            &[(Half::FreePlay, "Free play"), (Half::Puzzles, "Puzzles")],
        ) {
            controls.send(PlayInput::Half(half));
        }
        let board = self.board_in_hand(&self.view, desk.game.board());
        if half == Half::Puzzles && board.puzzle.is_none() {
            let about = "A puzzle has fixed queens, blocked squares and exactly one solution. Your own board waits for you.";
            widgets::card(ui, Mood::Calm, "One way to finish", about, 2);
            if let Some(puzzle) = &self.puzzles.unfinished {
                widgets::section(ui, "Unfinished", "");
                ui.label(style::small(&puzzle.title));
                controls.row(ui, [press(PlayCommand::ResumePuzzle).text("Go on with it")]);
            }
            return puzzle_choice::show(ui, &self.puzzles, desk, controls);
        }
        tally::show(ui, &board, desk, is_roomy);
        let advice = self.advice(&self.view, &board, desk);
        widgets::card(ui, advice.mood, &advice.headline, &advice.detail, 2);
        if let Some(remark) = self.heat.remark() {
            ui.label(style::small(remark));
        }

        match &self.solver {
            Some(solver) => auto_solve::show(ui, &solver.browser, is_roomy, desk, controls),
            None => self.next_steps(ui, desk.game.board(), &advice.offers, controls),
        }
        match half {
            Half::Puzzles => puzzle_choice::show(ui, &self.puzzles, desk, controls),
            Half::FreePlay => finds::show(ui, &self.collection, desk, controls),
        }
    }

    fn next_steps(
        &self,
        ui: &mut Ui,
        board: &Board,
        offers: &[Press<PlayCommand>],
        controls: &PlayControls,
    ) {
        if board.position.is_solved() {
            if board.puzzle.is_none() {
                let steps = [
                    press(PlayCommand::Clear).text("Find another").primary(),
                    press(PlayCommand::SeeAll).text("See it among all"),
                ];
                controls.row(ui, steps);
                controls.row(ui, [press(PlayCommand::NextPuzzle).text("Try a puzzle")]);
            }
            return;
        }
        let hint = match self.counsel.about(board) {
            Some((_, Some(Answer::Hint(Some(_))))) => "Do it",
            _ => "Hint",
        };
        let mut steps = vec![
            press(PlayCommand::Hint).text(hint).primary(),
            press(PlayCommand::Check),
        ];
        if board.puzzle.is_some() {
            steps.push(press(PlayCommand::Solve).text("Solve"));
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
            [press(PlayCommand::Solve), press(PlayCommand::WatchSearch)],
        );
    }
}
