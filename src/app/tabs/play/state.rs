//! What the Play tab holds.

use super::{
    auto_solve::AutoSolve,
    coach_jobs::CoachJobs,
    collection::Collection,
    commands::{Input, PlayCommand},
    pen::Pen,
    puzzle_clock::PuzzleClock,
    puzzle_maker::PuzzleMaker,
    puzzle_menu::PuzzleMenu,
};
use crate::{
    app::{
        preferences::Preferences, state::AppState, tabs::traits::Tab, widgets::board::BoardView,
    },
    board::{Size, Solution},
    browse::{Browser, HeatMapQuery, NumberLookup},
    game::Discovery,
};

/// What the tab has on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayMode {
    FreePlay,
    /// The puzzles to choose from, in place of the board.
    PuzzleMenu,
    Puzzle,
    /// A puzzle with its board hidden and its clock stopped.
    Paused,
    /// A puzzle, with the question whether to show its answer.
    ConfirmingAnswer,
}

impl PlayMode {
    /// The mode that shows the game's board as it is.
    pub fn of_board(state: &AppState) -> Self {
        match state.game.board().puzzle {
            Some(_) => Self::Puzzle,
            None => Self::FreePlay,
        }
    }

    pub fn shows_board(self) -> bool {
        !matches!(self, Self::PuzzleMenu | Self::Paused)
    }
}

/// The golden discs of a board that was solved by hand.
#[derive(Clone, Copy, PartialEq)]
pub enum Celebration {
    /// The board is not solved.
    None,
    /// It began at this time, in seconds.
    Since(f64),
    /// The board was solved before the window opened.
    Over,
}

pub struct Play {
    pub(super) mode: PlayMode,
    pub(super) board_view: BoardView,
    pub(super) pen: Pen,
    pub(super) coach: CoachJobs,
    /// There while one of the solver's solutions is on the board.
    pub(super) auto_solve: Option<AutoSolve>,
    pub(super) heat_map: HeatMapQuery,
    pub(super) numbers: NumberLookup,
    pub(super) collection: Collection,
    /// The last solution found by hand, and what was new about it.
    pub(super) discovery: Option<(Solution, Discovery)>,
    pub(super) celebration: Celebration,
    pub(super) menu: PuzzleMenu,
    pub(super) maker: PuzzleMaker,
    pub(super) clock: PuzzleClock,
}

impl Tab for Play {
    type Command = PlayCommand;
    type Input = Input;

    fn new(state: &AppState) -> Self {
        Self {
            mode: PlayMode::of_board(state),
            board_view: BoardView::with_crossing_drags(),
            pen: Pen::default(),
            coach: CoachJobs::default(),
            auto_solve: None,
            heat_map: HeatMapQuery::default(),
            numbers: NumberLookup::new(&state.catalogues),
            collection: Collection::default(),
            discovery: None,
            celebration: Celebration::Over,
            menu: PuzzleMenu::new(&state.preferences),
            maker: PuzzleMaker::default(),
            clock: PuzzleClock::default(),
        }
    }

    fn size(&self, state: &AppState) -> Size {
        match self.mode {
            PlayMode::PuzzleMenu => self.menu.category.size,
            _ => state.game.size(),
        }
    }

    fn allows_size(&self, size: Size) -> bool {
        match self.mode {
            PlayMode::FreePlay => true,
            PlayMode::PuzzleMenu => self.menu.category.kind.sizes().contains(&size.get()),
            PlayMode::Puzzle | PlayMode::Paused | PlayMode::ConfirmingAnswer => false,
        }
    }

    fn write_preferences(&self, preferences: &mut Preferences) {
        let category = self.menu.category;
        preferences.puzzle_kind = category.kind;
        preferences.puzzle_level = category.level;
        preferences.puzzle_size = category.size;
    }
}

impl Play {
    pub(super) fn browser(&self) -> Option<&Browser> {
        self.auto_solve
            .as_ref()
            .map(|auto_solve| &auto_solve.browser)
    }
}
