//! What a method does, line by line, and how much of it a viewer sees.

use serde::{Deserialize, Serialize};

use crate::board::Square;

/// What one line of a listing did. A depth is the number of queens that the method has down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Before the first line.
    Start,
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
        kept: u8,
        clash: Option<(Square, Square)>,
    },
    Solution,
    Call {
        depth: u8,
    },
    Return {
        depth: u8,
    },
    /// The row or column being filled has no safe square at all.
    DeadEnd {
        depth: u8,
    },
    /// A square passed its test.
    Safe(Square),
    /// A local search has counted the attacks on the squares that it may move to.
    Weigh,
    /// Any other line: a loop that turns, a condition, an assignment.
    Line,
    /// A line inside the test of a square.
    Scan,
    /// After the last line.
    End,
}

impl Step {
    /// The coarsest granularity that shows this step.
    #[inline(always)]
    pub fn granularity(self) -> Granularity {
        match self {
            Self::Start
            | Self::Place(_)
            | Self::Remove(_)
            | Self::Board { .. }
            | Self::Solution
            | Self::DeadEnd { .. }
            | Self::End => Granularity::MovesOnly,
            Self::Reject { .. } | Self::Child(_) => Granularity::EverySquare,
            Self::Call { .. } | Self::Return { .. } | Self::Safe(_) | Self::Weigh | Self::Line => {
                Granularity::EveryLine
            }
            Self::Scan => Granularity::EveryScan,
        }
    }

    /// Whether plain `trace` prints it. Only these steps are counted.
    #[inline]
    pub fn is_numbered(self) -> bool {
        matches!(
            self,
            Self::Place(_)
                | Self::Remove(_)
                | Self::Reject { .. }
                | Self::Child(_)
                | Self::Board { .. }
                | Self::Solution
        )
    }
}

/// How much of a search counts as one step for the viewer, the finest first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Granularity {
    EveryScan,
    #[default]
    EveryLine,
    EverySquare,
    MovesOnly,
}

impl Granularity {
    #[inline]
    pub fn shows(self, step: Step) -> bool {
        step.granularity() >= self
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::EveryScan => "Every line, and inside the test",
            Self::EveryLine => "Every line",
            Self::EverySquare => "Every square",
            Self::MovesOnly => "Moves only",
        }
    }
}

/// A point of a run: so many numbered steps, and so many lines since the last of them. The number
/// means the same at every granularity, and stays right when a listing is reworded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub step: u64,
    pub line: u32,
}

impl Moment {
    pub fn at_step(step: u64) -> Self {
        Self { step, line: 0 }
    }
}

/// How much work a search has done so far.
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
