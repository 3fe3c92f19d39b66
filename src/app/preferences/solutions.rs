//! What the Solutions tab keeps from run to run.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Position, Size, Solution, Square},
    browse::Filter,
    catalogue::{Corners, Selection, TurnSymmetry},
    notation::{self, Format, ReadOptions},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SolutionsPreferences {
    /// The queens and blocks as a grid, if there are any.
    filter: String,
    unique: bool,
    symmetric: bool,
    /// By a quarter turn, too.
    quarter_turn: bool,
    corners: Corners,
    size: Option<Size>,
    /// The columns of the solution on show, from 0.
    shown: Vec<u8>,
    /// What the game's size was. If it is another now, the tab follows it.
    pub game_size: Option<Size>,
    pub thumbnail_side: Option<f32>,
}

impl SolutionsPreferences {
    pub fn of(filter: &Filter, shown: Option<&Solution>) -> Self {
        let Filter {
            position,
            selection,
        } = filter;
        let grid = (!position.is_empty()).then(|| notation::write(position, Format::Grid));
        Self {
            filter: grid.and_then(Result::ok).unwrap_or_default(),
            unique: selection.one_per_family,
            symmetric: selection.turn != TurnSymmetry::Any,
            quarter_turn: selection.turn == TurnSymmetry::Quarter,
            corners: selection.corners,
            size: Some(filter.size()),
            shown: shown.map_or_else(Vec::new, |shown| shown.columns().to_vec()),
            ..Self::default()
        }
    }

    pub fn filter(&self, game_size: Size) -> Filter {
        let size = self.size.unwrap_or(game_size);
        let read = notation::read(self.filter.as_bytes(), ReadOptions::default().as_written());
        let position = read.and_then(|reading| reading.single()).ok();
        Filter {
            position: position
                .filter(|position| position.size() == size)
                .unwrap_or_else(|| Position::empty(size)),
            selection: Selection {
                one_per_family: self.unique,
                turn: match (self.symmetric, self.quarter_turn) {
                    (false, _) => TurnSymmetry::Any,
                    (true, false) => TurnSymmetry::Half,
                    (true, true) => TurnSymmetry::Quarter,
                },
                corners: self.corners,
            },
        }
    }

    pub fn shown(&self) -> Option<Solution> {
        let size = Size::new(self.shown.len()).ok()?;
        let queens = (0..).zip(&self.shown);
        let queens =
            queens.filter_map(|(row, &column)| Square::default().offset(row, column.into(), size));
        Solution::of(&Position::empty(size).with_queens(queens))
    }
}
