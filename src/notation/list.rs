//! Lists: a column for each row, top row first.

use super::{
    Base, ReadError,
    cell::{Cell, is_counting, is_permutation},
    collect::Confidence,
    error::size_at,
    label::Topic,
    row::Row,
};
use crate::board::{Position, Square};

/// How far these cells can be trusted to be a list, and not a count, a date or a table's row.
/// A row that is written like `model`, a sound list beside it, is a list however damaged.
pub fn confidence(row: &Row, model: Option<&Row>) -> Option<Confidence> {
    let is_like_model = model.is_some_and(|model| {
        model.packed == row.packed && model.width().abs_diff(row.width()) <= 1
    });
    let numbers = || row.cells.iter().filter_map(|cell| cell.number());
    let (count, off_board) = (
        numbers().count(),
        numbers()
            .filter(|&number| number > row.width() as i32)
            .count(),
    );
    let strays = row
        .cells
        .iter()
        .filter(|cell| cell.number().is_none() && !cell.is_placeholder())
        .count();
    let is_likely = (off_board + strays) * 2 < count;
    Some(match row.topic {
        _ if row.width() == 1 || (row.packed && (row.width() < 4 || count == 0)) => return None,
        Topic::Statistic | Topic::Retreat if is_permutation(&row.cells) => Confidence::Mentioned,
        Topic::Blocks | Topic::Statistic | Topic::Retreat => return None,
        _ if row.packed && (is_like_model || is_permutation(&row.cells)) => Confidence::Mentioned,
        _ if row.packed => Confidence::Faint,
        _ if count == 0 && row.has(|cell| cell == Cell::BLANK) => return None,
        _ if count == 0 && model.is_none_or(|model| model.width() != row.width()) => {
            Confidence::Faint
        }
        _ if is_like_model && !is_counting(&row.cells) => Confidence::Sure,
        _ if !is_likely || row.has(|cell| cell == Cell::BLANK) => Confidence::Mentioned,
        Topic::None => Confidence::Sure,
        Topic::Board if row.width() >= 4 => Confidence::Sure,
        _ if row.width() >= 4 && off_board == 0 && !is_counting(&row.cells) => Confidence::Sure,
        _ => Confidence::Mentioned,
    })
}

/// What the numbers of a text show about where they start.
#[derive(Clone, Copy, Debug, Default)]
pub struct BaseEvidence {
    /// Boards in which 0 can only be the first column, or -1 an empty row.
    from_zero: usize,
    /// Lists that hold both 0 and their own length, so that 0 is an empty row.
    zero_for_empty: usize,
    reaches_side: bool,
}

impl BaseEvidence {
    pub fn weigh_list(&mut self, cells: &[Cell]) {
        let zeros = cells
            .iter()
            .filter(|&&cell| cell == Cell::Number(0))
            .count();
        let reaches_side = cells.contains(&Cell::Number(cells.len() as i32));
        let has_placeholder = cells.iter().any(|cell| cell.is_placeholder());
        if cells.contains(&Cell::Number(-1))
            || (!reaches_side && (zeros == 1 || (zeros > 1 && has_placeholder)))
        {
            self.from_zero += 1;
        } else if reaches_side {
            self.reaches_side = true;
            self.zero_for_empty += usize::from(zeros > 0);
        }
    }

    pub fn weigh_pairs(&mut self, has_zero: bool) {
        self.from_zero += usize::from(has_zero);
    }

    /// None if nothing shows it. Numbers then count from 1, and several 0s cannot be read.
    pub fn base(self) -> Option<Base> {
        if self.from_zero > self.zero_for_empty {
            Some(Base::Zero)
        } else {
            self.reaches_side.then_some(Base::One)
        }
    }
}

pub fn position(
    cells: &[Cell],
    line: usize,
    known_base: Option<Base>,
) -> Result<Position, ReadError> {
    let (size, base) = (size_at(line, cells.len())?, known_base.unwrap_or(Base::One));
    let mut queens = Vec::with_capacity(cells.len());
    for (row, &cell) in cells.iter().enumerate() {
        match cell {
            Cell::Number(-1) => {}
            Cell::Number(0) if base == Base::One => {}
            Cell::Number(column) => {
                let index = base.index(column, size).ok_or(ReadError::ColumnOffBoard {
                    line,
                    column,
                    size,
                    base,
                })?;
                queens.push(Square::new(row, index));
            }
            _ if cell.is_placeholder() => {}
            _ => {
                return Err(ReadError::NotAColumn {
                    line,
                    found: cell.quoted(),
                });
            }
        }
    }
    if known_base.is_none() && cells.contains(&Cell::Number(0)) {
        return Err(ReadError::AmbiguousZeros { line });
    }
    Ok(Position::empty(size).with_queens(queens))
}
