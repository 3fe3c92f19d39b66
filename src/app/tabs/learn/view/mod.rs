//! What the tab shows: a toolbar, the lesson, and the controls that play it.

mod bars;
mod board;
mod cards;
mod code;
mod quiz;
mod solutions;
mod stage;
mod toolbar;
mod transport;
mod tree;

use eframe::egui::{CentralPanel, Context, Ui, vec2};
pub use tree::TreeView;

use super::{Learn, commands::LearnCommand, compare};
use crate::{
    app::{
        command::Command,
        state::AppState,
        tabs::traits::{BackgroundWork, ControlsOf, KeyHint, View},
    },
    board::Labels,
    lesson::{Quiz, QuizStage, Run, Step, Wording},
    words::grouped,
};

pub type Controls<'a> = ControlsOf<'a, Learn>;

/// What every part of the view draws from.
#[derive(Clone, Copy)]
struct Screen<'a> {
    learn: &'a Learn,
    state: &'a AppState,
    controls: &'a Controls<'a>,
    /// The size of the lesson's type. Lengths that go with the type are multiples of it.
    em: f32,
}

impl<'a> Screen<'a> {
    fn run(self) -> &'a Run {
        self.learn.playback.run()
    }

    fn wording(self) -> Wording {
        self.learn.preferences.wording()
    }

    fn labels(self, run: &Run) -> Labels {
        self.wording().labels_for(run.lesson().method())
    }
}

/// The type grows with the window, as on a slide. It goes by the window's size before any zoom, so
/// that zooming in still enlarges it.
fn type_size(ctx: &Context, is_presenting: bool) -> f32 {
    let ems_in_window = if is_presenting {
        vec2(56.0, 36.0)
    } else {
        vec2(78.0, 50.0)
    };
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    (window / ems_in_window).min_elem().floor().max(14.0)
}

impl View for Learn {
    fn view(&self, ui: &mut Ui, state: &AppState, controls: &Controls) {
        let screen = Screen {
            learn: self,
            state,
            controls,
            em: type_size(ui.ctx(), self.is_presenting),
        };
        if self.is_presenting {
            bars::floating(ui, screen);
        } else {
            bars::docked(ui, screen);
        }
        CentralPanel::no_frame()
            .frame(bars::stage_frame(ui, self.is_presenting))
            .show(ui, |ui| stage::show(ui, screen));
        compare::view(ui.ctx(), &self.compare, controls);
    }

    fn key_hints(&self, state: &AppState) -> Vec<KeyHint> {
        let (playback, run) = (&self.playback, self.playback.run());
        let (has_begun, has_ended) = (run.step() != Step::Start, run.is_at_end());
        let quiz_hint = match playback.quiz().map(Quiz::stage) {
            Some(QuizStage::Asking(_)) => Some(("Click a square", "answer")),
            Some(QuizStage::Approaching(_) | QuizStage::Explaining { .. }) => {
                Some(("Enter", "next question"))
            }
            Some(QuizStage::Over) | None => None,
        };
        let space = if playback.is_moving() {
            "pause"
        } else if has_ended {
            "run again"
        } else {
            "run"
        };
        let present = LearnCommand::Present.spec();
        let present_key = present.keys_on(state.system).next();
        let hints = [
            quiz_hint,
            Some(("Space", space)),
            (!has_ended).then_some(("Right", "step")),
            has_begun.then_some(("Left", "step back")),
            (has_begun && self.shows_large_tree()).then_some(("Click a node", "go there")),
            present_key.map(|key| (key.logical_key.name(), "present")),
        ];
        hints.into_iter().flatten().collect()
    }

    fn background_work(&self) -> Option<BackgroundWork> {
        self.playback.is_seeking().then(|| BackgroundWork {
            label: format!(
                "Searching {}: step {}",
                self.preferences.size,
                grouped(self.playback.run().number())
            ),
            fraction: self.playback.seek_fraction(),
        })
    }

    fn is_presenting(&self) -> bool {
        self.is_presenting
    }
}
