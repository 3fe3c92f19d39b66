//! Grids: a sign for each square.
//!
//! `packed` and `separated` each find rows in their own way. `blocks` groups the rows, `margins`
//! takes away what stands around a board, `layout` cuts out the boards, and `signs` says what
//! their signs mean.

mod blocks;
mod cell;
mod layout;
mod margins;
mod packed;
mod row;
mod separated;
mod signs;

use cell::Cell;
use row::Row;
use signs::Legend;

use crate::notation::{
    assumption::Assumptions,
    proposal::{Confidence, Draft, Proposal, Reader, SMALLEST_TELLING_SIDE},
    text::{
        Passage, Span,
        lines::{is_blank_or_border, is_rule},
    },
};

pub fn propose(passage: &Passage) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    for find_rows in [packed::rows, separated::rows] {
        let lines = passage
            .line_texts()
            .filter(|line| !is_blank_or_border(line));
        let rows = lines
            .flat_map(|line| find_rows(row::without_comment(line), passage))
            .collect();
        proposals.extend(read_rows(rows, passage));
    }
    proposals
}

/// A proposal for each degree of confidence that the rows inspire.
fn read_rows(rows: Vec<Row>, passage: &Passage) -> Vec<Proposal> {
    let mut margin_assumptions = Assumptions::new();
    let mut grids = Vec::new();
    for mut block in blocks::group(rows, passage) {
        let mut assumptions = Assumptions::new();
        margins::strip(&mut block, &mut assumptions);
        for grid in layout::cut_into_grids(block, passage, &mut assumptions) {
            if let Some(confidence) = confidence(&grid, passage) {
                margin_assumptions.extend(&assumptions);
                grids.push((confidence, grid));
            }
        }
    }
    let proposal = |wanted: Confidence| {
        let grids = || {
            grids
                .iter()
                .filter(|(confidence, _)| *confidence == wanted)
                .map(|(_, grid)| &grid[..])
        };
        let legend = Legend::of(grids(), passage.options);
        let mut assumptions = margin_assumptions.clone();
        let mut drafts: Vec<Draft> = Vec::new();
        for grid in grids() {
            let board = legend.position(grid, passage, &mut assumptions);
            drafts.push(Draft::located(
                passage,
                span_with_headers(grid, passage),
                board,
            ));
        }
        separate_spans(&mut drafts, passage.text);
        Proposal {
            reader: Reader::Grid,
            confidence: wanted,
            drafts,
            assumptions,
        }
    };
    [Confidence::Sure, Confidence::Doubtful, Confidence::Faint]
        .map(proposal)
        .into()
}

/// `None` for rows that nobody would mean as a board.
fn confidence(grid: &[Row], passage: &Passage) -> Option<Confidence> {
    let has = |test: fn(Cell) -> bool| grid.iter().any(|row| row.has(test));
    let (height, width) = (grid.len(), row::usual(grid).width());
    let is_labelled = grid.iter().any(|row| row.has_words);
    let is_plain_fill = grid.iter().all(|row| row.filler().is_some());
    let has_queen = has(|cell| cell.is_queen());
    if row::is_square(grid) {
        return match height {
            SMALLEST_TELLING_SIDE.. => Some(Confidence::Sure),
            _ if has_queen => Some(Confidence::Sure).filter(|_| height > 1 || !is_labelled),
            _ if is_labelled => None,
            1 => Some(Confidence::Faint),
            _ => Some(Confidence::Doubtful),
        };
    }
    let is_bare_marks = height >= SMALLEST_TELLING_SIDE
        && width <= 2
        && grid.iter().all(|row| row.has(|it| it.is_mark()));
    let is_given = |cell: Cell| {
        passage
            .options
            .queen
            .is_some_and(|sign| Cell::of(sign) == cell)
    };
    let is_drawn = !is_plain_fill && width > 2 && has(|cell| cell.is_empty());
    match height {
        1 => (has_queen && !is_labelled && width > 1).then_some(Confidence::Faint),
        _ if has_queen || is_bare_marks || grid.iter().any(|row| row.has(is_given)) => {
            Some(Confidence::Sure)
        }
        2 => is_drawn.then_some(Confidence::Faint),
        _ if is_drawn && width >= SMALLEST_TELLING_SIDE => Some(Confidence::Sure),
        _ => is_drawn.then_some(Confidence::Faint),
    }
}

/// The text of a grid, with the lines above and below it that number its columns.
fn span_with_headers(grid: &[Row], passage: &Passage) -> Span {
    let mut span = grid[0].span.start..grid[grid.len() - 1].span.end;
    let (first, last) = (passage.line_index(span.start), passage.line_index(span.end));
    let header = |lines: &mut dyn Iterator<Item = &Span>| {
        let line = lines
            .take(3)
            .find(|&line| !is_rule(&passage.text[line.clone()]))?;
        margins::is_header(line, grid.len(), passage).then(|| line.clone())
    };
    if let Some(above) = header(&mut passage.lines[..first].iter().rev()) {
        span.start = above.start;
    }
    if let Some(below) = header(&mut passage.lines[last + 1..].iter()) {
        span.end = below.end;
    }
    span
}

/// Boards side by side share their lines, and a header may stand between two boards. Each draft
/// gets its own part of that text, if only one sign, so that they do not compete with each other.
fn separate_spans(drafts: &mut [Draft], text: &str) {
    for index in 1..drafts.len() {
        let (previous, next) = (drafts[index - 1].span.clone(), drafts[index].span.clone());
        if next.start < previous.end {
            let boundary = text.ceil_char_boundary(next.start.max(previous.start + 1));
            drafts[index - 1].span.end = boundary;
            drafts[index].span = boundary..next.end.max(previous.end).max(boundary);
        }
    }
}
