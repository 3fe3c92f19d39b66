//! Where one grid ends and the next begins, among rows that have no gap between them.

use super::collect::{Collector, Confidence::*, Shape};
use super::edges::{any_cell, is_square, usual};
use super::{cell::Cell, label::Topic, row::Row};

/// The rows of a whole board on one line: n² cells, n of them queens.
pub fn unfolded(row: &Row) -> Option<Vec<Row>> {
    let side = row.count(|cell| cell.is_queen() || cell == Cell::Number(1));
    let parts = (side >= 4 && side * side == row.width()).then(|| row.cells.chunks(side))?;
    Some(parts.map(|it| Row::new(row.line, it.into())).collect())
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
    let flat: Option<Vec<_>> = rows.iter().map(unfolded).collect();
    let boards = match usual(rows).width() {
        _ if is_square(rows) => vec![rows],
        _ if let Some(boards) = &flat => boards.iter().map(Vec::as_slice).collect(),
        2.. if !parts.is_empty() && parts.iter().copied().all(is_square) => parts,
        _ if runs().all(|run| stacks(run, run[0].width())) => stacked.collect(),
        width if stacks(rows, width) => rows.chunks(width).collect(),
        _ => vec![rows],
    };
    for board in boards {
        add_grid(board, to);
    }
}

pub fn add_grid(rows: &[Row], to: &mut Collector) {
    let is_plain = !any_cell(rows, Cell::is_letter);
    let is_ruled = rows.iter().all(|row| row.filler().is_some());
    let is_drawn = !is_ruled && usual(rows).width() > 2 && any_cell(rows, Cell::is_empty);
    let confidence = match rows {
        _ if any_cell(rows, Cell::is_queen) && (rows.len() > 1 || is_plain) => Sure,
        [row] if row.width() == 1 && row.label.topic == Topic::None => Faint,
        [row] if is_ruled || row.width() < 4 => return,
        [_, _, ..] if is_square(rows) || (is_drawn && (is_plain || rows.len() > 3)) => Sure,
        _ => Doubtful,
    };
    to.add(rows[0].line, confidence, Shape::Grid(rows));
}
