//! What stands around a board: labels, prefixes, spare delimiters, frames and totals.

use itertools::Itertools;

use super::{
    cell::{Cell, commonest},
    row::{self, Row},
};
use crate::notation::{
    Base,
    assumption::{Assumption, Assumptions, Role},
    proposal::SMALLEST_TELLING_SIDE,
    text::{Passage, Span, numbers},
};

/// The most columns that are taken from each side.
const WIDEST_MARGIN: usize = 32;

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

impl Side {
    fn index(self, row: &Row) -> usize {
        match self {
            Self::Left => 0,
            Self::Right => row.width() - 1,
        }
    }
}

/// Takes away the columns at the left and the right that are no part of any board.
pub fn strip(rows: &mut [Row], assumptions: &mut Assumptions) {
    for side in [Side::Left, Side::Right] {
        for _ in 0..WIDEST_MARGIN {
            if rows.len() < 2 || rows.iter().any(|row| row.width() < 2) {
                return;
            }
            let edge = rows
                .iter()
                .map(|row| row.cells[side.index(row)])
                .collect_vec();
            if are_labels(&edge) {
                assumptions.extend(base_of_labels(&edge).map(Assumption::RowLabels));
            } else if row::is_square(rows) || !is_foreign(&edge, rows, side) {
                break;
            }
            for row in rows.iter_mut() {
                row.cells.remove(side.index(row));
            }
        }
    }
}

/// Whether a column counts up or down, starting again for each board.
fn are_labels(column: &[Cell]) -> bool {
    let Some(ordinals) = column
        .iter()
        .map(|cell| cell.ordinal())
        .collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let period = 1 + ordinals[1..]
        .iter()
        .take_while(|&&it| it != ordinals[0])
        .count();
    let step = ordinals[1] - ordinals[0];
    let expected = |index: usize| ordinals[0] + step * (index % period) as i32;
    period > 2
        && step.abs() == 1
        && ordinals
            .iter()
            .enumerate()
            .all(|(index, &it)| it == expected(index))
}

/// Labels that count down are the ranks of chess.
fn base_of_labels(column: &[Cell]) -> Option<Base> {
    match column {
        [Cell::Number(0), Cell::Number(1), ..] => Some(Base::Zero),
        [Cell::Number(1), Cell::Number(2), ..] => Some(Base::One),
        _ => None,
    }
}

/// Whether a column has no queen, and no sign that the squares next to it have.
fn is_foreign(column: &[Cell], rows: &[Row], side: Side) -> bool {
    let inner = || {
        rows.iter().flat_map(|row| match side {
            Side::Left => &row.cells[1..],
            Side::Right => &row.cells[..row.width() - 1],
        })
    };
    let ground = commonest(inner().copied().filter(|cell| *cell != Cell::Blank));
    let is_drawn_in_signs = ground.number().is_none() && inner().any(|cell| cell.is_mark());
    let has_own_empty_sign = rows.iter().all(|row| row.count(|cell| cell == ground) > 1);
    let is_uniform = column.iter().all_equal();
    let is_foreign = |&cell: &Cell| match cell {
        Cell::Word(_) => true,
        Cell::Blank => has_own_empty_sign,
        Cell::Number(_) => is_drawn_in_signs && cell != ground,
        _ => cell != ground && !cell.is_queen() && is_uniform,
    };
    // A logger's dash before a row of dashes.
    let is_dash_after_words = matches!(side, Side::Left)
        && rows.iter().all(|row| {
            row.has_words && row.cells[0] == Cell::Sign('-') && row.width() == rows.len() + 1
        });
    column.iter().all(is_foreign) || is_dash_after_words
}

/// Whether a line numbers the columns of a board with this side.
pub fn is_header(line: &Span, side: usize, passage: &Passage) -> bool {
    let labels = passage.numbers_in(line.clone());
    let is_packed = matches!(labels, [only] if only.span.len() == side && "0123456789".contains(&passage.text[only.span.clone()]));
    let values = labels.iter().map(|label| label.value.unwrap_or(-1));
    side > 2
        && (is_packed || ((side..=side + 1).contains(&labels.len()) && numbers::counts_up(values)))
}

/// The board inside a frame, or beside a row and a column of totals.
pub fn inner_board<'a>(rows: &[Row<'a>], assumptions: &mut Assumptions) -> Option<Vec<Row<'a>>> {
    let width = rows[0].width();
    if rows.len().abs_diff(width) > 1 || rows.iter().any(|row| row.width() != width) {
        return None;
    }
    // How many rows to take from the top and the bottom, and columns from the left and the right.
    let crops = itertools::iproduct!(0..2, 0..2, 0..2, 0..2).skip(1);
    for (top, bottom, left, right) in crops {
        let side = rows.len().saturating_sub(top + bottom);
        if side < SMALLEST_TELLING_SIDE || side + left + right != width {
            continue;
        }
        let (inner_rows, columns) = (&rows[top..top + side], left..left + side);
        let mut border = Vec::new();
        for row in rows[..top].iter().chain(&rows[top + side..]) {
            border.extend(&row.cells[columns.clone()]);
        }
        for row in inner_rows {
            border.extend(row.cells[..left].iter().chain(&row.cells[columns.end..]));
        }
        let Ok(sign) = border.into_iter().all_equal_value() else {
            continue;
        };
        let mut inner = inner_rows
            .iter()
            .map(|row| row.part(columns.clone()))
            .collect_vec();
        if is_border_of(sign, top + bottom + left + right, &inner) {
            assumptions.extend(
                sign.sign()
                    .filter(|_| sign.is_mark())
                    .map(|it| Assumption::Sign(Role::Frame, it)),
            );
            inner[0].span.start = rows[0].span.start;
            inner[side - 1].span.end = rows[rows.len() - 1].span.end;
            return Some(inner);
        }
    }
    None
}

/// A frame has four sides of a sign of its own. Totals are all 1.
fn is_border_of(sign: Cell, sides: usize, inner: &[Row]) -> bool {
    let ground = inner[0].ground();
    let has_one_mark = |row: &Row| row.count(|cell| cell != ground) == 1;
    let is_frame = sides == 4
        && sign.is_mark()
        && !sign.is_queen()
        && !inner.iter().any(|row| row.cells.contains(&sign));
    let are_totals = sign == Cell::Number(1) && ground.is_empty();
    (is_frame || are_totals) && inner.iter().all(has_one_mark)
}
