//! The tab's commands: their labels, keys and menus, and when each can be run.

use eframe::egui::Key;
use strum::{EnumIter, IntoEnumIterator};

use super::{
    boards::Boards,
    explorer::{Arrangement, Explorer, ExplorerView},
    list::ListViewer,
    state::Solutions,
};
use crate::{
    app::{
        command::{Command, CommandSpec, CommandState, Menu, MenuGroup},
        icon::Icon,
        state::AppState,
        tabs::traits::Commands,
        widgets::{board::BoardCommand, wall::Arrow},
    },
    board::Quantity,
    browse::{Place, PlaceCount, SolutionCount},
    catalogue::{Corners, Pattern, TurnSymmetry},
};

/// The name of the command and of its field.
pub const GO_TO: &str = "Go to a number";

const SHOWN: MenuGroup = MenuGroup::new(Menu::Board, "The board on show");
const BROWSE: MenuGroup = MenuGroup::new(Menu::Board, "Browse");
const FILTER: MenuGroup = MenuGroup::submenu(Menu::Board, "Filter");
const ARROWS: MenuGroup = MenuGroup::submenu(Menu::Board, "On the wall");
const MAP: MenuGroup = MenuGroup::submenu(Menu::Board, "On the map");
const CHART: MenuGroup = MenuGroup::submenu(Menu::Board, "On the chart");
const VIEWS: MenuGroup = MenuGroup::new(Menu::View, "Solutions");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolutionsCommand {
    Wall(WallCommand),
    Explorer(ExplorerCommand),
    Map(MapCommand),
    Sizes(SizesCommand),
    List(ListCommand),
    Board(BoardCommand),
}

/// For whatever boards are on the wall.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum WallCommand {
    UseThisBoard,
    Star,
    Compare,
    Enlarge,
    First,
    Previous,
    Next,
    Last,
    GoTo,
    Random,
    Slideshow,
    FitThumbnails,
    #[strum(disabled)]
    Arrow(Arrow),
}

/// For the solutions that fit the filter.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum ExplorerCommand {
    Undo,
    Redo,
    Count,
    StopCounting,
    UseMyQueens,
    OnePerFamily,
    ClearFilter,
    ToggleMap,
    Map,
    InOrder,
    ByFamily,
    Sizes,
    Starred,
    HeatMap,
    #[strum(disabled)]
    Turn(TurnSymmetry),
    #[strum(disabled)]
    Corners(Corners),
    #[strum(disabled)]
    Pattern(Pattern),
}

/// For the map of solutions.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum MapCommand {
    Left,
    Right,
    Enter,
    Back,
    ShowOnWall,
    Random,
    WatchSearch,
}

/// For the chart of solutions by size.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum SizesCommand {
    Smaller,
    Larger,
    Open,
}

/// For a pasted list.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum ListCommand {
    NextProblem,
    CopyVerdict,
    Close,
}

impl From<WallCommand> for SolutionsCommand {
    fn from(command: WallCommand) -> Self {
        Self::Wall(command)
    }
}

impl From<ExplorerCommand> for SolutionsCommand {
    fn from(command: ExplorerCommand) -> Self {
        Self::Explorer(command)
    }
}

impl From<MapCommand> for SolutionsCommand {
    fn from(command: MapCommand) -> Self {
        Self::Map(command)
    }
}

impl From<ListCommand> for SolutionsCommand {
    fn from(command: ListCommand) -> Self {
        Self::List(command)
    }
}

impl Command for SolutionsCommand {
    fn all() -> Vec<Self> {
        let wall = WallCommand::iter().chain(Arrow::iter().map(WallCommand::Arrow));
        let explorer = ExplorerCommand::iter()
            .chain(TurnSymmetry::iter().map(ExplorerCommand::Turn))
            .chain(Corners::iter().map(ExplorerCommand::Corners))
            .chain(Pattern::iter().map(ExplorerCommand::Pattern));
        wall.map(Self::Wall)
            .chain(explorer.map(Self::Explorer))
            .chain(MapCommand::iter().map(Self::Map))
            .chain(SizesCommand::iter().map(Self::Sizes))
            .chain(ListCommand::iter().map(Self::List))
            .chain(BoardCommand::iter().map(Self::Board))
            .collect()
    }

    fn spec(self) -> CommandSpec {
        match self {
            Self::Wall(command) => command.spec(),
            Self::Explorer(command) => command.spec(),
            Self::Map(command) => command.spec(),
            Self::Sizes(command) => command.spec(),
            Self::List(command) => command.spec(),
            Self::Board(command) => command.spec(),
        }
    }
}

impl Commands for Solutions {
    fn command_state(&self, command: SolutionsCommand, state: &AppState) -> CommandState {
        match (command, &self.list) {
            (SolutionsCommand::Wall(command), _) => command.state(self, state),
            (SolutionsCommand::Map(command), _) => command.state(self),
            (SolutionsCommand::Sizes(_), _) => CommandState::shown_if(
                self.current_view() == ExplorerView::Sizes && !self.board.has_focus(),
            ),
            (SolutionsCommand::Board(command), _) => board_command_state(command, self),
            (SolutionsCommand::Explorer(command), None) => command.state(&self.explorer, state),
            (SolutionsCommand::List(command), Some(list)) => command.state(list),
            (SolutionsCommand::Explorer(_), Some(_)) | (SolutionsCommand::List(_), None) => {
                CommandState::Hidden
            }
        }
    }
}

impl WallCommand {
    fn spec(self) -> CommandSpec {
        match self {
            Self::UseThisBoard => SHOWN.item("Use this board"),
            Self::Star => SHOWN.item("Star").icon(Icon::Star).key(Key::S),
            Self::Compare => SHOWN.item("Compare").icon(Icon::Compare).key(Key::C),
            Self::Enlarge => SHOWN.item("Enlarge").icon(Icon::Enlarge).key(Key::Enter),
            Self::First => BROWSE.item("First").key(Key::Home),
            Self::Previous => BROWSE.item("Previous").icon(Icon::Back).key(Key::PageUp),
            Self::Next => BROWSE.item("Next").icon(Icon::Forward).key(Key::PageDown),
            Self::Last => BROWSE.item("Last").key(Key::End),
            Self::GoTo => BROWSE.item(GO_TO).ctrl(Key::G),
            Self::Random => BROWSE.item("Random").icon(Icon::Shuffle).key(Key::R),
            Self::Slideshow => BROWSE.item("Slideshow").icon(Icon::Play),
            Self::FitThumbnails => VIEWS.item("Fit the thumbnails to the window"),
            Self::Arrow(Arrow::Up) => ARROWS.item("The board above").key(Key::ArrowUp),
            Self::Arrow(Arrow::Down) => ARROWS.item("The board below").key(Key::ArrowDown),
            Self::Arrow(Arrow::Left) => ARROWS.item("The board to the left").key(Key::ArrowLeft),
            Self::Arrow(Arrow::Right) => ARROWS.item("The board to the right").key(Key::ArrowRight),
        }
    }

    fn state(self, tab: &Solutions, state: &AppState) -> CommandState {
        let boards = tab.boards();
        let (shown, places) = (boards.solution(), boards.place_count());
        let has_boards = places != PlaceCount::Exactly(0);
        // The arrows and Enter belong to the map, to the chart, or to a board that has the keyboard.
        let has_arrows = tab.current_view() == ExplorerView::Wall && !tab.board.has_focus();
        match self {
            Self::UseThisBoard if tab.current_view() == ExplorerView::Map => CommandState::Hidden,
            Self::UseThisBoard => CommandState::enabled_if(match &tab.list {
                Some(list) => list.pasted.board(list.anchor()).is_some(),
                None => shown.is_some(),
            }),
            Self::Star => shown.map_or(CommandState::Disabled, |shown| {
                CommandState::Switch(state.records.is_starred(shown))
            }),
            Self::Compare if shown.is_none() && tab.compared.is_none() => CommandState::Disabled,
            Self::Compare => CommandState::Switch(tab.compared.is_some()),
            // Going back from the first leads round to the last, whose place takes a count.
            Self::Previous
                if boards
                    .chosen()
                    .is_some_and(|cell| cell.place == Place::FIRST) =>
            {
                CommandState::enabled_if(has_boards && places.exact().is_some())
            }
            Self::First | Self::Previous | Self::Next | Self::Last | Self::GoTo | Self::Random => {
                CommandState::enabled_if(has_boards)
            }
            Self::Slideshow if !has_boards => CommandState::Disabled,
            Self::Slideshow => CommandState::Switch(tab.slideshow.is_on()),
            Self::FitThumbnails => CommandState::enabled_if(tab.thumbnail_side.is_some()),
            Self::Arrow(_) | Self::Enlarge if !has_arrows => CommandState::Hidden,
            Self::Arrow(_) => CommandState::enabled_if(has_boards),

            Self::Enlarge => CommandState::Switch(tab.is_enlarged),
        }
    }
}

impl ExplorerCommand {
    pub fn spec(self) -> CommandSpec {
        match self {
            Self::Undo => CommandSpec::undo(),
            Self::Redo => CommandSpec::redo(),
            Self::Count => BROWSE.item("Count them"),
            Self::StopCounting => BROWSE.item("Stop counting"),
            Self::UseMyQueens => FILTER.item("Use my queens"),
            Self::OnePerFamily => FILTER.item("One per family"),
            Self::ClearFilter => FILTER.item("Clear the filter"),
            Self::Turn(TurnSymmetry::Any) => FILTER.item("Symmetric or not"),
            Self::Turn(TurnSymmetry::Half) => FILTER.item("Unchanged by a half turn"),
            Self::Turn(TurnSymmetry::Quarter) => FILTER.item("Unchanged by a quarter turn"),
            Self::Corners(Corners::Any) => FILTER.item("Corners taken or not"),
            Self::Corners(Corners::Taken) => FILTER.item("A queen in a corner"),
            Self::Corners(Corners::Free) => FILTER.item("No queen in a corner"),
            Self::Pattern(Pattern::Any) => FILTER.item("The rules of chess alone"),
            Self::Pattern(Pattern::NoThreeInLine) => FILTER.item("No three queens in a line"),
            Self::Pattern(Pattern::Toroidal) => FILTER.item("Also works on a torus"),
            Self::ToggleMap => VIEWS.item("To the map and back").key(Key::V),
            Self::Map => VIEWS.item("Map"),
            Self::Sizes => VIEWS.item("Sizes"),
            Self::InOrder => VIEWS.item("Wall"),
            Self::ByFamily => VIEWS.item("Families"),
            Self::Starred => VIEWS.item("Starred").icon(Icon::Star),
            Self::HeatMap => VIEWS.item("Heat map").icon(Icon::HeatMap),
        }
    }

    fn state(self, explorer: &Explorer, state: &AppState) -> CommandState {
        let (filter, browser) = (explorer.filter(), &explorer.browser);
        let view = explorer.view();
        let is_arranged =
            |arrangement| view == ExplorerView::Wall && explorer.arrangement() == arrangement;
        match self {
            Self::Undo => CommandState::enabled_if(explorer.filters.can_undo()),
            Self::Redo => CommandState::enabled_if(explorer.filters.can_redo()),
            Self::Count => CommandState::shown_if(browser.can_count()),
            Self::StopCounting => {
                CommandState::shown_if(matches!(browser.total(), SolutionCount::Counting { .. }))
            }
            Self::UseMyQueens => {
                let own = state.game.board().own_position();
                CommandState::enabled_if(!own.is_empty() && own != filter.position)
            }
            Self::OnePerFamily => CommandState::Switch(filter.selection.one_per_family),
            Self::ClearFilter => CommandState::enabled_if(!filter.is_open()),
            Self::Turn(turn) => CommandState::Choice(filter.selection.turn == turn),
            Self::Corners(corners) => CommandState::Choice(filter.selection.corners == corners),
            Self::Pattern(pattern) => CommandState::Choice(filter.pattern == pattern),
            Self::ToggleMap => CommandState::Enabled,
            Self::Map => CommandState::Choice(view == ExplorerView::Map),
            Self::Sizes => CommandState::Choice(view == ExplorerView::Sizes),
            Self::InOrder => CommandState::Choice(is_arranged(Arrangement::InOrder)),
            Self::ByFamily => CommandState::Choice(is_arranged(Arrangement::ByFamily)),
            Self::Starred => CommandState::Switch(is_arranged(Arrangement::Starred)),
            Self::HeatMap if view == ExplorerView::Map => CommandState::Hidden,
            Self::HeatMap => CommandState::Switch(state.preferences.heat_map),
        }
    }
}

impl MapCommand {
    fn spec(self) -> CommandSpec {
        match self {
            Self::Left => MAP.item("The branch to the left").key(Key::ArrowLeft),
            Self::Right => MAP.item("The branch to the right").key(Key::ArrowRight),
            Self::Enter => MAP.item("Go into the branch").key(Key::ArrowDown),
            Self::Back => MAP.item("Go back up").key(Key::ArrowUp),
            Self::ShowOnWall => MAP.item("Show its solutions on the wall").key(Key::Enter),
            Self::Random => MAP.item("Show one of them at random").icon(Icon::Shuffle),
            Self::WatchSearch => MAP.item("Watch it search").icon(Icon::Play),
        }
    }

    fn state(self, tab: &Solutions) -> CommandState {
        if tab.current_view() != ExplorerView::Map {
            return CommandState::Hidden;
        }
        let map = &tab.explorer.map;
        match self {
            Self::WatchSearch => CommandState::Enabled,
            Self::Random => CommandState::enabled_if(map.focus().solutions != Quantity::NONE),
            // The rest have keys that belong to a board while that has the keyboard.
            _ if tab.board.has_focus() => CommandState::Hidden,
            Self::ShowOnWall => CommandState::enabled_if(map.focus().solutions != Quantity::NONE),
            Self::Left | Self::Right | Self::Enter => {
                CommandState::enabled_if(map.browser.chosen().is_some())
            }
            Self::Back => CommandState::enabled_if(map.browser.parent().is_some()),
        }
    }
}

impl SizesCommand {
    fn spec(self) -> CommandSpec {
        match self {
            Self::Smaller => CHART.item("The size before").key(Key::ArrowLeft),
            Self::Larger => CHART.item("The size after").key(Key::ArrowRight),
            Self::Open => CHART.item("Open this size").key(Key::Enter),
        }
    }
}

impl ListCommand {
    fn spec(self) -> CommandSpec {
        match self {
            Self::NextProblem => BROWSE.item("Next problem").icon(Icon::Warning).key(Key::P),
            Self::CopyVerdict => BROWSE.item("Copy the verdict").icon(Icon::Copy),
            Self::Close => BROWSE.item("Close the list").icon(Icon::Close),
        }
    }

    fn state(self, list: &ListViewer) -> CommandState {
        match self {
            Self::NextProblem => {
                CommandState::enabled_if(list.pasted.problem_after(Place::FIRST).is_some())
            }
            Self::CopyVerdict => CommandState::enabled_if(list.pasted.verdict().is_some()),
            Self::Close => CommandState::Enabled,
        }
    }
}

fn board_command_state(command: BoardCommand, tab: &Solutions) -> CommandState {
    use BoardCommand::*;
    match command {
        Carry | Mark => CommandState::Hidden,
        Up | Down | Left | Right | Click | Block => CommandState::shown_if(tab.board.has_focus()),
        ZoomIn | ZoomOut | ZoomToFit => tab.board.command_state(command, tab.boards().size()),
    }
}
