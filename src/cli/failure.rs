use std::{io, process::ExitCode};

use super::output::note;
use crate::{export::ExportError, notation::WriteError, words::io_cause, work::Stopped};

/// Why a command ends early.
#[derive(Debug)]
pub enum Failure {
    /// There is no such solution, or a board is not one.
    NoSolution(String),
    /// Bad arguments, unreadable input or a failed write.
    Refused(String),
    /// Whoever read the output has seen enough.
    PipeClosed,
}

impl Failure {
    pub fn refused(cause: impl ToString) -> Self {
        Self::Refused(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::NoSolution(message) => (message, 1),
            Self::Refused(message) => (message, 2),
            Self::PipeClosed => return ExitCode::SUCCESS,
        };
        note(message);
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Refused(format!("cannot write the output: {}", io_cause(&error))),
        }
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Io(error) => error.into(),
            refusal => Self::refused(refusal),
        }
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Self {
        Self::refused(error)
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        Self::refused(stopped)
    }
}
