//! Solutions by number, without storing any.
//!
//! A number is found by going down the rows and skipping whole subtrees by their counts, and the
//! same descent gives a solution its number.

mod family;
mod heat_map;
mod subtotals;
#[cfg(test)]
mod tests;

use std::{
    ops::ControlFlow,
    sync::{Mutex, OnceLock},
};

pub use heat_map::{HeatMap, heat_map};

use self::{
    family::{Families, count_whole_families},
    subtotals::{Census, Path, Subtotals, TABLE_PARTS, Table},
};
use crate::{
    board::{Position, Solution, Square, Symmetry},
    random::Random,
    search::{
        count::{Count, Node, Total, count, lock, ones},
        estimate::{Estimate, FULL_EFFORT, Sample, estimate, seconds_to_count},
        walk::{Direction, walk, walk_below},
    },
    work::{Control, Stopped},
};

/// Which solutions of a position are listed and numbered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Selection {
    #[default]
    All,
    /// The lowest-numbered of each family.
    Unique,
    /// Those that a half turn keeps.
    Symmetric,
}

/// Past this share of the solutions, filling the whole table is quicker than counting up to one.
const FAR: f64 = 0.1;
/// Up to this number, counting is quicker than sampling how far there is to count.
const NEAR: u128 = 20_000;
/// About how many counts it costs to look at every solution.
const COUNTS_PER_CENSUS: f64 = 3.0;

/// The selected solutions of a position, numbered from 1. Jobs share one: what any of them has
/// counted is kept, in bounded memory, and no lock is held while they count.
pub struct Catalogue {
    position: Position,
    selection: Selection,
    families: OnceLock<Families>,
    subtotals: Mutex<Subtotals>,
}

impl Catalogue {
    pub fn new(position: Position, selection: Selection) -> Self {
        Self { position, selection, families: OnceLock::new(), subtotals: Mutex::default() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    pub fn total(&self, control: &Control) -> Result<u128, Stopped> {
        if let Some(total) = self.known(&[]) {
            return Ok(total);
        }
        let total = match (self.root(), self.families()) {
            (None, _) => 0,
            (Some(root), None) => Count::default().run(&root, Total, control)?.total,
            (Some(_), Some(families)) if families.are_whole() => {
                count_whole_families(&self.position, count(&self.position, control)?, control)?
            }
            // Each solution has to be looked at, so the table comes free.
            (Some(_), Some(_)) => self.prepare(control).map(|()| self.known(&[]).unwrap_or(0))?,
        };
        lock(&self.subtotals).remember(&[], total);
        Ok(total)
    }

    /// Of the total, and of the time that `total` takes from cold.
    pub fn estimate(&self, control: &Control) -> Result<Estimate, Stopped> {
        if self.selection == Selection::All {
            return estimate(&self.position, control);
        }
        let Some(root) = self.root() else { return Ok(Estimate::default()) };
        let counts = if self.families().is_none_or(Families::are_whole) { 1.0 } else { COUNTS_PER_CENSUS };
        let solutions = self.sample_total(&root, FULL_EFFORT, control)?;
        Ok(Estimate { solutions, seconds: counts * seconds_to_count(&root, control)? })
    }

    /// Fills the table of subtotals, after which any jump is quick and the total is known.
    pub fn prepare(&self, control: &Control) -> Result<(), Stopped> {
        let Some(root) = self.root() else { return Ok(()) };
        let blank = Table::blank(&root);
        loop {
            let Some(part) = lock(&self.subtotals).next_part() else { return Ok(()) };
            let filled = lock(&self.subtotals).filled();
            let count = Count { part, stage: filled..filled + 1.0 / TABLE_PARTS as f64, ..Count::default() };
            let counted =
                count.run(&root, Census { families: self.families(), table: Some(blank.clone()) }, control)?;
            lock(&self.subtotals).enter(part, &blank, counted.tallies.into_iter().filter_map(|census| census.table));
        }
    }

    /// The solution with that number, from 1, or `None` past the end.
    pub fn nth(&self, number: u128, control: &Control) -> Result<Option<Solution>, Stopped> {
        let in_range = number > 0 && self.known(&[]).is_none_or(|total| number <= total);
        let Some(root) = self.root().filter(|_| in_range) else { return Ok(None) };
        let unprepared = lock(&self.subtotals).filled() < 1.0;
        if unprepared && number > NEAR && number as f64 > FAR * self.sample_total(&root, FULL_EFFORT / 10, control)? {
            self.prepare(control)?;
        }
        Seek { catalogue: self, number, passed: 0, path: Vec::new(), control }.below(&root)
    }

    /// An estimate of the time that `nth` takes from cold.
    pub fn seconds_to_reach(&self, number: u128, control: &Control) -> Result<f64, Stopped> {
        let Some(root) = self.root() else { return Ok(0.0) };
        let total = self.sample_total(&root, FULL_EFFORT, control)?;
        let reach = (number as f64 / (FAR * total).max(1.0)).min(1.0);
        Ok(reach * COUNTS_PER_CENSUS * seconds_to_count(&root, control)?)
    }

    /// The solution's number, or `None` if it is not one of the selection.
    pub fn number_of(&self, solution: &Solution, control: &Control) -> Result<Option<u128>, Stopped> {
        let Some(mut node) = self.root().filter(|_| self.holds(solution)) else { return Ok(None) };
        let (mut number, mut path) = (1, Vec::new());
        while let Some(&open) = node.open().first() {
            let own = usize::from(solution.columns()[open.row]);
            let earlier: Vec<_> = ones(open.safe).take_while(|&column| column < own).collect();
            if path.is_empty() && earlier.len() as f64 > FAR * f64::from(open.safe.count_ones()) {
                self.prepare(control)?;
            }
            for column in earlier {
                if let Some(sibling) = node.with_queen(Square::new(open.row, column)) {
                    number += self.subtotal(&sibling, &[&path[..], &[column as u8]].concat(), u128::MAX, control)?;
                }
            }
            let Some(child) = node.with_queen(Square::new(open.row, own)) else { return Ok(None) };
            node = child;
            path.push(own as u8);
        }
        Ok(Some(number))
    }

    /// As `search::walk::walk`, for the selected solutions.
    pub fn walk(
        &self,
        after: Option<&Solution>,
        direction: Direction,
        control: &Control,
        mut listener: impl FnMut(&Solution) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        if self.selection == Selection::All {
            return walk(&self.position, after, direction, control, listener);
        }
        let (Some(root), Some(families)) = (self.root(), self.families()) else {
            return walk_below(self.root(), after, direction, control, listener);
        };
        let mut tops: Vec<_> = (0..root.size().get()).collect();
        if direction == Direction::Backward {
            tops.reverse();
        }
        let roots = tops.into_iter().filter_map(|column| families.with_top_queen(&root, column));
        walk_below(roots, after, direction, control, |solution| match families.is_first(solution) {
            true => listener(solution),
            false => ControlFlow::Continue(()),
        })
    }

    fn root(&self) -> Option<Node> {
        match self.selection {
            Selection::All | Selection::Unique => Node::root(&self.position),
            Selection::Symmetric => Node::half_turn_root(&self.position),
        }
    }

    fn families(&self) -> Option<&Families> {
        (self.selection == Selection::Unique).then(|| self.families.get_or_init(|| Families::of(&self.position)))
    }

    fn holds(&self, solution: &Solution) -> bool {
        solution.solves(&self.position)
            && self.families().is_none_or(|families| families.is_first(solution))
            && (self.selection != Selection::Symmetric || solution.is_kept_by(Symmetry::HalfTurn))
    }

    fn known(&self, path: &Path) -> Option<u128> {
        lock(&self.subtotals).below(path)
    }

    /// How many selected solutions lie below the node, or at least `limit` if there are that many.
    fn subtotal(&self, node: &Node, path: &Path, limit: u128, control: &Control) -> Result<u128, Stopped> {
        if let Some(subtotal) = self.known(path) {
            return Ok(subtotal);
        }
        let count = Count { limit, stage: 0.0..0.0, ..Count::default() };
        let subtotal = match self.families() {
            None => count.run(node, Total, control)?.total,
            families => count.run(node, Census { families, table: None }, control)?.total,
        };
        if subtotal < limit {
            lock(&self.subtotals).remember(path, subtotal);
        }
        Ok(subtotal)
    }

    fn sample_total(&self, root: &Node, effort: usize, control: &Control) -> Result<f64, Stopped> {
        let sample = Sample::below(root, effort, &mut Random::new(0), control)?;
        Ok(self.families().map_or(sample.solutions, |families| sample.sum(|solution| families.share_of(solution))))
    }
}

/// A descent to the solution with some number.
struct Seek<'a> {
    catalogue: &'a Catalogue,
    number: u128,
    /// How many solutions lie before the node in hand.
    passed: u128,
    path: Vec<u8>,
    control: &'a Control,
}

impl Seek<'_> {
    /// The solution, if it lies below the node. If not, those that do are passed.
    fn below(&mut self, node: &Node) -> Result<Option<Solution>, Stopped> {
        let remaining = self.number - self.passed;
        if !self.seems_to_hold(node, remaining)? {
            let subtotal = self.catalogue.subtotal(node, &self.path, remaining, self.control)?;
            if subtotal < remaining {
                self.passed += subtotal;
                self.control.report(self.passed as f64 / self.number as f64);
                return Ok(None);
            }
        }
        let Some(open) = node.open().first() else { return Ok(Some(Solution::from_columns(node.columns()))) };
        for column in ones(open.safe) {
            let Some(child) = node.with_queen(Square::new(open.row, column)) else { continue };
            self.path.push(column as u8);
            if let Some(solution) = self.below(&child)? {
                return Ok(Some(solution));
            }
            self.path.pop();
        }
        Ok(None)
    }

    /// Whether a sample says that the node holds far more solutions than remain, so that counting
    /// to make sure would be a waste. A wrong guess costs time only.
    fn seems_to_hold(&self, node: &Node, remaining: u128) -> Result<bool, Stopped> {
        if remaining <= NEAR || self.catalogue.known(&self.path).is_some() {
            return Ok(false);
        }
        let sample = Sample::below(node, FULL_EFFORT / 20, &mut Random::new(0), self.control)?;
        let selected = sample.sum(|solution| f64::from(self.catalogue.holds(solution)));
        Ok(selected > 2.0 * remaining as f64)
    }
}
