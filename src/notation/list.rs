//! From numbers to a position: a column for each row, or a row and a column for each queen.

use std::borrow::Cow;

use itertools::{Itertools, iproduct};

use super::{cell::Cell, cell::is_permutation, error::Cause, reading::Base, row::Row};
use crate::board::{Labels, Position, Size, Square, Threats};

/// The row or column from 0 that a number names, if a board of this side has one.
fn index(number: i32, base: Base, side: usize) -> Option<usize> {
    let index = usize::try_from(number.checked_sub(base as i32)?).ok()?;
    (index < side).then_some(index)
}

/// `earlier` is the size of the board before it.
pub fn position(list: &Row, known: Option<Base>, earlier: Size) -> Result<Position, Cause> {
    let (rows, base) = (list.width(), known.unwrap_or(Base::One));
    let size = Size::new(list.label.side.unwrap_or(rows))?;
    // Where its columns suit the board before it, it is the length that is wrong.
    let suits_earlier = |number| index(number, base, earlier.get()).is_some();
    let mut queens = Vec::with_capacity(rows);
    for (row, &cell) in list.cells.iter().enumerate() {
        match cell {
            _ if size.get() != rows => return Err(Cause::WrongLength(rows, size)),
            Cell::Number(0) if known.is_none() => return Err(Cause::AmbiguousZeros),
            Cell::Number(number) if let Some(column) = index(number, base, rows) => {
                queens.push(Square::new(row, column));
            }
            _ if cell.is_empty() => {}
            Cell::Number(it) if suits_earlier(it) => return Err(Cause::WrongLength(rows, earlier)),
            Cell::Number(number) => return Err(Cause::ColumnOffBoard(number, size, base as u8)),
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
        let square = match index(row, base, side).zip(index(column, base, side)) {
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

/// How many lists are tried under each fit.
const SAMPLE: usize = 64;

/// How the lists of a text compare with its boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub enum Fit {
    #[default]
    #[strum(to_string = "")]
    Whole,
    /// An array that is indexed from 1 is printed from 0.
    #[strum(to_string = ", with the first number unused")]
    Padded,
    #[strum(to_string = ", with the last row left out")]
    Short,
}

impl Fit {
    pub fn made_whole(self, list: &Row) -> Cow<'_, Row> {
        let mut list = Cow::Borrowed(list);
        match self {
            Self::Padded if list.cells[0].number() == Some(0) => _ = list.to_mut().cells.remove(0),
            Self::Short => list.to_mut().cells.push(Cell::Null),
            Self::Whole | Self::Padded => {}
        }
        list
    }
}

/// What all the lists of a text show together: where their numbers start, and how long they are.
#[derive(Default)]
pub struct Evidence {
    /// Boards in which 0 can only be the first column, less those in which it is an empty row.
    pub for_zero: isize,
    reaches_side: bool,
    pub has_zero: bool,
    sample: Vec<Row>,
}

impl Evidence {
    pub fn weigh(&mut self, list: &Row) {
        let zeros = list.count(|cell| cell == Cell::Number(0));
        let reaches_side = list.cells.contains(&Cell::Number(list.width() as i32));
        // No 0 is an empty row beside another sign for one.
        let is_column = zeros == 1 || (zeros > 1 && list.count(Cell::is_empty) > zeros);
        let is_for = (is_column && !reaches_side) || list.cells.contains(&Cell::Number(-1));
        self.for_zero += isize::from(is_for) - isize::from(!is_for && reaches_side && zeros > 0);
        self.reaches_side |= reaches_side;
        self.has_zero |= zeros > 0;
        if self.sample.len() < SAMPLE && list.width() <= Size::MAX.get() + 1 {
            self.sample.push(list.clone());
        }
    }

    /// The first fit under which no list has a gap or a clash. With no base, 0s are refused.
    pub fn numbering(&self, given: Option<Base>) -> (Fit, Option<Base>) {
        let suits = |list: &Row, fit: Fit, base| {
            let board = position(&fit.made_whole(list), Some(base), Size::MIN).ok();
            let board = board.filter(|it| it.size().get() >= 4 && !Threats::of(it).has_clash());
            board.is_some_and(|it| it.queens().len() == list.width().min(it.size().get()))
        };
        let bases = [Base::One, Base::Zero].map(|base| given.unwrap_or(base));
        let mut tries = iproduct!([Fit::Whole, Fit::Padded, Fit::Short], bases);
        let (count, is_one) = (self.sample.len(), self.reaches_side && self.has_zero);
        let is_telling = || count > 1 || self.sample[0].cells[1] == Cell::Number(1);
        match tries.find(|&(fit, base)| self.sample.iter().all(|it| suits(it, fit, base))) {
            // One list is more likely a wrong answer, unless it starts as a search from 1 does.
            Some((fit @ Fit::Padded, Base::One)) if is_telling() => (fit, Some(Base::One)),
            Some((Fit::Short, base)) if count > 2 => (Fit::Short, Some(base)),
            _ if self.for_zero > 0 => (Fit::Whole, Some(Base::Zero)),
            _ => (Fit::Whole, is_one.then_some(Base::One)),
        }
    }
}
