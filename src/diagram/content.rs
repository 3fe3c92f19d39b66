//! What a picture of a board shows. Each sign has one meaning, as `docs/window.md` lists them.

use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::board::{Drawing, HeatMap, Labels, Line, Position, Regions, Size, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Accent,
    /// Only for conflict.
    Danger,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
pub enum QueenColor {
    #[default]
    Black,
    White,
}

/// Something pointed out on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Annotation {
    /// An outline around the row or column that is being spoken of.
    Lit(Line, Emphasis),
    /// The same around a square.
    Pointed(Square, Emphasis),
    /// The same around any squares, such as a region.
    Outlined(SquareSet, Emphasis),
    /// A faint queen with its number in a chain.
    Supposed(Square, usize),
    /// A cross that a hint proposes.
    ToCrossOut(Square),
    /// A queen that is not, or no longer, there.
    Ghost(Square, Emphasis),
    /// A red cross: the square was tried, and is attacked.
    Rejected(Square),
    Attack {
        attacker: Square,
        target: Square,
    },
    /// A look along a line, under way.
    Scan {
        from: Square,
        to: Square,
    },
    /// A small number on a square.
    Figure(Square, String, Emphasis),
    /// The lines of the queen on this square, or of one that would stand there.
    Reach(Square),
    /// Rings for the queens of another solution.
    Compared(SquareSet),
    Cursor(Square),
    /// These queens are arriving, and have got this far, from 0 to 1.
    Arriving(SquareSet, f32),
    /// The board is solved, and its celebration has got this far, from 0 to 1.
    Solved(f32),
}

/// A position and all that is shown on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub position: Position,
    pub regions: Option<Arc<Regions>>,
    pub marks: SquareSet,
    /// Queens that are only tried, and are drawn pale.
    pub tentative: SquareSet,
    /// The solver's queens: in the accent colour, and underlined.
    pub accented: SquareSet,
    /// Queens with a padlock: a puzzle's givens, or those pinned in a filter.
    pub fixed: SquareSet,
    pub drawings: BTreeSet<Drawing>,
    pub shade_attacks: bool,
    pub show_clashes: bool,
    /// Only the pattern of the queens matters, so the checker is faint.
    pub is_thumbnail: bool,
    pub heat: Option<HeatMap>,
    pub labels: Labels,
    pub queen_color: QueenColor,
    pub notes: Vec<Annotation>,
}

impl Diagram {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            regions: None,
            marks: SquareSet::default(),
            tentative: SquareSet::default(),
            accented: SquareSet::default(),
            fixed: SquareSet::default(),
            drawings: BTreeSet::new(),
            shade_attacks: false,
            show_clashes: false,
            is_thumbnail: false,
            heat: None,
            labels: Labels::Chess,
            queen_color: QueenColor::Black,
            notes: Vec::new(),
        }
    }

    /// A solution of the position, whose own queens are the fixed ones.
    pub fn completed(position: &Position, queens: impl IntoIterator<Item = Square>) -> Self {
        Self {
            fixed: position.queens().clone(),
            ..Self::new(position.with_queens(queens))
        }
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }
}
