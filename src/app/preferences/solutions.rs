//! What the Solutions tab keeps from run to run.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Position, Size, Solution, Square},
    browse::Filter,
    catalogue::{Corners, Pattern, Selection, TurnSymmetry},
    notation::{self, Format, ReadOptions},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct SolutionsPreferences {
    /// `None` for all the solutions of the game's size.
    pub filter: Option<Filter>,
    /// The solution on show.
    pub shown: Option<Solution>,
    /// What the game's size was. If it is another now, the tab follows it.
    pub game_size: Option<Size>,
    /// `None` while the thumbnails are fitted to the window.
    pub thumbnail_side: Option<f32>,
    /// Whether the user has chosen the map or the wall. Until then the size decides.
    pub prefers_map: Option<bool>,
}

/// The preferences as the state file spells them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    /// The pinned queens and blocked squares as a grid, if there are any.
    filter: String,
    unique: bool,
    symmetric: bool,
    /// Whether a symmetric solution must be unchanged by a quarter turn, too.
    quarter_turn: bool,
    corners: Corners,
    pattern: Pattern,
    size: Option<Size>,
    /// The columns of the solution on show, from 0.
    shown: Vec<u8>,
    game_size: Option<Size>,
    thumbnail_side: Option<f32>,
    prefers_map: Option<bool>,
}

impl From<SolutionsPreferences> for Stored {
    fn from(preferences: SolutionsPreferences) -> Self {
        let filter = preferences.filter.as_ref();
        let selection = filter.map_or(Selection::ALL, |filter| filter.selection);
        let grid = filter
            .filter(|filter| !filter.position.is_empty())
            .and_then(|filter| notation::write(&filter.position, Format::Grid).ok());
        Self {
            filter: grid.unwrap_or_default(),
            unique: selection.one_per_family,
            symmetric: selection.turn != TurnSymmetry::Any,
            quarter_turn: selection.turn == TurnSymmetry::Quarter,
            corners: selection.corners,
            pattern: filter.map_or(Pattern::Any, |filter| filter.pattern),
            size: filter.map(Filter::size),
            shown: preferences
                .shown
                .map_or_else(Vec::new, |shown| shown.columns().to_vec()),
            game_size: preferences.game_size,
            thumbnail_side: preferences.thumbnail_side,
            prefers_map: preferences.prefers_map,
        }
    }
}

impl From<Stored> for SolutionsPreferences {
    fn from(stored: Stored) -> Self {
        let selection = Selection {
            one_per_family: stored.unique,
            turn: match (stored.symmetric, stored.quarter_turn) {
                (false, _) => TurnSymmetry::Any,
                (true, false) => TurnSymmetry::Half,
                (true, true) => TurnSymmetry::Quarter,
            },
            corners: stored.corners,
        };
        Self {
            filter: stored.position().map(|position| Filter {
                position,
                selection,
                pattern: stored.pattern,
            }),
            shown: stored.shown(),
            game_size: stored.game_size,
            thumbnail_side: stored.thumbnail_side,
            prefers_map: stored.prefers_map,
        }
    }
}

impl Stored {
    /// A file without a size tells it by its grid, or by the solution on show.
    fn position(&self) -> Option<Position> {
        let read = notation::read(self.filter.as_bytes(), ReadOptions::default());
        let grid = read.and_then(|reading| reading.single()).ok();
        let size = self
            .size
            .or(grid.as_ref().map(Position::size))
            .or(Size::new(self.shown.len()).ok())?;
        Some(
            grid.filter(|grid| grid.size() == size)
                .unwrap_or(Position::empty(size)),
        )
    }

    fn shown(&self) -> Option<Solution> {
        let size = Size::new(self.shown.len()).ok()?;
        let on_board =
            |(row, &column): (isize, &u8)| Square::default().offset(row, column.into(), size);
        let queens = (0..).zip(&self.shown).filter_map(on_board);
        Solution::of(&Position::empty(size).with_queens(queens))
    }
}
