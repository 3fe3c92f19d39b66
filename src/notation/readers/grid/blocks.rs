//! Groups neighbouring rows into blocks, each of which holds one board or several.

use super::{
    cell::Cell,
    row::{self, Row},
};
use crate::notation::text::{
    CLOSERS, Passage,
    lines::{is_punctuation, is_rule, whole_lines_of},
};

/// What lies between two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gap {
    None,
    /// Blank lines, borders or closing brackets, as boxed and double-spaced boards also have.
    Space,
    /// A line of something else.
    Break,
}

/// Rows with no gap between them.
struct Paragraph<'a> {
    gap_before: Gap,
    rows: Vec<Row<'a>>,
}

pub fn group<'a>(rows: Vec<Row<'a>>, passage: &Passage) -> Vec<Vec<Row<'a>>> {
    let paragraphs = into_paragraphs(rows, passage)
        .into_iter()
        .flat_map(without_strays);
    let mut blocks: Vec<Vec<Row>> = Vec::new();
    let mut was_single = false;
    for Paragraph { gap_before, rows } in paragraphs {
        let is_single = rows.len() == 1 && rows[0].width() > 1;
        let joins = |block: &[Row]| {
            let (above, below) = (&block[block.len() - 1], &rows[0]);
            let is_alike =
                above.delimiter == below.delimiter && above.width().abs_diff(below.width()) <= 1;
            // A Markdown table has a rule under its first row, and a sheet may have an empty row.
            let completes =
                above.width() == block.len() + rows.len() && above.width() == below.width();
            gap_before == Gap::Space && is_alike && ((was_single && is_single) || completes)
        };
        match blocks.last_mut() {
            Some(block) if joins(block) => block.extend(rows),
            _ => blocks.push(rows),
        }
        was_single = is_single;
    }
    blocks
}

fn into_paragraphs<'a>(rows: Vec<Row<'a>>, passage: &Passage) -> Vec<Paragraph<'a>> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    for row in rows {
        let above = paragraphs
            .last()
            .and_then(|paragraph| paragraph.rows.last());
        let gap = above.map_or(Gap::Break, |above| gap_between(above, &row, passage));
        match paragraphs.last_mut() {
            Some(paragraph) if gap == Gap::None => paragraph.rows.push(row),
            _ => paragraphs.push(Paragraph {
                gap_before: gap,
                rows: vec![row],
            }),
        }
    }
    paragraphs
}

fn gap_between(above: &Row, below: &Row, passage: &Passage) -> Gap {
    let text = &passage.text[above.span.end..below.span.start];
    let mut gap = Gap::None;
    for line in whole_lines_of(text) {
        if !is_rule(line) && !is_punctuation(line) {
            return Gap::Break;
        }
        gap = Gap::Space;
    }
    // A packed row is a string, and has no brackets of its own.
    let own_brackets = usize::from(above.delimiter.is_some());
    let is_after_board = text
        .trim_start_matches(['"', '\'', ' '])
        .chars()
        .take_while(|c| CLOSERS.contains(c))
        .count()
        > own_brackets;
    if is_after_board { Gap::Space } else { gap }
}

/// Cuts a paragraph at its titles and strokes, and drops them.
fn without_strays(paragraph: Paragraph<'_>) -> Vec<Paragraph<'_>> {
    let Paragraph {
        gap_before,
        mut rows,
    } = paragraph;
    if rows.len() == 1 {
        return vec![Paragraph { gap_before, rows }];
    }
    let model = row::usual(&rows).clone();
    rows.iter_mut().for_each(|row| trim_overlong(row, &model));
    let has_spare_rows = rows.len() > model.width();
    let (last, ground) = (rows.len() - 1, model.ground());
    let strokes = unused_strokes(&rows);

    let mut parts = vec![Paragraph {
        gap_before,
        rows: Vec::new(),
    }];
    for (index, row) in rows.into_iter().enumerate() {
        let is_at_edge = index == 0 || index == last;
        let is_written_otherwise =
            row.has_words != model.has_words || row.delimiter != model.delimiter;
        let is_stray = match row.filler() {
            _ if is_at_edge
                && has_spare_rows
                && is_written_otherwise
                && row.width() == model.width() =>
            {
                true
            }
            Some(sign) => {
                strokes.contains(&sign) || (row.width() != model.width() && sign != Cell::Blank)
            }
            None => is_title(&row, &model, ground),
        };
        match parts.last_mut() {
            Some(part) if !is_stray => part.rows.push(row),
            _ => parts.push(Paragraph {
                gap_before: Gap::Space,
                rows: Vec::new(),
            }),
        }
    }
    parts.retain(|part| !part.rows.is_empty());
    parts
}

/// The signs for strokes that no marked row uses for its squares.
fn unused_strokes(rows: &[Row]) -> Vec<Cell<'static>> {
    let marked = || rows.iter().filter(|row| row.filler().is_none());
    if !marked().any(|row| row.has(|cell| !cell.is_queen())) {
        return Vec::new();
    }
    let strokes = ['-', '_', '~', '*', '+']
        .map(Cell::Sign)
        .into_iter()
        .chain([Cell::Blank]);
    strokes
        .filter(|&stroke| !marked().any(|row| row.cells.contains(&stroke)))
        .collect()
}

/// A title, such as `*** 1 ***`, is unlike the rows around it. A damaged row is nearly like them.
fn is_title(row: &Row, model: &Row, ground: Cell) -> bool {
    let shares_signs = row.has(|cell| cell == ground || cell.is_queen());
    // A count, or a judge's closing `0 0`.
    let is_short_number = (row.delimiter.is_none() || row.width() <= 2)
        && !row.has(|cell| cell.number().is_none())
        && row.width() + 1 < model.width();
    match row.width() == model.width() {
        true => row.has_words && !model.has_words && !shares_signs,
        false => {
            (row.has_words && !model.has_words && !row.has(Cell::is_queen))
                || !shares_signs
                || is_short_number
        }
    }
}

/// Takes a label from the start of a row, or a remark from its end, where other rows have none.
fn trim_overlong(row: &mut Row, model: &Row) {
    let Some(excess @ 1..=2) = row.width().checked_sub(model.width()) else {
        return;
    };
    let is_foreign = |cell: &Cell| cell.is_word() || *cell == Cell::Sign('%');
    if row.cells[model.width()..].iter().any(is_foreign) {
        row.cells.truncate(model.width());
    } else if row.cells[..excess].iter().any(is_foreign) {
        row.cells.drain(..excess);
    }
}
