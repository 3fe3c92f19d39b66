//! Rows with spaces, commas, tabs or bars between their cells, or brackets around each.

use itertools::Itertools;
use regex::regex;

use super::{cell::Cell, row::Row};
use crate::notation::text::{
    BRACKETS, Passage, numbers,
    vocabulary::{self, Axis},
};

/// Signs that part cells. Of those that a row has twice or more, the first is its delimiter.
const DELIMITERS: [char; 5] = ['|', ';', ',', '\t', '&'];
/// The most signs in one cell, unless bars mark where it ends.
const WIDEST_CELL: usize = 3;

pub fn rows<'a>(line: &'a str, passage: &Passage) -> Vec<Row<'a>> {
    let pieces = pieces(line);
    let has_word = |piece: &&str| {
        vocabulary::words(piece)
            .any(|word| word.len() > 2 && Cell::of_word(word, WIDEST_CELL).is_word())
    };
    let has_words = pieces.iter().any(has_word);
    // Fewer cells are a row only where nothing else could be meant.
    let fewest_cells = if line.trim_matches(|c| " []\"'".contains(c)).chars().count() == 1 {
        1
    } else if pieces.len() == 1 || line.contains("[[") {
        2
    } else {
        3
    };
    let row = |piece: &'a str| {
        let delimiter = DELIMITERS
            .into_iter()
            .find(|&sign| piece.matches(sign).nth(1).is_some())
            .unwrap_or(' ');
        let cells = without_words(cells(piece, delimiter), delimiter);
        (cells.len() >= fewest_cells && is_row(&cells)).then(|| Row {
            cells,
            span: passage.span_of(piece),
            delimiter: Some(delimiter),
            has_words,
        })
    };
    pieces.iter().copied().filter_map(row).collect()
}

/// Cuts a line at what cannot stand within a row: colons, arrows, and brackets round several cells.
fn pieces(line: &str) -> Vec<&str> {
    if line.matches('|').count() > 2 && !line.contains(',') {
        // Between bars, such signs are shading.
        return vec![line];
    }
    let mut pieces = Vec::new();
    let (mut start, mut offset) = (0, 0);
    let is_cut = |c| BRACKETS.contains(&c) || ":=<>".contains(c);
    while let Some(found) = line[offset..].find(is_cut) {
        offset += found;
        if let Some(cell) = bracketed_cell(&line[offset..]) {
            offset += cell.len();
            continue;
        }
        // The shaft of an arrow is not a cell.
        let is_arrow = line[offset..].starts_with('>') && line[start..offset].ends_with('-');
        pieces.push(&line[start..offset - usize::from(is_arrow)]);
        offset += if line[offset..].starts_with("<-") {
            2
        } else {
            1
        };
        start = offset;
    }
    pieces.push(&line[start..]);
    pieces.into_iter().flat_map(rows_in_piece).collect()
}

/// `[Q]`, `[ ]`, `<Q>` or R's `[1,]`, at the start of the text.
fn bracketed_cell(text: &str) -> Option<&str> {
    let cell = regex!(r"^[\[({<] {0,2}([^ \[\](){}<>]|[0-9]{1,3},?)? {0,2}[\])}>]");
    cell.find(text).map(|found| found.as_str())
}

/// `0 1 0 0; 0 0 0 1` and `". Q . .", ". . . Q"` are several rows.
fn rows_in_piece(piece: &str) -> Vec<&str> {
    for between in [";", "\",", "',", " / "] {
        let Some((first, _)) = piece.split_once(between) else {
            continue;
        };
        if first
            .split([' ', ','])
            .filter(|cell| cell.trim_matches(['"', '\'']).len() == 1)
            .count()
            > 2
        {
            return piece.split(between).collect();
        }
    }
    vec![piece]
}

fn cells(piece: &str, delimiter: char) -> Vec<Cell<'_>> {
    // Bars frame a row, unless two that touch show that they are plain delimiters.
    let is_framed = delimiter == '|' && !piece.contains("||");
    let piece = if is_framed {
        piece.trim().trim_matches('|')
    } else {
        piece
    };
    let widest = if delimiter == '|' { 8 } else { WIDEST_CELL };
    let cell = |word| Cell::of_word(word, widest);
    if delimiter == ' ' {
        // One or two runs of signs are packed rows, and no wide cells.
        let widest = if words(piece).nth(2).is_some() {
            widest
        } else {
            1
        };
        return words(piece)
            .map(|word| Cell::of_word(word, widest))
            .collect();
    }
    let fields = piece.split(delimiter);
    fields
        .flat_map(|field| words(field).pad_using(1, |_| ""))
        .map(cell)
        .collect()
}

/// The words of a field, with the content of a bracketed cell as one, even if it is empty.
fn words(field: &str) -> impl Iterator<Item = &str> {
    let is_between = |c: char| c.is_whitespace() || ",;|\"'`\\".contains(c);
    let opens_cell = |c: char| "[({<".contains(c);
    let mut rest = field;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_between);
        let first = rest.chars().next()?;
        if let Some(cell) = opens_cell(first).then(|| bracketed_cell(rest)).flatten() {
            rest = &rest[cell.len()..];
            return Some(cell[1..cell.len() - 1].trim().trim_end_matches(','));
        }
        let after_first = first.len_utf8();
        let length = rest[after_first..].find(|c| is_between(c) || opens_cell(c));
        let (word, after) = rest.split_at(length.map_or(rest.len(), |length| after_first + length));
        rest = after;
        Some(word)
    })
}

/// Keeps the longest stretch between words. One word, however often it occurs, may be a damaged
/// cell such as `n/a`, and stays.
fn without_words(cells: Vec<Cell<'_>>, delimiter: char) -> Vec<Cell<'_>> {
    let words = || cells.iter().filter(|cell| cell.is_word());
    let Some(&Cell::Word(first)) = words().next() else {
        return cells;
    };
    // A sheet pads its title with empty cells.
    let padding = cells.iter().skip_while(|cell| **cell != Cell::Blank);
    let is_padded = padding.clone().count() > 2 && padding.clone().all_equal();
    let starts_with_title = cells[0].is_word() && Axis::of_word(first).is_none();
    if starts_with_title && is_padded && delimiter != '|' {
        return Vec::new();
    }
    if words().all_equal() {
        return cells;
    }
    cells
        .split(|cell| cell.is_word())
        .max_by_key(|stretch| stretch.len())
        .unwrap_or_default()
        .to_vec()
}

/// Whether cells are mostly squares, with at most a few labels or odd signs among them.
fn is_row(cells: &[Cell]) -> bool {
    const MOST_STRANGERS: usize = 3;
    let count = |wanted: Cell| cells.iter().filter(|&&cell| cell == wanted).count();
    // One letter nearly throughout, as in `E Q E E`, is the sign for an empty square.
    let ground = cells
        .iter()
        .take(3)
        .find(|&&cell| cell.is_letter() && count(cell) >= 3);
    let strangers = cells
        .iter()
        .filter(|&cell| cell.is_stranger() && Some(cell) != ground)
        .count();
    match cells {
        [] => false,
        // A mark that has only spaces around it, perhaps after a label.
        [mark] | [Cell::Number(_), mark] if mark.is_mark() => mark.is_queen() || mark.is_drawing(),
        [_] | [Cell::Blank, Cell::Blank] => false,
        _ => strangers <= MOST_STRANGERS && 2 * strangers < cells.len() && !is_header(cells),
    }
}

/// Whether the cells count the columns, perhaps after a corner.
fn is_header(cells: &[Cell]) -> bool {
    let labels = cells
        .iter()
        .map(|cell| cell.ordinal())
        .skip_while(Option::is_none);
    let labels = labels.while_some().collect_vec();
    labels.len() > 2 && labels.len() + 2 >= cells.len() && numbers::counts_up(labels)
}
