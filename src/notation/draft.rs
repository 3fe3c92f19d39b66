//! Drafts of boards: where each ends, and how surely it is meant as a board.

use itertools::Itertools;

use super::cell::{Cell, is_counting, is_permutation};
use super::collect::{Collector, Confidence::*, Shape};
use super::edges::{any_cell, column, is_square, is_table, usual};
use super::{error::Cause, label::Topic, list, row::Row};

/// The rows of a whole board on one line: n² cells, n of them queens.
pub fn unfolded(row: &Row) -> Option<Vec<Row>> {
    let side = row.count(|cell| cell.is_queen() || cell == Cell::Number(1));
    let parts = (side >= 4 && side * side == row.width()).then(|| row.cells.chunks(side))?;
    Some(parts.map(|it| Row::new(row.line, it.into())).collect())
}

/// Finds where one grid ends and the next begins, among rows that have no gap between them.
pub fn add_grids(rows: &[Row], to: &mut Collector) {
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
    boards.iter().for_each(|board| add_grid(board, to));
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

pub fn is_sound(list: &Row) -> bool {
    is_permutation(&list.cells) && !is_counting(&list.cells)
}

/// A row that is written like `model`, a sound list beside it, is a list however damaged.
pub fn add_list(row: &Row, model: Option<&Row>, to: &mut Collector) {
    let (width, is_packed) = (row.width(), row.style.is_packed());
    let is_near = |model: &Row| row.flaw.is_some() || model.width().abs_diff(width) <= 1;
    let is_like_model = model.is_some_and(|it| it.style == row.style && is_near(it));
    let numbers = row.count(|cell| cell.number().is_some());
    let misfits = row.count(|cell| cell > Cell::Number(width as i32) && !cell.is_empty());
    let confidence = match row.label.topic {
        _ if width == 1 || (is_packed && width < 4) => return to.skip(row.line, None),
        _ if numbers == 0 && (is_packed || row.filler() == Some(Cell::BLANK)) => return,
        _ if is_packed && (is_like_model || is_sound(row)) => Doubtful,
        _ if is_packed || (numbers == 0 && model.is_none()) => Faint,
        Topic::Measure | Topic::Blocks if !is_sound(row) => return to.skip(row.line, None),
        Topic::Other if is_counting(&row.cells) => Doubtful,
        _ if is_like_model || row.flaw == Some(Cause::Abridged) => Sure,
        _ if misfits * 2 >= numbers || row.cells.contains(&Cell::BLANK) => Doubtful,
        Topic::None => Sure,
        Topic::Board | Topic::Other if width >= 4 => Sure,
        Topic::Board | Topic::Other | Topic::Measure | Topic::Blocks => Doubtful,
    };
    to.add(row.line, confidence, Shape::List(row));
}

/// Hands the collector the boards of paragraphs whose rows are all places.
pub fn add_places(paragraphs: &[Vec<Row>], to: &mut Collector) {
    let boards: Vec<_> = paragraphs.iter().flat_map(|it| cut_places(it)).collect();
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
        false => boards.iter().for_each(|rows| add_placed(rows, to)),
    }
}

/// Each board ends where its rows start again.
fn cut_places(mut rows: &[Row]) -> Vec<&[Row]> {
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

fn add_placed(rows: &[Row], to: &mut Collector) {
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
