//! Grids: where one ends and the next begins, and which sign is the queen.

use std::collections::BTreeMap;

use super::{
    ReadError,
    cell::{Cell, Meaning, is_permutation},
    collect::{Collector, Confidence, Shape},
    error::size_at,
    label::Topic,
    row::Row,
};
use crate::board::{Position, Square};

fn cells(rows: &[Row]) -> impl Iterator<Item = Cell> + Clone + '_ {
    rows.iter().flat_map(|row| row.cells.iter().copied())
}

pub fn is_square(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.width() == rows.len())
}

/// The commonest width. Of two as common, the one that makes a square, else the greater.
fn usual_width(rows: &[Row]) -> usize {
    let mut counts = BTreeMap::new();
    rows.iter()
        .for_each(|row| *counts.entry(row.width()).or_insert(0) += 1);
    counts
        .into_iter()
        .max_by_key(|&(width, count)| (count, width == rows.len()))
        .map_or(0, |(width, _)| width)
}

fn may_be_queen(cell: Cell) -> bool {
    matches!(cell.meaning(), Meaning::Queen | Meaning::Either)
}

/// Whether it is a whole board on one line: n² cells, n of them queens.
pub fn is_flattened(row: &Row) -> bool {
    let side = row.width().isqrt();
    side >= 4
        && side * side == row.width()
        && row
            .cells
            .iter()
            .filter(|cell| cell.meaning() == Meaning::Queen)
            .count()
            == side
        && row.has(|cell| cell.meaning() == Meaning::Empty && cell != Cell::DASH)
}

/// A matrix that marks a queen in each row and column with other numbers than 1 among 0s, made plain.
pub fn without_queen_numbers(rows: &[Row]) -> Option<Vec<Row>> {
    if rows.len() < 4 || !is_square(rows) || !cells(rows).any(Cell::is_column) {
        return None;
    }
    let top = &rows[0].cells;
    let background =
        Some(if top[0] == top[1] { top[0] } else { top[2] }).filter(|&cell| cell != Cell::DASH)?;
    let only_mark = |row: &Row| {
        let mut marks = (0..)
            .zip(&row.cells)
            .filter(|&(_, &cell)| cell != background);
        marks
            .next()
            .filter(|_| marks.next().is_none())
            .map(|(column, &mark)| (Cell::Number(column), mark))
    };
    let (columns, marks): (Vec<_>, Vec<_>) = rows.iter().map(only_mark).collect::<Option<_>>()?;
    let plain = |row: &Row| {
        let cells = row
            .cells
            .iter()
            .map(|&cell| Cell::Number(i32::from(cell != background)))
            .collect();
        Row {
            cells,
            ..row.clone()
        }
    };
    let is_regular = is_permutation(&marks) || marks.iter().all(|&mark| mark == marks[0]);
    (is_regular && is_permutation(&columns)).then(|| rows.iter().map(plain).collect())
}

/// Hands the collector the boards of rows that have no gap between them.
pub fn cut(rows: &[Row], collector: &mut Collector) {
    if !is_square(rows) && rows.iter().all(is_flattened) {
        for row in rows {
            let part = |cells: &[Cell]| Row {
                line: row.line,
                cells: cells.to_vec(),
                ..Row::default()
            };
            add(
                &row.cells
                    .chunks(row.width().isqrt())
                    .map(part)
                    .collect::<Vec<_>>(),
                collector,
            );
        }
        return;
    }
    // A line of one sign is a border if the board has no other use for that sign.
    let is_stroke = |cell| matches!(cell, Cell::Sign('-' | '_' | ' ' | '~'));
    let mut used: Vec<_> = rows
        .iter()
        .filter(|row| row.filler().is_none())
        .flat_map(|row| &row.cells)
        .copied()
        .filter(|&cell| is_stroke(cell))
        .collect();
    used.sort_unstable();
    used.dedup();
    let has_empties = cells(rows).any(|cell| cell.meaning() == Meaning::Empty && !is_stroke(cell))
        || !used.is_empty();
    let is_border = |row: &Row| {
        has_empties
            && row
                .filler()
                .is_some_and(|sign| is_stroke(sign) && !used.contains(&sign))
    };
    if !rows.iter().any(is_border) {
        return cut_at_separators(rows, collector);
    }
    let parts: Vec<_> = rows
        .split(is_border)
        .filter(|part| !part.is_empty())
        .collect();
    let inner = parts.concat();
    if is_square(&inner) || parts.iter().all(|part| part.len() == 1) {
        cut_at_separators(&inner, collector);
    } else {
        parts
            .into_iter()
            .for_each(|part| cut_at_separators(part, collector));
    }
}

/// Cuts at lines such as `****` or `,,,` where they cannot be rows, because the board is square without them.
fn cut_at_separators(rows: &[Row], collector: &mut Collector) {
    if is_square(rows) {
        return add(rows, collector);
    }
    let width = usual_width(rows);
    let is_separator = |row: &Row| {
        let is_count = row.is_number() && row.width() + 1 < width;
        is_count
            || row.filler().is_some_and(|sign| match sign {
                Cell::Number(_) => row.width() == 1,
                Cell::Sign('.' | '·') => row.width().abs_diff(width) > 1,
                _ => sign.meaning() != Meaning::Queen,
            })
    };
    let parts = || rows.split(is_separator).filter(|part| !part.is_empty());
    let is_odd = |row: &Row| is_separator(row) && row.width().abs_diff(width) > 1;
    if parts().all(|part| part.len() > 1 && is_square(part)) {
        parts().for_each(|part| add(part, collector));
    } else if let Some(cropped) = crop(rows) {
        add(&cropped, collector);
    } else {
        rows.split(is_odd)
            .filter(|part| !part.is_empty())
            .for_each(|part| cut_by_height(part, collector));
    }
}

/// A full board in a larger sheet, without the blank cells around it.
fn crop(rows: &[Row]) -> Option<Vec<Row>> {
    let is_filled = |cell: &Cell| *cell != Cell::BLANK;
    let top = rows
        .iter()
        .position(|row| row.cells.iter().any(is_filled))?;
    let bottom = rows
        .iter()
        .rposition(|row| row.cells.iter().any(is_filled))?;
    let rows = &rows[top..=bottom];
    let left = rows
        .iter()
        .filter_map(|row| row.cells.iter().position(is_filled))
        .min()?;
    let right = rows
        .iter()
        .filter_map(|row| row.cells.iter().rposition(is_filled))
        .max()?;
    let side = right + 1 - left;
    let is_full = (4..=128).contains(&side)
        && rows.len() == side
        && cells(rows).filter(is_filled).count() == side;
    let part = |row: &Row| {
        let cells = (left..=right)
            .map(|column| row.cells.get(column).copied().unwrap_or(Cell::BLANK))
            .collect();
        Row {
            cells,
            ..row.clone()
        }
    };
    (is_full && cells(rows).filter(is_filled).all(may_be_queen))
        .then(|| rows.iter().map(part).collect())
}

/// Cuts boards that follow each other with nothing between.
fn cut_by_height(rows: &[Row], collector: &mut Collector) {
    // One tall board is not two boards, so most must have a queen in every row.
    let stacks = |rows: &[Row], side: usize| {
        let full = || {
            rows.chunks(side)
                .filter(|board| board.iter().all(|row| row.has(may_be_queen)))
                .count()
        };
        side > 2 && rows.len().is_multiple_of(side) && full() * 2 >= rows.len() / side
    };
    let runs = || rows.chunk_by(|a, b| a.width() == b.width());
    let width = usual_width(rows);
    if runs().all(|run| stacks(run, run[0].width())) {
        runs()
            .flat_map(|run| run.chunks(run[0].width()))
            .for_each(|board| add(board, collector));
    } else if stacks(rows, width) {
        rows.chunks(width).for_each(|board| add(board, collector));
    } else {
        add(rows, collector);
    }
}

fn add(rows: &[Row], collector: &mut Collector) {
    let Some(first) = rows.first() else { return };
    let has_queen = cells(rows).any(Cell::is_drawn_queen);
    let is_plain = || cells(rows).all(|cell| cell.meaning() != Meaning::Unknown);
    let confidence = match rows {
        _ if first.topic == Topic::Statistic && !has_queen => return,
        [row] if has_queen && (row.width() != 2 || is_plain()) => Confidence::Sure,
        // An array that holds one string is a board, however small.
        [row] if row.width() == 1 && row.packed => Confidence::Sure,
        [row] if row.width() == 1 && row.topic == Topic::None => Confidence::Faint,
        [row] if row.filler().is_some() || row.width() < 4 => return,
        [_] => Confidence::Mentioned,
        _ if has_queen || is_square(rows) || (is_plain() && usual_width(rows) > 2) => {
            Confidence::Sure
        }
        _ => Confidence::Mentioned,
    };
    collector.add(first.line, confidence, Shape::Grid(rows));
}

/// The sign for a queen in a grid that has none of the usual ones: the rarest that could be one.
fn improvised_queen(rows: &[Row], x_is_empty: bool) -> Option<Cell> {
    let mut counts = BTreeMap::new();
    // Among dots or dashes, 0 is a drawing of a ring.
    let zero_is_sign = cells(rows).any(|cell| matches!(cell, Cell::Sign('.' | '-' | '_')));
    for cell in cells(rows).filter(|&cell| {
        cell.meaning() == Meaning::Either || (zero_is_sign && cell == Cell::Number(0))
    }) {
        *counts
            .entry(if cell.is_x() { Cell::Sign('x') } else { cell })
            .or_insert(0) += 1;
    }
    let half = (rows.len() * rows.len() / 2).max(rows.len() + 1);
    let candidates = counts.into_iter().filter(|&(sign, count)| {
        if sign.is_x() {
            !x_is_empty
        } else {
            count < half
        }
    });
    candidates
        .min_by_key(|&(sign, count)| (count, sign.is_x()))
        .map(|(sign, _)| sign)
}

/// The grid's position, and the sign that it has for a queen.
pub fn position(rows: &[Row], x_is_empty: bool) -> Result<(Position, Option<Cell>), ReadError> {
    let line = rows[0].line;
    if !is_square(rows) {
        return Err(misshapen(rows));
    }
    let size = size_at(line, rows.len())?;
    let usual = cells(rows)
        .find(|cell| cell.is_drawn_queen())
        .or(cells(rows).find(|&cell| cell == Cell::Number(1)));
    let queen = usual.or_else(|| improvised_queen(rows, x_is_empty));
    let has_zeros = rows.iter().any(|row| row.cells.contains(&Cell::Number(0)));
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        for (column, &cell) in row.cells.iter().enumerate() {
            let is_queen =
                queen.is_some_and(|queen| queen == cell || (queen.is_x() && cell.is_x()));
            match cell.meaning() {
                _ if is_queen || cell.is_drawn_queen() => queens.push(Square::new(index, column)),
                Meaning::Blocked => blocked.push(Square::new(index, column)),
                Meaning::Empty | Meaning::Either if cell != Cell::NULL || !has_zeros => {}
                // An unknown sign, a 1 among drawn queens, or a missing value among 0s.
                _ => {
                    return Err(ReadError::UnknownSign {
                        line: row.line,
                        found: cell.quoted(),
                    });
                }
            }
        }
    }
    let position = Position::new(
        size,
        queens.into_iter().collect(),
        blocked.into_iter().collect(),
    );
    Ok((
        position.map_err(|cause| ReadError::BadPosition { line, cause })?,
        queen,
    ))
}

fn misshapen(rows: &[Row]) -> ReadError {
    let (line, expected) = (rows[0].line, usual_width(rows));
    match rows
        .iter()
        .enumerate()
        .find(|(_, row)| row.width() != expected)
    {
        Some((index, row)) if rows.iter().all(|row| row.line == line) => {
            ReadError::UnevenRowInLine {
                line,
                row: index + 1,
                found: row.width(),
                expected,
            }
        }
        Some((_, row)) => ReadError::UnevenRow {
            line: row.line,
            found: row.width(),
            expected,
        },
        None => ReadError::NotSquare {
            line,
            rows: rows.len(),
            columns: expected,
        },
    }
}
