//! What one line, or the content of one pair of brackets, is.

use super::{
    LINE_LIMIT, ReadError,
    cell::Cell,
    fen,
    label::{self, Topic},
    places::{self, Place},
    row::{self, Row},
};
use crate::board::Position;

pub enum Phrase {
    /// A blank line or a border.
    Gap,
    Prose,
    Rows(Vec<Row>),
    Places(Places),
    Fens(Vec<Result<Position, ReadError>>),
    Damaged(ReadError),
}

/// Some or all of a board's queens.
#[derive(Default)]
pub struct Places {
    pub places: Vec<Place>,
    pub topic: Topic,
    /// The side that their own label states.
    pub side: Option<usize>,
    pub style: Style,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Listed,
    /// `q[0] = 1`: the rows may count from another base than the columns.
    Assigned,
    /// `[0, 1]`: two of these may be a 2×2 matrix.
    Array,
}

impl Phrase {
    pub fn of_line(text: &str, line: usize) -> Self {
        Self::of(text, line, false)
    }

    /// The content of the brackets that `bracket` opens. Prose unless it is enough to be data.
    pub fn of_group(text: &str, bracket: char, line: usize) -> Self {
        let is_quoted = text.contains(['"', '\'']);
        match Self::of(text.trim().trim_end_matches(','), line, true) {
            Self::Rows(rows) => match &rows[..] {
                [row] if row.topic != Topic::None && row.width() < 4 => Self::Prose,
                [row] if row.width() == 1 && !is_quoted => Self::Prose,
                [row] if row.width() == 1 => Self::Rows(vec![Row {
                    packed: true,
                    ..row.clone()
                }]),
                [row] if row.is_number() && !is_quoted => Self::Prose,
                [row] if row.width() == 2 && row.has(|cell| cell == Cell::BLANK) && !is_quoted => {
                    Self::Prose
                }
                [
                    Row {
                        cells,
                        packed: false,
                        ..
                    },
                ] if let [Cell::Number(row), Cell::Number(column)] = cells[..] => {
                    let style = if bracket == '(' {
                        Style::Listed
                    } else {
                        Style::Array
                    };
                    Self::Places(Places {
                        places: vec![Place::Pair { row, column }],
                        style,
                        ..Places::default()
                    })
                }
                _ => Self::Rows(rows),
            },
            Self::Gap => Self::Prose,
            phrase => phrase,
        }
    }

    fn of(text: &str, line: usize, bracketed: bool) -> Self {
        if text.len() > LINE_LIMIT {
            return Self::Damaged(ReadError::LineTooLong { line });
        }
        if let Some(row) = row::plain(text) {
            return Self::Rows(vec![Row { line, ..row }]);
        }
        if is_gap(text) {
            return Self::Gap;
        }
        if text.contains('/') {
            let boards: Vec<_> = fen::fields(text)
                .map(|field| fen::position(field, line))
                .collect();
            if !boards.is_empty() {
                return Self::Fens(boards);
            }
        }
        if let Some(phrase) = Self::of_places(text, line, bracketed) {
            return phrase;
        }
        let mut rows = row::rows(text);
        // `8 x 8` is a size.
        rows.retain(
            |row| !matches!(row.cells[..], [a, by, b] if by.is_x() && a == b && a.is_column()),
        );
        rows.iter_mut().for_each(|row| row.line = line);
        if rows.is_empty() {
            Self::Prose
        } else {
            Self::Rows(rows)
        }
    }

    fn of_places(text: &str, line: usize, bracketed: bool) -> Option<Self> {
        if !text.bytes().any(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let has_letters = text.bytes().any(|byte| byte.is_ascii_alphabetic());
        if has_letters && let Some((label, places)) = places::squares(text, line) {
            let (topic, side) = (Topic::of(label), label::stated_side(label));
            return Some(match places {
                Ok(places) if places.is_empty() && side.is_none() => Self::Prose,
                Ok(places) => Self::Places(Places {
                    places,
                    topic,
                    side,
                    style: Style::Listed,
                }),
                Err(error) => Self::Damaged(error),
            });
        }
        if has_letters && let Some(places) = places::worded_pairs(text) {
            return Some(Self::Places(Places {
                places,
                topic: Topic::of(text),
                side: None,
                style: Style::Assigned,
            }));
        }
        let places = places::assigned_pairs(text, bracketed)?;
        Some(Self::Places(Places {
            places,
            style: Style::Assigned,
            ..Places::default()
        }))
    }
}

/// Whether it is blank or a border. A line of dashes alone may be a row, and is left to its neighbours.
fn is_gap(text: &str) -> bool {
    let is_box = |c| ('─'..='╿').contains(&c);
    let is_ruled = || {
        text.contains(|c| c == '=' || is_box(c))
            || (text.contains('-') && text.contains(['+', ':']))
            || (text.contains("--") && text.contains('|'))
    };
    text.bytes().all(|byte| byte == b' ')
        || (text
            .chars()
            .all(|c| matches!(c, '-' | '=' | '+' | '|' | ':' | ' ' | '\t') || is_box(c))
            && is_ruled())
}
