use std::io;

use crate::{coach::PuzzleError, files::WriteError, words::grouped, work::Stopped};

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("cannot tell the format of \"{0}\": end the name in .png, .svg, .pdf or .gif")]
    UnknownKind(String),
    #[error("{subject} cannot be saved as {kind}: use {instead}")]
    WrongKind {
        subject: &'static str,
        kind: String,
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
