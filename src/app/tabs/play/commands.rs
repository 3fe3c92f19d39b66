use eframe::egui::Key;
use strum::IntoEnumIterator;

use super::pen::Tool;
use crate::{
    app::{
        command::{Command, CommandSpec, Group, Menu},
        preferences::Switch,
        widgets::board::BoardCommand,
    },
    board::{Ink, Symmetry},
};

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

    Solve,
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
    LeavePuzzle,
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
    Turn(Turn),
    #[strum(disabled)]
    Board(BoardCommand),
}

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
        self.parts().0
    }

    fn parts(self) -> (Switch, &'static str) {
        match self {
            Self::Shading => (Switch::Shading, "Shade attacked squares"),
            Self::Preview => (Switch::Preview, "Preview under the pointer"),
            Self::Clashes => (Switch::Clashes, "Mark queens that clash"),
            Self::EmptyLines => (
                Switch::EmptyLines,
                "Warn of a row or column with no safe square",
            ),
            Self::CheckEveryMove => (Switch::CheckEveryMove, "Check after every move"),
            Self::HeatMap => (Switch::HeatMap, "Heat map"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum Turn {
    Right,
    Left,
    LeftToRight,
    TopToBottom,
}

impl Turn {
    pub fn symmetry(self) -> Symmetry {
        match self {
            Self::Right => Symmetry::QuarterTurn,
            Self::Left => Symmetry::ThreeQuarterTurn,
            Self::LeftToRight => Symmetry::FlipLeftRight,
            Self::TopToBottom => Symmetry::FlipTopBottom,
        }
    }
}

impl Command for PlayCommand {
    fn all() -> Vec<Self> {
        Self::iter()
            .chain(Tool::iter().map(Self::Tool))
            .chain(Ink::iter().map(Self::Ink))
            .chain(Assist::iter().map(Self::Assist))
            .chain(Turn::iter().map(Self::Turn))
            .chain(BoardCommand::iter().map(Self::Board))
            .collect()
    }

    fn spec(self) -> CommandSpec {
        const COACH: Group = Group::new(Menu::Board, "Playing");
        const SOLVER: Group = Group::new(Menu::Board, "Auto-solve");
        const PUZZLES: Group = Group::submenu(Menu::Board, "Puzzles");
        const DRAWING: Group = Group::submenu(Menu::Board, "Drawing");
        const TURNS: Group = Group::submenu(Menu::Board, "Rotate and flip");
        match self {
            Self::Undo => CommandSpec::undo(),
            Self::Redo => CommandSpec::redo(),
            Self::Hint => COACH.item("Hint").key(Key::H),
            Self::Check => COACH.item("Check").key(Key::C),
            Self::RemoveCulprit => COACH.item("Remove the queen in the way"),
            Self::TakeBack => COACH.item("Take back the last moves"),
            Self::KeepMost => COACH.item("Solve, keeping most queens"),
            Self::Clear => COACH.item("Clear"),
            Self::Solve => SOLVER.item("Solve from here").key(Key::S),
            Self::NextSolution => SOLVER.item("Next solution").key(Key::PageDown),
            Self::PreviousSolution => SOLVER.item("Previous solution").key(Key::PageUp),
            Self::CountSolutions => SOLVER.item("Count them"),
            Self::BackToMine => SOLVER.item("Back to my queens"),
            Self::SeeAll => SOLVER.item("See all"),
            Self::WatchSearch => SOLVER.item("Watch it search").key(Key::W),
            Self::ShowPuzzles => PUZZLES.item("Choose a puzzle").ctrl(Key::N),
            Self::ResumePuzzle => PUZZLES.item("Go on with the last puzzle"),
            Self::NextPuzzle => PUZZLES.item("Next puzzle").key(Key::P),
            Self::PuzzleOfTheDay => PUZZLES.item("Puzzle of the day"),
            Self::ClassicPuzzle => PUZZLES.item("Nauck's puzzle of 1850"),
            Self::LeavePuzzle => PUZZLES.item("Leave the puzzle"),
            Self::Clock => PUZZLES.item("Show the clock"),
            Self::Draw => DRAWING.item("Draw").key(Key::D),
            Self::EraseDrawings => DRAWING.item("Erase all drawings"),
            Self::Tool(tool) => DRAWING.item(tool.into()),
            Self::Ink(ink) => Group::submenu(Menu::Board, "Colour of the pen").item(ink.into()),
            Self::Assist(assist) => Group::submenu(Menu::View, "Assists").item(assist.parts().1),
            Self::Turn(Turn::Right) => TURNS.item("Rotate right").key(Key::R),
            Self::Turn(Turn::Left) => TURNS.item("Rotate left"),
            Self::Turn(Turn::LeftToRight) => TURNS.item("Flip left to right").key(Key::F),
            Self::Turn(Turn::TopToBottom) => TURNS.item("Flip top to bottom"),
            Self::Board(command) => command.spec(),
        }
    }
}
