//! Where one grid ends and the next begins, among rows that have no gap between them.

use super::collect::{Collector, Confidence::*, Shape};
use super::edges::{any_cell, is_square, usual_width};
use super::{cell::Cell, label::Topic, row::Row};

/// Whether it is a whole board on one line: n² cells, n of them queens.
pub fn is_flattened(row: &Row) -> bool {
    let side = row.count(|cell| cell.is_queen() || cell == Cell::Number(1));
    side >= 4 && side * side == row.width()
}

pub fn cut(rows: &[Row], to: &mut Collector) {
    // One tall board is not two boards, so most must have a mark in every row.
    let stacks = |rows: &[Row], side: usize| {
        let is_marked = |row: &Row| row.has(|cell| cell != row.cells[0]);
        let full = rows.chunks(side).filter(|it| it.iter().all(is_marked));
        side > 2 && rows.len().is_multiple_of(side) && full.count() * 2 >= rows.len() / side
    };
    let is_rule = |row: &Row| row.filler().is_some_and(|sign| sign != Cell::Sign('.'));
    let parts: Vec<_> = rows.split(is_rule).filter(|it| !it.is_empty()).collect();
    let runs = || rows.chunk_by(|a, b| a.width() == b.width());
    let stacked = runs().flat_map(|run| run.chunks(run[0].width()));
    let boards = match usual_width(rows) {
        _ if is_square(rows) => vec![rows],
        _ if rows.iter().all(is_flattened) => return rows.iter().for_each(|it| unfold(it, to)),
        2.. if !parts.is_empty() && parts.iter().copied().all(is_square) => parts,
        _ if let Some(board) = crop(rows) => return add_grid(&board, to),
        _ if runs().all(|run| stacks(run, run[0].width())) => stacked.collect(),
        width if stacks(rows, width) => rows.chunks(width).collect(),
        _ => vec![rows],
    };
    for board in boards {
        add_grid(board, to);
    }
}

fn unfold(board: &Row, to: &mut Collector) {
    let parts = board.cells.chunks(board.width().isqrt());
    let rows: Vec<_> = parts.map(|it| Row::new(board.line, it.into())).collect();
    add_grid(&rows, to);
}

/// A full board in a larger sheet, without the blank cells around it.
fn crop(rows: &[Row]) -> Option<Vec<Row>> {
    let is_mark = |cell: Cell| cell != Cell::BLANK;
    let marked = || rows.iter().filter(|row| row.has(is_mark));
    let column = |row: &Row| row.cells.iter().position(|&cell| is_mark(cell));
    let columns = || marked().filter_map(column);
    let span = columns().min()?..columns().max()? + 1;
    let cell = |row: &Row, at| row.cells.get(at).copied().unwrap_or(Cell::BLANK);
    let part = |row: &Row| Row::new(row.line, span.clone().map(|at| cell(row, at)).collect());
    let is_full = marked().count() == span.len() && marked().all(|row| row.count(is_mark) == 1);
    (is_full && span.len() >= 4).then(|| marked().map(part).collect())
}

pub fn add_grid(rows: &[Row], to: &mut Collector) {
    let is_plain = !any_cell(rows, Cell::is_letter);
    let is_ruled = rows.iter().all(|row| row.filler().is_some());
    let is_wide = !is_ruled && usual_width(rows) > 2;
    let is_drawn = (is_plain || rows.len() >= 4) && is_wide && any_cell(rows, Cell::is_empty);
    let confidence = match rows {
        _ if any_cell(rows, Cell::is_queen) && (rows.len() > 1 || is_plain) => Sure,
        [row] if row.width() == 1 && row.label.topic == Topic::None => Faint,
        [row] if is_ruled || row.width() < 4 => return,
        [_, _, ..] if is_square(rows) || is_drawn => Sure,
        _ => Doubtful,
    };
    to.add(rows[0].line, confidence, Shape::Grid(rows));
}
