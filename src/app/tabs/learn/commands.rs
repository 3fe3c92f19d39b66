//! The tab's commands: their labels and keys, and when each can be run.

use eframe::egui::Key;
use strum::{IntoEnumIterator, VariantArray};

use super::Learn;
use crate::{
    app::{
        command::{Command, CommandSpec, CommandState, Menu, MenuGroup},
        icon::Icon,
        state::AppState,
        tabs::traits::Commands,
        widgets::board::BoardCommand,
    },
    board::Labels,
    lesson::{Folding, Granularity, Language, Method, Quiz, QuizStage, Step},
};

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum LearnCommand {
    RunOrPause,
    StepOn,
    StepBack,
    StepInto,
    NextSolution,
    ToStart,
    ToEnd,
    Quiz,
    NextQuestion,
    Compare,
    Present,
    LargeTree,
    SideBySide,
    AlwaysFold,
    PauseAtSolutions,
    StartFromGame,
    AnotherSeed,
    CopyCode,
    #[strum(disabled)]
    Method(Method),
    #[strum(disabled)]
    Granularity(Granularity),
    #[strum(disabled)]
    Language(Language),
    #[strum(disabled)]
    Labels(Labels),
    #[strum(disabled)]
    Zoom(BoardCommand),
}

impl Command for LearnCommand {
    fn all() -> Vec<Self> {
        let zooms = [
            BoardCommand::ZoomIn,
            BoardCommand::ZoomOut,
            BoardCommand::ZoomToFit,
        ];
        Self::iter()
            .chain(Method::VARIANTS.iter().copied().map(Self::Method))
            .chain(Granularity::VARIANTS.iter().copied().map(Self::Granularity))
            .chain(Language::VARIANTS.iter().copied().map(Self::Language))
            .chain(Labels::ALL.map(Self::Labels))
            .chain(zooms.map(Self::Zoom))
            .collect()
    }

    fn spec(self) -> CommandSpec {
        const SEARCH: MenuGroup = MenuGroup::new(Menu::Board, "The search");
        const TEACHING: MenuGroup = MenuGroup::new(Menu::Board, "Teaching");
        const OPTIONS: MenuGroup = MenuGroup::submenu(Menu::Board, "Options");
        const SHOWING: MenuGroup = MenuGroup::new(Menu::View, "The lesson");
        match self {
            Self::RunOrPause => SEARCH.item("Run or pause").icon(Icon::Play).key(Key::Space),
            // A lecturer's clicker sends Page Down and Page Up.
            Self::StepOn => SEARCH
                .item("Step")
                .icon(Icon::Forward)
                .key(Key::ArrowRight)
                .key(Key::PageDown),
            Self::StepBack => SEARCH
                .item("Back")
                .icon(Icon::Back)
                .key(Key::ArrowLeft)
                .key(Key::PageUp),
            Self::StepInto => SEARCH
                .item("Step into the test")
                .icon(Icon::StepInto)
                .key(Key::ArrowDown),
            Self::NextSolution => SEARCH
                .item("Next solution")
                .icon(Icon::FastForward)
                .key(Key::S),
            Self::ToStart => SEARCH.item("To the start").icon(Icon::First).key(Key::Home),
            Self::ToEnd => SEARCH.item("To the end").icon(Icon::Last).key(Key::End),
            Self::Quiz => TEACHING.item("Quiz me").icon(Icon::Quiz).key(Key::Q),
            Self::NextQuestion => TEACHING
                .item("Next question")
                .icon(Icon::Forward)
                .key(Key::Enter),
            Self::Compare => TEACHING.item("Compare").icon(Icon::Chart).key(Key::C),
            Self::Present => SHOWING
                .item("Present")
                .icon(Icon::Present)
                .key(Key::F11)
                .key(Key::F5),
            Self::LargeTree => SHOWING.item("Large tree").icon(Icon::Enlarge).key(Key::T),
            Self::SideBySide => SHOWING.item("Side by side").icon(Icon::Columns),
            Self::AlwaysFold => OPTIONS.item("Fold finished branches"),
            Self::PauseAtSolutions => OPTIONS.item("Pause at each solution"),
            Self::StartFromGame => OPTIONS.item("Start from my queens"),
            Self::AnotherSeed => OPTIONS.item("Another random start").icon(Icon::Shuffle),
            Self::CopyCode => MenuGroup::new(Menu::Edit, "The code")
                .item("Copy the program")
                .icon(Icon::Copy),
            Self::Method(method) => MenuGroup::submenu(Menu::Board, "Method").item(method.title()),
            Self::Granularity(granularity) => {
                MenuGroup::submenu(Menu::Board, "Step by").item(granularity.name())
            }
            Self::Language(language) => {
                MenuGroup::submenu(Menu::View, "Code").item(language.name())
            }
            Self::Labels(labels) => MenuGroup::submenu(Menu::View, "Labels").item(match labels {
                Labels::Chess => "Chess",
                Labels::FromZero => "From 0",
                Labels::FromOne => "From 1",
                Labels::FromOneUpward => "From 1, upward",
            }),
            Self::Zoom(zoom) => zoom.spec(),
        }
    }
}

impl Commands for Learn {
    fn command_state(&self, command: LearnCommand, state: &AppState) -> CommandState {
        use LearnCommand as C;
        let (run, preferences) = (self.playback.run(), self.preferences);
        let (lesson, stage) = (run.lesson(), self.playback.quiz().map(Quiz::stage));
        match command {
            C::StepInto | C::Granularity(Granularity::EveryScan) if !preferences.method.scans() => {
                CommandState::Hidden
            }
            C::SideBySide if !lesson.has_rival() => CommandState::Disabled,
            C::AlwaysFold | C::LargeTree if !self.has_tree() => CommandState::Hidden,
            C::StartFromGame if !preferences.method.backtracks() => CommandState::Hidden,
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
            C::SideBySide => CommandState::Switch(preferences.side_by_side),
            C::AlwaysFold => CommandState::Switch(self.folding == Folding::Always),
            C::PauseAtSolutions => CommandState::Switch(state.preferences.pause_at_solutions),
            C::StartFromGame => CommandState::Switch(!lesson.start().is_empty()),
            C::AnotherSeed => CommandState::shown_if(preferences.method.uses_seed()),
            C::Method(method) => CommandState::Choice(method == preferences.method),
            C::Granularity(granularity) => {
                CommandState::Choice(granularity == preferences.granularity)
            }
            C::Language(language) => CommandState::Choice(language == preferences.language),
            C::Labels(labels) => CommandState::Choice(labels == preferences.labels_shown()),
            C::Zoom(_) if self.shows_large_tree() => CommandState::Enabled,
            C::Zoom(zoom) => self.board.command_state(zoom, preferences.size),
        }
    }
}
