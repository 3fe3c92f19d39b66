//! Rows of cells, whatever delimits the cells or labels the row.

use itertools::Itertools;

use super::cell::{Cell, Kind, Token, is_permutation, tokens};
use super::error::Cause;
use super::label::{Label, Topic, axis};
use crate::words::quoted;

/// How a row's cells are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumIs)]
pub enum Style {
    #[default]
    Spaced,
    /// With nothing between them, so that digits may just be a number.
    Packed,
    /// Two numbers that could be anything, until more with this sign between them fill a board.
    Loose(Option<char>),
    /// A row and a column, as brackets or words show.
    Pair,
    /// A pair in square brackets, which may also be a row of a 2×2 matrix.
    Array,
    /// The rank and the file of a square's name, from 1.
    Chess,
}

/// A row of a grid, a list, or the place of one queen: its neighbours decide which.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<Cell>,
    pub label: Label,
    pub style: Style,
    /// A blank line or a border comes before it.
    pub after_gap: bool,
    /// Which of several boards side by side it belongs to.
    pub lane: usize,
    /// Why it cannot be a whole list.
    pub flaw: Option<Cause>,
}

impl Row {
    pub fn new(line: usize, cells: Vec<Cell>) -> Self {
        let mut row = Self::default();
        (row.line, row.cells) = (line, cells);
        row
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn has(&self, test: impl Fn(Cell) -> bool) -> bool {
        self.cells.iter().any(|&cell| test(cell))
    }

    pub fn count(&self, test: impl Fn(Cell) -> bool) -> usize {
        self.cells.iter().filter(|&&cell| test(cell)).count()
    }

    /// The row and the column of a place.
    pub fn place(&self) -> [i32; 2] {
        [0, 1].map(|at| self.cells[at].number().unwrap_or(-1))
    }

    pub fn is_place(&self) -> bool {
        !matches!(self.style, Style::Spaced | Style::Packed)
    }

    /// Whether it has a number that no grid has, and no queen that no list has.
    pub fn is_numeric(&self) -> bool {
        self.has(Cell::is_column) && !self.has(Cell::is_queen)
    }

    /// The number that it is, if it is one short number.
    pub fn lone_number(&self) -> Option<i32> {
        let is_short = self.width() == 1 || (self.style.is_packed() && self.width() <= 3);
        let add = |number, digit: &Cell| Some(number * 10 + digit.number()?);
        is_short.then(|| self.cells.iter().try_fold(0, add))?
    }

    /// The sign that fills it, if that could draw a line.
    pub fn filler(&self) -> Option<Cell> {
        let first = *self.cells.first()?;
        let is_stroke = first.number().is_none() && !first.is_queen();
        (is_stroke && !self.has(|cell| cell != first)).then_some(first)
    }
}

/// The several rows of a piece: those of a board, or one of each of the boards side by side.
pub fn several(text: &str, is_group: bool) -> Option<Vec<Row>> {
    let body = text.rsplit([':', '=']).next()?;
    let is_listed = is_group || text.contains(['"', '\'']);
    let parted_by = |between: &str| {
        body.bytes().find(|&it| it == between.as_bytes()[0])?;
        let parts = body.split(between).filter(|part| !part.trim().is_empty());
        let is_row = |row: &Row| match row.style {
            Style::Packed => between != "|" && row.lone_number().is_none(),
            _ if between == "  " && row.is_numeric() => is_permutation(&row.cells),
            _ => row.width() >= 2 && !row.cells.contains(&Cell::BLANK),
        };
        // Two spaces may only pad a short cell, as in `False  True`.
        let lengths = parts.clone().map(|it| it.trim().chars().count());
        let is_even = between != "  " || lengths.dedup().count() == 1;
        parts.clone().nth(1).filter(|_| is_even)?;
        let rows = parts.map(|part| spell_out(&tokens(part)).filter(is_row));
        let mut rows: Vec<_> = rows.collect::<Option<_>>()?;
        let width = rows[0].width();
        let is_board = is_listed || (width == rows.len() && between.len() == 1);
        for (index, row) in rows.iter_mut().enumerate() {
            row.lane = if is_board { 0 } else { index };
        }
        let fits = |row: &Row| row.width() == width || (row.style.is_packed() && is_board);
        ((is_board || width >= 4) && rows.iter().all(fits)).then_some(rows)
    };
    let delimiters = [";", "|", " | ", "/", ",", "\t", "  ", " "];
    delimiters.into_iter().find_map(parted_by)
}

/// The rows of a piece are its longest stretches of cells, each after its label. `above` is the
/// length of a list on the line before.
pub fn longest(text: &str, above: Option<usize>) -> Vec<Row> {
    let tokens = tokens(text);
    let Some(stray) = tokens.iter().position(|token| !token.is_data()) else {
        return Vec::from_iter(spell_out(&tokens));
    };
    // Skipping a list that breaks off into words would make a faulty program's output look sound.
    let mut whole = Row::new(0, tokens.iter().map(Token::cell).collect());
    let numbers = whole.count(|cell| cell.number().is_some());
    let is_prose = |token: &Token| token.kind == Kind::Stop;
    let is_list = whole.cells[0].number().is_some() && numbers >= 3 - usize::from(above.is_some());
    if is_list && stray < 4 && numbers * 2 >= tokens.len() && !tokens.iter().any(is_prose) {
        whole.flaw = Some(Cause::NotAColumn(quoted(tokens[stray].text)));
        return vec![whole];
    }
    let weight = |token: &Token| 1 + 2 * usize::from(token.kind == Kind::Run);
    let stops = tokens.iter().positions(|token| !token.is_data());
    let starts = std::iter::once(0).chain(stops.map(|stop| stop + 1));
    let stretches = starts.zip(tokens.split(|token| !token.is_data()));
    let (mut rows, mut done) = (Vec::new(), 0);
    for (start, stretch) in stretches.max_set_by_key(|it| it.1.iter().map(weight).sum::<usize>()) {
        let before = &tokens[done..start];
        done = start + stretch.len();
        rows.extend(labelled([before, stretch, &tokens[done..]], above));
    }
    rows
}

fn labelled([before, stretch, after]: [&[Token]; 3], above: Option<usize>) -> Option<Row> {
    let mut row = spell_out(stretch)?;
    let heading: String = before.iter().flat_map(|token| [token.text, " "]).collect();
    row.label = Label::of(&heading);
    // In `Solution 3 2 4 1 3`, the first number belongs to the label.
    let follows_word = before.last().is_some_and(|token| token.kind == Kind::Word);
    let is_list_from = |at: &usize| row.cells.get(*at..).is_some_and(is_permutation);
    let extra = above.filter(|above| above + 1 == row.width()).map(|_| 1);
    let first = extra.or((0..=2).find(is_list_from));
    let first = first.filter(|_| follows_word).unwrap_or(0);
    row.cells.drain(..first);
    let is_count = follows_word || heading.contains("olutions");
    let is_title = before.is_empty() && matches!(after, [stop] if stop.text == ":");
    let is_stroke = |it: &Token| it.text.len() < 4 && it.cell().number().is_none();
    let trails_off = follows_word && stretch.len() < 4 && stretch.last().is_some_and(is_stroke);
    let is_row = match row.label.topic {
        _ if row.has(Cell::is_queen) => row.width() >= 3 && row.has(|cell| !cell.is_queen()),
        _ if follows_word && row.width() > 4 && axis(&heading) == Some(0) => true,
        _ if trails_off || (is_title && row.style.is_packed()) => false,
        _ if row.is_numeric() && row.style.is_packed() => !is_count && is_permutation(&row.cells),
        _ if row.is_numeric() && row.has(Cell::is_mark) => false,
        Topic::Measure | Topic::Blocks => is_permutation(&row.cells),
        _ => row.count(|cell| cell != Cell::BLANK) >= 3 + usize::from(!after.is_empty()),
    };
    is_row.then_some(row)
}

/// The row of tokens that are all cells or runs, unless it is mostly letters that differ.
fn spell_out(tokens: &[Token]) -> Option<Row> {
    tokens.iter().all(Token::is_data).then_some(())?;
    let mut row = Row::new(0, tokens.iter().map(Token::cell).collect());
    let filled: Vec<_> = tokens.iter().filter(|it| it.text != " ").collect();
    // A packed row may stand between edge labels.
    let is_digits = |text: &str| tokens.len() == 1 && text.len() > 1 && text.parse::<u8>().is_ok();
    let is_packed = |token: &&&Token| token.kind == Kind::Run || is_digits(token.text);
    if filled.len() <= 3 && filled.iter().filter(is_packed).count() == 1 {
        let spell = |token| match is_packed(&token) {
            true => token.text.chars().map(Cell::of).collect(),
            false => vec![token.cell()],
        };
        (row.cells, row.style) = (filled.iter().flat_map(spell).collect(), Style::Packed);
    }
    let is_abridged = row.is_numeric() && tokens.iter().any(|token| token.text == "...");
    row.flaw = is_abridged.then_some(Cause::Abridged);
    let is_ground = |cell| cell != Cell::Word && row.count(|other| other == cell) >= 3;
    let has_ground = row.cells.iter().take(3).copied().any(is_ground);
    (row.count(Cell::is_letter) * 2 < row.width() || has_ground).then_some(row)
}
