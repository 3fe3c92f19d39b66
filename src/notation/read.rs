//! From bytes to a reading: which parser takes the text, and how often.

use super::collect::{Collector, Conventions};
use super::error::{Cause, FILE_LIMIT, Outcome, ReadError};
use super::{exact, lines, reading::ReadOptions, reading::Reading, scan};
use crate::work::Control;

/// Reads every board of a text. Damaged boards among several are listed with the rest.
pub fn read(bytes: &[u8], options: ReadOptions) -> Outcome<Reading> {
    read_under(bytes, options, &Control::default())
}

/// As [`read`], with progress and a way to stop.
pub fn read_under(bytes: &[u8], options: ReadOptions, control: &Control) -> Outcome<Reading> {
    if bytes.len() > FILE_LIMIT {
        return Err(ReadError::TooLong);
    }
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    lines::check_limits(&text)?;
    if let Some(at) = text.find("\"nqueens-game\"") {
        return Err(Cause::EmbeddedGame.at(text[..=at].lines().count()));
    }
    let pass = |conventions| -> Outcome<Collector> {
        for parser in [exact::instance, exact::json, exact::grids, scan::read] {
            let mut collector = Collector::new(options, conventions, control, text.len());
            if parser(&text, &mut collector)? {
                return Ok(collector);
            }
        }
        Err(ReadError::NoBoard)
    };
    // Most texts follow the usual conventions. One that shows otherwise is read a second time.
    let mut collector = pass(Conventions::default())?;
    let shown = collector.shown_conventions();
    if shown != Conventions::default() {
        drop(collector);
        collector = pass(shown)?;
    }
    match collector.finish() {
        Err(_) if has_bad_bytes && text.contains('\0') => Err(ReadError::NotText),
        outcome => outcome,
    }
}
