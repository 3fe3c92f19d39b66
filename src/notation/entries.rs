//! The boards of a text, packed so that they take about as much memory as the text did.

use super::error::{Cause, ReadError};
use crate::board::{Position, Size, Square};

/// A board of a text, or why it cannot be read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Where it starts, from 1.
    pub line: usize,
    pub board: Result<Position, Box<ReadError>>,
}

/// Every so many entries, one can be found without reading those before it.
const STRIDE: usize = 16;
/// Damaged boards past these keep only their lines.
const CAUSES_KEPT: usize = 1 << 16;

/// Each entry is a run of numbers, seven bits to a byte: the lines since the last entry, the side,
/// then the steps from queen to queen and from block to block, each ended by 0. A damaged entry
/// has the side 0 and the index of its cause.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    bytes: Vec<u8>,
    /// The offset of an entry, and the line of the one before it.
    marks: Vec<(usize, usize)>,
    causes: Vec<ReadError>,
    len: usize,
    last_line: usize,
}

impl Entries {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn get(&self, index: usize) -> Option<Entry> {
        let &(offset, line) = self.marks.get(index / STRIDE)?;
        self.unpack(offset, line).nth(index % STRIDE)
    }

    pub fn iter(&self) -> impl Iterator<Item = Entry> + Clone {
        self.unpack(0, 0)
    }

    pub fn push(&mut self, entry: Entry) {
        if self.len.is_multiple_of(STRIDE) {
            self.marks.push((self.bytes.len(), self.last_line));
        }
        self.len += 1;
        self.put(entry.line.saturating_sub(self.last_line));
        self.last_line = self.last_line.max(entry.line);
        match entry.board {
            Ok(board) => {
                let side = board.size().get();
                self.put(side);
                for squares in [board.queens(), board.blocked()] {
                    let mut last = 0;
                    for square in squares.iter() {
                        let place = square.row() * side + square.column() + 1;
                        self.put(place - last);
                        last = place;
                    }
                    self.put(0);
                }
            }
            Err(error) => {
                self.put(0);
                self.put(self.causes.len());
                if self.causes.len() < CAUSES_KEPT {
                    self.causes.push(*error);
                }
            }
        }
    }

    fn put(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    fn unpack(&self, offset: usize, mut line: usize) -> impl Iterator<Item = Entry> + Clone {
        let join = |high: usize, &low: &u8| high << 7 | usize::from(low & 0x7f);
        let numbers = self.bytes[offset..].split_inclusive(|&byte| byte < 0x80);
        let mut numbers = numbers.map(move |bytes| bytes.iter().rev().fold(0, join));
        std::iter::from_fn(move || {
            line += numbers.next()?;
            let side = numbers.next()?;
            let Ok(size) = Size::new(side) else {
                let kept = self.causes.get(numbers.next()?).cloned();
                let board = Err(kept.unwrap_or(Cause::OneMore.at(line)).into());
                return Some(Entry { line, board });
            };
            let [queens, blocked] = [(); 2].map(|()| {
                let steps = numbers.by_ref().take_while(|&step| step > 0);
                let squares = steps.scan(0, |place, step| {
                    *place += step;
                    Some(Square::new((*place - 1) / side, (*place - 1) % side))
                });
                squares.collect()
            });
            let board = Ok(Position::new(size, queens, blocked).ok()?);
            Some(Entry { line, board })
        })
    }
}
