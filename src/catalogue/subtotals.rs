//! What a catalogue remembers: how many of its solutions lie below the nodes near the root.

use std::{collections::HashMap, iter};

use serde::{Deserialize, Serialize};

use super::table::{Path, TableShape};
use crate::search::count::{Part, Progress};

/// The most subtotals that are remembered beside the table.
const LOOSE_ENTRIES: usize = 1 << 14;
/// The table is filled in parts, so that jobs can share the work.
pub const TABLE_PARTS: usize = 3;

/// The table, with exactly the solutions that lie within the progress of its parts.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PartialTable {
    parts: [Progress; TABLE_PARTS],
    counts: Vec<u64>,
}

/// The work that is left on one part of the table.
pub struct TableTask {
    index: usize,
    pub part: Part,
    pub from: Progress,
}

/// How many solutions lie below the nodes near the root, as far as that has been counted.
#[derive(Default)]
pub struct Subtotals {
    /// `None` until the root is known.
    shape: Option<TableShape>,
    filling: PartialTable,
    /// The part that was handed out last, so that two jobs seldom take the same.
    turn: usize,
    loose: HashMap<Box<Path>, u128>,
}

impl Subtotals {
    /// Starts from an earlier filling, if there is one of that shape.
    pub fn new(shape: TableShape, earlier: Option<PartialTable>) -> Self {
        let fits = |filling: &PartialTable| filling.counts.len() == shape.entries();
        Self {
            filling: earlier.filter(fits).unwrap_or_default(),
            shape: Some(shape),
            ..Self::default()
        }
    }

    pub fn below(&self, path: &Path) -> Option<u128> {
        let shape = self.shape.as_ref().filter(|_| self.is_filled());
        let remembered = self.loose.get(path).copied();
        remembered.or_else(|| shape?.below(path, &self.filling.counts))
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

    pub fn filling(&self) -> &PartialTable {
        &self.filling
    }

    pub fn is_filled(&self) -> bool {
        let mut parts = self.filling.parts.iter();
        parts.all(Progress::is_finished)
    }

    /// About what share of the table is filled.
    pub fn done(&self) -> f64 {
        self.filling.parts.iter().map(Progress::done).sum::<f64>() / TABLE_PARTS as f64
    }

    /// Work that the table lacks.
    pub fn next_task(&mut self) -> Option<TableTask> {
        let parts = Part::all(TABLE_PARTS as u64).enumerate().cycle();
        let (index, part) = parts
            .skip(self.turn + 1)
            .take(TABLE_PARTS)
            .find(|&(index, _)| !self.filling.parts[index].is_finished())?;
        self.turn = index;
        Some(TableTask {
            index,
            part,
            from: self.filling.parts[index].clone(),
        })
    }

    /// Adds what the threads gathered in a task, unless another job was quicker.
    pub fn enter(&mut self, task: TableTask, reached: Progress, gathered: Vec<Vec<u64>>) {
        let PartialTable { parts, counts } = &mut self.filling;
        if parts[task.index] != task.from {
            return;
        }
        parts[task.index] = reached;
        counts.resize(self.shape.as_ref().map_or(0, TableShape::entries), 0);
        for gathered in gathered {
            for (count, more) in iter::zip(&mut *counts, gathered) {
                *count += more;
            }
        }
    }
}
