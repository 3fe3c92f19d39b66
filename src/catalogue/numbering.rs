//! A number is found by going down the rows and skipping whole subtrees by their counts, and the
//! same descent gives a solution its number.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use super::Catalogue;
use crate::{
    board::{Solution, Square},
    random::Random,
    search::{
        count::{Count, Node, Total},
        estimate::{FULL_EFFORT, TreeSample, seconds_to_count},
        lookahead::Lookahead,
        walk::Direction,
    },
    work::{Control, Stopped, lock},
};

/// Past this share of the solutions, filling the whole table is quicker than counting up to one.
const FAR: f64 = 0.1;
/// Up to this number, counting is quicker than sampling how far there is to count.
pub(super) const NEAR: u128 = 20_000;
/// About how many times longer it takes to count subtree by subtree than all at once.
const PIECEMEAL: f64 = 3.0;
/// How long an estimate looks for the first solution.
const TIME_FOR_THE_FIRST: Duration = Duration::from_millis(250);
/// With more open rows than this, a count can take hours to learn that a node has no solution.
const LOOK_AHEAD_ROWS: usize = 20;

impl Catalogue {
    /// The solution with that number, from 1, or `None` past the end.
    pub fn nth(&self, number: u128, control: &Control) -> Result<Option<Solution>, Stopped> {
        let in_range = || number > 0 && self.known_total().is_none_or(|total| number <= total);
        let Some(root) = self.root().filter(|_| in_range()) else {
            return Ok(None);
        };
        let unprepared = !lock(&self.subtotals).is_filled();
        if unprepared && self.is_far(root, number, control)? {
            self.prepare(control)?;
        }
        NumberSearch {
            catalogue: self,
            number,
            passed: 0,
            lookahead: Lookahead::new(control),
            control,
        }
        .below(root)
    }

    /// So many solutions from that number on, or as many as there are.
    pub fn page(
        &self,
        first: u128,
        len: usize,
        control: &Control,
    ) -> Result<Vec<Solution>, Stopped> {
        let Some(first) = self.nth(first, control)? else {
            return Ok(Vec::new());
        };
        let mut page = vec![first.clone()];
        if len > 1 {
            self.walk(Some(&first), Direction::Forward, control, |solution| {
                page.push(solution.clone());
                if page.len() < len {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })?;
        }
        page.truncate(len);
        Ok(page)
    }

    /// An estimate of the time that `nth` takes from cold. `None` if even the first solution is slow
    /// to find: that time leaps about from one size to the next, and no sample foretells it.
    pub fn seconds_to_reach(
        &self,
        number: u128,
        control: &Control,
    ) -> Result<Option<f64>, Stopped> {
        let Some(root) = self.root() else {
            return Ok(Some(0.0));
        };
        if self.is_far(root, number, control)? {
            return self.seconds_to_prepare(root, control).map(Some);
        }
        let started = Instant::now();
        let first = |control: &Control| {
            self.walk(
                None,
                Direction::Forward,
                control,
                |_| ControlFlow::Break(()),
            )
        };
        if control.for_at_most(TIME_FOR_THE_FIRST, first)?.is_none() {
            return Ok(None);
        }
        let to_first = started.elapsed().as_secs_f64();
        // Small subtrees yield their solutions more slowly, so go by the smallest that holds enough.
        let (mut solutions, mut node) = (self.sample_selected(root, control)?, root.clone());
        while let Some((child, below)) = self.first_child_with_solutions(&node, control)?
            && below > number.max(NEAR) as f64
        {
            (node, solutions) = (child, below);
        }
        let share = (number as f64 / solutions.max(1.0)).min(1.0);
        Ok(Some(
            to_first + PIECEMEAL * share * seconds_to_count(&node, &Total, control)?,
        ))
    }

    /// The solution's number, or `None` if it is not one of the selection.
    pub fn number_of(
        &self,
        solution: &Solution,
        control: &Control,
    ) -> Result<Option<u128>, Stopped> {
        let Some(mut node) = self.root().filter(|_| self.holds(solution)).cloned() else {
            return Ok(None);
        };
        let mut number = 1;
        while let Some(&open) = node.open().first() {
            let own = solution.columns()[open.row];
            let earlier: Vec<_> = node
                .children()
                .take_while(|child| child.columns()[open.row] < own)
                .collect();
            if self.path_to(&node).is_empty()
                && earlier.len() as f64 > FAR * f64::from(open.safe.count_ones())
            {
                self.prepare(control)?;
            }
            for sibling in earlier {
                number += self.subtotal(&sibling, u128::MAX, control)?;
            }
            let Some(child) = node.with_queen(Square::new(open.row, own.into())) else {
                return Ok(None);
            };
            node = child;
        }
        Ok(Some(number))
    }

    /// As `number_of`, for each. Solutions that begin alike share most of the work.
    pub fn numbers_of(
        &self,
        solutions: &[Solution],
        control: &Control,
    ) -> Result<Vec<Option<u128>>, Stopped> {
        solutions
            .iter()
            .map(|solution| self.number_of(solution, control))
            .collect()
    }

    /// How many selected solutions lie below the node, or at least `limit` if there are that many.
    fn subtotal(&self, node: &Node, limit: u128, control: &Control) -> Result<u128, Stopped> {
        if let Some(subtotal) = self.known(node) {
            return Ok(subtotal);
        }
        let count = Count {
            limit,
            stage: 0.0..0.0,
            ..Count::default()
        };
        let subtotal = match self.families() {
            None => count.run(node, Total, control)?.total,
            Some(families) => count.run(node, families, control)?.total,
        };
        if subtotal < limit {
            lock(&self.subtotals).remember(&self.path_to(node), subtotal);
        }
        Ok(subtotal)
    }

    fn is_far(&self, root: &Node, number: u128, control: &Control) -> Result<bool, Stopped> {
        Ok(number > NEAR
            && number as f64 > FAR * self.sample_total(root, FULL_EFFORT / 10, control)?)
    }

    /// A rough and quick figure for the selected solutions below any node.
    fn sample_selected(&self, node: &Node, control: &Control) -> Result<f64, Stopped> {
        let sample = TreeSample::below(node, FULL_EFFORT / 20, &mut Random::new(0), control)?;
        Ok(sample.sum(|solution| f64::from(self.holds(solution))))
    }

    /// The first child in which a sample finds selected solutions, and about how many it has.
    fn first_child_with_solutions(
        &self,
        node: &Node,
        control: &Control,
    ) -> Result<Option<(Node, f64)>, Stopped> {
        for child in node.children() {
            let solutions = self.sample_selected(&child, control)?;
            if solutions > 0.0 {
                return Ok(Some((child, solutions)));
            }
        }
        Ok(None)
    }
}

/// A descent to the solution with some number.
struct NumberSearch<'a> {
    catalogue: &'a Catalogue,
    number: u128,
    /// How many solutions lie before the node in hand.
    passed: u128,
    lookahead: Lookahead<'a>,
    control: &'a Control,
}

impl NumberSearch<'_> {
    /// The solution, if it lies below the node. If not, those that do are passed.
    fn below(&mut self, node: &Node) -> Result<Option<Solution>, Stopped> {
        let remaining = self.number - self.passed;
        let is_large = node.open().len() > LOOK_AHEAD_ROWS && self.catalogue.known(node).is_none();
        if is_large && !self.lookahead.holds_a_solution(node, &mut node.spares())? {
            return Ok(None);
        }
        // A count would get lost among the dead ends of a large node before it had found a few.
        let is_entered = is_large && remaining <= NEAR || self.seems_to_hold(node, remaining)?;
        if !is_entered {
            let subtotal = self.catalogue.subtotal(node, remaining, self.control)?;
            if subtotal < remaining {
                self.passed += subtotal;
                self.control.report(self.passed as f64 / self.number as f64);
                return Ok(None);
            }
        }
        if node.is_solved() {
            return Ok(Some(Solution::from_columns(node.columns())));
        }
        if let Some(total) = self
            .catalogue
            .known(node)
            .filter(|&total| remaining > total / 2)
        {
            return self.back_from_the_end(node, total);
        }
        for child in node.children() {
            if let Some(solution) = self.below(&child)? {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// The shorter way to a solution in the later half of a node that holds so many.
    fn back_from_the_end(&mut self, node: &Node, total: u128) -> Result<Option<Solution>, Stopped> {
        let (children, mut before) = (Vec::from_iter(node.children()), self.passed + total);
        for child in children.iter().rev() {
            before -= self.catalogue.subtotal(child, u128::MAX, self.control)?;
            if before < self.number {
                self.passed = before;
                return self.below(child);
            }
        }
        Ok(None)
    }

    /// Whether a sample says that the node holds far more solutions than remain, so that counting
    /// to make sure would be a waste. A wrong guess costs time only.
    fn seems_to_hold(&self, node: &Node, remaining: u128) -> Result<bool, Stopped> {
        if remaining <= NEAR || self.catalogue.known(node).is_some() {
            return Ok(false);
        }
        Ok(self.catalogue.sample_selected(node, self.control)? > 2.0 * remaining as f64)
    }
}
