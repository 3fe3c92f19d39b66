//! Counts the solutions of any position, on all threads of the current pool.
//!
//! `plan` picks a method for each node of the search: the vectorised `join` of half boards where
//! there is room, backtracking where there is little, and a few more queens first where the board
//! is too large to join. `docs/counting.md` tells the whole story.

mod bookmark;
pub(super) mod case;
pub(super) mod join;
mod node;
mod part;
pub(super) mod plan;
mod run;
mod simd;
mod symmetries;
mod tally;
mod terms;
#[cfg(test)]
mod tests;

pub use bookmark::Progress;
pub use node::{BranchingLine, ExtraConstraint, Node, OpenRow, corners};
pub use part::Part;
pub use simd::{SimdLevel, cap_simd};
pub use symmetries::Symmetries;
pub use tally::{Tally, TallyDetail, Total};
pub use terms::{Count, stage_after};

use self::{run::CountRun, tally::SharedTotals};
use crate::{
    board::Position,
    work::{Control, Stopped},
};

/// Names the way in which a count is divided into pieces. Any change to the plan, or to the order
/// of splits, must raise it: stored bookmarks of another division mean nothing.
pub const DIVISION: u32 = 1;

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
        let mut progress = Progress::default();
        let counted = self.resume(root, blank, &mut progress, control);
        if !progress.is_finished() && counted.total < self.limit {
            return Err(Stopped);
        }
        control.report(self.stage.end);
        Ok(counted)
    }

    /// Goes on from where it was until the count is finished or stopped, or the stint is over. What
    /// it returns is exactly what lies between the progress as it was and as it is left.
    pub fn resume<T: Tally>(
        &self,
        root: &Node,
        blank: T,
        progress: &mut Progress,
        control: &Control,
    ) -> Counted<T> {
        let ledger = SharedTotals::new(control, self);
        let run = CountRun::new(self, blank, &ledger);
        let done = match run.start(root, &mut progress.finished) {
            Ok(()) => 1.0,
            Err(Stopped) => ledger.done(),
        };
        progress.millionths = progress.millionths.max((1e6 * done) as u32);
        Counted {
            total: ledger.found().min(self.limit),
            tallies: run.into_tallies(),
        }
    }
}
