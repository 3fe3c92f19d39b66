//! From numbers to a position: a column for each row, or a row and a column for each queen.

use itertools::Itertools;

use super::error::{Cause, size_of};
use super::row::Row;
use super::{cell::Cell, cell::is_permutation, options::Base};
use crate::board::{Labels, Position, Size, Square};

/// `earlier` is the size of the board before it.
pub fn position(list: &Row, known: Option<Base>, earlier: Size) -> Result<Position, Cause> {
    let (rows, base) = (list.width(), known.unwrap_or(Base::One));
    let size = size_of(list.label.side.unwrap_or(rows))?;
    let mut queens = Vec::with_capacity(rows);
    for (row, &cell) in list.cells.iter().enumerate() {
        match cell {
            _ if size.get() != rows => return Err(Cause::WrongLength(rows, size)),
            Cell::Number(0) if known.is_none() => return Err(Cause::AmbiguousZeros),
            Cell::Number(number) if let Some(column) = base.index(number, rows) => {
                queens.push(Square::new(row, column));
            }
            _ if cell.is_empty() => {}
            // Where its columns suit the board before it, it is the length that is wrong.
            Cell::Number(number) if base.index(number, earlier.get()).is_some() => {
                return Err(Cause::WrongLength(rows, earlier));
            }
            Cell::Number(number) => return Err(Cause::ColumnOffBoard(number, size, base)),
            _ => return Err(Cause::NotAColumn(cell.to_string())),
        }
    }
    Ok(Position::empty(size).with_queens(queens))
}

/// The side of the smallest board that holds these places, counted from 0 if they hold a 0.
pub fn reach(places: &[Row]) -> usize {
    let numbers = || places.iter().flat_map(Row::place);
    numbers().fold(0, i32::max) as usize + usize::from(numbers().any(|it| it <= 0))
}

/// The columns, if every row has one. They may count from another base than the rows.
pub fn from_places(places: &[Row]) -> Option<Row> {
    let sorted = places.iter().map(|it| (it.cells[0], it.cells[1])).sorted();
    let (rows, columns): (Vec<_>, _) = sorted.unzip();
    is_permutation(&rows).then(|| Row::new(0, columns))
}

pub fn placed(places: &[Row], base: Base, size: Size) -> Result<Position, Cause> {
    let (mut position, side) = (Position::empty(size), size.get());
    let is_chess = places[0].style.is_chess();
    for [row, column] in places.iter().map(Row::place) {
        let name = || match is_chess {
            true => format!("{}{row}", Labels::Chess.column(column as usize - 1)),
            false => format!("({row}, {column})"),
        };
        let square = match base.index(row, side).zip(base.index(column, side)) {
            None => return Err(Cause::SquareOffBoard(name(), size)),
            Some((rank, file)) if is_chess => Square::new(side - 1 - rank, file),
            Some((row, column)) => Square::new(row, column),
        };
        if position.queens().contains(square) {
            return Err(Cause::RepeatedSquare(name()));
        }
        position.place(square);
    }
    Ok(position)
}
