use super::{Size, Square};

/// The eight ways to lay a board back onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    Identity,
    /// Clockwise.
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    FlipLeftRight,
    FlipTopBottom,
    /// About the diagonal from the top left.
    Transpose,
    /// About the diagonal from the top right.
    AntiTranspose,
}

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    pub fn apply(self, square: Square, size: Size) -> Square {
        let (row, column, last) = (square.row(), square.column(), size.get() - 1);
        let (row, column) = match self {
            Self::Identity => (row, column),
            Self::QuarterTurn => (column, last - row),
            Self::HalfTurn => (last - row, last - column),
            Self::ThreeQuarterTurn => (last - column, row),
            Self::FlipLeftRight => (row, last - column),
            Self::FlipTopBottom => (last - row, column),
            Self::Transpose => (column, row),
            Self::AntiTranspose => (last - column, last - row),
        };
        Square::new(row, column)
    }
}
