//! Rows with nothing between their cells: `.Q..`, `0100`, `"...Q"`.

use super::{cell::Cell, row::Row};
use crate::notation::text::{BRACKETS, Passage, QUOTES};

pub fn rows<'a>(line: &'a str, passage: &Passage) -> Vec<Row<'a>> {
    let is_between = |c: char| {
        c.is_whitespace()
            || ",;|:=/<>\\".contains(c)
            || BRACKETS.contains(&c)
            || QUOTES.contains(&c)
    };
    let words = line.split(is_between).filter(|word| !word.is_empty());
    let (mut runs, others): (Vec<_>, Vec<_>) = words.partition(|word| is_drawn(word, line));
    // Beside a row, a shorter run of digits is its label, and one of dashes is a stroke.
    let length = |run: &str| run.chars().count();
    let longest = runs.iter().map(|run| length(run)).max().unwrap_or(0);
    let is_label_or_stroke = |run: &str| {
        run.bytes().all(|it| it.is_ascii_digit()) || run.bytes().all(|it| it == run.as_bytes()[0])
    };
    runs.retain(|run| length(run) == longest || !is_label_or_stroke(run));

    let has_words = others
        .iter()
        .any(|word| word.len() > 1 && word.contains(char::is_alphabetic));
    let is_one_board = runs.len() == longest;
    let mut rows: Vec<Row> = Vec::new();
    for run in runs {
        let span = passage.span_of(run);
        let cells = run.chars().map(Cell::of);
        match rows.last_mut() {
            // Boards side by side make one wide row, which is cut again later.
            Some(row)
                if is_gap_between_boards(&passage.text[row.span.end..span.start], is_one_board) =>
            {
                row.cells.extend(cells);
                row.span.end = span.end;
            }
            _ => rows.push(Row {
                cells: cells.collect(),
                span,
                delimiter: None,
                has_words,
            }),
        }
    }
    rows
}

/// A single space parts the rows of one board, if there are as many runs as each has cells.
fn is_gap_between_boards(gap: &str, is_one_board: bool) -> bool {
    gap.chars().all(|c| c.is_whitespace() || c == '|') && !(gap == " " && is_one_board)
}

/// Whether a word looks like a row, and not like prose or a number.
fn is_drawn(word: &str, line: &str) -> bool {
    let cells = || word.chars().map(Cell::of);
    let length = cells().count();
    // A short number is a row only on a line of its own.
    let is_short_number = length < 4 && word.trim_start_matches(['-', '#']).parse::<u8>().is_ok();
    if length == 1 || (is_short_number && word != line.trim()) {
        return false;
    }
    let strangers = cells().filter(|cell| cell.is_stranger()).count();
    let empties = cells().filter(|cell| cell.is_empty()).count();
    let is_decimal = matches!(word.as_bytes(), [b'0'..=b'9', b'.', b'0'..=b'9', ..]);
    // One letter nearly throughout, as in `EEQE`.
    let has_ground =
        |ground: Cell| ground.is_letter() && cells().filter(|&cell| cell != ground).count() <= 1;
    match strangers {
        _ if is_decimal => false,
        0 => true,
        _ if length < 4 => false,
        1 if 2 * empties >= length => true,
        _ => cells().take(2).any(has_ground),
    }
}
