//! Deciding what neighbouring rows are: grids, lists or pairs, with which labels along their edges.

use std::mem;

use super::{
    Base,
    cell::{Cell, Meaning, is_counting, is_permutation},
    collect::{Collector, Confidence, Shape},
    grid, list,
    places::{Place, is_full},
    row::Row,
};

/// A block is settled where a board ends once it has this many rows, to keep the memory small.
const LONG: usize = 1 << 12;
/// A block in which no board is seen to end is cut here.
const LONGEST: usize = 1 << 20;

/// Rows with no prose between them.
#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    after_gap: bool,
    /// Whether anything but rows of one width, each with a queen, has come.
    irregular: bool,
    /// Whether its heading names the column before the row.
    pub column_first: bool,
}

impl Block {
    pub fn gap(&mut self) {
        self.after_gap = true;
    }

    pub fn push(&mut self, mut row: Row, collector: &mut Collector) {
        row.after_gap = mem::take(&mut self.after_gap);
        if self.rows.len() >= LONGEST || (self.rows.len() >= LONG && self.ends_before(&row)) {
            self.settle(collector);
        }
        self.irregular = self.irregular
            || self
                .rows
                .first()
                .is_some_and(|first| first.width() != row.width())
            || row.has(Cell::is_column)
            || row.filler().is_some();
        self.rows.push(row);
    }

    fn ends_before(&self, next: &Row) -> bool {
        let ends_paragraph =
            next.after_gap && self.rows.iter().rev().take(2).all(|row| !row.after_gap);
        let ends_grid = !self.irregular && self.rows.len().is_multiple_of(self.rows[0].width());
        ends_paragraph || ends_grid || (is_permutation(&next.cells) && !is_counting(&next.cells))
    }

    /// Hands its boards to the collector, and starts afresh.
    pub fn settle(&mut self, collector: &mut Collector) {
        if self.rows.is_empty() {
            return;
        }
        let Self {
            mut rows,
            column_first,
            ..
        } = mem::take(self);
        strip_row_labels(&mut rows);
        drop_column_labels(&mut rows);
        if rows.is_empty() {
            return;
        }
        strip_index(&mut rows);
        for paragraph in paragraphs(&rows) {
            // A number alone before pairs is their count, or else the size.
            let lead = lone_number(&paragraph[0]).and_then(|number| usize::try_from(number).ok());
            if let Some(places) = as_pairs(&paragraph[usize::from(lead.is_some())..], column_first)
            {
                let confidence = if is_full(&places) {
                    Confidence::Sure
                } else {
                    Confidence::Mentioned
                };
                collector.add(
                    paragraph[0].line,
                    confidence,
                    Shape::Places(&places, lead.filter(|&lead| lead != places.len())),
                );
            } else if let Some(columns) = as_column_vector(paragraph) {
                collector.add(
                    paragraph[0].line,
                    Confidence::Mentioned,
                    Shape::List(&columns, None),
                );
            } else {
                sort_out(paragraph, collector);
            }
        }
    }
}

/// Whether it has a number that no grid has, and no queen that no list has.
fn is_numeric(row: &Row) -> bool {
    row.has(Cell::is_column) && !row.has(Cell::is_drawn_queen)
}

/// Whether it is all 1s and dashes, as both a list and a grid can be.
fn is_neutral(cells: &[Cell]) -> bool {
    cells
        .iter()
        .all(|&cell| cell == Cell::Number(1) || cell == Cell::DASH)
}

/// Removes the numbers or letters that count the rows of a grid, on the left, the right or both.
fn strip_row_labels(rows: &mut [Row]) {
    let left: fn(&Row) -> usize = |_| 0;
    let right: fn(&Row) -> usize = |row| row.width() - 1;
    for edge in [left, right] {
        let label = |row: &Row| {
            let is_grid_row = row.width() >= 3
                && !row.cells[1..row.width() - 1]
                    .iter()
                    .any(|cell| cell.is_column());
            row.cells[edge(row)].ordinal().filter(|_| is_grid_row)
        };
        let step = |above: &Row, below: &Row| {
            Some(label(below)? - label(above)?).filter(|step| step.abs() == 1)
        };
        let mut start = 0;
        while start + 1 < rows.len() {
            let first_step = step(&rows[start], &rows[start + 1]);
            let steps = rows[start..]
                .windows(2)
                .take_while(|two| first_step.is_some() && step(&two[0], &two[1]) == first_step);
            let end = start + 1 + steps.count();
            let is_whole = end - start == rows.len();
            let run = &mut rows[start..end];
            if are_labelled(run, edge, is_whole) {
                run.iter_mut()
                    .for_each(|row| _ = row.cells.remove(edge(row)));
                start = end;
            } else {
                start = (end - 1).max(start + 1);
            }
        }
    }
}

/// Whether rows whose cells at one edge count up or down are a grid without those cells.
fn are_labelled(run: &[Row], edge: fn(&Row) -> usize, is_whole: bool) -> bool {
    let inner = |row: &Row| -> Vec<Cell> {
        let (at, other) = (edge(row), row.width() - 1 - edge(row));
        let is_label = |index| {
            index == at
                || (index == other
                    && row.cells[other] == row.cells[at]
                    && row.width() > run.len() + 1)
        };
        (0..row.width())
            .filter(|&index| !is_label(index))
            .map(|index| row.cells[index])
            .collect()
    };
    let is_long_enough =
        run.len() >= 3 || (run.len() == 2 && run.iter().any(|row| row.has(Cell::is_drawn_queen)));
    // Rows of 1s and dashes could be lists, unless they are all there is and count down like ranks.
    let has_ranks = is_whole
        && (1..).zip(run.iter().rev()).all(|(rank, row)| {
            row.cells[edge(row)] == Cell::Number(rank) && row.width() == run.len() + 1
        });
    is_long_enough
        && run
            .iter()
            .all(|row| !inner(row).into_iter().any(Cell::is_column))
        && (!run.iter().all(|row| is_neutral(&inner(row))) || has_ranks)
}

/// Removes the lines that count the columns, above or below a grid.
fn drop_column_labels(rows: &mut Vec<Row>) {
    let labels = |row: &Row| {
        let has_corner =
            row.cells[0] == Cell::BLANK || (row.cells[0].number().is_none() && row.width() > 3);
        let cells = &row.cells[usize::from(has_corner)..];
        // Packed labels have one digit each, and start again after 9.
        let wraps = row.packed
            && cells.len() > 9
            && (0..2).any(|first| {
                cells
                    .iter()
                    .zip(first..)
                    .all(|(&cell, label)| cell == Cell::Number(label % 10))
            });
        (is_counting(cells) || wraps).then_some(cells.len())
    };
    let is_label = |index: usize| {
        let Some(count) = labels(&rows[index]) else {
            return false;
        };
        // The nearest row may be a border, and a corner may have a label of its own.
        let near = rows[index.saturating_sub(2)..rows.len().min(index + 3)].iter();
        let mut grid_rows = near.filter(|row| {
            !is_numeric(row) && !is_neutral(&row.cells) && row.width().abs_diff(count) <= 1
        });
        let heads_table =
            index == 0 && rows.len() > 2 && rows[1..].iter().all(|row| row.width() == count + 1);
        match count {
            2 => {
                grid_rows.any(|row| row.has(Cell::is_drawn_queen))
                    || (heads_table && rows.len() > 4)
            }
            _ => grid_rows.next().is_some() || (heads_table && is_indexed(&rows[1..])),
        }
    };
    let mut dropped = (0..rows.len())
        .map(is_label)
        .collect::<Vec<_>>()
        .into_iter();
    let mut after_label = false;
    rows.retain_mut(|row| {
        row.after_gap |= after_label;
        after_label = dropped.next() == Some(true);
        !after_label
    });
}

/// Whether the first cells number the rows of a table of lists or of pairs.
fn is_indexed(rows: &[Row]) -> bool {
    let Some(Cell::Number(first @ 0..=1)) = rows.first().map(|row| row.cells[0]) else {
        return false;
    };
    let lists = || {
        rows.iter()
            .filter(|row| is_permutation(&row.cells[1..]))
            .count()
    };
    let starts_with_list = first == 1 && is_permutation(&rows[0].cells);
    !starts_with_list
        && rows
            .iter()
            .zip(first..)
            .all(|(row, number)| row.cells[0] == Cell::Number(number) && row.width() > 2)
        && ((rows.len() >= 2 && lists() * 2 > rows.len())
            || (rows.len() >= 4 && rows.iter().all(|row| row.width() == 3)))
}

fn strip_index(rows: &mut [Row]) {
    if is_indexed(rows) {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}

/// Cuts at the gaps, except those that come between all the rows of a boxed or double-spaced board.
fn paragraphs(rows: &[Row]) -> Vec<&[Row]> {
    if grid::is_square(rows) {
        return vec![rows];
    }
    let stands_alone = |index: usize| {
        rows[index].width() > 1
            && (index == 0 || rows[index].after_gap)
            && rows.get(index + 1).is_none_or(|next| next.after_gap)
    };
    let is_cut =
        |&index: &usize| rows[index].after_gap && !(stands_alone(index - 1) && stands_alone(index));
    let mut start = 0;
    (1..rows.len())
        .filter(is_cut)
        .chain([rows.len()])
        .map(|end| &rows[mem::replace(&mut start, end)..end])
        .collect()
}

/// Lines of two numbers each, unless they could be 2×2 boards.
fn as_pairs(rows: &[Row], column_first: bool) -> Option<Vec<Place>> {
    let pair = |row: &Row| match row.cells[..] {
        _ if row.packed => None,
        [Cell::Number(column), Cell::Number(row)] if column_first => {
            Some(Place::Pair { row, column })
        }
        [Cell::Number(row), Cell::Number(column)] => Some(Place::Pair { row, column }),
        _ => None,
    };
    let pairs = rows.iter().map(pair).collect::<Option<Vec<_>>>()?;
    (pairs.len() >= 2 && pairs.iter().any(|pair| pair.reach(Base::One) > 2)).then_some(pairs)
}

fn lone_number(row: &Row) -> Option<i32> {
    let digits = (row.width() == 1 || (row.packed && row.width() <= 3)).then_some(&row.cells)?;
    digits.iter().try_fold(0i32, |number, digit| {
        number.checked_mul(10)?.checked_add(digit.number()?)
    })
}

/// A list with one number on each line.
fn as_column_vector(rows: &[Row]) -> Option<Vec<Cell>> {
    let columns = rows
        .iter()
        .map(|row| lone_number(row).map(Cell::Number))
        .collect::<Option<Vec<_>>>()?;
    (is_permutation(&columns) && !is_counting(&columns)).then_some(columns)
}

/// Tells the grids of a paragraph from its lists.
fn sort_out(rows: &[Row], collector: &mut Collector) {
    if let Some(plain) = grid::without_queen_numbers(rows) {
        return grid::cut(&plain, collector);
    }
    let is_drawn = |row: &Row| !is_numeric(row) && !is_neutral(&row.cells);
    if grid::is_square(rows)
        && rows.len() > 2
        && rows.iter().filter(|row| is_drawn(row)).count() * 2 > rows.len()
    {
        return grid::cut(rows, collector);
    }
    let model = rows.iter().find(|row| is_permutation(&row.cells));
    for run in rows.chunk_by(|a, b| is_numeric(a) == is_numeric(b)) {
        let is_alone = run.len() == rows.len();
        let width = run[0].width();
        let has_signs = run
            .iter()
            .any(|row| row.has(|cell| cell.number().is_none() && cell.meaning() != Meaning::Empty));
        let is_grid = match run {
            _ if is_numeric(&run[0]) => false,
            [row] if grid::is_flattened(row) => true,
            _ if !run.iter().any(is_drawn) => {
                is_alone
                    && run.len().is_multiple_of(width)
                    && run.iter().all(|row| row.width() == width)
            }
            _ => has_signs || run.len() >= width || (is_alone && (run.len() > 1 || run[0].packed)),
        };
        if is_grid {
            grid::cut(run, collector);
            continue;
        }
        for row in run {
            if let Some(confidence) = list::confidence(row, model) {
                collector.add(row.line, confidence, Shape::List(&row.cells, row.side));
            }
        }
    }
}
