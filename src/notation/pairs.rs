//! Boards whose queens are given one by one. Each ends where its rows start again.

use itertools::Itertools;

use super::cell::{Cell, is_permutation};
use super::collect::{Collector, Confidence::*, Shape};
use super::edges::{any_cell, column, is_table};
use super::row::Row;
use super::{error::Cause, label::Topic, list};

/// Hands the collector the boards of paragraphs whose rows are all places.
pub fn add(paragraphs: &[Vec<Row>], to: &mut Collector) {
    let boards: Vec<_> = paragraphs.iter().flat_map(|rows| cut(rows)).collect();
    let first = &boards[0][0];
    // The log of a search comes back to rows and columns, or gives only a board's last rows.
    let has_words = first.label.topic != Topic::None;
    let is_logged = |rows: &&[Row]| {
        let repeats = |axis| !rows.iter().map(|row| row.cells[axis]).all_unique();
        let spare = rows.len() as isize - list::reach(rows) as isize;
        let is_fragment = boards.len() > 1 && rows[0].place()[0] > 1 && rows.len() > 1 && spare < 0;
        let is_odd = spare > 0 || (has_words && (is_fragment || (repeats(0) && repeats(1))));
        is_odd && rows.iter().map(|row| row.line).all_unique()
    };
    match first.style.is_pair() && boards.iter().any(is_logged) {
        true => to.skip(first.line, Some(Cause::SearchLog)),
        false => boards.iter().for_each(|rows| add_board(rows, to)),
    }
}

fn cut(mut rows: &[Row]) -> Vec<&[Row]> {
    let mut boards = Vec::new();
    while let Some(first) = rows.first() {
        let starts_again = |&at: &usize| {
            let (done, next) = (&rows[..at], &rows[at].cells);
            let is_full = |axis| is_permutation(&column(done, |_| axis));
            let returns = |axis| first.cells[axis] == next[axis] && is_full(axis);
            let holds = |cell: &Cell| any_cell(done, |other| other >= *cell);
            (returns(0) || returns(1)) && next.iter().all(holds)
        };
        let is_one = first.style.is_chess() && first.label.side.is_some();
        let end = (4..rows.len().min(129)).find(|at| !is_one && starts_again(at));
        boards.extend(rows.split_off(..end.unwrap_or(rows.len())));
    }
    boards
}

fn add_board(rows: &[Row], to: &mut Collector) {
    let (line, label, is_firm) = (rows[0].line, rows[0].label, !rows[0].style.is_loose());
    let (list, reach) = (list::from_places(rows), list::reach(rows));
    let is_bits = rows[0].style.is_array() && !any_cell(rows, Cell::is_column);
    let is_full = reach == rows.len() || (is_firm && list.is_some());
    let confidence = match (label.topic, rows.len()) {
        (Topic::Blocks, _) => return to.refuse(line, Cause::ListedBlocks),
        _ if let Some(flaw) = &rows[0].flaw => return to.refuse(line, flaw.clone()),
        (Topic::None, 2) if is_bits => return to.add(line, Sure, Shape::Grid(rows)),
        _ if list.is_some_and(|list| is_permutation(&list.cells)) => Sure,
        (Topic::Measure, _) => return to.skip(line, None),
        (_, 4..) if is_full && (is_firm || label.topic != Topic::Other) => Sure,
        _ if label.side.is_some() => Sure,
        (Topic::Board, 4..) | (Topic::None, 2..) if is_firm => Sure,
        _ if is_firm => Doubtful,
        _ if is_table(rows) => return to.skip(line, Some(Cause::Table)),
        (Topic::None | Topic::Board, 2..) | (_, 4..) => Doubtful,
        _ => return to.skip(line, None),
    };
    to.add(line, confidence, Shape::Places(rows));
}
