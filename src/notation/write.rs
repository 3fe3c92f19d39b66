//! The six forms that boards are written in.

use std::io::{self, BufWriter, Write};

use super::{ReadOptions, proposal::is_telling_solution, read};
use crate::board::{Position, Size, Solution, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumIter)]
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

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("only the grid format can hold a puzzle's regions")]
    Regions,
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
    #[error(
        "as a list this would read back as something else, such as a grid, or a size and a list"
    )]
    ListsLookAlike,
}

type Result<T> = std::result::Result<T, WriteError>;

/// The queens of a board, in reading order.
trait Queens: Iterator<Item = Square> + Clone {}
impl<T: Iterator<Item = Square> + Clone> Queens for T {}

/// One board, ending in a newline.
pub fn write(position: &Position, format: Format) -> Result<String> {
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
    opening: Option<Opening>,
}

/// The first lists of a text, and the boards that they stand for.
#[derive(Clone, Default)]
struct Opening {
    text: Vec<u8>,
    boards: Vec<Position>,
}

impl<W: Write> Writer<W> {
    pub fn new(out: W, format: Format) -> Self {
        Self {
            out: BufWriter::with_capacity(1 << 16, out),
            format,
            text: Vec::new(),
            written: false,
            wrote_tiny: false,
            opening: (format == Format::List).then(Opening::default),
        }
    }

    pub fn board(&mut self, position: &Position) -> Result<()> {
        let (size, queens) = (position.size(), position.queens());
        let mut neighbours = queens.iter().zip(queens.iter().skip(1));
        let has_squares = matches!(self.format, Format::Grid | Format::Csv | Format::Json);
        match self.format {
            _ if !has_squares && !position.blocked().is_empty() => Err(WriteError::BlockedSquares),
            Format::List if queens.is_empty() => Err(WriteError::EmptyList),
            Format::List if let Some((a, b)) = neighbours.find(|(a, b)| a.row() == b.row()) => {
                Err(WriteError::SharedRow(a.name(size), b.name(size)))
            }
            Format::Fen if size == Size::MIN && queens.is_empty() => Err(WriteError::EmptyFen),
            _ => self.put(position, queens.iter(), position.is_solved()),
        }
    }

    pub fn solution(&mut self, solution: &Solution) -> Result<()> {
        self.put(&Position::empty(solution.size()), solution.squares(), true)
    }

    /// Passes on what is written so far.
    pub fn flush(&mut self) -> Result<()> {
        Ok(self.out.flush()?)
    }

    /// Closes the array of JSON, and flushes.
    pub fn finish(mut self) -> Result<()> {
        if self.written && self.format == Format::Json {
            self.out.write_all(b"]\n")?;
        }
        self.flush()
    }

    /// Writes the size and the blocks of `setup` with these queens.
    fn put(&mut self, setup: &Position, queens: impl Queens, solved: bool) -> Result<()> {
        let (size, text) = (setup.size(), &mut self.text);
        let is_plain = self.format == Format::Json || (self.format == Format::Grid && solved);
        let is_tiny = size == Size::MIN && !is_plain;
        if self.written && (is_tiny || self.wrote_tiny) {
            return Err(WriteError::TinyAmongOthers);
        }
        let is_in_doubt = self.opening.is_some();
        let doubtful_board = is_in_doubt.then(|| setup.with_queens(queens.clone()));
        text.clear();
        text.extend_from_slice(match (self.format, self.written) {
            (Format::Grid | Format::Csv, true) => b"\n",
            (Format::Json, true) => b",[",
            (Format::Json, false) => b"[[",
            _ => b"",
        });
        match self.format {
            Format::Grid => draw(text, setup, queens, b'Q', ["", ".", "\n"]),
            Format::Csv => draw(text, setup, queens, b'1', ["", "0,", "\n"]),
            Format::Json => draw(text, setup, queens, b'Q', ["\"", ".", "\","]),
            Format::List => list(text, size, queens),
            Format::Squares => squares(text, size, queens, solved),
            Format::Fen => fen(text, size, queens),
        }
        // The board's end takes the place of the delimiter after its last item.
        text.pop();
        let is_json = self.format == Format::Json;
        text.push(if is_json { b']' } else { b'\n' });
        if let Some(board) = doubtful_board {
            self.check_opening(board)?;
        }
        self.out.write_all(&self.text)?;
        (self.written, self.wrote_tiny) = (true, is_tiny);
        Ok(())
    }

    /// To the reader, four lists such as `1 - - -` are a grid, and `4 2 4 1 3` is a size and a list.
    /// A solution among the lists, or more lines than a grid has, ends the doubt.
    fn check_opening(&mut self, board: Position) -> Result<()> {
        let Some(mut opening) = self.opening.clone() else {
            return Ok(());
        };
        let ends_doubt = is_telling_solution(&board) || opening.boards.len() == Size::MAX.get();
        opening.text.extend(&self.text);
        opening.boards.push(board);
        let reading = read(&opening.text, ReadOptions::default()).unwrap_or_default();
        let found = reading.entries.iter().map(|entry| entry.board.ok());
        if !found.eq(opening.boards.iter().cloned().map(Some)) {
            return Err(WriteError::ListsLookAlike);
        }
        self.opening = (!ends_doubt).then_some(opening);
        Ok(())
    }
}

/// A form that shows every square. Each row is its start, its empty squares and its end.
fn draw(text: &mut Vec<u8>, setup: &Position, queens: impl Queens, queen: u8, row: [&str; 3]) {
    let [start, empty, end] = row;
    let (side, origin) = (setup.size().get(), text.len() + start.len());
    let row = [start, empty.repeat(side).trim_end_matches(','), end].concat();
    text.append(&mut row.as_bytes().repeat(side));
    let blocks = setup.blocked().iter().map(|square| (square, b'#'));
    for (square, sign) in queens.map(|square| (square, queen)).chain(blocks) {
        text[origin + square.row() * row.len() + square.column() * empty.len()] = sign;
    }
}

/// A number up to 128, or nothing for 0. A branch on its length would cost more than the search.
#[inline]
fn number(text: &mut Vec<u8>, number: usize) {
    let places = [1000, 100, 10, 1];
    let digits = places.map(|place| b'0' + (number as u16 / place % 10) as u8);
    let zeros = places.iter().filter(|&&it| it > number as u16).count();
    let digits = u32::from_le_bytes(digits).unbounded_shr(8 * zeros as u32);
    text.extend_from_slice(&digits.to_le_bytes());
    text.truncate(text.len() - zeros);
}

fn list(text: &mut Vec<u8>, size: Size, queens: impl Queens) {
    let mut queens = queens.peekable();
    for row in 0..size.get() {
        match queens.next_if(|queen| queen.row() == row) {
            Some(queen) => number(text, queen.column() + 1),
            None => text.push(b'-'),
        }
        text.push(b' ');
    }
}

fn squares(text: &mut Vec<u8>, size: Size, queens: impl Queens, solved: bool) {
    if !solved {
        text.extend_from_slice(format!("{0}x{0}: ", size.get()).as_bytes());
    }
    for queen in queens {
        text.extend(queen.file_letters());
        number(text, size.get() - queen.row());
        text.push(b' ');
    }
    // A size with nothing after it would be the heading of the next board.
    if text.ends_with(b": ") {
        text.extend_from_slice(b"- ");
    }
}

fn fen(text: &mut Vec<u8>, size: Size, queens: impl Queens) {
    let mut queens = queens.peekable();
    for row in 0..size.get() {
        let mut column = 0;
        while let Some(queen) = queens.next_if(|queen| queen.row() == row) {
            number(text, queen.column() - column);
            text.push(b'Q');
            column = queen.column() + 1;
        }
        number(text, size.get() - column);
        text.push(b'/');
    }
}
