//! The choice of puzzles: today's, the unfinished one, a new one, the course and the calendar.

use std::sync::Arc;

use super::puzzle_maker::PuzzleRequest;
use crate::{
    app::{preferences::Preferences, state::AppState},
    coach::{self, Category, PuzzleName},
    game::{Board, Puzzle},
    work::{Priority, Query},
};

/// Names the button that starts a new puzzle, for `Action::Focus`.
pub const START_BUTTON: &str = "start a puzzle";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuPage {
    Puzzles,
    Course,
    Statistics,
}

pub struct PuzzleMenu {
    /// What a new puzzle is to be.
    pub category: Category,
    pub page: MenuPage,
    /// How far the calendar is turned back from this month.
    pub months_back: u32,
    /// The puzzle played last, as it was left, unless it was solved.
    pub unfinished: Option<Board>,
    /// Today's, for its picture.
    daily: Query<PuzzleName, Option<Arc<Puzzle>>>,
}

impl PuzzleMenu {
    pub fn new(preferences: &Preferences) -> Self {
        let category = Category {
            kind: preferences.puzzle_kind,
            level: preferences.puzzle_level,
            size: preferences.puzzle_size,
        };
        Self {
            category: category.clamped(),
            page: MenuPage::Puzzles,
            months_back: 0,
            unfinished: None,
            daily: Query::default(),
        }
    }

    pub fn open(&mut self, state: &AppState) {
        let has_played = !state.records.puzzles.by_puzzle.is_empty();
        let last = has_played.then(|| state.game.last_puzzle_board(|_| true));
        self.unfinished = last.flatten().filter(|board| !board.is_solved());
        self.page = MenuPage::Puzzles;
        self.months_back = 0;
    }

    pub fn follow(&mut self, state: &AppState) {
        self.daily.ask(&coach::daily_puzzle(state.today), |name| {
            let request = PuzzleRequest::Named(name);
            state
                .workers()
                .spawn_alone(Priority::Background, move |control| {
                    Ok(request.make(control).ok())
                })
        });
    }

    pub fn daily(&self) -> Option<&Arc<Puzzle>> {
        self.daily.answer()?.as_ref()
    }
}
