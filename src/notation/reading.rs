//! What comes of reading a text.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{entries::Entries, error::Board, error::ReadError, options::Alternative};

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
            NAMED => format!("lines {} and others", lines.join(", ")),
            _ => format!("lines {} and {last}", lines.join(", ")),
        })
    }

    pub(super) fn skip(&mut self, line: usize) {
        if self.skipped_lines.insert(line) && self.skipped_lines.len() > NAMED + 1 {
            self.skipped_lines.pop_last();
        }
    }
}
