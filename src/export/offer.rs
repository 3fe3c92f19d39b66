//! What a window has on show that can be exported.

use std::{ops::RangeInclusive, sync::Arc};

use super::Figure;
use crate::{
    board::Position,
    catalogue::Catalogue,
    coach::PuzzleName,
    diagram::{BoardTheme, Diagram},
    lesson::{Granularity, Lesson, Run, Wording},
};

/// The board at an index from 0, under its label. `None` for one that cannot be drawn.
type BoardAt = dyn Fn(usize) -> Option<(String, Position)> + Send + Sync;

#[derive(Clone)]
pub enum Offer {
    Board {
        /// As on the screen, without pointer or cursor.
        diagram: Box<Diagram>,
        /// The position whose solutions a heat map would count, if the diagram has none yet.
        question: Option<Position>,
        /// Its overall number, if it is a solution that is being browsed.
        number: Option<u128>,
    },
    Solutions {
        catalogue: Arc<Catalogue>,
        total: Option<u128>,
    },
    /// Any boards, such as starred or pasted ones. They are asked for only when they are drawn.
    List {
        title: String,
        len: usize,
        board_at: Arc<BoardAt>,
    },
    /// Puzzles from this one upwards.
    Worksheet(PuzzleName),
    Steps {
        lesson: Box<Lesson>,
        /// To begin with.
        numbers: RangeInclusive<u64>,
        grain: Granularity,
        wording: Wording,
        with_rival: bool,
    },
    /// One step of two methods.
    Rivals(Box<[Run; 2]>, Wording),
    Figure {
        /// One word, such as "Tree".
        title: &'static str,
        draw: Arc<dyn Fn(BoardTheme) -> Figure + Send + Sync>,
    },
    /// CSV text.
    Table(String),
}

impl Offer {
    /// What it is called among the others.
    pub fn title(&self) -> &str {
        match self {
            Self::Board { .. } => "This board",
            Self::Solutions { .. } => "Solutions",
            Self::List { title, .. } => title,
            Self::Worksheet(_) => "Worksheet",
            Self::Steps { .. } => "Steps",
            Self::Rivals(..) => "This step",
            Self::Figure { title, .. } => title,
            Self::Table(_) => "Table",
        }
    }

    /// The numbers of the boards or steps to begin with, if it has many.
    pub fn numbers(&self) -> Option<RangeInclusive<u128>> {
        let all_or_some = |total: Option<u128>| match total {
            Some(total @ 1..=1000) => 1..=total,
            _ => 1..=100,
        };
        match self {
            Self::Solutions { total, .. } => Some(all_or_some(*total)),
            Self::List { len, .. } => Some(all_or_some(Some(*len as u128))),
            Self::Steps { numbers, .. } => {
                Some(u128::from(*numbers.start())..=u128::from(*numbers.end()))
            }
            Self::Board { .. }
            | Self::Worksheet(_)
            | Self::Rivals(..)
            | Self::Figure { .. }
            | Self::Table(_) => None,
        }
    }
}
