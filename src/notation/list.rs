//! From numbers to a position: a column for each row, or a row and a column for each queen.

use super::error::{Cause, size_of};
use super::row::{Row, Style};
use super::{cell::Cell, cell::is_permutation, options::Base};
use crate::board::{Labels, Position, Size, Square};

/// `earlier` is the size of the board before it.
pub fn position(list: &Row, known: Option<Base>, earlier: Size) -> Result<Position, Cause> {
    let (rows, base) = (list.width(), known.unwrap_or(Base::One));
    list.flaw.clone().map_or(Ok(()), Err)?;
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

/// The queens of a board, each as a row and a column.
pub struct Places<'a> {
    pub all: Vec<[i32; 2]>,
    pub rows: &'a [Row],
}

impl<'a> Places<'a> {
    pub fn of(rows: &'a [Row]) -> Self {
        let pair = |row: &Row| [0, 1].map(|at| row.cells[at].number().unwrap_or(-1));
        let all = rows.iter().map(pair).collect();
        Self { all, rows }
    }

    pub fn are_named(&self) -> bool {
        self.rows[0].style == Style::Chess
    }

    pub fn has_zero(&self) -> bool {
        self.all.iter().flatten().any(|&number| number <= 0)
    }

    pub fn largest(&self) -> usize {
        self.all.iter().flatten().fold(0, |most, &it| it.max(most)) as usize
    }

    /// The side of the smallest board that holds them, counted from 0 if they hold a 0.
    pub fn reach(&self) -> usize {
        self.largest() + usize::from(self.has_zero())
    }

    pub fn fill_a_board(&self) -> bool {
        self.reach() == self.all.len()
    }

    /// The columns, if every row has one. They may count from another base than the rows.
    pub fn as_list(&self) -> Option<Row> {
        let mut pairs = self.all.clone();
        pairs.sort_unstable();
        let rows: Vec<_> = pairs.iter().map(|pair| Cell::Number(pair[0])).collect();
        let columns = pairs.iter().map(|pair| Cell::Number(pair[1])).collect();
        let is_list = is_permutation(&rows) && self.largest() <= pairs.len();
        is_list.then(|| Row::new(0, columns))
    }

    pub fn position(&self, base: Base, size: Size) -> Result<Position, Cause> {
        let (mut position, side) = (Position::empty(size), size.get());
        let is_chess = self.are_named();
        for &[row, column] in &self.all {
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
}
