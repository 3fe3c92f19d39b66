//! What a catalogue remembers: how many of its solutions lie below the nodes near the root.

use std::{collections::HashMap, iter};

use super::family::Families;
use crate::{
    board::Symmetry,
    search::count::{Flips, Node, Part, Tally},
};

/// The most entries of the table, and of the subtotals remembered besides.
const TABLE_ENTRIES: usize = 1 << 16;
const LOOSE_ENTRIES: usize = 1 << 14;
/// The table is filled in parts, so that jobs can share the work and a cancel loses little of it.
pub const TABLE_PARTS: usize = 8;

/// The columns of the queens in the first few of the root's open rows.
pub type Path = [u8];

/// A count for every way to fill the top few open rows, in dictionary order.
#[derive(Clone)]
pub struct Table {
    side: usize,
    rows: Vec<usize>,
    /// No overflow: each solution was visited.
    counts: Vec<u64>,
}

impl Table {
    pub fn blank(root: &Node) -> Self {
        let side = root.size().get();
        let depth = (TABLE_ENTRIES.ilog(side.max(2)) as usize).min(root.open().len() / 3);
        let rows = root.open()[..depth].iter().map(|open| open.row).collect();
        Self {
            side,
            rows,
            counts: vec![0; side.pow(depth as u32)],
        }
    }

    #[inline(always)]
    fn entry(&self, columns: impl Iterator<Item = u8>) -> usize {
        columns.fold(0, |entry, column| entry * self.side + usize::from(column))
    }

    /// Enters those of a solution's four flipped images that `counts`.
    #[inline(always)]
    fn add(&mut self, columns: &[u8], counts: impl Fn(Symmetry) -> bool) {
        let upright = self.entry(self.rows.iter().map(|&row| columns[row]));
        let upside_down = self.entry(self.rows.iter().map(|&row| columns[self.side - 1 - row]));
        // The mirror reverses dictionary order.
        let last = self.counts.len() - 1;
        self.counts[upright] += u64::from(counts(Symmetry::Identity));
        self.counts[last - upright] += u64::from(counts(Symmetry::FlipLeftRight));
        self.counts[upside_down] += u64::from(counts(Symmetry::FlipTopBottom));
        self.counts[last - upside_down] += u64::from(counts(Symmetry::HalfTurn));
    }

    fn below(&self, path: &Path) -> Option<u128> {
        let entries = self
            .side
            .pow(self.rows.len().checked_sub(path.len())? as u32);
        let first = self.entry(path.iter().copied()) * entries;
        Some(
            self.counts[first..first + entries]
                .iter()
                .copied()
                .map(u128::from)
                .sum(),
        )
    }
}

/// Counts the selected solutions, and enters them in a table if it has one.
#[derive(Clone)]
pub struct Census<'a> {
    /// To select only the first of each family.
    pub families: Option<&'a Families>,
    pub table: Option<Table>,
}

impl Tally for Census<'_> {
    fn looks_at(&self, row: usize) -> bool {
        let in_table = |table: &Table| {
            table.rows.contains(&row) || table.rows.contains(&(table.side - 1 - row))
        };
        self.families.is_some() || self.table.as_ref().is_some_and(in_table)
    }

    #[inline(always)]
    fn add(&mut self, columns: &[u8], images: Flips) -> u64 {
        let Some(families) = self.families else {
            if let Some(table) = &mut self.table {
                table.add(columns, |flip| images.contains(flip));
            }
            return images.count();
        };
        let first = families.first_among(columns, images);
        if let (Some(table), Some(first)) = (&mut self.table, first) {
            table.add(columns, |flip| flip == first);
        }
        first.is_some().into()
    }
}

#[derive(Default)]
pub struct Subtotals {
    table: Option<Table>,
    /// The parts that the table holds.
    entered: Vec<Part>,
    /// How many parts have been handed out, so that two jobs seldom take the same.
    handed_out: usize,
    loose: HashMap<Box<Path>, u128>,
}

impl Subtotals {
    pub fn below(&self, path: &Path) -> Option<u128> {
        let table = self
            .table
            .as_ref()
            .filter(|_| self.entered.len() == TABLE_PARTS);
        self.loose.get(path).copied().or_else(|| table?.below(path))
    }

    pub fn remember(&mut self, path: &Path, subtotal: u128) {
        if self.loose.len() >= LOOSE_ENTRIES {
            // The deepest were the cheapest to count.
            let mut depths: Vec<_> = self.loose.keys().map(|path| path.len()).collect();
            let median = *depths.select_nth_unstable(LOOSE_ENTRIES / 2).1;
            self.loose.retain(|path, _| path.len() < median);
        }
        self.loose.insert(path.into(), subtotal);
    }

    /// The share of the table that is filled.
    pub fn filled(&self) -> f64 {
        self.entered.len() as f64 / TABLE_PARTS as f64
    }

    /// A part that the table lacks.
    pub fn next_part(&mut self) -> Option<Part> {
        let all: Vec<_> = Part::all(TABLE_PARTS as u64).collect();
        iter::repeat_n((), TABLE_PARTS).find_map(|()| {
            self.handed_out += 1;
            Some(all[self.handed_out % TABLE_PARTS]).filter(|part| !self.entered.contains(part))
        })
    }

    /// Adds what the threads gathered for one part, unless another job was quicker.
    pub fn enter(&mut self, part: Part, blank: &Table, gathered: impl Iterator<Item = Table>) {
        if self.entered.contains(&part) {
            return;
        }
        self.entered.push(part);
        let table = self.table.get_or_insert_with(|| blank.clone());
        for gathered in gathered {
            for (count, more) in iter::zip(&mut table.counts, gathered.counts) {
                *count += more;
            }
        }
    }
}
