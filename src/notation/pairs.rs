//! Boards whose queens are given one by one. Each ends where its rows start again.

use super::cell::{Cell, is_permutation};
use super::collect::{Collector, Confidence::*, Shape};
use super::error::{Cause, ReadError};
use super::row::{Row, Style};
use super::{edges::is_table, label::Topic, list::Places};

/// Hands the collector the boards of paragraphs whose rows are all places.
pub fn add(paragraphs: &[Vec<Row>], to: &mut Collector) {
    let boards: Vec<_> = paragraphs.iter().flat_map(|rows| cut(rows)).collect();
    // The log of a search has more squares than a board has rows, or only a board's last rows.
    let is_fragment = |it: &&Places| it.all[0][0] > 1 && !it.fill_a_board();
    let fragments = boards.iter().filter(is_fragment).flat_map(|it| &it.all);
    let is_broken = boards.len() > 1 && fragments.count() > 1;
    let is_logged = |places: &Places| {
        let Places { all, rows } = places;
        let is_repeated = |at: usize| all[..at].contains(&all[at]);
        let is_overfull = all.len() > places.reach().min(128);
        let has_words = rows[0].label.topic != Topic::None && rows[0].label.side.is_none();
        let has_a_line_each = rows.windows(2).all(|two| two[0].line < two[1].line);
        (rows[0].style == Style::Pair && has_words && has_a_line_each)
            && (is_broken || is_overfull || (1..all.len()).any(is_repeated))
    };
    match boards.iter().any(is_logged) {
        true => to.skip(boards[0].rows[0].line, Some(ReadError::SearchLog)),
        false => boards.iter().for_each(|places| add_board(places, to)),
    }
}

fn cut(mut rows: &[Row]) -> Vec<Places<'_>> {
    let mut boards = Vec::new();
    while let Some(first) = rows.first() {
        let starts_again = |&at: &usize| {
            let (done, next) = (&rows[..at], &rows[at].cells);
            let lines = |axis: usize| done.iter().map(|row| row.cells[axis]).collect::<Vec<_>>();
            let returns = |axis| first.cells[axis] == next[axis] && is_permutation(&lines(axis));
            let holds = |cell: &Cell| done.iter().any(|row| row.has(|other| other >= *cell));
            (returns(0) || returns(1)) && next.iter().all(holds)
        };
        let is_one = first.style == Style::Chess && first.label.side.is_some();
        let end = (4..rows.len().min(129)).find(|at| !is_one && starts_again(at));
        let board;
        (board, rows) = rows.split_at(end.unwrap_or(rows.len()));
        boards.push(Places::of(board));
    }
    boards
}

fn add_board(places: &Places, to: &mut Collector) {
    let (rows, line, label) = (places.rows, places.rows[0].line, places.rows[0].label);
    let is_sound = |list: Row| is_permutation(&list.cells);
    let is_firm = rows[0].style != Style::Loose;
    let is_bits = rows[0].style == Style::Array && places.largest() <= 1;
    let confidence = match (label.topic, rows.len()) {
        (Topic::Blocks, _) => return to.refuse(line, Cause::ListedBlocks),
        _ if let Some(flaw) = &rows[0].flaw => return to.refuse(line, flaw.clone()),
        (Topic::None, 2) if is_bits => return to.add(line, Sure, Shape::Grid(rows)),
        _ if places.as_list().is_some_and(is_sound) => Sure,
        (Topic::Measure, _) => return to.skip(line, None),
        (_, 4..) if places.fill_a_board() && (is_firm || label.topic != Topic::Other) => Sure,
        _ if label.side.is_some() => Sure,
        (Topic::Board, 4..) | (Topic::None, 2..) if is_firm => Sure,
        _ if is_firm => Doubtful,
        _ if is_table(rows) => return to.skip(line, Some(ReadError::Table)),
        (Topic::None | Topic::Board, 2..) | (_, 4..) => Doubtful,
        _ => return to.skip(line, None),
    };
    to.add(line, confidence, Shape::Places(places));
}
