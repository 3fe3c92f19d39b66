//! Solutions by number, without storing any.

mod family;
mod heat_map;
mod numbering;
mod sample;
mod selection;
mod subtotals;
#[cfg(test)]
mod tests;
pub mod verdict;

use std::{
    ops::ControlFlow,
    sync::{Mutex, OnceLock},
};

pub use heat_map::heat_map;
pub use sample::sample;
pub use selection::{Corners, Selection, Turn};

use self::{
    family::{Families, count_whole_families},
    subtotals::{Census, Subtotals, TABLE_PARTS, Table},
};
use crate::{
    board::{Position, Solution},
    random::Random,
    search::{
        count::{Count, Node, Total},
        estimate::{Estimate, FULL_EFFORT, Sample, seconds_to_count},
        walk::{Direction, walk_below},
    },
    work::{Control, Stopped, lock},
};

/// About how many counts it costs to look at every solution.
const COUNTS_PER_CENSUS: f64 = 3.0;

/// The selected solutions of a position, numbered from 1. Jobs share one: what any of them has
/// counted is kept, in bounded memory, and no lock is held while they count.
pub struct Catalogue {
    position: Position,
    selection: Selection,
    root: OnceLock<Option<Node>>,
    families: OnceLock<Families>,
    subtotals: Mutex<Subtotals>,
}

impl Catalogue {
    pub fn new(position: Position, selection: Selection) -> Self {
        Self {
            position,
            selection,
            root: OnceLock::new(),
            families: OnceLock::new(),
            subtotals: Mutex::default(),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    pub fn total(&self, control: &Control) -> Result<u128, Stopped> {
        if let Some(total) = self.known_total() {
            return Ok(total);
        }
        let total = match (self.root(), self.families()) {
            (None, _) => 0,
            (Some(root), None) => Count::default().run(root, Total, control)?.total,
            (Some(root), Some(_)) if !self.needs_census() => {
                let solutions = Count::default().run(root, Total, control)?.total;
                let symmetric = Selection {
                    turn: Turn::Half,
                    ..self.selection
                };
                count_whole_families(solutions, symmetric.root(&self.position), control)?
            }
            // Each solution has to be looked at, so the table comes free.
            (Some(_), Some(_)) => self
                .prepare(control)
                .map(|()| self.known_total().unwrap_or(0))?,
        };
        lock(&self.subtotals).remember(&[], total);
        Ok(total)
    }

    /// Of the total, and of the time that `total` takes from cold.
    pub fn estimate(&self, control: &Control) -> Result<Estimate, Stopped> {
        let Some(root) = self.root() else {
            return Ok(Estimate::default());
        };
        let counts = if self.needs_census() {
            COUNTS_PER_CENSUS
        } else {
            1.0
        };
        let solutions = self.sample_total(root, FULL_EFFORT, control)?;
        Ok(Estimate {
            solutions,
            seconds: counts * seconds_to_count(root, control)?,
        })
    }

    /// Fills the table of subtotals, after which any jump is quick and the total is known.
    pub fn prepare(&self, control: &Control) -> Result<(), Stopped> {
        let Some(root) = self.root() else {
            return Ok(());
        };
        let blank = Table::blank(root);
        loop {
            let Some(part) = lock(&self.subtotals).next_part() else {
                return Ok(());
            };
            let filled = lock(&self.subtotals).filled();
            let count = Count {
                part,
                stage: filled..filled + 1.0 / TABLE_PARTS as f64,
                ..Count::default()
            };
            let counted = count.run(
                root,
                Census {
                    families: self.families(),
                    table: Some(blank.clone()),
                },
                control,
            )?;
            lock(&self.subtotals).enter(
                part,
                &blank,
                counted
                    .tallies
                    .into_iter()
                    .filter_map(|census| census.table),
            );
        }
    }

    /// As `search::walk::walk`, for the selected solutions.
    pub fn walk(
        &self,
        after: Option<&Solution>,
        direction: Direction,
        control: &Control,
        mut listener: impl FnMut(&Solution) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let (Some(root), Some(families)) = (self.root(), self.families()) else {
            return walk_below(
                self.root().cloned(),
                |_| false,
                after,
                direction,
                control,
                listener,
            );
        };
        let mut tops: Vec<_> = (0..root.size().get()).collect();
        if direction == Direction::Backward {
            tops.reverse();
        }
        let roots = tops
            .into_iter()
            .filter_map(|column| families.with_top_queen(root, column));
        // Towards the end nearly every solution has a lower image, so go by the table if there is one.
        let is_barren = |node: &Node| self.known(node) == Some(0);
        walk_below(
            roots,
            is_barren,
            after,
            direction,
            control,
            |solution| match families.is_first(solution) {
                true => listener(solution),
                false => ControlFlow::Continue(()),
            },
        )
    }

    fn root(&self) -> Option<&Node> {
        self.root
            .get_or_init(|| self.selection.root(&self.position))
            .as_ref()
    }

    fn families(&self) -> Option<&Families> {
        self.selection
            .one_per_family
            .then(|| self.families.get_or_init(|| Families::of(&self.position)))
    }

    /// Whether the total can be had only by looking at each solution.
    fn needs_census(&self) -> bool {
        self.families()
            .is_some_and(|families| !families.are_whole() || self.selection.turn != Turn::Any)
    }

    fn holds(&self, solution: &Solution) -> bool {
        self.selection.holds(solution, &self.position)
    }

    /// The columns that a node has settled in the root's open rows, down to its own first open row.
    fn path_to(&self, node: &Node) -> Vec<u8> {
        let end = node.open().first().map_or(usize::MAX, |open| open.row);
        let rows = self.root().map_or(&[][..], Node::open);
        rows.iter()
            .take_while(|open| open.row < end)
            .map(|open| node.columns()[open.row])
            .collect()
    }

    /// How many selected solutions lie below a node that was reached by going down the rows.
    fn known(&self, node: &Node) -> Option<u128> {
        lock(&self.subtotals).below(&self.path_to(node))
    }

    /// The total, if that takes no work.
    pub fn known_total(&self) -> Option<u128> {
        lock(&self.subtotals).below(&[])
    }

    fn sample_total(&self, root: &Node, effort: usize, control: &Control) -> Result<f64, Stopped> {
        let sample = Sample::below(root, effort, &mut Random::new(0), control)?;
        Ok(self.families().map_or(sample.solutions, |families| {
            sample.sum(|solution| families.share_of(solution))
        }))
    }
}
