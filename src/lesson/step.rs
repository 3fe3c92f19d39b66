use crate::board::Square;

/// One thing that a method does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Place(Square),
    Remove(Square),
    /// With no attacker, the square is blocked.
    Reject {
        square: Square,
        attacker: Option<Square>,
    },
    /// A safe square, kept to be visited later.
    Child(Square),
    /// A full board was judged. Its first `kept` queens stand as on the board before.
    Board {
        kept: usize,
        clash: Option<(Square, Square)>,
    },
    Solution,
}

impl Step {
    /// Whether it only tests a square, and moves no queen.
    pub fn is_test(self) -> bool {
        matches!(self, Self::Reject { .. } | Self::Child(_))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Squares tested, or full boards judged.
    pub tried: u64,
    pub placed: u64,
    pub removed: u64,
    /// Of the recursive procedure, the first included.
    pub calls: u64,
    pub solutions: u64,
    /// Safe queens placed or taken back, and solutions: the same in every row-by-row method.
    pub milestones: u64,
}
