//! Deciding what neighbouring rows are: grids, lists or pairs.

use super::cell::{Cell, is_counting, is_permutation};
use super::collect::{Collector, Confidence::*, Shape};
use super::edges::{self, any_cell, is_square};
use super::row::{Row, Style};
use super::{draft, error::Cause, label::Topic};

/// A block is settled where a board ends once it has this many rows, to keep the memory small.
const LONG: usize = 1 << 10;
/// A block in which no board is seen to end is cut here. No board has as many squares.
const LONGEST: usize = 1 << 15;

/// Rows of one kind, with no prose between them.
#[derive(Default)]
pub struct Block {
    pub rows: Vec<Row>,
    pub after_gap: bool,
    /// Whether its heading names the column before the row.
    pub column_first: bool,
}

impl Block {
    pub fn push(&mut self, mut row: Row, to: &mut Collector) {
        row.after_gap = std::mem::take(&mut self.after_gap);
        let is_blocked = |row: &Row| row.label.topic == Topic::Blocks;
        let kind = |row: &Row| row.is_place().then_some((row.style, is_blocked(row)));
        let (count, is_bare) = (self.rows.len(), |row: &Row| row.label.topic == Topic::None);
        // A labelled list is no part of the bare rows above it.
        row.after_gap |= !is_bare(&row) && !row.is_place() && self.rows.last().is_some_and(is_bare);
        let is_other = count > 0 && kind(&self.rows[count - 1]) != kind(&row);
        if is_other || count >= LONGEST || (count >= LONG && self.ends_before(&row)) {
            self.settle(to);
        }
        self.rows.push(row);
    }

    /// Whether the rows before this one are a paragraph, a list, or a stack of whole boards.
    fn ends_before(&self, next: &Row) -> bool {
        let (count, width) = (self.rows.len(), next.width());
        let last = &self.rows[count.saturating_sub(2 * width)..];
        let is_alike = |row: &Row| row.width() == width && !row.after_gap && row.filler().is_none();
        match width {
            _ if next.after_gap && !self.rows[count - 1].after_gap => true,
            2 => next.cells[0] == self.rows[0].cells[0] && !next.style.is_chess(),
            _ if is_permutation(&next.cells) => !is_counting(&next.cells),
            _ => count.is_multiple_of(width) && next.lane == 0 && last.iter().all(is_alike),
        }
    }

    /// Hands its boards to the collector, and starts afresh.
    pub fn settle(&mut self, to: &mut Collector) {
        let mut block = match self.rows.first().map(Row::is_place) {
            None => return,
            Some(true) => return draft::add_places(&paragraphs(std::mem::take(self).rows), to),
            Some(false) => std::mem::take(self),
        };
        edges::drop_headings(&mut block.rows);
        let mut parts = paragraphs(block.rows);
        parts.iter_mut().for_each(edges::drop_rules);
        for rows in paragraphs(parts.into_iter().flatten().collect()) {
            sort_out(rows, block.column_first, to);
        }
    }
}

/// Cuts at the gaps, except those between all the rows of a boxed or double-spaced board.
fn paragraphs(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let is_whole = is_square(&rows);
    let mut paragraphs: Vec<Vec<Row>> = Vec::new();
    let (mut rows, mut was_alone) = (rows.into_iter().peekable(), false);
    while let Some(row) = rows.next() {
        let is_first = row.after_gap || paragraphs.is_empty();
        let is_alone = is_first && row.width() > 1 && rows.peek().is_none_or(|next| next.after_gap);
        match paragraphs.last_mut() {
            Some(last) if is_whole || !row.after_gap || (was_alone && is_alone) => last.push(row),
            _ => paragraphs.push(vec![row]),
        }
        was_alone = is_alone;
    }
    paragraphs
}

/// Lines of two numbers each, unless they could be small boards. A number before them is the size.
fn as_pairs(rows: &[Row], column_first: bool) -> Option<Vec<Row>> {
    let lead = rows[0].lone_number().map(|number| number as usize);
    let pair = |row: &Row| match row.cells[..] {
        _ if row.style.is_packed() || row.count(|cell| cell.number().is_some()) != 2 => None,
        [a, b] if column_first => Some(Row::new(row.line, vec![b, a])),
        [a, b] | [a, Cell::Sign('-'), b] => Some(Row::new(row.line, vec![a, b])),
        _ => None,
    };
    let rows = &rows[lead.is_some().into()..];
    let mut pairs: Vec<_> = rows.iter().map(pair).collect::<Option<_>>()?;
    pairs.first_mut()?.style = Style::Loose(None);
    pairs[0].label.side = lead.filter(|&lead| lead > rows.len());
    let is_large = any_cell(&pairs, |cell| cell > Cell::Number(rows[0].width() as i32));
    let is_from_zero = rows.len() > 3 && rows[0].width() == 3 && pairs[0].has(Cell::is_empty);
    (pairs.len() >= 2 && (is_large || is_from_zero)).then_some(pairs)
}

/// Tells the grids of a paragraph from its lists.
fn sort_out(mut rows: Vec<Row>, column_first: bool, to: &mut Collector) {
    let line = rows[0].line;
    if edges::is_table(&rows) {
        return to.skip(line, Some(Cause::Table));
    } else if !rows.iter().all(Row::is_numeric) {
        rows.sort_by_key(|row| row.lane);
    }
    let pairs = as_pairs(&rows, column_first);
    edges::strip_margins(&mut rows);
    let numbers = rows.iter().map_while(Row::lone_number);
    let column = Row::new(line, numbers.map(Cell::Number).collect());
    let is_drawn = |row: &Row| !row.is_numeric() && row.has(|cell| !cell.is_neutral());
    let given = [to.options.queen, to.options.blocked].map(|sign| sign.map(Cell::of));
    let is_given = any_cell(&rows, |cell| given.contains(&Some(cell)));
    let is_marked = is_given || rows.iter().filter(|row| is_drawn(row)).count() * 2 > rows.len();
    let is_lone_mark = |row: &Row| row.width() <= 2 && row.has(Cell::is_mark);
    let is_bare = rows.len() > 3 && rows.iter().all(is_lone_mark);
    let is_large_square = rows.len() > 2 && is_square(&rows);
    if column.width() == rows.len() && draft::is_sound(&column) {
        return to.add(line, Doubtful, Shape::List(&column));
    } else if let Some(pairs) = pairs.or_else(|| as_pairs(&rows, column_first)) {
        return draft::add_places(&[pairs], to);
    } else if is_bare || (is_large_square && (unnumber(&mut rows) || is_marked)) {
        return draft::add_grid(&rows, to);
    }
    let model = rows.iter().find(|row| is_permutation(&row.cells));
    for run in rows.chunk_by(|a, b| a.is_numeric() == b.is_numeric()) {
        let (is_alone, width) = (run.len() == rows.len(), run[0].width());
        let is_grid = match run {
            _ if run[0].is_numeric() => false,
            _ if !run.iter().any(is_drawn) => is_alone && run.chunks(width).all(is_square),
            _ if any_cell(run, Cell::is_mark) => true,
            [row] if width > 1 => draft::unfolded(row).is_some(),
            _ => is_alone || run.len() >= width,
        };
        match is_grid {
            true => draft::add_grids(run, to),
            false => run.iter().for_each(|row| draft::add_list(row, model, to)),
        }
    }
}

/// Turns a matrix that marks one square in each row with a number into a plain grid.
fn unnumber(rows: &mut [Row]) -> bool {
    let is_mark = |cell: Cell| !cell.is_empty() || cell.is_neutral();
    let cells = rows.iter().flat_map(|row| row.cells.clone());
    let marks: Vec<_> = cells.filter(|&cell| is_mark(cell)).collect();
    let is_same = marks.iter().all(|&it| it == marks[0] && it.is_column());
    let has_one_each = rows.iter().all(|row| row.count(is_mark) == 1);
    let is_numbered = has_one_each && (is_same || is_permutation(&marks));
    let cells = rows.iter_mut().flat_map(|row| &mut row.cells);
    for cell in cells.filter(|_| is_numbered) {
        *cell = Cell::Sign(if is_mark(*cell) { 'Q' } else { '.' });
    }
    is_numbered
}
