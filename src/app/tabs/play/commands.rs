//! What the Play tab's menus, keys and controls ask for.

use eframe::egui::Key;
use strum::IntoEnumIterator;

use super::{
    pen::Tool,
    puzzle_menu::MenuPage,
    state::{Play, PlayMode},
};
use crate::{
    app::{
        command::{Command, CommandSpec, CommandState, Menu, MenuGroup},
        controls::Controls,
        icon::Icon,
        preferences::Switch,
        state::AppState,
        tabs::traits::Commands,
        widgets::board::{BoardCommand, BoardResponse},
    },
    board::{Ink, Symmetry},
    browse::Place,
    coach::{PuzzleCategory, PuzzleName},
    game::Edit,
};

pub type PlayControls<'a> = Controls<'a, PlayCommand, Input>;

pub enum Input {
    Command(PlayCommand),
    Board(BoardResponse),
    GoToSolution(Place),
    CancelCount,
    /// Sets the kind, level and size of the next puzzle.
    SetCategory(PuzzleCategory),
    StartPuzzle(PuzzleName),
    /// What was typed as a seed.
    StartSeed(String),
    ShowPage(MenuPage),
    /// Turns the calendar by so many months.
    TurnMonth(i32),
    /// Puts the result of a solved puzzle on the clipboard.
    CopyResult(PuzzleName),
    /// Answers the question whether to show a puzzle's answer.
    ShowAnswer,
    KeepTrying,
}

impl From<PlayCommand> for Input {
    fn from(command: PlayCommand) -> Self {
        Self::Command(command)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum PlayCommand {
    Undo,
    Redo,

    Hint,
    Check,
    RemoveCulprit,
    TakeBack,
    KeepMost,
    Clear,
    Pause,
    WhatIf,
    AbandonWhatIf,
    KeepWhatIf,

    Solve,
    AskForAnswer,
    NextSolution,
    PreviousSolution,
    CountSolutions,
    BackToMine,
    SeeAll,
    WatchSearch,

    ShowPuzzles,
    ResumePuzzle,
    NextPuzzle,
    PuzzleOfTheDay,
    ClassicPuzzle,
    FreePlay,
    Clock,

    Draw,
    EraseDrawings,
    #[strum(disabled)]
    Tool(Tool),
    #[strum(disabled)]
    Ink(Ink),

    #[strum(disabled)]
    Assist(Assist),
    #[strum(disabled)]
    Transform(Transform),
    #[strum(disabled)]
    Board(BoardCommand),
}

/// An aid on the board, which has a switch.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum Assist {
    Shading,
    Preview,
    Clashes,
    EmptyLines,
    CheckEveryMove,
    HeatMap,
}

impl Assist {
    pub fn switch(self) -> Switch {
        match self {
            Self::Shading => Switch::Shading,
            Self::Preview => Switch::Preview,
            Self::Clashes => Switch::Clashes,
            Self::EmptyLines => Switch::EmptyLines,
            Self::CheckEveryMove => Switch::CheckEveryMove,
            Self::HeatMap => Switch::HeatMap,
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Shading => "Shade attacked squares",
            Self::Preview => "Preview under the pointer",
            Self::Clashes => "Mark queens that clash",
            Self::EmptyLines => "Warn when a line has no safe square",
            Self::CheckEveryMove => "Check after every move",
            Self::HeatMap => "Heat map",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum Transform {
    RotateRight,
    RotateLeft,
    FlipLeftRight,
    FlipTopBottom,
}

impl Transform {
    pub fn symmetry(self) -> Symmetry {
        match self {
            Self::RotateRight => Symmetry::QuarterTurn,
            Self::RotateLeft => Symmetry::ThreeQuarterTurn,
            Self::FlipLeftRight => Symmetry::FlipLeftRight,
            Self::FlipTopBottom => Symmetry::FlipTopBottom,
        }
    }
}

impl Command for PlayCommand {
    fn all() -> Vec<Self> {
        Self::iter()
            .chain(Tool::iter().map(Self::Tool))
            .chain(Ink::iter().map(Self::Ink))
            .chain(Assist::iter().map(Self::Assist))
            .chain(Transform::iter().map(Self::Transform))
            .chain(BoardCommand::iter().map(Self::Board))
            .collect()
    }

    fn spec(self) -> CommandSpec {
        const COACH: MenuGroup = MenuGroup::new(Menu::Board, "Playing");
        const SOLVER: MenuGroup = MenuGroup::new(Menu::Board, "Auto-solve");
        const PUZZLES: MenuGroup = MenuGroup::submenu(Menu::Board, "Puzzles");
        const DRAWING: MenuGroup = MenuGroup::submenu(Menu::Board, "Drawing");
        const TURNS: MenuGroup = MenuGroup::submenu(Menu::Board, "Rotate and flip");
        match self {
            Self::Undo => CommandSpec::undo(),
            Self::Redo => CommandSpec::redo(),
            Self::Hint => COACH.item("Hint").icon(Icon::Hint).key(Key::H),
            Self::Check => COACH.item("Check").icon(Icon::Check).key(Key::C),
            Self::RemoveCulprit => COACH.item("Remove the queen in the way").icon(Icon::Eraser),
            Self::TakeBack => COACH.item("Take back the last moves").icon(Icon::Undo),
            Self::KeepMost => COACH
                .item("Solve, moving as few queens as possible")
                .icon(Icon::Wand),
            Self::Clear => COACH.item("Clear").icon(Icon::Trash),
            Self::Pause => COACH.item("Pause").icon(Icon::Pause).key(Key::K),
            Self::WhatIf => COACH.item("What if").icon(Icon::Branch).key(Key::W),
            Self::AbandonWhatIf => COACH.item("Go back").icon(Icon::Undo).key(Key::W),
            Self::KeepWhatIf => COACH.item("Keep them").icon(Icon::Tick),
            Self::Solve => SOLVER.item("Solve from here").icon(Icon::Wand).key(Key::S),
            Self::AskForAnswer => SOLVER.item("Show the answer…").key(Key::S),
            Self::NextSolution => SOLVER
                .item("Next solution")
                .icon(Icon::Forward)
                .key(Key::PageDown),
            Self::PreviousSolution => SOLVER
                .item("Previous solution")
                .icon(Icon::Back)
                .key(Key::PageUp),
            Self::CountSolutions => SOLVER.item("Count them").icon(Icon::Count),
            Self::BackToMine => SOLVER.item("Back to my queens").icon(Icon::Undo),
            Self::SeeAll => SOLVER.item("See all").icon(Icon::Grid),
            Self::WatchSearch => SOLVER.item("Watch it search").icon(Icon::Play).key(Key::W),
            Self::ShowPuzzles => PUZZLES.item("All puzzles").icon(Icon::Puzzle).ctrl(Key::N),
            Self::ResumePuzzle => PUZZLES
                .item("Continue the unfinished puzzle")
                .icon(Icon::Play),
            Self::NextPuzzle => PUZZLES.item("Next puzzle").icon(Icon::Puzzle).key(Key::P),
            Self::PuzzleOfTheDay => PUZZLES
                .item("Puzzle of the day")
                .icon(Icon::Play)
                .key(Key::T),
            Self::ClassicPuzzle => PUZZLES.item("Nauck's puzzle of 1850"),
            Self::FreePlay => PUZZLES.item("Back to free play"),
            Self::Clock => PUZZLES.item("Show the clock"),
            Self::Draw => DRAWING.item("Draw").icon(Icon::Pencil).key(Key::D),
            Self::EraseDrawings => DRAWING.item("Erase all drawings").icon(Icon::Eraser),
            Self::Tool(tool) => DRAWING.item(tool.into()),
            Self::Ink(ink) => MenuGroup::submenu(Menu::Board, "Colour of the pen").item(ink.into()),
            Self::Assist(assist) => MenuGroup::submenu(Menu::View, "Assists").item(assist.label()),
            Self::Transform(Transform::RotateRight) => TURNS.item("Rotate right").key(Key::R),
            Self::Transform(Transform::RotateLeft) => TURNS.item("Rotate left"),
            Self::Transform(Transform::FlipLeftRight) => {
                TURNS.item("Flip left to right").key(Key::F)
            }
            Self::Transform(Transform::FlipTopBottom) => TURNS.item("Flip top to bottom"),
            Self::Board(command) => command.spec(),
        }
    }
}

impl Commands for Play {
    fn command_state(&self, command: PlayCommand, state: &AppState) -> CommandState {
        use PlayCommand::*;
        let (game, board) = (&state.game, state.game.board());
        let is_puzzle = board.puzzle.is_some();
        let is_open = || board.size().has_solutions() && !board.is_solved();
        let dead_end = self.coach.dead_end(board);
        match command {
            ShowPuzzles | NextPuzzle | PuzzleOfTheDay | ClassicPuzzle => CommandState::Enabled,
            ResumePuzzle => CommandState::shown_if(
                self.mode == PlayMode::PuzzleMenu && self.menu.unfinished.is_some(),
            ),
            FreePlay => CommandState::shown_if(self.mode != PlayMode::FreePlay),
            Clock => CommandState::Switch(state.preferences.clock),
            Pause if is_puzzle && is_open() && self.mode != PlayMode::PuzzleMenu => {
                CommandState::Switch(self.mode == PlayMode::Paused)
            }
            Pause => CommandState::Hidden,
            _ if !self.mode.shows_board() => CommandState::Hidden,

            Undo => CommandState::enabled_if(!game.undo_stack().is_empty()),
            Redo => CommandState::enabled_if(!game.redo_stack().is_empty()),
            Hint | Check => CommandState::enabled_if(is_open()),
            RemoveCulprit => {
                CommandState::shown_if(dead_end.is_some_and(|dead_end| dead_end.remove.is_some()))
            }
            TakeBack => CommandState::shown_if(
                dead_end.is_some_and(|dead_end| dead_end.take_back.is_some()),
            ),
            Clear => CommandState::enabled_if(
                board
                    .edited(Edit::Clear)
                    .is_ok_and(|cleared| cleared != *board),
            ),
            WhatIf => CommandState::shown_if(is_puzzle && is_open() && board.what_if.is_none()),
            AbandonWhatIf | KeepWhatIf => CommandState::shown_if(board.what_if.is_some()),
            AskForAnswer => CommandState::shown_if(is_puzzle && is_open()),

            // These would spoil a puzzle, or have no meaning in one.
            Solve | KeepMost | SeeAll | WatchSearch | Transform(_) if is_puzzle => {
                CommandState::Hidden
            }
            Solve => CommandState::enabled_if(is_open()),
            KeepMost => CommandState::shown_if(dead_end.is_some() && !board.movable().is_empty()),
            SeeAll | WatchSearch | Transform(_) => CommandState::Enabled,
            NextSolution | PreviousSolution => CommandState::enabled_if(
                self.browser()
                    .is_some_and(|browser| browser.total().known() != Some(1)),
            ),
            CountSolutions => {
                CommandState::shown_if(self.browser().is_some_and(|browser| browser.can_count()))
            }
            BackToMine => CommandState::shown_if(!board.by_solver.is_empty()),

            Draw => CommandState::Switch(self.pen.is_in_hand),
            EraseDrawings => CommandState::enabled_if(!board.drawings.is_empty()),
            Tool(_) | Ink(_) if !self.pen.is_in_hand => CommandState::Hidden,
            Tool(tool) => CommandState::Choice(tool == self.pen.tool),
            Ink(ink) => CommandState::Choice(ink == self.pen.ink),
            Assist(self::Assist::HeatMap) if board.regions().is_some() => CommandState::Hidden,
            Assist(assist) => CommandState::Switch(state.preferences.is_on(assist.switch())),
            Board(BoardCommand::Block) if is_puzzle => CommandState::Hidden,
            Board(command) => self.board_view.command_state(command, board.size()),
        }
    }
}
