//! Taking away what stands around a board: labels, rules, margins and prefixes.

use super::cell::{Cell, is_counting, is_permutation};
use super::row::Row;

pub fn is_square(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.width() == rows.len())
}

pub fn any_cell(rows: &[Row], test: impl Fn(Cell) -> bool) -> bool {
    rows.iter().any(|row| row.has(&test))
}

/// The commonest width, rules aside. Of two as common, the one that makes a square.
pub fn usual_width(rows: &[Row]) -> usize {
    let rank = |row: &Row| (row.filler().is_none(), row.width());
    let mut widths: Vec<_> = rows.iter().map(rank).collect();
    widths.sort_unstable();
    let runs = widths.chunk_by(|a, b| a == b);
    let best = runs.max_by_key(|run| (run[0].0, run.len(), run[0].1 == rows.len()));
    best.map_or(1, |run| run[0].1)
}

/// Leaves a gap in the place of each row that the test picks.
fn drop_where(rows: &mut Vec<Row>, test: impl Fn(&[Row], usize) -> bool) {
    let dropped: Vec<_> = (0..rows.len()).map(|index| test(rows, index)).collect();
    let (mut dropped, mut is_dropped) = (dropped.into_iter(), false);
    rows.retain_mut(|row| {
        row.after_gap |= is_dropped;
        is_dropped = dropped.next() == Some(true);
        !is_dropped
    });
}

/// Drops the lines that count the columns of a grid or a table.
pub fn drop_headings(rows: &mut Vec<Row>) {
    drop_where(rows, |rows, index| {
        let mut labels = rows[index].cells.split(|cell| cell.number().is_none());
        let is_most = |run: &&[Cell]| is_counting(run) && run.len() + 2 >= rows[index].width();
        let Some(count) = labels.find(is_most).map(<[Cell]>::len) else {
            return false;
        };
        // A grid's rows may have labels of their own.
        let is_grid = |near: &[Row]| {
            let inner = |row: &Row| usize::from(row.width() > count)..row.width().min(count);
            let cells = || near.iter().flat_map(|row| &row.cells[inner(row)]);
            (near.len() >= 3 || any_cell(near, Cell::is_queen))
                && !cells().any(|cell| cell.is_column())
                && !cells().all(|cell| cell.is_neutral())
        };
        let above = &rows[index.saturating_sub(count)..index];
        let below = &rows[index + 1..];
        let heads_table = index == 0 && is_indexed(below) && below[0].width() == count + 1;
        heads_table || is_grid(above) || is_grid(&below[..below.len().min(count)])
    });
}

/// Drops counts, and lines of one sign that the board has no other use or no room for.
pub fn drop_rules(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    let drawn = || rows.iter().filter(|row| row.filler().is_none());
    let mut unused = Vec::from(['-', '_', '~', ' '].map(Cell::Sign));
    let has_empties = drawn().any(|row| row.has(|cell| !cell.is_queen()));
    unused.retain(|stroke| has_empties && !drawn().any(|row| row.cells.contains(stroke)));
    drop_where(rows, |rows, index| {
        let (row, is_odd) = (&rows[index], rows[index].width().abs_diff(width) > 1);
        match row.filler() {
            Some(sign) => unused.contains(&sign) || (is_odd && sign != Cell::BLANK),
            None => row.lone_number().is_some() && width > 3 && (is_odd || row.is_numeric()),
        }
    });
}

/// The number in the first cell of the last row, if those cells count up.
fn last_index(rows: &[Row]) -> Option<i32> {
    let next = |at: i32, row: &Row| row.cells[0].number().filter(|&it| at < it && at + 1 == it);
    let first = rows.first()?.cells[0].number()?;
    rows[1..].iter().try_fold(first, next)
}

/// Whether rows are numbered, beside values that outgrow both those numbers and a list.
pub fn is_table(rows: &[Row]) -> bool {
    let most = last_index(rows).map(|last| last.max(rows[0].width() as i32).saturating_add(2));
    let outgrows = |cell: Cell| cell.number() > most;
    rows.len() >= 4 && most.is_some() && any_cell(rows, outgrows)
}

/// Whether the first cells number the rows of a table of lists or of pairs.
fn is_indexed(rows: &[Row]) -> bool {
    if rows.len() < 2 || last_index(rows).is_none() || rows.iter().any(|row| row.width() < 3) {
        return false;
    }
    let lists = rows.iter().filter(|row| is_permutation(&row.cells[1..]));
    let starts_well = rows[0].cells[0] <= Cell::Number(!is_permutation(&rows[0].cells) as i32);
    rows.len() > rows[0].width() || (starts_well && lists.count() * 2 > rows.len())
}

/// Takes away spare delimiters, a prefix of every line, and the labels of rows.
pub fn strip_margins(rows: &mut [Row]) {
    let is_whole = |rows: &[Row]| is_square(rows) && !rows.iter().any(Row::is_numeric);
    let is_spelled = |row: &Row| match row.is_numeric() {
        true => row.width() > 2 && !row.cells[1..row.width() - 1].contains(&Cell::BLANK),
        false => row.count(|cell| cell.is_empty() && cell != Cell::BLANK) > 1,
    };
    if !is_whole(rows) && rows.iter().all(is_spelled) {
        for row in rows.iter_mut() {
            row.cells.retain(|&cell| cell != Cell::BLANK);
        }
    }
    let is_drawn = |cell: Cell| cell.is_queen() || cell == Cell::Number(0);
    for is_left in [true, true, false, false] {
        if is_whole(rows) || rows.iter().any(|row| row.width() < 3) {
            return;
        }
        let edge = |row: &Row| if is_left { 0 } else { row.width() - 1 };
        let column: Vec<_> = rows.iter().map(|row| row.cells[edge(row)]).collect();
        let is_sign = match column[0] {
            Cell::Sign('-') => rows.len() + 1 == rows[0].width() && any_cell(rows, is_drawn),
            top => top.is_mark() && !top.is_queen(),
        };
        let is_rare = |row: &Row| row.count(|cell| cell == column[0]) <= 2;
        let is_prefix = is_sign && column.iter().all(|&it| it == column[0]) && is_rare(&rows[0]);
        if is_prefix || labels_a_grid(&column, rows) || (is_left && is_indexed(rows)) {
            for row in rows.iter_mut() {
                row.cells.remove(edge(row));
            }
        }
    }
}

/// Whether a column at the edge counts up or down, once for each board, beside squares of a grid.
fn labels_a_grid(column: &[Cell], rows: &[Row]) -> bool {
    let step = |two: &[Cell]| match *two {
        [Cell::Number(a), Cell::Number(b), ..] => b.saturating_sub(a),
        [Cell::Sign(a), Cell::Sign(b), ..] if a.is_ascii_alphabetic() => b as i32 - a as i32,
        _ => 0,
    };
    let again = column[1..].iter().position(|&cell| cell == column[0]);
    let side = again.map_or(column.len(), |at| at + 1);
    let counts = |board: &[Cell]| board.windows(2).all(|two| step(two) == step(column));
    let inner = || rows.iter().flat_map(|row| &row.cells[1..row.width() - 1]);
    // Rows of 1s and dashes could be lists, unless they count down like ranks.
    let has_ranks = step(column) == -1 && rows[0].width() == rows.len() + 1;
    let has_queen = any_cell(rows, Cell::is_queen);
    (matches!(step(column), 1 | -1) && (side >= 3 || has_queen) && column.chunks(side).all(counts))
        && !inner().any(|cell| cell.is_column())
        && (has_queen || has_ranks || !inner().all(|cell| cell.is_neutral()))
}

/// What is within a square's border, if that is one sign all round and the rest has its queens.
pub fn unframed(rows: &[Row]) -> Option<Vec<Row>> {
    let [top, inner @ .., bottom] = rows else {
        return None;
    };
    let sign = top.filler().filter(|sign| sign.is_mark())?;
    let strip = |row: &Row| match row.cells[..] {
        [left, ref cells @ .., right] if [left, right] == [sign; 2] && !cells.contains(&sign) => {
            row.has(Cell::is_queen)
                .then(|| Row::new(row.line, cells.into()))
        }
        _ => None,
    };
    (inner.len() >= 4 && bottom.filler() == Some(sign))
        .then(|| inner.iter().map(strip).collect())?
}
