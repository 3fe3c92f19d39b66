//! The Learn tab: one method at work on a board of its own.

mod cards;
mod commands;
mod compare;
mod layout;
mod measures;
mod state;
mod tree;

use std::sync::Arc;

use eframe::egui::{Context, Ui};
pub use state::Learn;

use self::commands::{Controls, Input, LearnCommand};
use super::traits::{Commands, Exports, KeyHint, Tab, Update, View, Visibility};
use crate::{
    app::{
        action::{Action, Navigation},
        command::CommandState,
        preferences::Preferences,
        state::AppState,
        widgets::board::Gesture,
    },
    board::Size,
    diagram::Diagram,
    export::{Offer, overview_figure},
    lesson::{Goal, Moment, PlaybackOptions, Run},
};

/// How many steps an export has to begin with, at most.
const STEPS_OFFERED: u64 = 100;

impl Tab for Learn {
    type Command = LearnCommand;
    type Input = Input;

    fn new(state: &AppState) -> Self {
        let choices = state.preferences.learn;
        let mut learn = Self::of(choices);
        learn.playback.seek(Goal::At(Moment {
            step: choices.step,
            line: choices.line,
        }));
        learn
    }

    fn size(&self, _: &AppState) -> Size {
        self.choices.size
    }

    fn write_preferences(&self, preferences: &mut Preferences) {
        preferences.learn = self.choices;
    }
}

impl Commands for Learn {
    fn command_state(&self, command: LearnCommand, state: &AppState) -> CommandState {
        self.command_state_of(command, state)
    }
}

impl Update for Learn {
    fn update(&mut self, input: Input, state: &AppState) -> Vec<Action> {
        match input {
            Input::Command(command) => return Vec::from_iter(self.run_command(command, state)),
            Input::Seek(step) => self.playback.seek(Goal::step(step)),
            Input::Speed(speed) => self.choices.speed = speed,
            Input::Answer(choice) => self.playback.answer(choice),
            Input::Board(response) => {
                self.board = response.view;
                if let Some(Gesture::Click(square)) = response.gesture {
                    self.playback.answer_with(square);
                }
            }
            Input::Tree(view) => self.tree = view,
            Input::Compare(asked) => self.compare.asked = asked,
        }
        Vec::new()
    }

    fn poll(&mut self, state: &AppState, ctx: &Context, visibility: Visibility) -> Vec<Action> {
        if visibility != Visibility::InFront {
            self.playback.rest();
        }
        if visibility == Visibility::Hidden {
            self.is_presenting = false;
            return Vec::new();
        }
        self.compare.poll(state.workers());
        let options = PlaybackOptions {
            granularity: self.choices.granularity,
            speed: self.choices.speed,
            pauses_at_solutions: state.preferences.pause_at_solutions,
            labels: self.choices.labels_shown(),
        };
        if let Some(wait) =
            self.playback
                .update(ctx.input(|input| input.time), options, state.workers())
        {
            ctx.request_repaint_after(wait);
        }
        let run = self.playback.run();
        self.choices.seed = run.lesson().seed();
        if !self.playback.is_moving() {
            // The queens that a search was given are not stored, so neither is its place.
            let moment = if run.lesson().start().is_empty() {
                run.moment()
            } else {
                Moment::default()
            };
            self.choices.step = moment.step;
            self.choices.line = moment.line;
        }
        Vec::from_iter(self.refusal.take().map(Action::from))
    }

    fn navigate(&mut self, navigation: Navigation, _: &AppState) -> Option<Navigation> {
        let Navigation::Search(start) = navigation else {
            return Some(navigation);
        };
        self.search_from(start);
        None
    }

    fn cancel(&mut self, _: &AppState) -> Vec<Action> {
        if !self.playback.is_moving() && !self.is_presenting {
            self.playback.end_quiz();
        }
        self.playback.pause();
        self.is_presenting = false;
        Vec::new()
    }

    fn resize(&mut self, size: Size, _: &AppState) -> Vec<Action> {
        self.choices.size = size;
        self.restart(None);
        Vec::new()
    }
}

impl View for Learn {
    fn view(&self, ui: &mut Ui, state: &AppState, controls: &Controls) {
        layout::show(ui, self, state, controls);
        if let Some(asked) = self.compare.asked {
            let (next, action) = self.compare.show(ui.ctx(), asked);
            controls.act(action);
            if next != Some(asked) {
                controls.send(Input::Compare(next));
            }
        }
    }

    fn key_hints(&self, _: &AppState) -> Vec<KeyHint> {
        vec![
            ("Space", "run or pause"),
            ("Left, Right", "one step"),
            ("Click a node", "go there"),
            ("F11", "present"),
        ]
    }

    fn is_presenting(&self) -> bool {
        self.is_presenting
    }
}

impl Exports for Learn {
    fn diagram(&self, _: &AppState) -> Diagram {
        self.playback.run().diagram(self.choices.labels_shown())
    }

    fn offers(&self, state: &AppState) -> Vec<Offer> {
        let (run, rival) = (self.playback.run().clone(), self.playback.rival());
        let (wording, labels) = (self.choices.wording(), self.choices.labels_shown());
        let this_step = match rival {
            Some(rival) => Offer::Rivals(Box::new(run.beside(rival).map(Run::clone)), wording),
            None => Offer::Board {
                diagram: Box::new(self.diagram(state)),
                question: None,
                number: None,
            },
        };
        let last = match run.number() {
            0 => self
                .playback
                .length()
                .unwrap_or(u64::MAX)
                .min(STEPS_OFFERED),
            number => number,
        };
        let steps = Offer::Steps {
            lesson: Box::new(run.lesson().clone()),
            numbers: last.saturating_sub(STEPS_OFFERED)..=last,
            grain: self.choices.granularity,
            wording,
            with_rival: rival.is_some(),
        };
        let overview = run.overview(labels, self.folding);
        let figure = Offer::Figure {
            title: if self.choices.method.is_local_search() {
                "Progress"
            } else {
                "Tree"
            },
            draw: Arc::new(move |theme| overview_figure(&overview, theme)),
        };
        vec![this_step, steps, figure]
    }
}
