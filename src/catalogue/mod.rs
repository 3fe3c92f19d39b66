//! Solutions by number, without storing any.

mod family;
mod heat_map;
mod numbering;
mod subtotals;
#[cfg(test)]
mod tests;
pub mod verdict;

use std::{
    ops::ControlFlow,
    sync::{Mutex, OnceLock},
};

pub use heat_map::heat_map;

use self::{
    family::{Families, count_whole_families},
    subtotals::{Census, Path, Subtotals, TABLE_PARTS, Table},
};
use crate::{
    board::{Position, Solution, Symmetry},
    random::Random,
    search::{
        count::{Count, Node, Total, count},
        estimate::{Estimate, FULL_EFFORT, Sample, estimate, seconds_to_count},
        walk::{Direction, walk, walk_below},
    },
    work::{Control, Stopped, lock},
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

impl Selection {
    /// What stands for this solution among the position's selected ones, if anything does.
    pub fn stand_in(self, solution: Solution, position: &Position) -> Option<Solution> {
        match self {
            Self::All => Some(solution),
            Self::Unique => Some(solution.first_image_solving(position)),
            Self::Symmetric => solution.is_kept_by(Symmetry::HalfTurn).then_some(solution),
        }
    }
}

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
        Self {
            position,
            selection,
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
            (Some(_), Some(_)) => self
                .prepare(control)
                .map(|()| self.known(&[]).unwrap_or(0))?,
        };
        lock(&self.subtotals).remember(&[], total);
        Ok(total)
    }

    /// Of the total, and of the time that `total` takes from cold.
    pub fn estimate(&self, control: &Control) -> Result<Estimate, Stopped> {
        if self.selection == Selection::All {
            return estimate(&self.position, control);
        }
        let Some(root) = self.root() else {
            return Ok(Estimate::default());
        };
        let counts = if self.families().is_none_or(Families::are_whole) {
            1.0
        } else {
            COUNTS_PER_CENSUS
        };
        let solutions = self.sample_total(&root, FULL_EFFORT, control)?;
        Ok(Estimate {
            solutions,
            seconds: counts * seconds_to_count(&root, control)?,
        })
    }

    /// Fills the table of subtotals, after which any jump is quick and the total is known.
    pub fn prepare(&self, control: &Control) -> Result<(), Stopped> {
        let Some(root) = self.root() else {
            return Ok(());
        };
        let blank = Table::blank(&root);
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
                &root,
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
        if self.selection == Selection::All {
            return walk(&self.position, after, direction, control, listener);
        }
        let (Some(root), Some(families)) = (self.root(), self.families()) else {
            return walk_below(self.root(), |_| false, after, direction, control, listener);
        };
        let mut tops: Vec<_> = (0..root.size().get()).collect();
        if direction == Direction::Backward {
            tops.reverse();
        }
        let roots = tops
            .into_iter()
            .filter_map(|column| families.with_top_queen(&root, column));
        // Towards the end nearly every solution has a lower image, so go by the table if there is one.
        let is_barren = |node: &Node| {
            let filled = &root.open()[..root.open().len() - node.open().len()];
            self.known(
                &filled
                    .iter()
                    .map(|open| node.columns()[open.row])
                    .collect::<Vec<_>>(),
            ) == Some(0)
        };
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

    fn root(&self) -> Option<Node> {
        match self.selection {
            Selection::All | Selection::Unique => Node::root(&self.position),
            Selection::Symmetric => Node::half_turn_root(&self.position),
        }
    }

    fn families(&self) -> Option<&Families> {
        (self.selection == Selection::Unique)
            .then(|| self.families.get_or_init(|| Families::of(&self.position)))
    }

    fn holds(&self, solution: &Solution) -> bool {
        solution.solves(&self.position)
            && self
                .families()
                .is_none_or(|families| families.is_first(solution))
            && (self.selection != Selection::Symmetric || solution.is_kept_by(Symmetry::HalfTurn))
    }

    fn known(&self, path: &Path) -> Option<u128> {
        lock(&self.subtotals).below(path)
    }

    fn sample_total(&self, root: &Node, effort: usize, control: &Control) -> Result<f64, Stopped> {
        let sample = Sample::below(root, effort, &mut Random::new(0), control)?;
        Ok(self.families().map_or(sample.solutions, |families| {
            sample.sum(|solution| families.share_of(solution))
        }))
    }
}
