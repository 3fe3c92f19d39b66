//! Taking away what stands around a board: labels, rules, counts, margins and prefixes.

use itertools::Itertools;

use super::cell::{Cell, is_counting, is_permutation};
use super::row::Row;

/// A row with this many cells is no board with margins.
const WIDEST: usize = 160;

pub fn is_square(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.width() == rows.len())
}

pub fn any_cell(rows: &[Row], test: impl Fn(Cell) -> bool) -> bool {
    rows.iter().any(|row| row.has(&test))
}

/// A row of middling width, rules aside.
pub fn usual(rows: &[Row]) -> &Row {
    let drawn = rows.iter().filter(|row| row.filler().is_none());
    let mut sorted = drawn.sorted_by_key(|row| row.width());
    sorted.nth(sorted.len() / 2).unwrap_or(&rows[0])
}

/// Leaves a gap in the place of each row that the test picks.
fn drop_where(rows: &mut Vec<Row>, test: impl Fn(&[Row], usize) -> bool) {
    let dropped: Vec<_> = (0..rows.len()).map(|index| test(rows, index)).collect();
    for (row, is_after_one) in rows.iter_mut().skip(1).zip(&dropped) {
        row.after_gap |= is_after_one;
    }
    let mut dropped = dropped.into_iter();
    rows.retain(|_| dropped.next() == Some(false));
}

/// Whether, between labels, they hold the squares of a grid of this side, and could not be lists.
fn are_squares(rows: &[Row], side: usize) -> bool {
    let inner = |row: &Row| usize::from(row.width() > side)..row.width().min(side);
    let cells = || rows.iter().flat_map(|row| &row.cells[inner(row)]);
    let is_drawn = rows.len() >= 3 && !cells().all(|cell| cell.is_neutral());
    // Any one sign or number that stands alone among empty squares, after the labels, is a mark.
    let is_labelled = || rows[0].width() > side && is_counting(&column(rows, |_| 0));
    let after_labels = rows.iter().flat_map(|row| &row.cells[1..]);
    let mut marks = after_labels.filter(|cell| !cell.is_empty());
    (!cells().any(|cell| cell.is_column()) && (is_drawn || any_cell(rows, Cell::is_queen)))
        || (side >= 4 && rows.len() == side && is_labelled() && marks.all_equal_value().is_ok())
}

/// Drops the lines that count the columns of a grid or a table.
pub fn drop_headings(rows: &mut Vec<Row>) {
    drop_where(rows, |rows, index| {
        let mut labels = rows[index].cells.split(|cell| cell.number().is_none());
        let is_most = |run: &&[Cell]| is_counting(run) && run.len() + 2 >= rows[index].width();
        let count = labels.find(is_most).map_or(0, <[Cell]>::len);
        let above = &rows[index.saturating_sub(count)..index];
        let below = &rows[index + 1..];
        let heads_table = index == 0 && is_indexed(below) && below[0].width() == count + 1;
        let near = &below[..below.len().min(count)];
        heads_table || are_squares(above, count) || are_squares(near, count)
    });
}

/// Drops counts, and lines of one sign that the board has no other use or no room for.
pub fn drop_rules(rows: &mut Vec<Row>) {
    let model = usual(rows);
    let (width, style) = (model.width(), model.style);
    let drawn = || rows.iter().filter(|row| row.filler().is_none());
    let mut unused = Vec::from(['-', '_', '~', ' '].map(Cell::Sign));
    let has_empties = drawn().any(|row| row.has(|cell| !cell.is_queen()));
    unused.retain(|stroke| has_empties && !drawn().any(|row| row.cells.contains(stroke)));
    drop_where(rows, |rows, index| {
        let (row, is_odd) = (&rows[index], rows[index].width().abs_diff(width) > 1);
        match row.filler() {
            Some(sign) if unused.contains(&sign) => true,
            Some(sign) => sign != Cell::BLANK && (is_odd || row.style != style),
            None => row.lone_number().is_some() && width > 3 && (is_odd || row.is_numeric()),
        }
    });
}

pub fn column(rows: &[Row], at: impl Fn(&Row) -> usize) -> Vec<Cell> {
    rows.iter().map(|row| row.cells[at(row)]).collect()
}

/// Whether rows are numbered, beside values that outgrow both those numbers and a list.
pub fn is_table(rows: &[Row]) -> bool {
    let last = rows[rows.len() - 1].cells[0].number().unwrap_or(i32::MAX);
    let most = |row: &Row| Some(last.max(row.width() as i32).saturating_add(2));
    let outgrows = |row: &Row| row.has(|cell| cell.number() > most(row));
    let lists = rows.iter().filter(|row| is_permutation(&row.cells));
    let is_long = rows.len() > 3 || (rows.len() == 3 && rows[0].width() > 2);
    let is_numbered = is_long && is_counting(&column(rows, |_| 0));
    is_numbered && rows.iter().any(outgrows) && lists.count() * 2 < rows.len()
}

/// Whether the first cells number the rows of a table of lists or of pairs.
fn is_indexed(rows: &[Row]) -> bool {
    if rows.iter().any(|row| row.width() < 3) || !is_counting(&column(rows, |_| 0)) {
        return false;
    }
    let width = rows[0].width();
    let lists = rows.iter().filter(|row| is_permutation(&row.cells[1..]));
    let starts_well = rows[0].cells[0] <= Cell::Number(!is_permutation(&rows[0].cells) as i32);
    let is_rest_whole = width > 3 || (1..3).all(|at| is_permutation(&column(rows, |_| at)));
    (rows.len() > width && is_rest_whole) || (starts_well && lists.count() * 2 > rows.len())
}

/// Takes away spare delimiters, a prefix of every line, and the labels of rows.
pub fn strip_margins(rows: &mut [Row]) {
    if is_square(rows) && !any_cell(rows, Cell::is_column) {
        return;
    }
    let is_spelled = |row: &Row| match row.is_numeric() {
        true => row.width() > 2 && !row.cells[1..row.width() - 1].contains(&Cell::BLANK),
        false => row.count(|cell| cell.is_empty() && cell != Cell::BLANK) > 1,
    };
    if rows.iter().all(is_spelled) {
        for row in rows.iter_mut() {
            row.cells.retain(|&cell| cell != Cell::BLANK);
        }
    }
    for is_left in [true, false] {
        let edge = |row: &Row| if is_left { 0 } else { row.width() - 1 };
        while rows.iter().all(|row| (3..WIDEST).contains(&row.width()))
            && (is_margin(&column(rows, edge), rows) || (is_left && is_indexed(rows)))
        {
            for row in rows.iter_mut() {
                row.cells.remove(edge(row));
            }
        }
    }
}

/// Whether a column at the edge repeats a sign of its own, or counts the rows of each grid.
fn is_margin(column: &[Cell], rows: &[Row]) -> bool {
    let (top, width) = (column[0], rows[0].width());
    let side = 1 + column[1..].iter().take_while(|&&it| it != top).count();
    let is_grid = || are_squares(rows, width - 1) && (side != 2 || rows.len() == 2);
    let marked = rows.iter().filter(|row| row.filler().is_none());
    match top {
        Cell::BLANK if column.iter().all_equal() => (4..width).contains(&marked.count()),
        _ if side > 1 => column.chunks(side).all(is_counting) && is_grid(),
        _ if is_square(rows) || !column.iter().all_equal() => false,
        Cell::Sign('-') => rows.len() + 1 == width && is_grid(),
        _ => top.is_mark() && !top.is_queen() && rows[0].count(|cell| cell == top) <= 2,
    }
}

/// What is within a square's border, if that is one sign all round and each row has a queen.
pub fn unframed(rows: &[Row]) -> Option<Vec<Row>> {
    let (sign, last) = (rows[0].filler()?, rows.len() - 1);
    let strip = |row: &Row| Row::new(row.line, row.cells[1..last].into());
    let is_edged = |row: &Row| row.cells.iter().positions(|&it| it == sign).eq([0, last]);
    let is_frame = last > 4 && sign.is_mark() && rows[last].filler() == Some(sign);
    let within = |row: &Row| (is_edged(row) && row.has(Cell::is_queen)).then(|| strip(row));
    is_frame.then(|| rows[1..last].iter().map(within).collect())?
}
