//! The boards of a text, packed so that they take no more memory than the text did.

use serde::{Deserialize, Serialize};

use super::ReadError;
use crate::board::{Position, Size, Square};

/// Every so many entries, one can be found without unpacking those before it.
const STRIDE: usize = 64;

/// A board of a text, or why it cannot be read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Where it starts, from 1.
    pub line: usize,
    pub board: Result<Position, ReadError>,
}

/// A growing list of [`Entry`], packed.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    /// For each entry, the lines since the last one, and its [`Packed`] board.
    bytes: Vec<u8>,
    /// For every [`STRIDE`]th entry, its offset and the line of the entry before it.
    bookmarks: Vec<(usize, usize)>,
    len: usize,
    last_line: usize,
}

#[derive(Serialize, Deserialize)]
enum Packed<'a> {
    /// One queen in each row and no blocks, as nearly all boards of a long text have.
    Columns(&'a [u8]),
    Other(Result<Position, ReadError>),
}

impl Entries {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn get(&self, index: usize) -> Option<Entry> {
        let &(offset, line) = self.bookmarks.get(index / STRIDE)?;
        self.unpack(offset, line).nth(index % STRIDE)
    }

    pub fn iter(&self) -> impl Iterator<Item = Entry> + Clone {
        self.unpack(0, 0)
    }

    pub fn push(&mut self, entry: Entry) {
        if self.len.is_multiple_of(STRIDE) {
            self.bookmarks.push((self.bytes.len(), self.last_line));
        }
        let mut columns = [0; Size::MAX.get()];
        let packed = match entry.board {
            Ok(board) if has_only_a_queen_in_each_row(&board) => {
                for queen in board.queens().iter() {
                    columns[queen.row()] = queen.column() as u8;
                }
                Packed::Columns(&columns[..board.size().get()])
            }
            other => Packed::Other(other),
        };
        let step = entry.line.saturating_sub(self.last_line);
        postcard::to_io(&(step, packed), &mut self.bytes).expect("memory takes any bytes");
        self.len += 1;
        self.last_line += step;
    }

    fn unpack(&self, offset: usize, mut line: usize) -> impl Iterator<Item = Entry> + Clone {
        let mut bytes = &self.bytes[offset..];
        std::iter::from_fn(move || {
            let ((step, packed), rest) = postcard::take_from_bytes::<(usize, _)>(bytes).ok()?;
            bytes = rest;
            line += step;
            let board = match packed {
                Packed::Columns(columns) => Ok(position_of(columns)),
                Packed::Other(board) => board,
            };
            Some(Entry { line, board })
        })
    }
}

fn has_only_a_queen_in_each_row(board: &Position) -> bool {
    let rows = board.queens().iter().map(Square::row);
    board.blocked().is_empty() && rows.eq(0..board.size().get())
}

fn position_of(columns: &[u8]) -> Position {
    let rows = columns.iter().enumerate();
    let queens = rows.map(|(row, &column)| Square::new(row, column.into()));
    Position::empty(Size::clamped(columns.len())).with_queens(queens)
}
