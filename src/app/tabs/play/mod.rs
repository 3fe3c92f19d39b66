//! The Play tab: the game's board, with the coach, auto-solve and puzzles beside it.

mod advice;
mod collection;
mod command;
mod counsel;
mod follow;
mod panel;
mod pen;
mod puzzles;
mod solver;
mod stage;
mod state;

#[cfg(test)]
pub use command::Assist;
pub use command::PlayCommand;
use eframe::egui::{Context, Ui};
pub use state::{Play, PlayInput};

use super::interface::{ControlsOf, Presence, Tab};
use crate::{
    app::{
        action::{Action, Notice, Visit},
        command::Standing,
        desk::Desk,
        widgets,
    },
    board::{Size, Solution},
    diagram::Diagram,
    export::Offer,
    game::Move,
};

impl Tab for Play {
    type Command = PlayCommand;
    type Input = PlayInput;

    fn new(desk: &Desk) -> Self {
        Self::fresh(desk)
    }

    fn standing(&self, command: PlayCommand, desk: &Desk) -> Standing {
        self.standing_of(command, desk)
    }

    fn apply(&mut self, input: PlayInput, desk: &Desk) -> Vec<Action> {
        self.take(input, desk)
    }

    fn show(&self, ui: &mut Ui, desk: &Desk, controls: &ControlsOf<Self>) {
        let side_width = (ui.available_width() * 0.332).clamp(304.0, 480.0);
        let panel = |ui: &mut Ui| widgets::scrolled(ui, |ui| self.panel(ui, desk, controls));
        widgets::stage_and_side(ui, side_width, |ui| self.stage(ui, desk, controls), panel);
    }

    fn poll(&mut self, desk: &Desk, ctx: &Context, presence: Presence) -> Vec<Action> {
        self.follow(desk, ctx, presence)
    }

    fn receive(&mut self, visit: Visit, _: &Desk) -> Option<Visit> {
        (!matches!(visit, Visit::Game)).then_some(visit)
    }

    fn cancel(&mut self, desk: &Desk) -> Vec<Action> {
        self.stop(desk);
        Vec::new()
    }

    fn size(&self, desk: &Desk) -> Size {
        desk.game.size()
    }

    fn resize(&mut self, size: Size, desk: &Desk) -> Vec<Action> {
        let (mut actions, left) = (vec![Action::Play(Move::Resize(size))], desk.game.size());
        match desk.game.board().puzzle {
            Some(_) if size != left => actions.push(
                Notice::say(format!("Your puzzle waits on the {left} board."))
                    .offering("Back to it", Action::Undo)
                    .into(),
            ),
            _ => self.puzzles.choose_size(size),
        }
        actions
    }

    fn diagram(&self, desk: &Desk) -> Diagram {
        self.picture_of(desk.game.board(), desk)
    }

    fn offers(&self, desk: &Desk) -> Vec<Offer> {
        let (position, browser) = (
            desk.game.position(),
            self.solver.as_ref().map(|solver| &solver.browser),
        );
        let number = match browser {
            Some(browser) => browser
                .overall()
                .known()
                .filter(|_| browser.solution() == Solution::of(position).as_ref()),
            None => Solution::of(position).and_then(|solution| self.numbers.of(&solution).known()),
        };
        let board = Offer::Board {
            diagram: Box::new(self.diagram(desk)),
            question: Some(position.clone()),
            number,
        };
        let solutions = browser.and_then(|browser| {
            Some(Offer::Solutions {
                catalogue: browser.catalogue()?,
                total: browser.total().known(),
            })
        });
        [
            Some(board),
            solutions,
            Some(Offer::Worksheet(self.puzzles.next_name(desk))),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn hints(&self) -> Vec<(&'static str, &'static str)> {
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
