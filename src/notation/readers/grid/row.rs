//! What may be a row of a grid.

use itertools::Itertools;
use regex::regex;

use super::cell::{Cell, commonest};
use crate::notation::text::Span;

#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub cells: Vec<Cell<'a>>,
    pub span: Span,
    /// The sign between its cells. `None` if they are packed.
    pub delimiter: Option<char>,
    /// Whether its line has words too.
    pub has_words: bool,
}

impl<'a> Row<'a> {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn has(&self, test: impl Fn(Cell<'a>) -> bool) -> bool {
        self.cells.iter().any(|&cell| test(cell))
    }

    pub fn count(&self, test: impl Fn(Cell<'a>) -> bool) -> usize {
        self.cells.iter().filter(|&&cell| test(cell)).count()
    }

    /// The cell that most of it consists of.
    pub fn ground(&self) -> Cell<'a> {
        commonest(self.cells.iter().copied())
    }

    /// Whether any cell stands out from the others.
    pub fn is_marked(&self) -> bool {
        !self.cells.iter().all_equal()
    }

    /// The sign that fills it, if that could draw a line.
    pub fn filler(&self) -> Option<Cell<'a>> {
        let first = *self.cells.first()?;
        (first.number().is_none() && !first.is_queen() && !self.is_marked()).then_some(first)
    }

    /// The row with only these of its cells.
    pub fn part(&self, columns: std::ops::Range<usize>) -> Self {
        Self {
            cells: self.cells[columns].to_vec(),
            span: self.span.clone(),
            ..*self
        }
    }
}

pub fn is_square(rows: &[Row]) -> bool {
    !rows.is_empty() && rows.iter().all(|row| row.width() == rows.len())
}

/// A row of middling width, and a marked one if there is any.
pub fn usual<'r, 'a>(rows: &'r [Row<'a>]) -> &'r Row<'a> {
    let mut candidates = rows
        .iter()
        .filter(|row| row.filler().is_none())
        .collect_vec();
    if candidates.is_empty() {
        candidates = rows.iter().collect();
    }
    candidates.sort_by_key(|row| row.width());
    candidates[candidates.len() / 2]
}

/// A line without the remark at its end.
pub fn without_comment(line: &str) -> &str {
    let comment = regex!(r"[^ ] +(//|/\*|--|[%#;]) [a-zA-Z]{2}");
    match comment.captures(line).and_then(|found| found.get(1)) {
        Some(marker) => &line[..marker.start()],
        None => line,
    }
}
