//! The board field of Forsyth–Edwards Notation, at any width.

use super::error::{Cause, size_of};
use crate::board::{Position, Square};

const PIECES: &str = "KQRBNPkqrbnp";

/// The boards in a line or a web address, sound or damaged, and not its dates, paths or fractions.
pub fn boards(text: &str) -> Vec<Result<Position, Cause>> {
    if !text.contains('/') && !text.contains("%2F") {
        return Vec::new();
    }
    let is_odd = |c: char| !c.is_ascii_digit() && !PIECES.contains(c);
    let is_word = |part: &str| part.matches(|c| is_odd(c) && c.is_alphabetic()).count() > 1;
    let text = text.trim().replace("%2F", "/").replace("%20", " ");
    let mut boards = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || "\"',;:=`_+&#<>".contains(c)) {
        // A path may lead up to the rows, and a query may follow them.
        let query = word.rsplit_once('?').filter(|(_, query)| is_word(query));
        let path = query.map_or(word, |(path, _)| path);
        let mut rows: Vec<_> = path.trim_end_matches(['.', '/']).split('/').collect();
        let last_word = rows.iter().rposition(|row| is_word(row));
        rows.drain(..last_word.map_or(0, |at| at + 1));
        let field = rows.concat();
        let (odd, has_queen) = (field.matches(is_odd).count(), field.contains(['Q', 'q']));
        let is_empty = rows.iter().all(|row| row.parse() == Ok(rows.len()));
        let is_board = match rows.len() {
            _ if rows.len() < 2 || rows.iter().any(|row| row.starts_with('0')) => false,
            ..4 => odd == 0 && text.starts_with(word) && (has_queen || is_empty),
            _ => is_empty || (field.contains(char::is_alphabetic) && odd <= has_queen.into()),
        };
        boards.extend(is_board.then(|| position(&rows)));
    }
    boards
}

fn position(rows: &[&str]) -> Result<Position, Cause> {
    let (size, mut queens) = (size_of(rows.len())?, Vec::new());
    for (row, text) in rows.iter().enumerate() {
        let (mut width, mut gap) = (0, 0);
        for c in text.chars() {
            match c {
                '0'..='9' => gap = (gap * 10 + usize::from(c as u8 - b'0')).min(9999),
                'Q' | 'q' => {
                    queens.push((row, width + gap));
                    (width, gap) = (width + gap + 1, 0);
                }
                _ if PIECES.contains(c) => return Err(Cause::OtherPiece(c)),
                _ => return Err(Cause::UnknownSign(format!("\"{c}\""))),
            }
        }
        if width + gap != size.get() {
            return Err(Cause::UnevenRowWithin(row + 1, width + gap, size.get()));
        }
    }
    let square = |(row, column)| Square::new(row, column);
    Ok(Position::empty(size).with_queens(queens.into_iter().map(square)))
}
