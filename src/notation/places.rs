//! Queens given one by one: as squares with chess names, or as pairs of a row and a column.

use super::{
    Base, ReadError,
    error::excerpt,
    label::{self, Term, Topic, is_one_of, names_column, names_row, terms},
};
use crate::board::{Labels, Position, Size, Square, SquareSet};

/// Where a queen stands, as the text gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A column from 0 and a rank from 1.
    Named {
        column: usize,
        rank: usize,
    },
    Pair {
        row: i32,
        column: i32,
    },
}

impl Place {
    /// The side of the smallest board that holds it.
    pub fn reach(self, base: Base) -> usize {
        match self {
            Self::Named { column, rank } => rank.max(column + 1),
            Self::Pair { row, column } => {
                usize::try_from(row.max(column).saturating_add(1 - base.first())).unwrap_or(0)
            }
        }
    }

    pub fn has_zero(self) -> bool {
        matches!(self, Self::Pair { row, column } if row.min(column) <= 0)
    }

    fn square(self, base: Base, size: Size) -> Option<Square> {
        match self {
            Self::Named { column, rank } => {
                (self.reach(base) <= size.get()).then(|| Square::new(size.get() - rank, column))
            }
            Self::Pair { row, column } => Some(Square::new(
                base.index(row, size)?,
                base.index(column, size)?,
            )),
        }
    }

    fn text(self) -> Box<str> {
        match self {
            Self::Named { column, rank } => format!("{}{rank}", Labels::Chess.column(column)),
            Self::Pair { row, column } => format!("({row}, {column})"),
        }
        .into()
    }
}

/// Whether they are as many as the side of the smallest board that holds them.
pub fn fill_a_board(places: &[Place], base: Base) -> bool {
    places.iter().map(|place| place.reach(base)).max() == Some(places.len())
}

/// Whether they fill a board, with pairs counted from 0 if they hold a 0.
pub fn is_full(places: &[Place]) -> bool {
    let base = || {
        if places.iter().any(|place| place.has_zero()) {
            Base::Zero
        } else {
            Base::One
        }
    };
    places.len() <= Size::MAX.get() && fill_a_board(places, base())
}

pub fn position(
    places: &[Place],
    line: usize,
    base: Base,
    size: Size,
) -> Result<Position, ReadError> {
    let mut queens = SquareSet::default();
    for &place in places {
        match place.square(base, size) {
            None => {
                return Err(ReadError::SquareOffBoard {
                    line,
                    square: place.text(),
                    size,
                });
            }
            Some(square) if queens.contains(square) => {
                return Err(ReadError::RepeatedSquare {
                    line,
                    square: place.text(),
                });
            }
            Some(square) => queens.insert(square),
        }
    }
    Ok(Position::empty(size).with_queens(queens.iter()))
}

/// `b4`, `Qb4` or `♛b4`.
fn named(word: &str) -> Option<Place> {
    let on_a_board =
        |name| Square::split_name(name).filter(|&(column, _)| column < Size::MAX.get());
    let (column, rank) =
        on_a_board(word).or_else(|| on_a_board(word.strip_prefix(['Q', 'q', '♛', '♕'])?))?;
    Some(Place::Named { column, rank })
}

/// The label and the squares of a line that names squares and nothing else. A table's heading has none.
pub fn squares(text: &str, line: usize) -> Option<(&str, Result<Vec<Place>, ReadError>)> {
    let (label, body) = text.rsplit_once([':', '=']).unwrap_or_else(|| {
        // Without a colon, only words that say so make a label: a search's `place b4` is none.
        let label_end = [" at ", " on "]
            .iter()
            .find_map(|link| Some(text.find(link)? + link.len()));
        let size_end = || {
            text.find(' ')
                .filter(|&end| text[..end].parse::<Size>().is_ok() && text[..end].contains('x'))
        };
        text.split_at(
            label_end
                .filter(|&end| text[..end].contains("ueen"))
                .or_else(size_end)
                .unwrap_or(0),
        )
    });
    let is_numbering = |word: &str| {
        word.strip_suffix(['.', ')'])
            .is_some_and(|number| number.parse::<u16>().is_ok())
    };
    let words = body
        .trim_start()
        .trim_start_matches(['-', '*'])
        .trim_end_matches(['.', '*'])
        .split([' ', '\t', ',', ';', '|', '"', '\'', '`'])
        .filter(|word| !is_numbering(word))
        .filter(|word| !word.is_empty() && !is_one_of(word, &["and", "♛", "♕"]));
    let places: Vec<_> = words.clone().filter_map(named).collect();
    let mut strays = words.filter(|word| named(word).is_none());
    // `Q1 Q2 Q3` heads a table.
    let is_heading = label.is_empty()
        && places.len() >= 3
        && matches!(places[0], Place::Named { column, .. }
            if (1..).zip(&places).all(|(rank, &place)| place == Place::Named { column, rank }));
    let is_sized = label::stated_side(label).is_some();
    match (strays.next(), strays.next()) {
        _ if is_heading => Some((label, Ok(Vec::new()))),
        (None, _) if !places.is_empty() || (is_sized && body.trim() == "-") => {
            Some((label, Ok(places)))
        }
        (Some(stray), None)
            if is_word(stray) && places.len() >= 3 && body.trim_start().starts_with(stray) =>
        {
            // `board` begins each candidate that a trace judges.
            (Topic::of(stray) == Topic::Board && stray != "board").then_some((stray, Ok(places)))
        }
        (Some(stray), None) if places.len() >= 3 || (is_sized && !places.is_empty()) => Some((
            label,
            Err(ReadError::NotASquare {
                line,
                found: excerpt(stray),
            }),
        )),
        _ => None,
    }
}

fn is_word(text: &str) -> bool {
    text.len() > 2 && text.chars().all(char::is_alphabetic)
}

/// The pairs of a line that names its numbers: `queen 3 in row 2, column 4`, or `"col": 3, "row": 1`.
pub fn worded_pairs(text: &str) -> Option<Vec<Place>> {
    let (mut places, mut row, mut column, mut previous) = (Vec::new(), None, None, "");
    let mut queen = None;
    for term in terms(text) {
        let number = term.number().map(|number| {
            if term.before.ends_with(" -") {
                -number
            } else {
                number
            }
        });
        let is_letter = previous.len() == 1 && !term.before.contains([':', '=']);
        match number {
            Some(_) if is_letter => {}
            Some(_) if is_one_of(previous, &["queen"]) => queen = number,
            Some(_) if names_row(previous) || previous == "x" => row = number,
            Some(_) if names_column(previous) || previous == "y" => column = number,
            _ => {}
        }
        if let (Some(found_row), Some(found_column)) = (row, column) {
            places.push(Place::Pair {
                row: found_row,
                column: found_column,
            });
            (row, column) = (None, None);
        }
        previous = term.text;
    }
    // In `queen 2 is in column 4`, the queen's number is its row.
    if places.is_empty()
        && let (Some(row), Some(column), true) =
            (row.or(queen), column.or(queen), row.or(column).is_some())
    {
        places.push(Place::Pair { row, column });
    }
    (!places.is_empty()).then_some(places)
}

/// The pairs of a line that gives each row its column: `0: 1, 1: 3`, `q[0] = 1`, or Prolog's `1/2, 2/4`.
pub fn assigned_pairs(text: &str, bracketed: bool) -> Option<Vec<Place>> {
    const NAMES: &[&str] = &[
        "q", "x", "queen", "queens", "row", "r", "col", "cols", "column", "board", "pos",
    ];
    let is_link = |term: &Term| {
        term.before.contains([':', '=', '>']) || (bracketed && matches!(term.before, "/" | "-"))
    };
    let column_first = text
        .trim_start()
        .split_once(' ')
        .is_some_and(|(word, _)| word.len() > 1 && names_column(word));
    let (mut places, mut row) = (Vec::new(), None);
    for term in terms(text) {
        match (term.number(), row.take()) {
            (None, None) if is_one_of(term.text, NAMES) => {}
            (Some(number), None)
                if !term.before.ends_with('.') && (places.is_empty() || !is_link(&term)) =>
            {
                row = Some(number)
            }
            (Some(number), Some(row)) if is_link(&term) => {
                let is_negative = term.before.len() > 1 && term.before.ends_with('-');
                let column = if is_negative { -number } else { number };
                places.push(if column_first {
                    Place::Pair {
                        row: column,
                        column: row,
                    }
                } else {
                    Place::Pair { row, column }
                });
            }
            _ => return None,
        }
    }
    let ends_in_number = text
        .trim_end_matches([' ', '\t', ',', ';', '.', '"', '\''])
        .ends_with(|c: char| c.is_ascii_digit());
    let is_column = |place: &Place| place.reach(Base::One) <= Size::MAX.get();
    // `1: 0100` is a row of a matrix.
    let is_packed = terms(text)
        .any(|term| term.number().is_some() && term.text.len() > 2 && term.text.starts_with('0'));
    (row.is_none() && ends_in_number && !is_packed && places.iter().all(is_column))
        .then_some(places)
}
