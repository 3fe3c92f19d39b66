//! What the words beside a board say about it.

use regex::{Regex, regex};

/// The most bytes before a board that count as its label.
const LONGEST_LABEL: usize = 80;

/// What a label announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// There are no words.
    None,
    Board,
    BlockedSquares,
    /// Times, counts and the like.
    Measure,
    Other,
}

impl Topic {
    pub fn of(label: &str) -> Self {
        let board = regex!("(?i)^(sol|lösung|queen|board|answer|result|pos|placement|state)");
        let measure = regex!(
            "(?i)^(time|count|total|number|node|step|call|conflict|attack|size|shape|seed|diag|fit)"
        );
        let blocked = regex!("(?i)^(block|forbid|obstacle|hole)");
        let mentions = |stems: &Regex| words(label).any(|word| stems.is_match(word));
        let Some(last_word) = words(label).next_back() else {
            return Self::None;
        };
        if blocked.is_match(last_word) {
            return Self::BlockedSquares;
        }
        match (mentions(board), mentions(measure)) {
            (true, false) => Self::Board,
            (false, true) => Self::Measure,
            _ => Self::Other,
        }
    }
}

/// One of the two coordinates of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub fn of_word(word: &str) -> Option<Self> {
        const ROW: [&str; 9] = [
            "row", "rows", "r", "x", "rank", "line", "fila", "zeile", "ligne",
        ];
        const COLUMN: [&str; 10] = [
            "column", "columns", "col", "cols", "c", "y", "file", "columna", "spalte", "colonne",
        ];
        let is_among = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        if is_among(&ROW) {
            Some(Self::Row)
        } else {
            is_among(&COLUMN).then_some(Self::Column)
        }
    }

    /// The axis that the last word of a text names.
    pub fn named_last(text: &str) -> Option<Self> {
        Self::of_word(words(text).next_back()?)
    }
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let parts = text.split(|c: char| !c.is_alphabetic());
    parts.filter(|word| !word.is_empty())
}

/// The end of `before` that could label what follows it: its last line, or some of that.
pub fn label_at_end(before: &str) -> &str {
    let start = before.ceil_char_boundary(before.len().saturating_sub(LONGEST_LABEL));
    before[start..].rsplit('\n').next().unwrap_or_default()
}

/// The words of a label without its numbers and signs, so that `Solution 1:` and `Solution 2:` agree.
pub fn label_words(label: &str) -> String {
    itertools::join(words(label), " ")
}

/// Whether a label or a heading says that a list gives a row for each column.
pub fn says_by_column(words: &str) -> bool {
    regex!(r"(?i-u)\b(by|per|each|every)[ _-](column|col|file)\b|\bcolumn[ -]?wise").is_match(words)
        && !regex!(r"(?i-u)\b(by|per|each|every)[ _-](row|rank)\b").is_match(words)
}

/// Whether a word stands for no value.
pub fn is_null(word: &str) -> bool {
    let names = ["none", "null", "nil", "na", "nan", "undefined", "nothing"];
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// The value of `True` or `False`.
pub fn truth_value(word: &str) -> Option<bool> {
    let is_among = |names: [&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    if is_among(["true", "wahr"]) {
        Some(true)
    } else {
        is_among(["false", "falsch"]).then_some(false)
    }
}
