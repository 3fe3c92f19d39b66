//! The cells of a row, and what each may stand for.

use itertools::Itertools;
use strum::{Display, EnumTryAs};

/// A square of a grid, or an item of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, EnumTryAs)]
pub enum Cell {
    #[strum(to_string = "{0}")]
    Number(i32),
    #[strum(to_string = "\"{0}\"")]
    Sign(char),
    /// `None`, `null` or `NaN`.
    #[strum(to_string = "a missing value")]
    Null,
    #[strum(to_string = "a word")]
    Word,
}

impl Cell {
    /// Nothing between two delimiters.
    pub const BLANK: Self = Self::Sign(' ');

    pub fn of(c: char) -> Self {
        let digit = c.to_digit(10);
        digit.map_or(Self::Sign(c), |digit| Self::Number(digit as i32))
    }

    pub fn number(self) -> Option<i32> {
        self.try_as_number()
    }

    /// Whether it is a queen wherever it stands.
    pub fn is_queen(self) -> bool {
        matches!(self, Self::Sign('Q' | 'q' | '♛' | '♕' | '👑' | '👸'))
    }

    /// Whether it is an empty square in a grid. All but 0 are an empty row in a list too.
    pub fn is_empty(self) -> bool {
        matches!(self, Self::Null | Self::Number(0 | -1))
            || matches!(self, Self::Sign(c) if " .-_·∙⋅□☐⬜".contains(c))
    }

    /// Whether it is neither a number nor empty.
    pub fn is_mark(self) -> bool {
        self.number().is_none() && !self.is_empty()
    }

    /// Whether it is a number that lists hold and grids do not.
    pub fn is_column(self) -> bool {
        matches!(self, Self::Number(..-1 | 2..))
    }

    /// Whether it is as usual in a list as in a grid.
    pub fn is_neutral(self) -> bool {
        matches!(self, Self::Number(1 | -1) | Self::Sign('-'))
    }

    /// Whether it belongs to prose, and not to a drawing. The letters x and o are drawings.
    pub fn is_letter(self) -> bool {
        matches!(self, Self::Sign(c) if c.is_alphabetic() && !"QqxXoO".contains(c))
            || self == Self::Word
    }
}

/// Whether they are four or more numbers that name every column once, from 0 or from 1.
pub fn is_permutation(cells: &[Cell]) -> bool {
    let first = i32::from(!cells.contains(&Cell::Number(0)));
    let bit = |cell: &Cell| 1u128.checked_shl(cell.number()?.wrapping_sub(first) as u32);
    let add = |seen, cell| Some(seen | bit(cell)?);
    (4..=128).contains(&cells.len())
        && cells.iter().try_fold(0, add) == Some(u128::MAX >> (128 - cells.len()))
}

/// Whether they count up or down, as labels do. Packed labels keep one digit.
pub fn is_counting(cells: &[Cell]) -> bool {
    let step = |two: &[Cell]| match *two {
        [Cell::Number(9), Cell::Number(0)] => 1,
        [Cell::Number(a), Cell::Number(b)] if a.min(b) >= 0 => b - a,
        [Cell::Sign(a), Cell::Sign(b)] if a.is_ascii_alphabetic() => b as i32 - a as i32,
        _ => 0,
    };
    matches!(cells.windows(2).map(step).all_equal_value(), Ok(1 | -1))
}
