//! The reader of shapes. It cuts a text into pieces at lines and brackets.
//!
//! What innermost brackets hold is a *group*, read much as a line is. Brackets around those only
//! say where boards begin and end.

use regex::regex;

use super::collect::{Collector, Confidence::*, Form, Shape};
use super::error::{Cause, Outcome};
use super::label::{self, Label, Topic};
use super::lines::{self, BRACKETS, CLOSERS, OPENERS};
use super::row::{Row, Style};
use super::{block::Block, cell::Cell, exact, piece};
use crate::board::{Position, Size};

/// Takes any text.
pub fn read(text: &str, collector: &mut Collector) -> Outcome<bool> {
    let mut scanner = Scanner::default();
    lines::for_each(text, |line, text| scanner.take_line(line, text, collector))?;
    scanner.end_brackets(collector);
    Ok(true)
}

#[derive(Default)]
struct Scanner {
    line: usize,
    depth: usize,
    /// The bracket that has just opened.
    opener: Option<char>,
    /// The last words before a bracket, which hold for all that is within it.
    label: Label,
    /// The line of a square bracket that has data right after it, and no end yet.
    unclosed: Option<usize>,
    block: Block,
}

impl Scanner {
    fn take_line(&mut self, line: usize, text: &str, to: &mut Collector) -> Outcome {
        let (is_gap, is_aside) = (lines::is_gap(text), lines::is_aside(text));
        self.block.after_gap |= line > self.line + 1 || is_gap;
        (self.line, self.opener) = (line, None);
        if self.depth == 0 || (self.unclosed.is_none() && text.starts_with(char::is_alphabetic)) {
            (self.depth, self.label) = (0, Label::default());
        }
        to.advance(1)?;
        // A bracket that can close nothing, as in `1)`, is only a sign.
        let is_cut = text.contains(OPENERS) || (self.depth > 0 && text.contains(CLOSERS));
        let mut has_data = is_gap || text == "()";
        for piece in text.split_inclusive(|c| is_cut && BRACKETS.contains(&c)) {
            to.advance(piece.len())?;
            has_data |= !is_gap && !is_aside && self.take_piece(piece, is_cut, to);
            self.line += piece.matches('\n').count();
        }
        if !has_data && text.contains(|c: char| c.is_alphanumeric() || self.depth == 0) {
            self.take_prose(text, to);
        }
        // Several places on a line are a board, unless a comma promises more.
        let last_but_one = self.block.rows.iter().nth_back(1);
        let is_board = last_but_one.is_some_and(|row| row.is_place() && row.line == line);
        if self.depth == 0 && is_board && !text.trim_end().ends_with(',') {
            self.block.settle(to);
        }
        Ok(())
    }

    fn take_prose(&mut self, text: &str, to: &mut Collector) {
        // The sentences of a log are judged together, whatever comes between them.
        self.block.after_gap = true;
        if !matches!(self.block.rows.last(), Some(row) if row.style.is_pair()) {
            self.block.settle(to);
        }
        let words = label::words(text).filter(|word| word.len() > 1);
        self.block.column_first = words.filter_map(label::axis).take(2).eq([1, 0]);
        let is_step = text.starts_with(char::is_alphabetic) && lines::is_aside(text);
        let is_size = regex!("^[0-9xX ]+: *-? *$").is_match(text);
        let board = |side| Ok(Position::empty(Size::new(side)?));
        let empty = |side| Shape::Parsed(Form::Squares, board(side));
        match is_size.then(|| Label::of(text).side).flatten() {
            Some(side) if text.contains('-') => return to.add(self.line, Sure, empty(side)),
            Some(side) => to.add(self.line, Faint, empty(side)),
            None if text.contains("[[], []") => to.refuse(self.line, Cause::EmptyList),
            None if text.trim() == "[]" => to.skip(self.line, Some(Cause::EmptyList)),
            None if is_step => to.skip(self.line, Some(Cause::SearchLog)),
            None if text.contains(char::is_alphanumeric) => to.skip(self.line, None),
            None => {}
        }
        self.note(text, to);
    }

    /// Takes a line, or a piece with the bracket that ends it. Returns whether it holds data.
    fn take_piece(&mut self, piece: &str, is_cut: bool, to: &mut Collector) -> bool {
        let (opens, closes) = (piece.ends_with(OPENERS), is_cut && piece.ends_with(CLOSERS));
        let (is_inside, is_group) = (self.opener.is_some(), self.opener.is_some() && closes);
        let spare = |c| is_cut && (BRACKETS.contains(&c) || (!is_group && ",; \n".contains(c)));
        let text = piece.trim_matches(spare);
        if opens && self.unclosed.is_some() {
            self.end_brackets(to);
        } else if opens && is_inside {
            self.block.settle(to);
        }
        let is_pair = text.len() < 4 && (is_cut || !self.block.rows.is_empty());
        let slashed = Some(text).filter(|it| !is_pair && (it.contains('/') || it.contains("%2F")));
        let fens = slashed.map(exact::fens).unwrap_or_default();
        let mut recent = self.block.rows.iter().rev().take(2);
        let above = recent.find(|row| row.is_numeric() && !row.is_place());
        let rows = piece::rows(text, is_group, above.map(Row::width));
        // Beside a bracket, only what is plainly data is more than a label.
        let is_beside = |row: &Row| row.line == self.line && !row.is_place();
        let is_loose = matches!(&rows[..], [row] if row.style.is_loose());
        let has_data = match &rows[..] {
            _ if !fens.is_empty() => true,
            _ if is_loose && (opens || is_group) => false,
            [row] if row.is_place() => !self.block.rows.last().is_some_and(is_beside),
            [row] if row.width() >= 4 || !is_cut => true,
            [row] => is_inside && !opens && (!row.style.is_packed() || row.has(Cell::is_queen)),
            rows => !rows.is_empty() && !opens,
        };
        if is_loose || (is_cut && !has_data && !text.is_empty()) {
            let label = self.note(text, to);
            if opens && label.topic != Topic::None {
                self.label = label;
            }
        }
        if has_data && fens.is_empty() {
            self.add(rows, closes, to);
        }
        for board in fens {
            self.block.settle(to);
            to.add(self.line, Sure, Shape::Parsed(Form::Fen, board));
        }
        let opened = (has_data && self.opener == Some('[')).then_some(self.line);
        self.unclosed = self.unclosed.or(opened).filter(|_| !closes);
        if closes && !is_group && self.depth > 0 {
            self.block.settle(to);
        }
        self.depth = (self.depth + usize::from(opens)).saturating_sub(closes.into());
        self.opener = piece.chars().next_back().filter(|_| opens);
        has_data
    }

    fn add(&mut self, rows: Vec<Row>, closes: bool, to: &mut Collector) {
        let (is_group, is_array) = (self.opener.is_some() && closes, self.opener == Some('['));
        let is_sized = rows[0].style.is_chess() && rows[0].label.side.is_some();
        let is_board = is_sized || (is_group && rows.len() > 1);
        if is_board {
            self.block.settle(to);
        }
        for mut row in rows {
            row.line = self.line;
            if row.style.is_pair() && is_array && closes {
                row.style = Style::Array;
            }
            if row.label.topic == Topic::None || (is_group && self.label.topic != Topic::None) {
                row.label = self.label;
            }
            self.block.push(row, to);
        }
        if is_board {
            self.block.settle(to);
        }
    }

    /// Where a bracket is never closed, the board within it may lack something.
    fn end_brackets(&mut self, to: &mut Collector) {
        let rows = &mut self.block.rows;
        let places = rows.first().filter(|row| self.depth > 0 && row.is_place());
        let unclosed = self.unclosed.take().or(places.map(|row| row.line));
        rows.retain(|row| unclosed.is_none_or(|line| row.line < line));
        // The rows above that are too few for a grid belong to the same board.
        let is_grid_row = |row: &Row| unclosed.is_some() && !row.is_numeric();
        let above = rows.chunk_by(|_, next| !next.after_gap).next_back();
        let unfinished = above.filter(|it| it.len() < it[0].width() && it.iter().all(is_grid_row));
        rows.truncate(rows.len() - unfinished.map_or(0, <[Row]>::len));
        self.block.settle(to);
        if let Some(line) = unclosed {
            to.refuse(line, Cause::Unclosed);
        }
        self.depth = 0;
    }

    /// Takes what words say about the boards that follow. Those before keep the size they had.
    fn note(&mut self, text: &str, to: &mut Collector) -> Label {
        let label = Label::of(text);
        if label.side.is_some() {
            self.block.settle(to);
        }
        to.state(self.line, label.side, text);
        label
    }
}
