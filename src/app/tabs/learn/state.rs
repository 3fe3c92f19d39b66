//! What the tab holds, and what its commands do to that.

use super::{
    commands::LearnCommand,
    compare::{Asked, Compare},
    tree::TreeView,
};
use crate::{
    app::{
        action::{Action, Notice},
        command::CommandState,
        preferences::LearnPreferences,
        preferences::Switch,
        state::AppState,
        widgets::board::BoardView,
    },
    board::Position,
    lesson::{
        Folding, Goal, Granularity, Language, Lesson, Method, Playback, Quiz, QuizStage, Step,
    },
    random::fresh_seed,
};

pub struct Learn {
    pub(super) choices: LearnPreferences,
    pub(super) playback: Playback,
    pub(super) board: BoardView,
    pub(super) tree: TreeView,
    pub(super) folding: Folding,
    /// In the place of the code.
    pub(super) tree_is_large: bool,
    pub(super) is_presenting: bool,
    pub(super) compare: Compare,
    /// Why the search could not start from the queens that it was sent.
    pub(super) refusal: Option<Notice>,
}

impl Learn {
    pub(super) fn of(choices: LearnPreferences) -> Self {
        let mut playback =
            Playback::new(Lesson::new(choices.method, choices.size).seeded(choices.seed));
        playback.show_rival(choices.side_by_side);
        Self {
            choices,
            playback,
            board: BoardView::default(),
            tree: TreeView::default(),
            folding: Folding::WhenLarge,
            tree_is_large: false,
            is_presenting: false,
            compare: Compare::default(),
            refusal: None,
        }
    }

    /// With the lesson that the choices describe, from these queens if the method can take them.
    pub(super) fn restart(&mut self, start: Option<Position>) {
        let LearnPreferences {
            method, size, seed, ..
        } = self.choices;
        let given = start.and_then(|start| Lesson::starting_from(method, start).ok());
        self.playback = Playback::new(given.unwrap_or(Lesson::new(method, size)).seeded(seed));
        self.playback.show_rival(self.choices.side_by_side);
        self.tree = TreeView::default();
    }

    pub(super) fn search_from(&mut self, start: Position) {
        let method = Some(self.choices.method)
            .filter(|method| method.backtracks())
            .unwrap_or(Method::Backtrack);
        match Lesson::starting_from(method, start.clone()) {
            Ok(_) => {
                self.choices.method = method;
                self.choices.size = start.size();
                self.restart(Some(start));
            }
            Err(error) => self.refusal = Some(Notice::error(error)),
        }
    }

    pub(super) fn command_state_of(&self, command: LearnCommand, state: &AppState) -> CommandState {
        use LearnCommand as C;
        let (run, choices) = (self.playback.run(), self.choices);
        let (lesson, stage) = (run.lesson(), self.playback.quiz().map(Quiz::stage));
        match command {
            C::StepInto | C::Granularity(Granularity::EveryScan) if !choices.method.scans() => {
                CommandState::Hidden
            }
            C::SideBySide if !lesson.has_rival() => CommandState::Disabled,
            C::AlwaysFold if choices.method.is_local_search() => CommandState::Hidden,
            C::StartFromGame if !choices.method.backtracks() => CommandState::Hidden,
            C::RunOrPause | C::Compare | C::CopyCode => CommandState::Enabled,
            C::StepOn | C::StepInto | C::NextSolution | C::ToEnd => {
                CommandState::enabled_if(!run.is_at_end())
            }
            C::StepBack | C::ToStart => CommandState::enabled_if(run.step() != Step::Start),
            C::Quiz => CommandState::Switch(stage.is_some()),
            C::NextQuestion => CommandState::shown_if(matches!(
                stage,
                Some(QuizStage::Approaching(_) | QuizStage::Explaining { .. })
            )),
            C::Present => CommandState::Switch(self.is_presenting),
            C::LargeTree => CommandState::Switch(self.tree_is_large),
            C::SideBySide => CommandState::Switch(choices.side_by_side),
            C::AlwaysFold => CommandState::Switch(self.folding == Folding::Always),
            C::PauseAtSolutions => CommandState::Switch(state.preferences.pause_at_solutions),
            C::StartFromGame => CommandState::Switch(!lesson.start().is_empty()),
            C::AnotherSeed => CommandState::shown_if(choices.method.is_local_search()),
            C::Method(method) => CommandState::Choice(method == choices.method),
            C::Granularity(granularity) => CommandState::Choice(granularity == choices.granularity),
            C::Language(language) => CommandState::Choice(language == choices.language),
            C::Labels(labels) => CommandState::Choice(labels == choices.labels_shown()),
            C::Zoom(_) if self.tree_is_large => CommandState::Enabled,
            C::Zoom(zoom) => self.board.command_state(zoom, choices.size),
        }
    }

    pub(super) fn run_command(
        &mut self,
        command: LearnCommand,
        state: &AppState,
    ) -> Option<Action> {
        use LearnCommand as C;
        let (playback, choices) = (&mut self.playback, &mut self.choices);
        let start = playback.run().lesson().start().clone();
        match command {
            C::RunOrPause if playback.is_moving() => playback.pause(),
            C::RunOrPause => playback.start(),
            C::StepOn => playback.step_on(choices.granularity),
            C::StepBack => playback.step_back(choices.granularity),
            C::StepInto => playback.step_into_test(),
            C::NextSolution => playback.seek(Goal::NextSolution),
            C::ToStart => playback.seek(Goal::step(0)),
            C::ToEnd => playback.seek(Goal::End),
            C::Quiz if playback.quiz().is_some() => playback.end_quiz(),
            C::Quiz => playback.start_quiz(choices.labels_shown()),
            C::NextQuestion => playback.next_question(choices.labels_shown()),
            C::Compare => self.compare.asked = Some(Asked::about(choices.size)),
            C::Present => self.is_presenting ^= true,
            C::LargeTree => {
                self.tree_is_large ^= true;
                self.tree = TreeView::default();
            }
            C::SideBySide => {
                choices.side_by_side ^= true;
                playback.show_rival(choices.side_by_side);
                self.tree_is_large = false;
            }
            C::AlwaysFold if self.folding == Folding::Always => self.folding = Folding::WhenLarge,
            C::AlwaysFold => self.folding = Folding::Always,
            C::PauseAtSolutions => return Some(Action::Toggle(Switch::PauseAtSolutions)),
            C::StartFromGame if !start.is_empty() => self.restart(None),
            C::StartFromGame => match state.game.board().own_position() {
                own if own.is_empty() => {
                    return Some(
                        Notice::say("You have no queens on the board. Place some in Play first.")
                            .into(),
                    );
                }
                own => self.search_from(own),
            },
            C::AnotherSeed => {
                choices.seed = fresh_seed();
                self.restart(None);
            }
            C::CopyCode => {
                let text = choices.method.program(choices.language);
                let what = if choices.language == Language::Plain {
                    "The listing"
                } else {
                    "The whole program"
                };
                return Some(Action::CopyText { text, what });
            }
            C::Method(method) => {
                choices.method = method;
                self.restart(Some(start));
            }
            C::Granularity(granularity) => choices.granularity = granularity,
            C::Language(language) => choices.language = language,
            C::Labels(labels) => {
                choices.labels = labels;
                // Only plain words can go with labels other than the code's own.
                if choices.labels_shown() != labels {
                    choices.language = Language::Plain;
                }
            }
            C::Zoom(zoom) if self.tree_is_large => self.tree.run_command(zoom),
            C::Zoom(zoom) => _ = self.board.run_command(zoom, choices.size, &|_| false),
        }
        None
    }
}
