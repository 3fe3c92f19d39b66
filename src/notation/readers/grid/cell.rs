//! The cells of a row.

use std::fmt;

use crate::{
    notation::text::{numbers, vocabulary},
    words::quoted,
};

/// What stands where a square of a grid should.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell<'a> {
    Number(i32),
    Sign(char),
    /// Nothing between two delimiters.
    Blank,
    /// `None`, `null` or `NaN`.
    Null,
    Word(&'a str),
}

impl<'a> Cell<'a> {
    pub fn of(sign: char) -> Self {
        sign.to_digit(10)
            .map_or(Self::Sign(sign), |digit| Self::Number(digit as i32))
    }

    /// A word as one cell. One of up to `widest` signs may be a wide square, such as `_Q_` or `///`.
    pub fn of_word(word: &'a str, widest: usize) -> Self {
        let mut signs = word.chars();
        let Some(first) = signs.next() else {
            return Self::Blank;
        };
        if signs.next().is_none() {
            return Self::of(first);
        }
        // `0100` is a packed row.
        let is_padded = first == '0' && word.bytes().all(|byte| byte.is_ascii_digit());
        if let Some(number) = numbers::whole_value(word).filter(|_| !is_padded) {
            return Self::Number(number);
        }
        if let Some(is_true) = vocabulary::truth_value(word) {
            return Self::Number(is_true.into());
        }
        if vocabulary::is_null(word) {
            return Self::Null;
        }
        if word
            .strip_prefix(['Q', 'q'])
            .is_some_and(|number| number.parse::<u8>().is_ok())
        {
            return Self::Sign('Q');
        }
        Self::of_wide_square(word, widest).unwrap_or(Self::Word(word))
    }

    fn of_wide_square(word: &str, widest: usize) -> Option<Self> {
        let first = word.chars().next()?;
        if word.chars().count() > widest {
            return None;
        }
        if word.chars().all(|sign| sign == first) {
            return Some(Self::of(first)).filter(|cell| !cell.is_letter());
        }
        let is_padding = |sign: char| "_-.:#/*<>".contains(sign) || ('░'..='▓').contains(&sign);
        let mut marks = word.trim_matches(is_padding).chars();
        let mark = marks
            .next()
            .filter(|_| marks.next().is_none())
            .map(Self::of)?;
        (mark.is_queen() || word.starts_with('_')).then_some(mark)
    }

    pub fn number(self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// The sign that a user would give to say what it means.
    pub fn sign(self) -> Option<char> {
        match self {
            Self::Sign(sign) => Some(sign),
            Self::Number(number) => char::from_digit(number.try_into().ok()?, 10),
            Self::Blank | Self::Null | Self::Word(_) => None,
        }
    }

    /// Whether it is a queen wherever it stands.
    pub fn is_queen(self) -> bool {
        matches!(self, Self::Sign('Q' | 'q' | '♛' | '♕' | '👑' | '👸'))
    }

    /// Whether it is an empty square, unless the grid shows otherwise.
    pub fn is_empty(self) -> bool {
        match self {
            Self::Blank | Self::Null | Self::Number(0 | -1) => true,
            Self::Sign(sign) => ".-_·∙⋅□☐⬜".contains(sign),
            Self::Number(_) | Self::Word(_) => false,
        }
    }

    /// Whether it is a sign for something other than an empty square.
    pub fn is_mark(self) -> bool {
        matches!(self, Self::Sign(_)) && !self.is_empty()
    }

    /// Whether it is a letter of prose. The letters q, x and o are drawings.
    pub fn is_letter(self) -> bool {
        matches!(self, Self::Sign(sign) if sign.is_alphabetic() && !"QqxXoO".contains(sign))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    /// Whether it is rare in a grid: a letter, a word, or a number other than 0, 1 and −1.
    pub fn is_stranger(self) -> bool {
        self.is_letter() || self.is_word() || matches!(self, Self::Number(..-1 | 2..))
    }

    /// Whether it may be a queen for some people and an empty square for others.
    pub fn is_drawing(self) -> bool {
        let is_symbol = |sign: char| {
            !sign.is_ascii() && !sign.is_alphanumeric() && !('♔'..='♟').contains(&sign)
        };
        matches!(self, Self::Sign(sign) if "xXoO*+@~#".contains(sign) || is_symbol(sign))
    }

    /// Its place in a run of labels, such as `1 2 3` or `a b c`.
    pub fn ordinal(self) -> Option<i32> {
        match self {
            Self::Number(number @ 0..=999) => Some(number),
            Self::Sign(letter) if letter.is_ascii_alphabetic() => Some(1000 + letter as i32),
            _ => None,
        }
    }
}

impl fmt::Display for Cell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Sign(sign) => write!(f, "\"{sign}\""),
            Self::Blank => f.write_str("an empty cell"),
            Self::Null => f.write_str("a missing value"),
            Self::Word(word) => f.write_str(&quoted(word)),
        }
    }
}

/// The cell that occurs most often. Of equals, an empty square.
pub fn commonest<'a>(cells: impl Iterator<Item = Cell<'a>>) -> Cell<'a> {
    let counts = census(cells);
    let most = counts
        .iter()
        .max_by_key(|&&(cell, count)| (count, cell.is_empty()));
    most.map_or(Cell::Blank, |&(cell, _)| cell)
}

/// How often each cell occurs. A board has few different ones, and no more than these are counted.
pub fn census<'a>(cells: impl Iterator<Item = Cell<'a>>) -> Vec<(Cell<'a>, usize)> {
    const MOST_KINDS: usize = 140;
    let mut counts: Vec<(Cell, usize)> = Vec::new();
    for cell in cells {
        match counts.iter().position(|&(known, _)| known == cell) {
            Some(index) => counts[index].1 += 1,
            None if counts.len() < MOST_KINDS => counts.push((cell, 1)),
            None => {}
        }
    }
    counts
}
