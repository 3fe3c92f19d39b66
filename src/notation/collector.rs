//! Gathers the boards of a text, passage by passage, into a [`Reading`] or a refusal.

use std::collections::BTreeSet;

use super::{
    Entry, ReadError, Reading,
    assumption::{self, Assumptions, Form},
    chooser::Chosen,
    error::Cause,
    proposal::{Confidence, Content},
    text::{Passage, Span, statements::Statements},
    working_boards::{self, Use},
};
use crate::board::Size;

/// A line with this many numbers was probably meant as a board.
const NUMBERS_IN_DATA: usize = 3;

#[derive(Default)]
pub struct Collector {
    reading: Reading,
    /// Only the boards with the greatest confidence in the text are kept.
    confidence: Confidence,
    forms: BTreeSet<Form>,
    assumptions: Assumptions,
    /// The last line of the last board.
    last_used_line: usize,
    /// Should there be no board: the first thing that is known not to be one, the first skipped
    /// line that looks like data, and the first line of all.
    non_board: Option<(usize, Cause)>,
    first_data_line: Option<usize>,
    first_line: Option<usize>,
}

impl Collector {
    /// Takes what was chosen in a passage, up to the offset `end`.
    pub fn add(&mut self, chosen: Vec<Chosen>, passage: &Passage, end: usize) {
        let mut boards = Vec::with_capacity(chosen.len());
        for candidate in chosen {
            if let Content::NonBoard(cause) = candidate.draft.content {
                let line = passage.line_number(candidate.draft.span.start);
                self.non_board.get_or_insert((line, cause));
            } else {
                self.raise_confidence(candidate.origin.confidence);
                boards.push(candidate);
            }
        }
        boards.retain(|board| board.origin.confidence == self.confidence);

        let uses = working_boards::classify(&boards, passage);
        let mut done = 0;
        let mut answer: Option<Chosen> = None;
        for (board, used_as) in boards.into_iter().zip(uses) {
            if used_as == Use::Working {
                self.store(answer.take(), passage);
                continue;
            }
            if used_as == Use::Reprint && answer.is_none() {
                continue;
            }
            self.note_lines(&board, done, passage);
            done = board.draft.span.end;
            let form = board.origin.reader.form();
            self.forms.insert(form);
            self.assumptions.extend(&board.origin.assumptions);
            if used_as == Use::Answer {
                self.store(answer.replace(board), passage);
            } else if form == Form::Grids {
                // A grid shows which way up the board is, where numbers leave that open.
                answer = Some(board);
            }
        }
        self.store(answer, passage);
        self.skip(done..end, passage);
    }

    /// Surer boards turn those kept so far into skipped lines.
    fn raise_confidence(&mut self, confidence: Confidence) {
        if confidence <= self.confidence {
            return;
        }
        for entry in std::mem::take(&mut self.reading.entries).iter().take(8) {
            self.reading.skip_line(entry.line);
        }
        self.forms.clear();
        self.assumptions.clear();
        self.confidence = confidence;
    }

    /// Notes the lines that a board uses, and those skipped since the offset `done`.
    fn note_lines(&mut self, board: &Chosen, done: usize, passage: &Passage) {
        let span = &board.draft.span;
        let lines = passage.whole_lines(span);
        self.skip(done..lines.start, passage);
        // A faint board in a sentence is no board.
        let is_in_sentence = || passage.text[lines.clone()].contains(char::is_alphabetic);
        if self.confidence == Confidence::Faint
            && self.reading.skipped_lines.is_empty()
            && lines.start >= done
            && is_in_sentence()
        {
            self.reading.skip_line(passage.line_number(span.start));
        }
        self.first_data_line
            .get_or_insert(passage.line_number(span.start));
        self.last_used_line = passage.line_number(span.end);
    }

    fn skip(&mut self, span: Span, passage: &Passage) {
        for line in passage.lines_starting_in(span) {
            let text = &passage.text[line.clone()];
            if text.trim().is_empty() {
                continue;
            }
            let number = passage.line_number(line.start);
            self.first_line.get_or_insert(number);
            if number > self.last_used_line && text.contains(char::is_alphanumeric) {
                self.reading.skip_line(number);
                if self.first_data_line.is_none()
                    && passage.numbers_in(line).len() >= NUMBERS_IN_DATA
                {
                    self.first_data_line = Some(number);
                }
            }
        }
    }

    fn store(&mut self, board: Option<Chosen>, passage: &Passage) {
        let Some(Chosen { draft, .. }) = board else {
            return;
        };
        let board = match draft.content {
            Content::Board(board) => Ok(board),
            Content::Damaged(error) => Err(error),
            Content::NonBoard(_) => return,
        };
        let line = passage.line_number(draft.span.start);
        self.reading.entries.push(Entry { line, board });
    }

    pub fn finish(
        mut self,
        statements: &Statements,
        asked: Option<Size>,
    ) -> Result<Reading, ReadError> {
        let stands_alone = self.reading.skipped_lines.is_empty() && self.non_board.is_none();
        if self.reading.entries.is_empty()
            || (self.confidence == Confidence::Faint && !stands_alone)
        {
            return Err(self.why_no_board(statements, asked));
        }
        self.reading.stated_total = statements.total(self.reading.entries.len());
        assumption::explain(&mut self.reading, &self.forms, &self.assumptions);
        Ok(self.reading)
    }

    fn why_no_board(self, statements: &Statements, asked: Option<Size>) -> ReadError {
        if let Some(line) = statements.line_reporting_none() {
            return match statements.size_spoken_of().or(asked) {
                Some(size) if size.has_solutions() => ReadError::NoneWhereSomeExist(line, size),
                _ => ReadError::NoBoard(line, Cause::NoneReported),
            };
        }
        match (self.non_board, self.first_data_line.or(self.first_line)) {
            (Some((line, cause)), _) => ReadError::NoBoard(line, cause),
            (None, Some(line)) => ReadError::NoBoard(line, Cause::NotUnderstood),
            (None, None) => ReadError::Empty,
        }
    }
}
