//! The board of Forsyth–Edwards Notation, at any width.

use crate::{
    board::{Position, Size, Square},
    notation::error::Cause,
    words::quoted,
};

pub const PIECES: &str = "KQRBNPkqrbnp";

/// `rows` are the parts between the slashes, top row first.
pub fn parse(rows: &[&str]) -> Result<Position, Cause> {
    let size = Size::new(rows.len())?;
    let mut queens = Vec::new();
    for (row, text) in rows.iter().enumerate() {
        let (columns, width) = parse_row(text)?;
        if width != size.get() {
            return Err(Cause::UnevenRowWithin(row + 1, width, size.get()));
        }
        queens.extend(columns.into_iter().map(|column| Square::new(row, column)));
    }
    Ok(Position::empty(size).with_queens(queens))
}

/// The columns of a row's queens, and its width.
fn parse_row(text: &str) -> Result<(Vec<usize>, usize), Cause> {
    let mut columns = Vec::new();
    let mut width = 0_usize;
    // The digits since the last piece: `10` is ten empty squares.
    let mut gap = 0_usize;
    for sign in text.chars() {
        if let Some(digit) = sign.to_digit(10) {
            gap = gap.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        match sign {
            'Q' | 'q' => width = width.saturating_add(std::mem::take(&mut gap)),
            _ if PIECES.contains(sign) => return Err(Cause::OtherPiece(quoted(&sign.to_string()))),
            _ => return Err(Cause::UnknownSign(quoted(&sign.to_string()))),
        }
        columns.push(width);
        width = width.saturating_add(1);
    }
    Ok((columns, width.saturating_add(gap)))
}
