//! A depth-first search that advances one node at a time, so that several can take turns.

use super::{
    balance::{self, Weights},
    lines::{CellLines, LineKind, Lines},
    node::{Node, Refuted},
};
use crate::{board::Solution, random::Random};

/// With no more queens than this to place, trying cells is quicker than weighing them.
const FEW_QUEENS: usize = 10;
/// After this many dead ends the search turns to the likeliest pending branch, while there is room.
const DEAD_ENDS_PER_TURN: usize = 100;
const MOST_PENDING: usize = 1000;

/// What a tree picks its branches for.
pub enum BranchingGoal {
    /// Aims to exhaust the tree soon.
    Proof,
    /// Aims to meet a solution soon, by a way of its own.
    Solution(Random),
}

pub enum StepOutcome {
    /// A node with this many cells was split in two.
    Branched {
        cells: usize,
    },
    DeadEnd,
    Solved(Solution),
    /// Every solution has been reported.
    Exhausted,
}

pub struct SearchTree {
    aim: BranchingGoal,
    /// The branches still to visit, the next one last.
    pending: Vec<PendingBranch>,
    dead_ends: usize,
}

#[derive(Clone)]
struct PendingBranch {
    node: Node,
    /// Those of the parent, to start from.
    weights: Weights,
    /// A rough guess of how likely a solution is to lie here, for comparing branches.
    promise: f64,
}

/// A cell to branch on, by its place in the node's list.
struct BranchingCell {
    index: usize,
    share: f32,
}

impl SearchTree {
    pub fn new(node: Node, aim: BranchingGoal) -> Self {
        Self {
            aim,
            pending: vec![PendingBranch {
                node,
                weights: Weights::filled(1.0),
                promise: 1.0,
            }],
            dead_ends: 0,
        }
    }

    pub fn step(&mut self) -> StepOutcome {
        let Some(branch) = self.pending.last_mut() else {
            return StepOutcome::Exhausted;
        };
        let cells = branch.node.cells.len();
        match self.aim.choose(&mut branch.node, &mut branch.weights) {
            Ok(Some(choice)) => {
                self.split(choice);
                StepOutcome::Branched { cells }
            }
            Ok(None) => {
                let solution = branch.node.solution();
                self.pending.pop();
                StepOutcome::Solved(solution)
            }
            Err(Refuted) => {
                self.pending.pop();
                self.dead_ends += 1;
                if self.dead_ends.is_multiple_of(DEAD_ENDS_PER_TURN)
                    && self.pending.len() < MOST_PENDING
                {
                    self.turn();
                }
                StepOutcome::DeadEnd
            }
        }
    }

    /// Unlike a restart this repeats no work, so a proof takes no longer for it.
    fn turn(&mut self) {
        if let Some(likeliest) = highest(self.pending.iter().map(|branch| branch.promise)) {
            let next = self.pending.len() - 1;
            self.pending.swap(likeliest, next);
        }
    }

    /// Makes two of the next branch: one without a queen on the cell, and one with it, to come first.
    fn split(&mut self, BranchingCell { index, share }: BranchingCell) {
        /// A branch with more queens is smaller, and so worth more for the same chance.
        const BONUS: f64 = 1.35;
        let next = self.pending.len() - 1;
        let queen = self.pending[next].node.cells.swap_remove(index);
        let chance = f64::from(share).clamp(0.01, 0.99);
        // A branch is large, and this copies it only once.
        self.pending.extend_from_within(next..);
        self.pending[next].promise *= 1.0 - chance;
        let with_queen = &mut self.pending[next + 1];
        with_queen.node.place(queen);
        with_queen.promise *= chance * BONUS;
    }
}

impl BranchingGoal {
    /// Narrows the node down and picks the cell to branch on. `None` if it is solved.
    fn choose(
        &mut self,
        node: &mut Node,
        weights: &mut Weights,
    ) -> Result<Option<BranchingCell>, Refuted> {
        let counts = node.propagate()?;
        if node.missing <= FEW_QUEENS {
            let options = node
                .cells
                .iter()
                .map(|&cell| counts.through(cell))
                .map(|[row, column, ..]| row.min(column));
            let fewest = options.enumerate().min_by_key(|&(_, count)| count);
            return Ok(fewest.map(|(index, count)| BranchingCell {
                index,
                share: 1.0 / f32::from(count),
            }));
        }
        let shares = balance::weigh(node, weights)?;
        let best = match self {
            Self::Proof => most_decisive(&node.cells, &shares, weights),
            // Each share is raised by up to a half.
            Self::Solution(random) => highest(
                shares
                    .iter()
                    .map(|share| share * (1000 + random.below(500)) as f32),
            ),
        };
        Ok(best.map(|index| BranchingCell {
            index,
            share: shares[index],
        }))
    }
}

/// A likely cell, so that doing without it costs much, which attacks other likely cells and stands
/// on contested diagonals, so that using it costs much too. The powers are fitted to measurements.
fn most_decisive(cells: &[CellLines], shares: &[f32], weights: &Weights) -> Option<usize> {
    let mut squared = Lines::filled(0.0);
    for (&cell, share) in cells.iter().zip(shares) {
        for direction in LineKind::ALL {
            squared[direction][cell.line(direction)] += share * share;
        }
    }
    highest(cells.iter().zip(shares).map(|(&cell, &share)| {
        let attacked = squared.through(cell).iter().sum::<f32>() - 4.0 * share * share + 0.01;
        let [.., rising, falling] = weights.through(cell);
        f64::from(share).powi(10) * f64::from(attacked.powi(3) / (rising * falling))
    }))
}

/// The place of the first of the highest scores.
fn highest<T: PartialOrd>(scores: impl Iterator<Item = T>) -> Option<usize> {
    scores
        .enumerate()
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .map(|(index, _)| index)
}
