use eframe::egui::Key;
use strum::IntoEnumIterator;

use crate::{
    app::{
        command::{Command, CommandSpec, Group, Menu},
        controls::Controls,
        widgets::{
            board::{BoardCommand, BoardResponse},
            wall::{Arrow, WallGesture, WallView},
        },
    },
    board::{Labels, Solution, Square},
    catalogue::{Corners, TurnSymmetry},
};

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum SolutionsCommand {
    Undo,
    Redo,
    UseThisBoard,
    Star,
    Compare,
    Count,
    StopCounting,
    First,
    Previous,
    Next,
    Last,
    GoTo,
    Random,
    Slideshow,
    NextProblem,
    CloseList,
    UseMyQueens,
    OnePerFamily,
    ClearFilter,
    InOrder,
    ByFamily,
    Starred,
    FitWall,
    Enlarge,
    Images,
    HeatMap,
    #[strum(disabled)]
    Turn(TurnSymmetry),
    #[strum(disabled)]
    Corners(Corners),
    #[strum(disabled)]
    Wall(Arrow),
    #[strum(disabled)]
    Board(BoardCommand),
}

impl Command for SolutionsCommand {
    fn all() -> Vec<Self> {
        Self::iter()
            .chain(TurnSymmetry::iter().map(Self::Turn))
            .chain(Corners::iter().map(Self::Corners))
            .chain(Arrow::iter().map(Self::Wall))
            .chain(BoardCommand::iter().map(Self::Board))
            .collect()
    }

    fn spec(self) -> CommandSpec {
        const SHOWN: Group = Group::new(Menu::Board, "The board on show");
        const BROWSE: Group = Group::new(Menu::Board, "Browse");
        const FILTER: Group = Group::submenu(Menu::Board, "Filter");
        const ARROWS: Group = Group::submenu(Menu::Board, "On the wall");
        const WALL: Group = Group::new(Menu::View, "The wall");
        const DETAILS: Group = Group::new(Menu::View, "Details");
        match self {
            Self::Undo => CommandSpec::undo(),
            Self::Redo => CommandSpec::redo(),
            Self::UseThisBoard => SHOWN.item("Use this board"),
            Self::Star => SHOWN.item("Star").key(Key::S),
            Self::Compare => SHOWN.item("Compare").key(Key::C),
            Self::Count => BROWSE.item("Count them"),
            Self::StopCounting => BROWSE.item("Stop counting"),
            Self::First => BROWSE.item("First").key(Key::Home),
            Self::Previous => BROWSE.item("Previous").key(Key::PageUp),
            Self::Next => BROWSE.item("Next").key(Key::PageDown),
            Self::Last => BROWSE.item("Last").key(Key::End),
            Self::GoTo => BROWSE.item(GO_TO).ctrl(Key::G),
            Self::Random => BROWSE.item("Random").key(Key::R),
            Self::Slideshow => BROWSE.item("Slideshow"),
            Self::NextProblem => BROWSE.item("Next problem").key(Key::P),
            Self::CloseList => BROWSE.item("Close the list"),
            Self::UseMyQueens => FILTER.item("Use my queens"),
            Self::OnePerFamily => FILTER.item("One per family"),
            Self::ClearFilter => FILTER.item("Clear the filter"),
            Self::Turn(TurnSymmetry::Any) => FILTER.item("Symmetric or not"),
            Self::Turn(TurnSymmetry::Half) => FILTER.item("Unchanged by a half turn"),
            Self::Turn(TurnSymmetry::Quarter) => FILTER.item("Unchanged by a quarter turn"),
            Self::Corners(Corners::Any) => FILTER.item("Corners taken or not"),
            Self::Corners(Corners::Taken) => FILTER.item("A queen in a corner"),
            Self::Corners(Corners::Free) => FILTER.item("No queen in a corner"),
            Self::InOrder => WALL.item("In order"),
            Self::ByFamily => WALL.item("By family"),
            Self::Starred => WALL.item("Starred"),
            Self::FitWall => WALL.item("Fit the thumbnails to the window"),
            Self::Enlarge => SHOWN.item("Enlarge").key(Key::Enter),
            Self::Images => DETAILS.item("Rotations and reflections"),
            Self::HeatMap => DETAILS.item("Heat map"),
            Self::Wall(Arrow::Up) => ARROWS.item("The board above").key(Key::ArrowUp),
            Self::Wall(Arrow::Down) => ARROWS.item("The board below").key(Key::ArrowDown),
            Self::Wall(Arrow::Left) => ARROWS.item("The board to the left").key(Key::ArrowLeft),
            Self::Wall(Arrow::Right) => ARROWS.item("The board to the right").key(Key::ArrowRight),
            Self::Board(command) => command.spec(),
        }
    }
}

/// The name of the command and of its field.
pub const GO_TO: &str = "Go to a number";

pub type SolutionsControls<'a> = Controls<'a, SolutionsCommand, Input>;

pub enum Input {
    Command(SolutionsCommand),
    Board(BoardResponse),
    Wall(WallView, Option<WallGesture>),
    /// The side of a thumbnail.
    Side(f32),
    /// Into the go-to field.
    Typed(String),
    /// Takes a queen or a block out of the filter.
    Free(Square),
    /// Whether it fits the filter or not.
    Show(Solution),
    Labels(Labels),
}

impl From<SolutionsCommand> for Input {
    fn from(command: SolutionsCommand) -> Self {
        Self::Command(command)
    }
}
