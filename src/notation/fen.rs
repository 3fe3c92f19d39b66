//! The board field of Forsyth–Edwards Notation, at any width.

use super::{ReadError, cell::Cell, error::size_at, label::terms};
use crate::board::{Position, Square};

const PIECES: &str = "KQRBNPkqrbnp";

/// The words of a line that are boards in FEN, sound or damaged, and not dates, paths or fractions.
pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim();
    let words = text.split([' ', '\t', '"', '\'', ',', ';', ':', '=', '`']);
    words
        .map(|word| word.trim_end_matches(['.', '/']))
        .filter(move |word| {
            let rows = word.split('/').count();
            if rows < 2 {
                return false;
            }
            let letters = || word.chars().filter(|&c| c != '/' && !c.is_ascii_digit());
            let strangers = letters().filter(|&c| !PIECES.contains(c)).count();
            let has_queen = word.contains(['Q', 'q']);
            let is_alone = text.starts_with(word);
            match rows {
                _ if word.split('/').any(|row| row.starts_with('0')) => false,
                4.. if letters().next().is_some() => {
                    strangers == 0 || (strangers == 1 && has_queen)
                }
                _ if has_queen => {
                    letters().all(|c| matches!(c, 'Q' | 'q')) && (is_alone || rows == 3)
                }
                _ => {
                    (rows >= 4 || text == *word)
                        && word.split('/').all(|row| row.parse() == Ok(rows))
                }
            }
        })
}

pub fn position(field: &str, line: usize) -> Result<Position, ReadError> {
    match field
        .chars()
        .find(|c| !matches!(c, 'Q' | 'q' | '/' | '0'..='9'))
    {
        Some(piece) if PIECES.contains(piece) => return Err(ReadError::OtherPiece { line, piece }),
        Some(sign) => {
            return Err(ReadError::UnknownSign {
                line,
                found: Cell::Sign(sign).quoted(),
            });
        }
        None => {}
    }
    let size = size_at(line, field.split('/').count())?;
    let (mut queens, mut widths) = (Vec::new(), Vec::new());
    for (row, text) in field.split('/').enumerate() {
        let mut width = 0usize;
        for term in terms(text) {
            let start = width;
            width = width.saturating_add(term.number().map_or(term.text.len(), |gap| gap as usize));
            if term.number().is_none() && width <= size.get() {
                queens.extend((start..width).map(|column| Square::new(row, column)));
            }
        }
        widths.push(width);
    }
    match widths.iter().position(|&width| width != size.get()) {
        None => Ok(Position::empty(size).with_queens(queens)),
        Some(_) if widths.iter().all(|&width| width == widths[0]) => Err(ReadError::NotSquare {
            line,
            rows: size.get(),
            columns: widths[0],
        }),
        Some(row) => Err(ReadError::UnevenRowInLine {
            line,
            row: row + 1,
            found: widths[row],
            expected: size.get(),
        }),
    }
}
