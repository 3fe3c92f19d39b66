//! What the tab's commands and gestures do.

use eframe::egui::{Context, Id};

use super::{
    boards::{Boards, Step},
    commands::{
        ExplorerCommand, GO_TO, ListCommand, MapCommand, SizesCommand, SolutionsCommand,
        WallCommand,
    },
    explorer::{Arrangement, Explorer, ExplorerView},
    list::ListViewer,
    map::MapGesture,
    slideshow::Slideshow,
    state::{Solutions, clamped_side},
};
use crate::{
    app::{
        action::{Action, Navigation, Notice},
        preferences::Switch,
        state::AppState,
        tabs::traits::{Update, Visibility},
        widgets::{
            board::{BoardResponse, Gesture},
            wall::{Arrow, WallGesture, WallView},
        },
    },
    board::{Labels, Size, Solution, Square},
    browse::{Filter, SolutionCount},
    game::{AnswerStatus, AttemptEvent, Board, Edit, Move, RecordEntry},
    words::{grouped, parse_grouped},
};

/// How often the progress of a count is redrawn.
const PROGRESS_SECONDS: f32 = 0.2;

/// A command, or what one of the tab's widgets reports.
pub enum Input {
    Command(SolutionsCommand),
    Board(BoardResponse),
    Wall(WallView, Option<WallGesture>),
    Map(MapGesture),
    /// Widens the wall from a branch of the map to all of it.
    LeaveBranch,
    /// Leaves the chart for the solutions of a size.
    OpenSize(Size),
    ThumbnailSide(f32),
    /// What was typed into the go-to field.
    GoTo(String),
    /// Takes a pinned queen or a blocked square out of the filter.
    Free(Square),
    /// Puts a solution on show, whether it fits the filter or not.
    Show(Solution),
    /// Chooses how the squares of a pasted list are named.
    Labels(Labels),
}

impl<C: Into<SolutionsCommand>> From<C> for Input {
    fn from(command: C) -> Self {
        Self::Command(command.into())
    }
}

impl Update for Solutions {
    fn update(&mut self, input: Input, state: &AppState) -> Vec<Action> {
        match input {
            Input::Command(command) => return run_command(self, command, state),
            Input::GoTo(text) => {
                return Vec::from_iter(go_to_typed(self, &text).err().map(Action::from));
            }
            Input::Board(response) => {
                self.board = response.view;
                return apply_board_gesture(self, response.gesture);
            }
            Input::Wall(view, gesture) => {
                self.wall = view;
                if let Some(gesture) = gesture {
                    apply_wall_gesture(self, gesture);
                }
            }
            Input::ThumbnailSide(side) => self.thumbnail_side = Some(clamped_side(side)),
            Input::Free(square) => self
                .explorer
                .filters
                .edit(|filter| filter.position.clear(square)),
            Input::Map(gesture) => self.explorer.map.apply_gesture(gesture),
            Input::LeaveBranch => self.explorer.leave_branch(),
            Input::OpenSize(size) => self.explorer.open_size(size),
            Input::Show(solution) => self.explorer.show(solution),
            Input::Labels(labels) => {
                if let Some(list) = &mut self.list {
                    list.labels = labels;
                }
            }
        }
        Vec::new()
    }

    fn poll(&mut self, state: &AppState, ctx: &Context, visibility: Visibility) -> Vec<Action> {
        if self.game_size != state.game.size() {
            self.game_size = state.game.size();
            self.explorer.filters.resize(self.game_size);
        }
        if visibility != Visibility::InFront {
            self.slideshow = Slideshow::Stopped;
        }
        if self.slideshow.tick(ctx) && self.boards().has_arrived() {
            self.boards_mut().go(Step::Next);
        }

        let mut error = None;
        if let Some(list) = &mut self.list {
            list.pasted.poll();
            self.explorer.poll_hidden(state);
        } else if visibility == Visibility::Hidden {
            self.explorer.poll_hidden(state);
        } else {
            if self.explorer.renew_browser(state) {
                self.wall.rewind();
            }
            if self.explorer.view() == ExplorerView::Map {
                self.explorer.map.poll(ctx, state);
            }
            self.compared
                .take_if(|it| it.size() != self.explorer.size());
            error = self
                .explorer
                .poll(&self.wall.in_view(), self.compared.as_ref(), state);
        }
        let is_counting = matches!(
            self.explorer.browser.total(),
            SolutionCount::Counting { .. }
        );
        let is_searching = self.explorer.browser.search_progress().is_some();
        if is_counting
            || is_searching
            || self.explorer.heat.is_counting()
            || self.explorer.map.browser.count_progress().is_some()
        {
            ctx.request_repaint_after_secs(PROGRESS_SECONDS);
        }
        Vec::from_iter(error.map(|error| Notice::error(error).into()))
    }

    fn navigate(&mut self, navigation: Navigation, state: &AppState) -> Option<Navigation> {
        match navigation {
            Navigation::Solutions { filter, shown } => {
                self.game_size = state.game.size();
                self.list = None;
                self.explorer.open(filter, shown);
            }
            Navigation::List(reading) => {
                self.list = Some(ListViewer::new(*reading, state.workers()))
            }
            Navigation::Game | Navigation::Search(_) => return Some(navigation),
        }
        self.wall.rewind();
        self.is_enlarged = false;
        self.compared = None;
        self.slideshow = Slideshow::Stopped;
        None
    }

    /// Esc ends one thing at a time, the most short-lived first.
    fn cancel(&mut self, _: &AppState) -> Vec<Action> {
        if self.slideshow.is_on() {
            self.slideshow = Slideshow::Stopped;
        } else if self.is_enlarged {
            self.is_enlarged = false;
        } else if self.list.is_none() && self.explorer.browser.is_busy() {
            self.explorer.browser.cancel();
        } else if self.compared.is_some() {
            self.compared = None;
        } else if self.list.is_some() {
            close_list(self);
        } else if self.current_view() == ExplorerView::Map {
            self.explorer.map.go_back();
        } else if !self.explorer.branch().is_empty() {
            self.explorer.set_view(ExplorerView::Map);
        }
        Vec::new()
    }

    fn resize(&mut self, size: Size, _: &AppState) -> Vec<Action> {
        close_list(self);
        self.explorer.filters.resize(size);
        Vec::new()
    }

    fn cancel_background_work(&mut self) {
        self.explorer.browser.stop_counting();
    }
}

fn run_command(tab: &mut Solutions, command: SolutionsCommand, state: &AppState) -> Vec<Action> {
    match command {
        SolutionsCommand::Wall(command) => run_wall_command(tab, command, state),
        SolutionsCommand::Explorer(command) => {
            Vec::from_iter(run_explorer_command(&mut tab.explorer, command, state))
        }
        SolutionsCommand::Map(command) => Vec::from_iter(run_map_command(tab, command, state)),
        SolutionsCommand::Sizes(command) => {
            run_sizes_command(&mut tab.explorer, command);
            Vec::new()
        }
        SolutionsCommand::List(command) => run_list_command(tab, command),
        SolutionsCommand::Board(command) => {
            let size = tab.boards().size();
            let gesture = tab.board.run_command(command, size, &|_| false);
            apply_board_gesture(tab, gesture)
        }
    }
}

fn run_wall_command(tab: &mut Solutions, command: WallCommand, state: &AppState) -> Vec<Action> {
    let shown = tab.boards().solution().cloned();
    // The wall's commands lead there from the map.
    if tab.current_view() == ExplorerView::Map && command != WallCommand::Enlarge {
        tab.explorer.set_view(ExplorerView::Wall);
    }
    match command {
        WallCommand::UseThisBoard => {
            return vec![
                Action::Play(move_to_shown_board(tab, state)),
                Action::Navigate(Navigation::Game),
            ];
        }
        WallCommand::Star => {
            let entry = shown.map(|shown| match state.records.is_starred(&shown) {
                true => RecordEntry::Unstar(shown),
                false => RecordEntry::Star(shown),
            });
            return Vec::from_iter(entry.map(Action::Record));
        }
        WallCommand::Compare => tab.compared = shown.filter(|_| tab.compared.is_none()),
        WallCommand::Enlarge => tab.is_enlarged = !tab.is_enlarged,
        WallCommand::First => go(tab, Step::First),
        WallCommand::Previous => go(tab, Step::Previous),
        WallCommand::Next => go(tab, Step::Next),
        WallCommand::Last => go(tab, Step::Last),
        WallCommand::Random => go(tab, Step::Random),
        WallCommand::Arrow(arrow) => follow_arrow(tab, arrow),
        WallCommand::GoTo => return vec![Action::Focus(Id::unique(GO_TO))],
        WallCommand::Slideshow => tab.slideshow.toggle(),
        WallCommand::FitThumbnails => tab.thumbnail_side = None,
    }
    Vec::new()
}

fn run_explorer_command(
    explorer: &mut Explorer,
    command: ExplorerCommand,
    state: &AppState,
) -> Option<Action> {
    let filters = &mut explorer.filters;
    match command {
        ExplorerCommand::Undo => filters.undo(),
        ExplorerCommand::Redo => filters.redo(),
        ExplorerCommand::Count => explorer.browser.count(),
        ExplorerCommand::StopCounting => explorer.browser.stop_counting(),
        ExplorerCommand::UseMyQueens => {
            filters.edit(|filter| filter.position = state.game.board().own_position());
            return Some(Action::RecordAttempt(AttemptEvent::Saw(
                AnswerStatus::Shown,
            )));
        }
        ExplorerCommand::OnePerFamily => {
            filters.edit(|filter| filter.selection.one_per_family ^= true)
        }
        ExplorerCommand::ClearFilter => {
            filters.edit(|filter| *filter = Filter::open(filter.size()))
        }
        ExplorerCommand::Turn(turn) => filters.edit(|filter| filter.selection.turn = turn),
        ExplorerCommand::Corners(corners) => {
            filters.edit(|filter| filter.selection.corners = corners)
        }
        ExplorerCommand::Pattern(pattern) => filters.edit(|filter| filter.pattern = pattern),
        ExplorerCommand::ToggleMap => choose_map(explorer, explorer.view() != ExplorerView::Map),
        ExplorerCommand::Map => choose_map(explorer, true),
        ExplorerCommand::Sizes => explorer.set_view(ExplorerView::Sizes),
        ExplorerCommand::InOrder => choose_map(explorer, false),
        ExplorerCommand::ByFamily => explorer.arrange(Arrangement::ByFamily),
        ExplorerCommand::Starred => explorer.toggle_stars(),
        ExplorerCommand::HeatMap => return Some(Action::Toggle(Switch::HeatMap)),
    }
    None
}

/// The user's own choice between the map and the wall, which then holds for every size.
fn choose_map(explorer: &mut Explorer, prefers_map: bool) {
    explorer.prefers_map = Some(prefers_map);
    if prefers_map {
        explorer.set_view(ExplorerView::Map);
    } else {
        explorer.arrange(Arrangement::InOrder);
    }
}

fn run_map_command(tab: &mut Solutions, command: MapCommand, state: &AppState) -> Option<Action> {
    let map = &mut tab.explorer.map;
    match command {
        MapCommand::Left => map.choose_beside(-1),
        MapCommand::Right => map.choose_beside(1),
        MapCommand::Enter => _ = map.enter(),
        MapCommand::Back => map.go_back(),
        MapCommand::ShowOnWall | MapCommand::Random => {
            tab.explorer.show_branch(state);
            tab.wall.rewind();
            tab.is_enlarged = false;
            if command == MapCommand::Random {
                tab.explorer.go(Step::Random);
            }
        }
        MapCommand::WatchSearch => {
            let start = map.browser.filter().with_pinned(&map.focus().path).position;
            return Some(Action::Navigate(Navigation::Search(start)));
        }
    }
    None
}

fn run_sizes_command(explorer: &mut Explorer, command: SizesCommand) {
    let size = explorer.size();
    match command {
        SizesCommand::Smaller => explorer.filters.resize(Size::clamped(size.get() - 1)),
        SizesCommand::Larger => explorer.filters.resize(Size::clamped(size.get() + 1)),
        SizesCommand::Open => explorer.open_size(size),
    }
}

fn run_list_command(tab: &mut Solutions, command: ListCommand) -> Vec<Action> {
    match (command, &mut tab.list) {
        (ListCommand::NextProblem, Some(list)) => list.go_to_next_problem(),
        (ListCommand::CopyVerdict, Some(list)) => {
            let copy = |text| Action::CopyText {
                text,
                what: "The verdict",
            };
            return Vec::from_iter(list.pasted.report(list.labels).map(copy));
        }
        (ListCommand::Close, _) => close_list(tab),
        (_, None) => {}
    }
    Vec::new()
}

fn close_list(tab: &mut Solutions) {
    if tab.list.take().is_some() {
        tab.wall.rewind();
    }
}

fn go(tab: &mut Solutions, step: Step) {
    tab.boards_mut().go(step);
    tab.wall.reveal();
}

fn follow_arrow(tab: &mut Solutions, arrow: Arrow) {
    let boards = tab.boards();
    let Some(from) = boards.chosen() else {
        return go(tab, Step::Next);
    };
    let members = boards.solutions_at(from.place).len();
    let to = tab.wall.beside(from, arrow, members, boards.place_count());
    go(tab, Step::To(to.unwrap_or(from)));
}

fn go_to_typed(tab: &mut Solutions, text: &str) -> Result<(), Notice> {
    // The field may still hold the rest of what it showed.
    let digits = text
        .trim()
        .trim_start_matches("sample ")
        .split(" of ")
        .next();
    let Some(number) = digits.and_then(parse_grouped).filter(|&number| number > 0) else {
        let last = match &tab.list {
            Some(list) => Some(list.len() as u128),
            None => tab.explorer.browser.last_number(),
        };
        let end = last.map_or("upwards".into(), |last| format!("to {}", grouped(last)));
        return Err(Notice::error(format!(
            "Type a whole number from 1 {end}, not “{}”",
            text.trim()
        )));
    };
    match &mut tab.list {
        Some(list) => list.go_to_number(number).map_err(Notice::error)?,
        None => tab.explorer.go_to_number(number),
    }
    tab.wall.reveal();
    Ok(())
}

/// Puts the board on show into the game, on the game's own queens if it keeps them.
fn move_to_shown_board(tab: &Solutions, state: &AppState) -> Move {
    let diagram = tab.boards().diagram();
    match tab.explorer.solution().filter(|_| tab.list.is_none()) {
        Some(solution) if solution.solves(&state.game.board().own_position()) => {
            Move::Edit(Edit::Solve(solution.clone()))
        }
        Some(_) => Move::Set(Board {
            by_solver: diagram.position.queens().without(&diagram.fixed).collect(),
            ..diagram.position.into()
        }),
        None => Move::Set(diagram.position.into()),
    }
}

fn apply_board_gesture(tab: &mut Solutions, gesture: Option<Gesture>) -> Vec<Action> {
    match gesture {
        Some(_) if tab.list.is_some() => {
            let text = "This board belongs to the list. “Use this board” takes it into Play.";
            return vec![Notice::say(text).into()];
        }
        Some(gesture) => tab.explorer.apply_board_gesture(gesture),
        None => {}
    }
    Vec::new()
}

fn apply_wall_gesture(tab: &mut Solutions, gesture: WallGesture) {
    match gesture {
        WallGesture::Click(cell) => tab.boards_mut().go(Step::To(cell)),
        WallGesture::CtrlClick(cell) => {
            let clicked = tab
                .boards()
                .solutions_at(cell.place)
                .into_iter()
                .nth(cell.member);
            tab.compared = clicked.filter(|clicked| tab.compared.as_ref() != Some(clicked));
        }
        WallGesture::DoubleClick => tab.is_enlarged = true,
        WallGesture::Zoom(factor) => {
            let side = tab.thumbnail_side.or(tab.wall.side());
            tab.thumbnail_side = side.map(|side| clamped_side(side * factor));
        }
    }
}
