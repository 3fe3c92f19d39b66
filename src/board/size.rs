use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The side of a board, from 1 to 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Size(u8);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SizeError {
    #[error("the size must be from 1 to 128, not {0}")]
    OutOfRange(String),
    #[error("the size must be a whole number from 1 to 128, not \"{0}\"")]
    NotANumber(String),
}

impl Size {
    pub const MIN: Self = Self(1);
    pub const CHESS: Self = Self(8);
    pub const MAX: Self = Self(128);

    pub fn new(side: usize) -> Result<Self, SizeError> {
        if (Self::MIN.get()..=Self::MAX.get()).contains(&side) {
            Ok(Self(side as u8))
        } else {
            Err(SizeError::OutOfRange(side.to_string()))
        }
    }

    pub const fn clamped(side: usize) -> Self {
        if side < Self::MIN.get() {
            Self::MIN
        } else if side > Self::MAX.get() {
            Self::MAX
        } else {
            Self(side as u8)
        }
    }

    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// A mask with one bit for each column, the leftmost lowest.
    pub const fn full_mask(self) -> u128 {
        u128::MAX >> (128 - self.0)
    }

    /// Whether the empty board has a solution.
    pub const fn has_solutions(self) -> bool {
        !matches!(self.0, 2 | 3)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `8`, `8x8` or `8 × 8`.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let text = text.trim();
        let side = match text.split_once(['x', 'X', '×']) {
            Some((rows, columns)) if rows.trim() == columns.trim() => rows.trim(),
            _ => text,
        };
        let digits = side.strip_prefix(['-', '+']).unwrap_or(side);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(SizeError::NotANumber(text.to_owned()));
        }
        side.parse()
            .map_err(|_| SizeError::OutOfRange(side.to_owned()))
            .and_then(Self::new)
    }
}

impl TryFrom<usize> for Size {
    type Error = SizeError;

    fn try_from(side: usize) -> Result<Self, SizeError> {
        Self::new(side)
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.get()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sizes_without_solutions_are_the_published_ones() {
        for row in crate::testing::published_counts() {
            assert_eq!(Size::clamped(row.side).has_solutions(), row.solutions > 0);
        }
    }

    #[test]
    fn a_typed_size_is_read_or_refused_with_its_cause() {
        assert_eq!(" 12 × 12".parse(), Size::new(12));
        for text in ["0", "-3", "129", "99999999999999999999999"] {
            assert_eq!(
                text.parse::<Size>(),
                Err(SizeError::OutOfRange(text.into()))
            );
        }
        for text in ["abc", "", "8x9", "4.5"] {
            assert_eq!(
                text.parse::<Size>(),
                Err(SizeError::NotANumber(text.into()))
            );
        }
    }
}
