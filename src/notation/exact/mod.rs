//! Fixed formats, whose parsers never guess: our own forms, CSPLib instances, FEN, and long
//! plain lists.

mod csplib;
pub mod fen;
mod long_lists;
mod own;

use std::collections::BTreeSet;

use super::{
    Entry, ReadError, ReadOptions, Reading,
    assumption::{self, Assumptions, Form},
    error::Cause,
    text::span_of,
};
use crate::{board::Position, work::Control};

/// Parses a whole text into `Parsed`. It gives `None` as soon as the text departs from its format.
type Parser = fn(&str, &mut Parsed) -> Result<Option<Form>, ReadError>;

/// `None` unless the whole text is in one fixed format.
pub fn read(
    text: &str,
    options: ReadOptions,
    control: &Control,
) -> Result<Option<Reading>, ReadError> {
    const PARSERS: [Parser; 6] = [
        csplib::parse,
        own::json,
        own::grids,
        long_lists::parse,
        own::lists,
        own::squares,
    ];
    for parser in PARSERS {
        let mut parsed = Parsed {
            options,
            control,
            text,
            reading: Reading::default(),
            assumptions: Assumptions::new(),
        };
        if let Some(form) = parser(text, &mut parsed)?
            && !parsed.reading.entries.is_empty()
        {
            let forms = BTreeSet::from([form]);
            assumption::explain(&mut parsed.reading, &forms, &parsed.assumptions);
            return Ok(Some(parsed.reading));
        }
    }
    Ok(None)
}

/// What a parser has found so far.
struct Parsed<'a> {
    options: ReadOptions,
    control: &'a Control,
    text: &'a str,
    reading: Reading,
    assumptions: Assumptions,
}

impl Parsed<'_> {
    fn push(&mut self, line: usize, board: Result<Position, Cause>) {
        let board = board.and_then(|board| match self.options.size {
            Some(asked) if asked != board.size() => {
                Err(Cause::SizeContradicted(board.size(), asked))
            }
            _ => Ok(board),
        });
        let board = board.map_err(|cause| cause.at(line));
        self.reading.entries.push(Entry { line, board });
    }

    /// Reports progress and hears a Cancel, now and then. `reached` is a slice of the text.
    fn advance(&self, step: usize, reached: &str) -> Result<(), ReadError> {
        if step % 1024 == 1 {
            let done = span_of(reached, self.text).end;
            self.control.report(done as f64 / self.text.len() as f64);
            self.control.check()?;
        }
        Ok(())
    }
}
