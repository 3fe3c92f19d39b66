//! Finds a few solutions of a position of any size, or proves that it has none.
//!
//! A [`Node`] lists the cells that are left, [`balance`] weighs them and often proves the node
//! hopeless, and a [`SearchTree`] branches on them. One tree is searched to its end. Short random probes
//! run beside it, so that an early wrong turn cannot hide solutions that are plentiful elsewhere.
//! If neither ends soon, [`fractions`] looks for a proof that needs no search.

mod balance;
mod fractions;
mod lines;
mod node;
#[cfg(test)]
mod tests;
mod tree;

use std::{collections::BTreeSet, mem};

use self::{
    node::Node,
    tree::{BranchingGoal, SearchTree, StepOutcome},
};
use crate::{
    board::{Position, Solution},
    random::Random,
    work::{Control, Stopped},
};

/// How many dead ends a probe may meet, and the whole tree between two probes.
const PROBE_PATIENCE: usize = 100;
const PROOF_PATIENCE: usize = 3000;
/// About a millisecond of work.
const CELLS_BETWEEN_CHECKS: usize = 10_000;

/// Some solution, the same on every run.
pub fn first(position: &Position, control: &Control) -> Result<Option<Solution>, Stopped> {
    sample(position, 0, control)
}

/// Distinct solutions. Fewer than `limit` means that there are no others.
pub fn up_to(
    position: &Position,
    limit: usize,
    control: &Control,
) -> Result<Vec<Solution>, Stopped> {
    Ok(search(position, limit, 0, control)?.into_iter().collect())
}

/// A solution picked by the seed, though not with equal chances for all.
pub fn sample(
    position: &Position,
    seed: u64,
    control: &Control,
) -> Result<Option<Solution>, Stopped> {
    Ok(search(position, 1, seed, control)?.pop_first())
}

fn search(
    position: &Position,
    limit: usize,
    seed: u64,
    control: &Control,
) -> Result<BTreeSet<Solution>, Stopped> {
    control.check()?;
    let mut random = Random::new(seed);
    let root = Node::root(position, &mut random);
    let mut whole = SearchTree::new(root.clone(), BranchingGoal::Proof);
    let (mut found, mut unchecked) = (BTreeSet::new(), 0);
    let mut is_first_round = true;
    loop {
        let mut probe = SearchTree::new(
            root.clone(),
            BranchingGoal::Solution(Random::new(random.next_u64())),
        );
        for (tree, mut patience) in [(&mut probe, PROBE_PATIENCE), (&mut whole, PROOF_PATIENCE)] {
            while patience > 0 {
                if found.len() == limit {
                    return Ok(found);
                }
                match tree.step() {
                    StepOutcome::Branched { cells } => unchecked += cells,
                    StepOutcome::DeadEnd => patience -= 1,
                    StepOutcome::Solved(solution) => _ = found.insert(solution),
                    StepOutcome::Exhausted => return Ok(found),
                }
                if unchecked >= CELLS_BETWEEN_CHECKS {
                    unchecked = 0;
                    control.check()?;
                }
            }
        }
        if mem::take(&mut is_first_round) && fractions::cannot_fit(&root, control)? {
            return Ok(found);
        }
    }
}
