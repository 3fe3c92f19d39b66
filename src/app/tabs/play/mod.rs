//! The Play tab: the game's board, with the coach, auto-solve and puzzles beside it.

mod advice;
mod coach_jobs;
mod collection;
mod commands;
mod follow;
mod pen;
mod puzzles;
mod solver;
mod stage;
mod state;
mod view;

#[cfg(test)]
pub use commands::Assist;
pub use commands::PlayCommand;
use eframe::egui::{Context, Ui};
pub use state::{Play, PlayInput};

use super::traits::{Commands, ControlsOf, Exports, KeyHint, Tab, Update, View, Visibility};
use crate::{
    app::{
        action::{Action, Navigation, Notice},
        command::CommandState,
        state::AppState,
        widgets,
    },
    board::{Size, Solution},
    diagram::Diagram,
    export::{BoardPicture, BoardSet, Subject, Worksheet},
    game::Move,
};

impl Tab for Play {
    type Command = PlayCommand;
    type Input = PlayInput;

    fn new(state: &AppState) -> Self {
        Self::fresh(state)
    }

    fn size(&self, state: &AppState) -> Size {
        state.game.size()
    }
}

impl Commands for Play {
    fn command_state(&self, command: PlayCommand, state: &AppState) -> CommandState {
        self.command_state_of(command, state)
    }
}

impl Update for Play {
    fn update(&mut self, input: PlayInput, state: &AppState) -> Vec<Action> {
        self.take(input, state)
    }

    fn poll(&mut self, state: &AppState, ctx: &Context, visibility: Visibility) -> Vec<Action> {
        self.follow(state, ctx, visibility)
    }

    fn navigate(&mut self, navigation: Navigation, _: &AppState) -> Option<Navigation> {
        (!matches!(navigation, Navigation::Game)).then_some(navigation)
    }

    fn cancel(&mut self, state: &AppState) -> Vec<Action> {
        self.stop(state);
        Vec::new()
    }

    fn resize(&mut self, size: Size, state: &AppState) -> Vec<Action> {
        let (mut actions, left) = (vec![Action::Play(Move::Resize(size))], state.game.size());
        match state.game.board().puzzle {
            Some(_) if size != left => actions.push(
                Notice::say(format!("Your puzzle waits on the {left} board."))
                    .offering("Back to it", Action::Undo)
                    .into(),
            ),
            _ => self.puzzles.choose_size(size),
        }
        actions
    }
}

impl View for Play {
    fn view(&self, ui: &mut Ui, state: &AppState, controls: &ControlsOf<Self>) {
        let side_width = (ui.available_width() * 0.332).clamp(304.0, 480.0);
        let panel = |ui: &mut Ui| widgets::scrolled(ui, |ui| self.panel(ui, state, controls));
        widgets::stage_and_side(ui, side_width, |ui| self.stage(ui, state, controls), panel);
    }

    fn key_hints(&self, _: &AppState) -> Vec<KeyHint> {
        if self.pen.is_in_hand {
            vec![
                ("Click", "draw or erase"),
                ("Drag", "an arrow"),
                ("Esc", "stop drawing"),
            ]
        } else if self.view.keyboard_leads() && self.view.pending().is_some() {
            vec![
                ("Arrows", "carry the queen"),
                ("M", "put her down"),
                ("Esc", "put her back"),
            ]
        } else if self
            .solver
            .as_ref()
            .is_some_and(|solver| solver.browser.total().known() != Some(1))
        {
            vec![
                ("Page Down", "next solution"),
                ("Page Up", "previous solution"),
                ("Click", "place or remove a queen"),
            ]
        } else {
            vec![
                ("Click", "place or remove a queen"),
                ("Drag", "move it"),
                ("Right-click", "pencil mark"),
                ("Shift-click", "block, in free play"),
            ]
        }
    }
}

impl Exports for Play {
    fn diagram(&self, state: &AppState) -> Diagram {
        self.picture_of(state.game.board(), state)
    }

    fn offers(&self, state: &AppState) -> Vec<Subject> {
        let (position, browser) = (
            state.game.position(),
            self.solver.as_ref().map(|solver| &solver.browser),
        );
        let number = match browser {
            Some(browser) => browser
                .overall()
                .known()
                .filter(|_| browser.solution() == Solution::of(position).as_ref()),
            None => Solution::of(position).and_then(|solution| self.numbers.of(&solution).known()),
        };
        let board = BoardPicture {
            heat_position: Some(position.clone()),
            number,
            ..BoardPicture::new(self.diagram(state))
        };
        let solutions = browser.and_then(|browser| {
            Some(BoardSet {
                drawings: board.diagram.drawings.clone(),
                ..BoardSet::solutions(browser.catalogue()?, browser.total().known())
            })
        });
        [
            Some(board.into()),
            solutions.map(Subject::from),
            Some(Worksheet::new(self.puzzles.next_name(state)).into()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
