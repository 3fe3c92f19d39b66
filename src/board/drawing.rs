use serde::{Deserialize, Serialize};

use super::{Size, Square, Symmetry};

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
            Shape::Arrow { from, to } => Shape::Arrow {
                from: moved(from),
                to: moved(to),
            },
        };
        Self { shape, ..self }
    }
}
