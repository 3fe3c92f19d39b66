//! The choice of puzzles: today's, the unfinished one, a new one, the course and the calendar.

use std::sync::Arc;

use super::puzzle_maker::PuzzleRequest;
use crate::{
    app::{preferences::Preferences, state::AppState},
    coach::{self, PuzzleCategory, PuzzleName},
    game::{AnswerStatus, Board, Puzzle},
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
    pub category: PuzzleCategory,
    pub page: MenuPage,
    /// How far the calendar is turned back from this month.
    pub months_back: u32,
    /// A puzzle that waits to be finished, as it was left.
    pub unfinished: Option<Board>,
    /// Today's, for its picture.
    daily: Query<PuzzleName, Option<Arc<Puzzle>>>,
}

impl PuzzleMenu {
    pub fn new(preferences: &Preferences) -> Self {
        let category = PuzzleCategory {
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
        self.unfinished = unfinished(state);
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

/// The latest unsolved puzzle that the player has worked on, or else only looked at. Today's has
/// a card of its own.
fn unfinished(state: &AppState) -> Option<Board> {
    let (records, daily) = (&state.records.puzzles, coach::daily_puzzle(state.today));
    if records.by_puzzle.is_empty() {
        return None;
    }
    let latest = |least_effort: u32| {
        state.game.last_puzzle_board(|puzzle| {
            let attempt = records.attempt(&puzzle.key());
            attempt.answer == AnswerStatus::Unseen
                && attempt.moves.max(attempt.hints) >= least_effort
                && puzzle.name != Some(daily)
        })
    };
    latest(1).or_else(|| latest(0))
}
