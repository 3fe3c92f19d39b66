use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Size, Square, Symmetry};
use crate::words::quoted;

/// Something that a person has drawn on a board, to make a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Drawing {
    pub shape: Shape,
    pub ink: Ink,
}

/// In the order in which they are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    Highlight(Square),
    /// What a queen on this square attacks.
    LinesOf(Square),
    Circle(Square),
    Arrow {
        from: Square,
        to: Square,
    },
    Text(Square, SquareText),
}

impl Shape {
    /// Whether drawing this one takes the other off the board. A square has room for one text.
    pub fn replaces(self, other: Self) -> bool {
        match (self, other) {
            (Self::Text(own, _), Self::Text(others, _)) => own == others,
            _ => self == other,
        }
    }
}

/// A number or a few letters, short enough to be read on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SquareText([Option<char>; SquareText::LONGEST]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SquareTextError {
    #[error("there is no text to write")]
    Empty,
    #[error("{} is too long for a square, which takes {} characters", quoted(.0), SquareText::LONGEST)]
    TooLong(String),
    #[error("{0:?} has a character that cannot be shown")]
    Unprintable(String),
}

impl SquareText {
    pub const LONGEST: usize = 4;
}

impl FromStr for SquareText {
    type Err = SquareTextError;

    fn from_str(text: &str) -> Result<Self, SquareTextError> {
        let text = text.trim();
        let mut characters = text.chars();
        let kept = std::array::from_fn(|_| characters.next());
        if text.is_empty() {
            Err(SquareTextError::Empty)
        } else if characters.next().is_some() {
            Err(SquareTextError::TooLong(text.to_owned()))
        } else if text.chars().any(char::is_control) {
            Err(SquareTextError::Unprintable(text.to_owned()))
        } else {
            Ok(Self(kept))
        }
    }
}

impl fmt::Display for SquareText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .flatten()
            .try_for_each(|character| character.fmt(f))
    }
}

impl TryFrom<String> for SquareText {
    type Error = SquareTextError;

    fn try_from(text: String) -> Result<Self, SquareTextError> {
        text.parse()
    }
}

impl From<SquareText> for String {
    fn from(text: SquareText) -> Self {
        text.to_string()
    }
}

/// There is no red, which means conflict.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    #[default]
    Orange,
    Blue,
    Violet,
    Green,
}

impl Drawing {
    pub fn transformed(self, symmetry: Symmetry, size: Size) -> Self {
        let moved = |square| symmetry.apply(square, size);
        let shape = match self.shape {
            Shape::Highlight(square) => Shape::Highlight(moved(square)),
            Shape::LinesOf(square) => Shape::LinesOf(moved(square)),
            Shape::Circle(square) => Shape::Circle(moved(square)),
            Shape::Text(square, text) => Shape::Text(moved(square), text),
            Shape::Arrow { from, to } => Shape::Arrow {
                from: moved(from),
                to: moved(to),
            },
        };
        Self { shape, ..self }
    }
}
