//! Tells whether a node holds a solution, before a search in number order enters it.
//!
//! Filling the rows from the left crowds the queens into one corner. That makes nodes with many safe
//! squares and no solution, from which such a search would not come back for hours.

use super::{
    complete,
    count::{ExtraConstraint, Node},
};
use crate::{
    board::Solution,
    work::{Control, Stopped},
};

/// About a millisecond of backtracking. Most nodes are settled sooner than `complete` is set up.
const STEPS_PER_TRY: usize = 20_000;

pub struct Lookahead<'a> {
    control: &'a Control,
    /// The last solution found. It answers for every node on the way to it.
    witness: Option<Solution>,
    steps_left: usize,
}

/// Why backtracking gave no answer.
enum Undecided {
    OutOfSteps,
    Stopped,
}

impl<'a> Lookahead<'a> {
    pub fn new(control: &'a Control) -> Self {
        Self {
            control,
            witness: None,
            steps_left: 0,
        }
    }

    /// `spares` are as from `Node::spares`.
    pub fn holds_a_solution(&mut self, node: &Node, spares: &mut [Node]) -> Result<bool, Stopped> {
        if self
            .witness
            .as_ref()
            .is_some_and(|witness| node.allows(witness))
        {
            return Ok(true);
        }
        self.control.check()?;
        self.steps_left = STEPS_PER_TRY;
        let found = match self.backtrack(node, spares) {
            Ok(found) => found,
            Err(Undecided::OutOfSteps) => complete::first(&node.to_position(), self.control)?,
            Err(Undecided::Stopped) => return Err(Stopped),
        };
        let holds = found.is_some();
        self.witness = found.or(self.witness.take());
        Ok(holds)
    }

    /// Branching on the tightest line refutes a node far sooner than going down the rows does.
    fn backtrack(
        &mut self,
        node: &Node,
        spares: &mut [Node],
    ) -> Result<Option<Solution>, Undecided> {
        let (Some(choice), Some((child, spares))) = (node.tightest(), spares.split_first_mut())
        else {
            return Ok(Some(Solution::from_columns(node.columns())));
        };
        for square in choice.squares() {
            self.take_step(node)?;
            if node.place(square, child)
                && let Some(found) = self.backtrack(child, spares)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn take_step(&mut self, node: &Node) -> Result<(), Undecided> {
        if self.steps_left == 0 {
            // `complete` knows nothing of turns, so a search for symmetric solutions has to go on.
            if node.demand() == ExtraConstraint::Nothing {
                return Err(Undecided::OutOfSteps);
            }
            self.control.check().map_err(|Stopped| Undecided::Stopped)?;
            self.steps_left = STEPS_PER_TRY;
        }
        self.steps_left -= 1;
        Ok(())
    }
}
