//! The six forms that boards are written in.

use std::io::{self, BufWriter, Write};

use super::{ReadOptions, read};
use crate::board::{Position, Size, Solution, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Format {
    /// A row per line: Q is a queen, # is blocked
    #[default]
    Grid,
    /// The columns from 1, top row first: 2 4 1 3
    List,
    /// Chess names: b4 d3 a2 c1
    Squares,
    /// Forsyth–Edwards Notation: 1Q2/3Q/Q3/2Q1
    Fen,
    /// A row per line: 0,1,0,0
    Csv,
    /// An array of boards, each an array of rows
    Json,
}

impl Format {
    pub const ALL: [Self; 6] = [
        Self::Grid,
        Self::List,
        Self::Squares,
        Self::Fen,
        Self::Csv,
        Self::Json,
    ];
}

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("only a grid, CSV and JSON can hold blocked squares")]
    BlockedSquares,
    #[error("a list cannot hold two queens in one row, such as {0} and {1}")]
    SharedRow(String, String),
    #[error("an empty board as a list would be only a line of dashes")]
    EmptyList,
    #[error("an empty 1×1 board in FEN would read back as the list \"1\"")]
    EmptyFen,
    #[error("a 1×1 board among others would not read back in this form; JSON can hold it")]
    TinyAmongOthers,
    #[error("these lists together would read back as a grid or a table")]
    ListsLookAlike,
}

/// One board, ending in a newline.
pub fn write(position: &Position, format: Format) -> Result<String, WriteError> {
    let mut text = Vec::new();
    let mut writer = Writer::new(&mut text, format);
    writer.board(position)?;
    writer.finish()?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// Writes boards one after another, through a buffer of its own. A refused board writes nothing.
pub struct Writer<W: Write> {
    out: BufWriter<W>,
    format: Format,
    /// The board being written.
    text: Vec<u8>,
    written: bool,
    /// Whether a board was written that reads back only while it is alone.
    wrote_tiny: bool,
    /// The lists so far, while they could still be taken for something else.
    opening: Option<Vec<u8>>,
}

impl<W: Write> Writer<W> {
    pub fn new(out: W, format: Format) -> Self {
        let opening = (format == Format::List).then(Vec::new);
        Self {
            out: BufWriter::with_capacity(1 << 16, out),
            format,
            text: Vec::new(),
            written: false,
            wrote_tiny: false,
            opening,
        }
    }

    pub fn board(&mut self, position: &Position) -> Result<(), WriteError> {
        let (size, queens) = (position.size(), position.queens());
        let shared_row = || {
            queens
                .iter()
                .zip(queens.iter().skip(1))
                .find(|(a, b)| a.row() == b.row())
        };
        match self.format {
            Format::List | Format::Squares | Format::Fen if !position.blocked().is_empty() => {
                Err(WriteError::BlockedSquares)
            }
            Format::List if queens.is_empty() => Err(WriteError::EmptyList),
            Format::List if let Some((a, b)) = shared_row() => {
                Err(WriteError::SharedRow(a.name(size), b.name(size)))
            }
            Format::Fen if size == Size::MIN && queens.is_empty() => Err(WriteError::EmptyFen),
            _ => self.put(
                size,
                queens.iter(),
                position.blocked().iter(),
                position.is_solved(),
            ),
        }
    }

    pub fn solution(&mut self, solution: &Solution) -> Result<(), WriteError> {
        self.put(
            solution.size(),
            solution.squares(),
            std::iter::empty(),
            true,
        )
    }

    /// Passes on what is written so far.
    pub fn flush(&mut self) -> Result<(), WriteError> {
        Ok(self.out.flush()?)
    }

    /// Closes the array of JSON, and flushes.
    pub fn finish(mut self) -> Result<(), WriteError> {
        if self.written && self.format == Format::Json {
            self.out.write_all(b"]\n")?;
        }
        self.flush()
    }

    /// `queens` come in reading order.
    fn put(
        &mut self,
        size: Size,
        queens: impl Iterator<Item = Square>,
        blocked: impl Iterator<Item = Square>,
        solved: bool,
    ) -> Result<(), WriteError> {
        let is_tiny = size == Size::MIN
            && match self.format {
                Format::Json => false,
                Format::Grid => !solved,
                Format::List | Format::Squares | Format::Fen | Format::Csv => true,
            };
        if self.written && (is_tiny || self.wrote_tiny) {
            return Err(WriteError::TinyAmongOthers);
        }
        let text = &mut self.text;
        text.clear();
        text.extend_from_slice(match (self.format, self.written) {
            (Format::Grid | Format::Csv, true) => b"\n",
            (Format::Json, true) => b",",
            (Format::Json, false) => b"[",
            _ => b"",
        });
        match self.format {
            Format::Grid => GRID.draw(text, size, queens, blocked),
            Format::Csv => CSV.draw(text, size, queens, blocked),
            Format::Json => JSON.draw(text, size, queens, blocked),
            Format::List => list(text, size, queens),
            Format::Squares => squares(text, size, queens, solved),
            Format::Fen => fen(text, size, queens),
        }
        self.check_opening(solved)?;
        self.out.write_all(&self.text)?;
        (self.written, self.wrote_tiny) = (true, is_tiny);
        Ok(())
    }

    /// Four lists such as `1 - - -` are a grid to the reader. A solution among them, or more
    /// lines than a grid has, ends the doubt.
    fn check_opening(&mut self, solved: bool) -> Result<(), WriteError> {
        let Some(opening) = &self.opening else {
            return Ok(());
        };
        let lists = [opening.as_slice(), &self.text].concat();
        let count = lists.iter().filter(|&&byte| byte == b'\n').count();
        let reads_back = |reading: super::Reading| {
            let lengths = lists
                .split(|&byte| byte == b'\n')
                .map(|list| list.split(|&byte| byte == b' ').count());
            let sides = reading
                .entries
                .iter()
                .map(|entry| entry.board.as_ref().map_or(0, |board| board.size().get()));
            sides.eq(lengths.take(count))
        };
        if count > 1 && !read(&lists, ReadOptions::default()).is_ok_and(reads_back) {
            return Err(WriteError::ListsLookAlike);
        }
        self.opening = (!solved && count <= Size::MAX.get()).then_some(lists);
        Ok(())
    }
}

/// How a form that shows every square spells a board.
struct Layout {
    empty: u8,
    queen: u8,
    between_squares: &'static [u8],
    start: &'static [u8],
    between_rows: &'static [u8],
    end: &'static [u8],
}

const GRID: Layout = Layout {
    empty: b'.',
    queen: b'Q',
    between_squares: b"",
    start: b"",
    between_rows: b"\n",
    end: b"\n",
};
const CSV: Layout = Layout {
    empty: b'0',
    queen: b'1',
    between_squares: b",",
    ..GRID
};
const JSON: Layout = Layout {
    start: b"[\"",
    between_rows: b"\",\"",
    end: b"\"]",
    ..GRID
};

impl Layout {
    fn draw(
        &self,
        text: &mut Vec<u8>,
        size: Size,
        queens: impl Iterator<Item = Square>,
        blocked: impl Iterator<Item = Square>,
    ) {
        text.extend_from_slice(self.start);
        let origin = text.len();
        for _ in 1..size.get() {
            text.push(self.empty);
            text.extend(self.between_squares.first());
        }
        text.push(self.empty);
        text.extend_from_slice(self.between_rows);
        let (row_length, square_length) = (text.len() - origin, 1 + self.between_squares.len());
        for _ in 1..size.get() {
            text.extend_from_within(origin..origin + row_length);
        }
        text.truncate(text.len() - self.between_rows.len());
        text.extend_from_slice(self.end);
        for (square, sign) in queens
            .map(|square| (square, self.queen))
            .chain(blocked.map(|square| (square, b'#')))
        {
            text[origin + square.row() * row_length + square.column() * square_length] = sign;
        }
    }
}

/// A number up to 128, without the cost of formatting or of a branch on its length.
fn number(text: &mut Vec<u8>, number: usize) {
    let digits = [number / 100, number / 10 % 10, number % 10, 0].map(|digit| b'0' + digit as u8);
    let zeros = usize::from(number < 100) + usize::from(number < 10);
    let end = text.len() + 3 - zeros;
    text.extend_from_slice(&(u32::from_le_bytes(digits) >> (8 * zeros)).to_le_bytes());
    text.truncate(end);
}

/// Makes the delimiter after the last item the end of the line.
fn end_line(text: &mut Vec<u8>) {
    text.pop();
    text.push(b'\n');
}

fn list(text: &mut Vec<u8>, size: Size, queens: impl Iterator<Item = Square>) {
    let mut queens = queens.peekable();
    for row in 0..size.get() {
        match queens.next_if(|queen| queen.row() == row) {
            Some(queen) => number(text, queen.column() + 1),
            None => text.push(b'-'),
        }
        text.push(b' ');
    }
    end_line(text);
}

fn squares(text: &mut Vec<u8>, size: Size, queens: impl Iterator<Item = Square>, solved: bool) {
    let mut queens = queens.peekable();
    if !solved {
        text.extend_from_slice(format!("{0}x{0}: ", size.get()).as_bytes());
    }
    // A size with nothing after it would be the heading of the next board.
    if queens.peek().is_none() {
        text.extend_from_slice(b"- ");
    }
    for queen in queens {
        let (lap, letter) = ((queen.column() / 26) as u8, (queen.column() % 26) as u8);
        text.extend(lap.checked_sub(1).map(|lap| b'a' + lap));
        text.push(b'a' + letter);
        number(text, size.get() - queen.row());
        text.push(b' ');
    }
    end_line(text);
}

fn fen(text: &mut Vec<u8>, size: Size, queens: impl Iterator<Item = Square>) {
    let gap = |text: &mut Vec<u8>, length| {
        if length > 0 {
            number(text, length);
        }
    };
    let mut queens = queens.peekable();
    for row in 0..size.get() {
        let mut column = 0;
        while let Some(queen) = queens.next_if(|queen| queen.row() == row) {
            gap(text, queen.column() - column);
            text.push(b'Q');
            column = queen.column() + 1;
        }
        gap(text, size.get() - column);
        text.push(b'/');
    }
    end_line(text);
}
