use std::io;

use crate::{coach::PuzzleError, files::WriteError, words::grouped, work::Stopped};

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("cannot tell the format of \"{0}\": end the name in .png, .svg, .pdf or .gif")]
    UnknownFormat(String),
    #[error("{subject} cannot be saved as {format}: use {instead}")]
    WrongFormat {
        subject: &'static str,
        format: String,
        instead: String,
    },
    #[error("that is more than the limit of {} {of}; {instead}", grouped(limit))]
    TooMany {
        limit: usize,
        of: &'static str,
        /// What would work.
        instead: String,
    },
    #[error("there is nothing to draw in that range")]
    Empty,
    #[error("the seeds from {first} upwards run past the last one, {}", u64::MAX)]
    SeedsRunOut { first: u64 },
    #[error(
        "the {kind} puzzles run out after {} different ones: ask for fewer, or for another size or level",
        grouped(found)
    )]
    PuzzlesRunOut { kind: String, found: usize },
    #[error(
        "there is no step {}: the search ends after {}",
        grouped(number),
        grouped(last)
    )]
    NoSuchStep { number: u64, last: u64 },
    #[error("{goal} lies beyond the limit of {} steps", grouped(limit))]
    TooFar { goal: String, limit: u64 },
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error("the picture could not be drawn: {0}")]
    Drawing(String),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl ExportError {
    pub(super) fn drawing(cause: impl ToString) -> Self {
        Self::Drawing(cause.to_string())
    }
}
