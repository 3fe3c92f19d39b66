//! The cells of a row, and what each may stand for.

/// A square of a grid, or an item of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    Number(i32),
    Sign(char),
}

/// What a cell means in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Queen,
    Blocked,
    Empty,
    /// A queen for some people and an empty square for others, such as `x` or `*`.
    Either,
    Unknown,
}

impl Cell {
    /// Nothing between two delimiters.
    pub const BLANK: Self = Self::Sign(' ');
    pub const DASH: Self = Self::Sign('-');
    /// `None`, `null` or `NaN`.
    pub const NULL: Self = Self::Sign('∅');
    /// A word in the middle of a row.
    pub const WORD: Self = Self::Sign(char::REPLACEMENT_CHARACTER);

    pub fn of(c: char) -> Self {
        c.to_digit(10)
            .map_or(Self::Sign(c), |digit| Self::Number(digit as i32))
    }

    pub fn meaning(self) -> Meaning {
        match self {
            Self::Number(1) | Self::Sign('Q' | 'q' | '♛' | '♕' | '👑' | '👸') => {
                Meaning::Queen
            }
            Self::Number(0)
            | Self::Sign(' ' | '.' | '-' | '_' | '·' | '∙' | '⋅' | '□' | '☐' | '⬜') => {
                Meaning::Empty
            }
            Self::NULL => Meaning::Empty,
            Self::Sign('#') => Meaning::Blocked,
            Self::Sign('x' | 'X' | 'o' | 'O' | '*' | '+' | '@' | '~') => Meaning::Either,
            Self::Number(_) | Self::WORD | Self::Sign('♔'..='♟') => Meaning::Unknown,
            Self::Sign(c) if c.is_ascii() || c.is_alphanumeric() => Meaning::Unknown,
            Self::Sign(_) => Meaning::Either,
        }
    }

    pub fn number(self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Sign(_) => None,
        }
    }

    /// Whether it is a queen that no list could hold.
    pub fn is_drawn_queen(self) -> bool {
        self != Self::Number(1) && self.meaning() == Meaning::Queen
    }

    /// Whether it is an empty row in a list.
    pub fn is_placeholder(self) -> bool {
        self != Self::Number(0) && self.meaning() == Meaning::Empty
    }

    /// Whether it is a number that no 0/1 matrix holds.
    pub fn is_column(self) -> bool {
        self.number()
            .is_some_and(|number| !(0..=1).contains(&number))
    }

    pub fn is_x(self) -> bool {
        matches!(self, Self::Sign('x' | 'X'))
    }

    /// Its place in a run of edge labels: `1 2 3` or `a b c`.
    pub fn ordinal(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number.into()),
            Self::Sign(c) => c
                .is_ascii_alphabetic()
                .then(|| i64::MIN / 2 + i64::from(u32::from(c))),
        }
    }

    /// As a message names it.
    pub fn quoted(self) -> Box<str> {
        match self {
            Self::WORD => "a word".into(),
            Self::NULL => "a missing value".into(),
            Self::Number(number) => number.to_string().into(),
            Self::Sign(c) => format!("\"{c}\"").into(),
        }
    }
}

/// Whether they are four or more numbers that name every column once, from 0 or from 1.
pub fn is_permutation(cells: &[Cell]) -> bool {
    let first = i32::from(!cells.contains(&Cell::Number(0)));
    let bit =
        |cell: &Cell| 1u128.checked_shl(u32::try_from(cell.number()?.checked_sub(first)?).ok()?);
    (4..=128).contains(&cells.len())
        && cells
            .iter()
            .try_fold(0, |seen, cell| Some(seen | bit(cell)?))
            == Some(u128::MAX >> (128 - cells.len()))
}

/// Whether they count up from 0 or 1, or down to it, as the labels of columns do.
pub fn is_counting(cells: &[Cell]) -> bool {
    let counts_from = |first: i32| {
        let labels = || (first..).map(Cell::Number).take(cells.len());
        cells.iter().copied().eq(labels()) || cells.iter().rev().copied().eq(labels())
    };
    cells.len() >= 2 && (counts_from(0) || counts_from(1))
}
