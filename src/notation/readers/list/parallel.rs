//! Two lists that go together, one of the queens' rows and one of their columns.

use super::runs::Run;
use crate::notation::{
    proposal::{Proposal, Reader},
    readers::places::{self, Place, PlacedBoard},
    text::{Passage, vocabulary::Axis},
};

pub fn propose(runs: &[Run], passage: &Passage) -> Proposal {
    let mut boards = Vec::new();
    let mut rest = runs;
    while let [first, second, ..] = rest {
        let board = zipped(first, second);
        rest = &rest[if board.is_some() { 2 } else { 1 }..];
        boards.extend(board);
    }
    places::pairs_proposal(Reader::ParallelLists, &boards, Axis::Row, passage)
}

fn zipped(first: &Run, second: &Run) -> Option<PlacedBoard> {
    let axis = |run: &Run| Axis::named_last(&run.style.label);
    let (rows, columns) = match (axis(first)?, axis(second)?) {
        (Axis::Row, Axis::Column) => (first, second),
        (Axis::Column, Axis::Row) => (second, first),
        _ => return None,
    };
    let is_whole = |run: &Run| run.flaw.is_none() && !run.items.contains(&None);
    if rows.items.len() != columns.items.len() || !is_whole(rows) || !is_whole(columns) {
        return None;
    }
    let span = first.span.start..second.span.end;
    let place = |(row, column)| Place {
        row,
        column,
        span: span.clone(),
    };
    Some(PlacedBoard::new(
        rows.values().zip(columns.values()).map(place).collect(),
    ))
}
