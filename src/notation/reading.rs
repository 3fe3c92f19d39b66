//! What a caller can say about a text, and what comes of reading it.

use super::error::{Board, ReadError};
use crate::board::{Labels, Size};

/// The number of the first row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Base {
    #[strum(to_string = "0")]
    Zero,
    #[strum(to_string = "1")]
    One,
}

/// What the caller knows that a text may leave open.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The size that was asked for. A text that shows another is refused.
    pub size: Option<Size>,
    /// The size for squares or pairs when nothing else settles it.
    pub fallback_size: Option<Size>,
    pub base: Option<Base>,
    pub queen: Option<char>,
    pub blocked: Option<char>,
}

/// A way to say otherwise than the reader assumed. It displays as the text of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Alternative {
    #[strum(to_string = "Count from {0}")]
    Base(Base),
    #[strum(to_string = "Read {0} as queens")]
    Queen(char),
    #[strum(to_string = "Read {0} as blocked")]
    Blocked(char),
}

impl Alternative {
    pub fn applied_to(self, mut options: ReadOptions) -> ReadOptions {
        match self {
            Self::Base(base) => options.base = Some(base),
            Self::Queen(sign) => options.queen = Some(sign),
            Self::Blocked(sign) => options.blocked = Some(sign),
        }
        options
    }
}

/// How many skipped lines are named.
pub const NAMED: usize = 5;

/// The boards of a text, and how they were read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// Never empty.
    pub entries: Entries,
    /// The forms and all that was assumed, such as "a list, columns counted from 0".
    pub how: String,
    pub alternatives: Vec<Alternative>,
    /// How the text names squares. Chess names where it names none.
    pub labels: Labels,
    /// How many solutions the text says that there are.
    pub stated_total: Option<u128>,
    pub skipped_lines: std::collections::BTreeSet<usize>,
}

impl Reading {
    /// The text's only board.
    pub fn single(self) -> Board {
        let only = self.entries.get(0).filter(|_| self.entries.len() == 1);
        let entry = only.ok_or(ReadError::SeveralBoards(self.entries.len()))?;
        entry.board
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
}

/// A board of a text, or why it cannot be read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Where it starts, from 1.
    pub line: usize,
    pub board: Board,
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
            let ((step, board), rest) = postcard::take_from_bytes::<(usize, _)>(bytes).ok()?;
            (bytes, line) = (rest, line + step);
            Some(Entry { line, board })
        })
    }
}
