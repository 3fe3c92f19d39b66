//! The boards of a text, packed so that they take little more memory than the text did.

use super::error::ReadError;
use crate::board::Position;

/// A board of a text, or why it cannot be read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Where it starts, from 1.
    pub line: usize,
    pub board: Result<Position, Box<ReadError>>,
}

/// Every so many entries, one can be found without reading those before it.
const STRIDE: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Entries {
    /// For each entry, the lines since the last one, and its board.
    bytes: Vec<u8>,
    /// The offset of an entry, and the line of the one before it.
    marks: Vec<(usize, usize)>,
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
        let step = entry.line.saturating_sub(self.last_line);
        postcard::to_io(&(step, entry.board), &mut self.bytes).expect("memory takes any bytes");
        (self.len, self.last_line) = (self.len + 1, self.last_line + step);
    }

    fn unpack(&self, offset: usize, mut line: usize) -> impl Iterator<Item = Entry> + Clone {
        let mut bytes = &self.bytes[offset..];
        std::iter::from_fn(move || {
            let (step, board): (usize, _);
            ((step, board), bytes) = postcard::take_from_bytes(bytes).ok()?;
            line += step;
            Some(Entry { line, board })
        })
    }
}
