//! What the user's input does to the tab.

use eframe::egui::Context;

use super::{
    Learn,
    commands::{LearnCommand, LearnCommand as C},
    compare::CompareInput,
    view::TreeView,
};
use crate::{
    app::{
        action::{Action, Navigation, Notice},
        preferences::Switch,
        state::AppState,
        tabs::traits::{Update, Visibility},
        widgets::board::{BoardResponse, Gesture},
    },
    board::Size,
    game::{AnswerStatus, AttemptEvent},
    lesson::{Folding, Goal, Language, Moment, PlaybackOptions, Speed},
    random::fresh_seed,
};

/// What the tab's controls report.
pub enum Input {
    Command(LearnCommand),
    /// Go to the step with this number.
    Seek(u64),
    Speed(Speed),
    /// Answer the quiz's question with the option at this index.
    Answer(usize),
    Board(BoardResponse),
    Tree(TreeView),
    Compare(CompareInput),
}

impl From<LearnCommand> for Input {
    fn from(command: LearnCommand) -> Self {
        Self::Command(command)
    }
}

impl Update for Learn {
    fn update(&mut self, input: Input, state: &AppState) -> Vec<Action> {
        match input {
            Input::Command(command) => return Vec::from_iter(run_command(self, command, state)),
            Input::Seek(step) => self.playback.seek(Goal::step(step)),
            Input::Speed(speed) => self.preferences.speed = speed,
            Input::Answer(choice) => self.playback.answer(choice),
            Input::Board(response) => {
                self.board = response.view;
                if let Some(Gesture::Click(square)) = response.gesture {
                    self.playback.answer_with(square);
                }
            }
            Input::Tree(view) => self.tree = view,
            Input::Compare(input) => return Vec::from_iter(self.compare.update(input)),
        }
        Vec::new()
    }

    fn poll(&mut self, state: &AppState, ctx: &Context, visibility: Visibility) -> Vec<Action> {
        if visibility != Visibility::InFront {
            self.playback.pause_unless_seeking();
        }
        if visibility == Visibility::Hidden {
            self.is_presenting = false;
            if !self.playback.is_seeking() {
                return Vec::new();
            }
        }
        if let Some(moment) = self.resume_at.take() {
            self.playback.seek(Goal::At(moment));
        }
        self.compare.poll(state.workers(), ctx);
        let options = PlaybackOptions {
            granularity: self.preferences.granularity,
            speed: self.preferences.speed,
            pauses_at_solutions: state.preferences.pause_at_solutions,
            labels: self.preferences.labels_shown(),
        };
        if let Some(wait) =
            self.playback
                .update(ctx.input(|input| input.time), options, state.workers())
        {
            ctx.request_repaint_after(wait);
        }
        let run = self.playback.run();
        self.preferences.seed = run.lesson().seed();
        if !self.playback.is_moving() {
            // The queens that a search was given are not stored, so neither is its place.
            let moment = if run.lesson().start().is_empty() {
                run.moment()
            } else {
                Moment::default()
            };
            self.preferences.step = moment.step;
            self.preferences.line = moment.line;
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
        self.preferences.size = size;
        self.restart(None);
        Vec::new()
    }

    fn cancel_background_work(&mut self) {
        self.playback.pause();
    }
}

fn run_command(learn: &mut Learn, command: LearnCommand, state: &AppState) -> Option<Action> {
    let zooms_tree = learn.shows_large_tree();
    let (playback, preferences) = (&mut learn.playback, &mut learn.preferences);
    let start = playback.run().lesson().start().clone();
    match command {
        C::RunOrPause if playback.is_moving() => playback.pause(),
        C::RunOrPause => playback.start(),
        C::StepOn => playback.step_on(preferences.granularity),
        C::StepBack => playback.step_back(preferences.granularity),
        C::StepInto => playback.step_into_test(),
        C::NextSolution => playback.seek(Goal::NextSolution),
        C::ToStart => playback.seek(Goal::step(0)),
        C::ToEnd => playback.seek(Goal::End),
        C::Quiz if playback.quiz().is_some() => playback.end_quiz(),
        C::Quiz => playback.start_quiz(preferences.labels_shown()),
        C::NextQuestion => playback.next_question(preferences.labels_shown()),
        C::Compare => return learn.compare.update(CompareInput::Open(preferences.size)),
        C::Present => learn.is_presenting ^= true,
        C::LargeTree => {
            learn.tree_is_large ^= true;
            learn.tree = TreeView::default();
        }
        C::SideBySide => {
            preferences.side_by_side ^= true;
            playback.show_rival(preferences.side_by_side);
            learn.tree_is_large = false;
        }
        C::AlwaysFold if learn.folding == Folding::Always => learn.folding = Folding::WhenLarge,
        C::AlwaysFold => learn.folding = Folding::Always,
        C::PauseAtSolutions => return Some(Action::Toggle(Switch::PauseAtSolutions)),
        C::StartFromGame if !start.is_empty() => learn.restart(None),
        C::StartFromGame => match state.game.board().own_position() {
            own if own.is_empty() => {
                return Some(
                    Notice::say("You have no queens on the board. Place some in Play first.")
                        .into(),
                );
            }
            own => {
                learn.search_from(own);
                return Some(Action::RecordAttempt(AttemptEvent::Saw(
                    AnswerStatus::Shown,
                )));
            }
        },
        C::AnotherSeed => {
            preferences.seed = fresh_seed();
            learn.restart(None);
        }
        C::CopyCode => {
            let text = preferences.method.program(preferences.language);
            let what = if preferences.language == Language::Plain {
                "The listing"
            } else {
                "The whole program"
            };
            return Some(Action::CopyText { text, what });
        }
        C::Method(method) => {
            preferences.method = method;
            learn.restart(Some(start));
        }
        C::Granularity(granularity) => preferences.granularity = granularity,
        C::Language(language) => preferences.language = language,
        C::Labels(labels) => {
            preferences.labels = labels;
            // Only plain words can go with labels other than the code's own.
            if preferences.labels_shown() != labels {
                preferences.language = Language::Plain;
            }
        }
        C::Zoom(zoom) if zooms_tree => learn.tree.run_command(zoom),
        C::Zoom(zoom) => _ = learn.board.run_command(zoom, preferences.size, &|_| false),
    }
    None
}
