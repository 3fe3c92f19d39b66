//! What comes of reading a text.

use std::{collections::BTreeSet, fmt};

use super::{entries::Entries, error::ReadError, options::Alternative};
use crate::board::Position;

/// The boards of a text, and how they were read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// Never empty.
    pub entries: Entries,
    /// The forms and all that was assumed, such as "a list, columns counted from 0".
    pub how: String,
    pub alternatives: Vec<Alternative>,
    pub skipped: Skipped,
    /// How many solutions the text says that there are.
    pub stated_total: Option<u128>,
}

impl Reading {
    /// The text's only board.
    pub fn single(self) -> Result<Position, ReadError> {
        match self.entries.get(0).filter(|_| self.entries.len() == 1) {
            Some(entry) => entry.board.map_err(|error| *error),
            None => Err(ReadError::SeveralBoards(self.entries.len())),
        }
    }
}

/// The first lines whose words or numbers gave no board: "lines 1, 2, 7, 8, 9 and others".
#[derive(Clone, Debug, Default)]
pub struct Skipped(BTreeSet<usize>);

impl Skipped {
    const NAMED: usize = 5;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn add(&mut self, line: usize) {
        if self.0.insert(line) && self.0.len() > Self::NAMED + 1 {
            self.0.pop_last();
        }
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut names: Vec<_> = self.0.iter().map(usize::to_string).collect();
        let last = names.pop().unwrap_or_default();
        match names.len() {
            0 => write!(f, "line {last}"),
            Self::NAMED => write!(f, "lines {} and others", names.join(", ")),
            _ => write!(f, "lines {} and {last}", names.join(", ")),
        }
    }
}
