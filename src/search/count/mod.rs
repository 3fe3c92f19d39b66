//! Counts the solutions of any position, on all threads of the current pool.
//!
//! `plan` picks a method for each node of the search: the vectorised `join` of half boards where
//! there is room, backtracking where there is little, and a few more queens first where the board
//! is too large to join. `docs/counting.md` tells the whole story.

mod flips;
pub(super) mod join;
mod lanes;
mod node;
mod part;
pub(super) mod plan;
mod run;
mod tally;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use flips::Flips;
pub use lanes::{Simd, cap_simd};
pub use node::{Demand, Node, corners};
pub use part::Part;
pub use tally::{Tally, Total};

use self::{run::Run, tally::Ledger};
use crate::{
    board::Position,
    work::{Control, Stopped},
};

pub fn count(position: &Position, control: &Control) -> Result<u128, Stopped> {
    count_part(position, Part::WHOLE, control)
}

/// The parts add up to the count, whatever the machines, vector levels and numbers of threads.
pub fn count_part(position: &Position, part: Part, control: &Control) -> Result<u128, Stopped> {
    let Some(root) = Node::root(position) else {
        return Ok(0);
    };
    Ok(Count {
        part,
        ..Count::default()
    }
    .run(&root, Total, control)?
    .total)
}

/// The terms of a count.
#[derive(Clone, Debug)]
pub struct Count {
    pub part: Part,
    /// The count ends early once it has found this many.
    pub limit: u128,
    /// The stretch of the control's progress that the count fills.
    pub stage: Range<f64>,
    pub simd: Simd,
    /// The most open rows that are joined at once. The parts of a count must agree on it.
    pub joined_rows: usize,
}

impl Default for Count {
    fn default() -> Self {
        Self {
            part: Part::WHOLE,
            limit: u128::MAX,
            stage: 0.0..1.0,
            simd: Simd::current(),
            joined_rows: join::MAX_ROWS,
        }
    }
}

pub struct Counted<T> {
    /// The limit at most.
    pub total: u128,
    /// What each thread gathered. Complete only if the total is below the limit.
    pub tallies: Vec<T>,
}

impl Count {
    /// Shows every solution below the node to a clone of `blank`.
    pub fn run<T: Tally>(
        &self,
        root: &Node,
        blank: T,
        control: &Control,
    ) -> Result<Counted<T>, Stopped> {
        control.check()?;
        let ledger = Ledger::new(control, self.limit, self.stage.clone());
        let run = Run::new(self, blank, &ledger, control);
        let outcome = run.start(root);
        if ledger.found() < self.limit {
            outcome?;
        }
        control.report(self.stage.end);
        Ok(Counted {
            total: ledger.found().min(self.limit),
            tallies: run.into_tallies(),
        })
    }
}
