//! Text in, text out.
//!
//! Reading goes one way: `decode` makes plain text of the bytes, `scan` cuts it at lines and
//! brackets, `phrase` says what each piece is, `gather` and `block` join the pieces into drafts of
//! boards, and `collect` makes positions of those under conventions that hold for the whole text.

mod block;
mod cell;
mod collect;
mod csplib;
mod decode;
mod error;
mod fen;
mod gather;
mod grid;
mod label;
mod list;
mod phrase;
mod places;
mod progress;
mod row;
mod scan;
mod stray;
#[cfg(test)]
mod tests;
mod token;
mod write;

use std::str::FromStr;

pub use error::ReadError;
pub use write::{Format, WriteError, Writer, write};

use crate::{
    board::{Position, Size},
    work::Control,
};
use collect::{Collector, Conventions};
use progress::Progress;

/// The most bytes that [`read`] takes.
pub const FILE_LIMIT: usize = 256 << 20;
/// The most bytes that the window takes from the clipboard.
pub const PASTE_LIMIT: usize = 16 << 20;
/// As many boards as the largest file holds of the shortest solutions. It bounds the memory.
const BOARD_LIMIT: usize = FILE_LIMIT / "2 4 1 3\n".len();
const NESTING_LIMIT: usize = 16;
/// The most bytes in a line, not counting what its brackets hold.
const LINE_LIMIT: usize = 1 << 20;

/// The number of the first row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Zero,
    One,
}

impl Base {
    pub fn other(self) -> Self {
        match self {
            Self::Zero => Self::One,
            Self::One => Self::Zero,
        }
    }

    pub fn first(self) -> i32 {
        match self {
            Self::Zero => 0,
            Self::One => 1,
        }
    }

    /// The row or column from 0 that this number names, if the board has one.
    fn index(self, number: i32, size: Size) -> Option<usize> {
        usize::try_from(number.checked_sub(self.first())?)
            .ok()
            .filter(|&index| index < size.get())
    }
}

impl FromStr for Base {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim() {
            "0" => Ok(Self::Zero),
            "1" => Ok(Self::One),
            _ => Err(format!("the base must be 0 or 1, not \"{text}\"")),
        }
    }
}

/// What the caller knows that a text may leave open.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The size that was asked for. A text that shows another is refused.
    pub size: Option<Size>,
    /// The size for squares or pairs when nothing else settles it.
    pub fallback_size: Option<Size>,
    pub base: Option<Base>,
}

/// A board of a text, or why it cannot be read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Where it starts, from 1.
    pub line: usize,
    pub board: Result<Position, Box<ReadError>>,
}

/// The boards of a text, and how they were read.
#[derive(Clone, Debug)]
pub struct Reading {
    /// Never empty.
    pub entries: Vec<Entry>,
    /// Such as "a list, columns counted from 0".
    pub how: String,
    /// The base that was used, where the reader chose it.
    pub assumed_base: Option<Base>,
}

impl Reading {
    /// The text's only board.
    pub fn single(self) -> Result<Position, ReadError> {
        match <[Entry; 1]>::try_from(self.entries) {
            Ok([entry]) => entry.board.map_err(|error| *error),
            Err(entries) => Err(ReadError::SeveralBoards(entries.len())),
        }
    }
}

/// Reads every board of a text in any of the forms. Damaged boards among several are listed with
/// the rest.
pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    read_under(bytes, options, &Control::default())
}

/// As [`read`], with progress and a way to stop.
pub fn read_under(
    bytes: &[u8],
    options: ReadOptions,
    control: &Control,
) -> Result<Reading, ReadError> {
    if bytes.len() > FILE_LIMIT {
        return Err(ReadError::TooLong);
    }
    let text = decode::plain_text(bytes)?;
    if csplib::is_instance(&text) {
        return csplib::read(&text, options);
    }
    let pass = |conventions, share| {
        scan::scan(
            &text,
            Collector::new(options, conventions),
            Progress::new(control, share, &text),
        )
    };
    // Most texts follow the usual conventions. One that shows otherwise is read a second time.
    let mut collector = pass(Conventions::default(), 0.0..0.5)?;
    if let Some(conventions) = collector.better_conventions() {
        drop(collector);
        collector = pass(conventions, 0.5..1.0)?;
    }
    collector.finish(&text)
}
