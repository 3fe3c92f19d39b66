//! What comes of reading a text.

use std::collections::BTreeSet;

use super::{error::Board, error::ReadError, options::Alternative};
use crate::board::Position;

/// How many skipped lines are named.
const NAMED: usize = 5;

/// The boards of a text, and how they were read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// Never empty.
    pub entries: Entries,
    /// The forms and all that was assumed, such as "a list, columns counted from 0".
    pub how: String,
    pub alternatives: Vec<Alternative>,
    /// How many solutions the text says that there are.
    pub stated_total: Option<u128>,
    pub skipped_lines: BTreeSet<usize>,
}

impl Reading {
    /// The text's only board.
    pub fn single(self) -> Board {
        match self.entries.get(0).filter(|_| self.entries.len() == 1) {
            Some(entry) => entry.board.map_err(|error| *error),
            None => Err(ReadError::SeveralBoards(self.entries.len())),
        }
    }

    /// The first lines whose words or numbers gave no board: "lines 1, 2, 7, 8, 9 and others".
    pub fn skipped(&self) -> Option<String> {
        let mut lines = self.skipped_lines.iter();
        let last = lines.next_back()?;
        Some(match lines.len() {
            0 => format!("line {last}"),
            NAMED => format!("lines {} and others", itertools::join(lines, ", ")),
            _ => format!("lines {} and {last}", itertools::join(lines, ", ")),
        })
    }

    pub(super) fn skip(&mut self, line: usize) {
        if self.skipped_lines.insert(line) && self.skipped_lines.len() > NAMED + 1 {
            self.skipped_lines.pop_last();
        }
    }
}

/// A board of a text, or why it cannot be read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Where it starts, from 1.
    pub line: usize,
    pub board: Result<Position, Box<ReadError>>,
}

/// Every so many entries, one can be found without reading those before it.
const STRIDE: usize = 64;

/// The boards of a text, packed so that they take little more memory than the text did.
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
