//! What comes of reading a text.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Alternative, Entries, ReadError};
use crate::board::{Labels, Position};

/// How many skipped lines are named.
const MOST_NAMED: usize = 5;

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
    /// The first few lines whose words or numbers gave no board.
    pub skipped_lines: BTreeSet<usize>,
}

impl Reading {
    /// The text's only board.
    pub fn single(self) -> Result<Position, ReadError> {
        match self.entries.get(0) {
            Some(only) if self.entries.len() == 1 => only.board,
            _ => Err(ReadError::SeveralBoards(self.entries.len())),
        }
    }

    /// The skipped lines in words: "lines 1, 2, 7, 8, 9 and others".
    pub fn skipped(&self) -> Option<String> {
        let mut lines = self.skipped_lines.iter();
        let last = lines.next_back()?;
        Some(match lines.len() {
            0 => format!("line {last}"),
            MOST_NAMED => format!("lines {} and others", lines.join(", ")),
            _ => format!("lines {} and {last}", lines.join(", ")),
        })
    }

    pub(super) fn skip_line(&mut self, line: usize) {
        self.skipped_lines.insert(line);
        // One more than are named shows that there are others.
        if self.skipped_lines.len() > MOST_NAMED + 1 {
            self.skipped_lines.pop_last();
        }
    }
}
