//! The reader of shapes. It cuts a text into pieces at lines and brackets.
//!
//! What innermost brackets hold is a *group*, read much as a line is. Brackets around those only
//! say where boards begin and end.

use super::collect::{Collector, Confidence::*, Form, Shape};
use super::error::{Cause, LINE_LIMIT, ReadError, size_of};
use super::label::{self, Label, Topic, is_one_of};
use super::lines::{self, BRACKETS, CLOSERS, OPENERS};
use super::row::{Row, Style};
use super::{block::Block, cell::Cell, fen, piece};
use crate::board::{Position, Square};

/// Takes any text.
pub fn read(text: &str, collector: &mut Collector) -> Result<bool, ReadError> {
    let mut scanner = Scanner::default();
    lines::for_each(text, |line, text| scanner.take_line(line, text, collector))?;
    scanner.end_brackets(collector);
    Ok(true)
}

type Test<'a> = &'a dyn Fn(&[Row]) -> bool;

#[derive(Default)]
struct Scanner {
    line: usize,
    depth: usize,
    /// The last words before a bracket, which hold for all that is within it.
    label: Label,
    /// The line of a square bracket that has data right after it, and no end yet.
    unclosed: Option<usize>,
    block: Block,
}

impl Scanner {
    fn take_line(&mut self, line: usize, text: &str, to: &mut Collector) -> Result<(), ReadError> {
        if text.len() > LINE_LIMIT && text.split(BRACKETS).any(|it| it.len() > LINE_LIMIT) {
            return Err(Cause::TooLong.at(line));
        }
        self.block.after_gap |= line > self.line + 1 || lines::is_gap(text);
        self.line = line;
        if self.depth == 0 || (self.unclosed.is_none() && text.starts_with(char::is_alphabetic)) {
            (self.depth, self.label) = (0, Label::default());
        }
        let (mut has_data, mut opener) = (false, None);
        if lines::is_aside(text) {
            to.advance(text.len() + 1)?;
        } else if text.contains(OPENERS) || (self.depth > 0 && text.contains(CLOSERS)) {
            for piece in text.split_inclusive(BRACKETS) {
                to.advance(piece.len())?;
                has_data |= self.take_piece(piece, opener, to);
                opener = piece.chars().next_back().filter(|it| OPENERS.contains(it));
                self.line += piece.matches('\n').count();
            }
        } else {
            to.advance(text.len() + 1)?;
            has_data = lines::is_gap(text) || self.add(text, None, &|_| true, to);
        }
        if !has_data && text.contains(|c: char| c.is_alphanumeric() || self.depth == 0) {
            self.take_prose(text, to);
        }
        // Several places on a line are a board, unless a comma promises more.
        let ends_board = match &self.block.rows[..] {
            [.., last] if last.style == Style::Chess && last.label.side.is_some() => true,
            [.., one, _] => one.is_place() && one.line == line,
            _ => false,
        };
        if self.depth == 0 && ends_board && !text.trim_end().ends_with(',') {
            self.block.settle(to);
        }
        Ok(())
    }

    fn take_prose(&mut self, text: &str, to: &mut Collector) {
        // The sentences of a log are judged together, whatever comes between them.
        self.block.after_gap = true;
        if self.block.last().is_none_or(|row| row.style != Style::Pair) {
            self.block.settle(to);
        }
        let words = label::words(text).filter(|word| word.len() > 1);
        self.block.column_first = words.filter_map(label::axis).take(2).eq([1, 0]);
        let (name, rest) = text.split_once(':').unwrap_or_default();
        let side = Label::of(name)
            .side
            .filter(|_| label::words(name).eq(["x"]));
        let empty = |side| Shape::Parsed(Form::Squares, size_of(side).map(Position::empty));
        match (side, rest.trim()) {
            (Some(side), "-") => return to.add(self.line, Sure, empty(side)),
            (Some(side), "") => to.add(self.line, Faint, empty(side)),
            _ if text.contains("[[], []") => to.refuse(self.line, Cause::EmptyList),
            _ if text.trim() == "[]" => to.skip(self.line, Some(ReadError::EmptyList)),
            _ if is_step(text) => to.skip(self.line, Some(ReadError::SearchLog)),
            _ if text.contains(char::is_alphanumeric) => to.skip(self.line, None),
            _ => {}
        }
        self.note(text, to);
    }

    /// Takes a piece with the bracket that ends it, and returns whether it holds data.
    fn take_piece(&mut self, piece: &str, opener: Option<char>, to: &mut Collector) -> bool {
        let (opens, closes) = (piece.ends_with(OPENERS), piece.ends_with(CLOSERS));
        let (mut text, is_group) = (piece.trim_end_matches(BRACKETS), opener.is_some() && closes);
        if !is_group {
            text = text.trim_matches([',', ';', ' ', '\n']);
        }
        if opens && self.unclosed.is_some() {
            self.end_brackets(to);
        } else if opens && opener.is_some() {
            self.block.settle(to);
        }
        // Beside a bracket, only what is plainly data is more than a label.
        let is_bare = |row: &Row| opener.is_some() && row.label.topic == Topic::None;
        let is_beside = |row: &Row| row.line == self.line && !row.is_place();
        let follows_row = self.block.last().is_some_and(is_beside);
        let is_data = |rows: &[Row]| match rows {
            [row] if row.is_place() => row.style != Style::Loose && !follows_row,
            [row] if row.width() >= 4 || (is_group && row.has(Cell::is_queen)) => true,
            [row] => is_bare(row) && !opens && !row.is_packed(),
            _ => is_group || !opens,
        };
        let has_data = !text.is_empty() && self.add(text, opener.filter(|_| closes), &is_data, to);
        if has_data && opener == Some('[') {
            self.unclosed.get_or_insert(self.line);
        } else if !has_data && text.contains(char::is_alphabetic) {
            let label = self.note(text, to);
            self.label = if opens { label } else { self.label };
        }
        self.unclosed.take_if(|_| closes);
        if closes && !is_group && self.depth > 0 {
            self.block.settle(to);
        }
        self.depth = (self.depth + usize::from(opens)).saturating_sub(closes.into());
        has_data
    }

    /// Returns whether the piece holds boards, or rows that pass the test.
    fn add(&mut self, text: &str, group: Option<char>, test: Test, to: &mut Collector) -> bool {
        let is_group = group.is_some();
        // In brackets, `2/2` counts the boards.
        let is_count = is_group && text.len() <= 3;
        let fens = fen::boards(if is_count { "" } else { text });
        let has_fens = !fens.is_empty();
        for board in fens {
            self.block.settle(to);
            to.add(self.line, Sure, Shape::Parsed(Form::Fen, board));
        }
        let mut recent = self.block.rows.iter().rev().take(2);
        let above = recent.find(|row| row.is_numeric() && !row.is_place());
        let rows = piece::rows(text, is_group, above.map(Row::width));
        if has_fens || rows.is_empty() || !test(&rows) || is_step(text) {
            return has_fens;
        }
        if rows.len() == 1 && rows[0].style == Style::Loose {
            self.note(text, to);
        }
        let is_square = rows.len() == rows[0].width() && !rows[0].is_place();
        let is_board = rows.get(1).is_some_and(|row| row.lane == 0) && (is_group || is_square);
        if is_board || (rows[0].style == Style::Chess && rows[0].label.side.is_some()) {
            self.block.settle(to);
        }
        for mut row in rows {
            row.line = self.line;
            if row.style == Style::Pair && group == Some('[') {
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
        true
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

    /// Where a bracket is never closed, the board within it may lack something.
    fn end_brackets(&mut self, to: &mut Collector) {
        let rows = &mut self.block.rows;
        let places = rows.first().filter(|row| self.depth > 0 && row.is_place());
        let unclosed = self.unclosed.take().or(places.map(|row| row.line));
        rows.retain(|row| unclosed.is_none_or(|line| row.line < line));
        self.block.settle(to);
        if let Some(line) = unclosed {
            to.refuse(line, Cause::Unclosed);
        }
        self.depth = 0;
    }
}

/// Whether it is a line of our own `trace`, and not one of its solutions.
fn is_step(text: &str) -> bool {
    let (first, rest) = text.split_once(' ').unwrap_or_default();
    let is_square = |word| word == "#" || Square::split_name(word).is_some();
    is_one_of(first, "place reject remove board child") && rest.split(' ').all(is_square)
}
