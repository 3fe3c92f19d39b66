//! What a caller can say about a text.

use crate::board::Size;

/// The number of the first row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Base {
    #[strum(to_string = "0")]
    Zero,
    #[strum(to_string = "1")]
    One,
}

impl Base {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Zero => Self::One,
            Self::One => Self::Zero,
        }
    }

    /// The row or column from 0 that a number names, if a board of this side has one.
    pub(super) fn index(self, number: i32, side: usize) -> Option<usize> {
        let index = usize::try_from(number.checked_sub(self as i32)?).ok()?;
        (index < side).then_some(index)
    }
}

/// What the caller knows that a text may leave open.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The size that was asked for. A text that shows another is refused.
    pub size: Option<Size>,
    /// The size for squares or pairs when nothing else settles it.
    pub fallback_size: Option<Size>,
    pub base: Option<Base>,
    pub queen: Option<char>,
    pub blocked: Option<char>,
}

/// A way to say otherwise than the reader assumed. It displays as the text of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Alternative {
    #[strum(to_string = "Count from {0}")]
    Base(Base),
    #[strum(to_string = "Read {0} as queens")]
    Queen(char),
    #[strum(to_string = "Read {0} as blocked")]
    Blocked(char),
}

impl Alternative {
    pub fn applied_to(self, mut options: ReadOptions) -> ReadOptions {
        match self {
            Self::Base(base) => options.base = Some(base),
            Self::Queen(sign) => options.queen = Some(sign),
            Self::Blocked(sign) => options.blocked = Some(sign),
        }
        options
    }
}
