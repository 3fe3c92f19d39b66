//! Heat maps and maps of solutions, on a board of any size: counted where that can finish, and
//! estimated everywhere.

mod count;
mod estimator;
#[cfg(test)]
mod tests;

use std::{collections::BTreeSet, time::Duration};

pub use estimator::Estimator;

use super::{Filter, Pattern, Selection, family::Families, sample};
use crate::{
    board::{HeatMap, Position, Quantity, Solution, SolutionMap, Square},
    search::count::Node,
    work::{Control, Stopped},
};

/// With no more rows to fill than this, a count takes about as long as a first estimate.
const ROWS_COUNTED_AT_ONCE: usize = 15;
const TIME_FOR_EXAMPLES: Duration = Duration::from_millis(500);

/// The solutions that fit a filter and begin with some queens. Unlike pinned queens, those of the
/// path have no say in which solution stands for a family, so the parts of a map add up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtree {
    pub filter: Filter,
    /// A queen for each of the first few rows that the filter leaves open.
    pub path: Vec<Square>,
}

impl From<Filter> for Subtree {
    fn from(filter: Filter) -> Self {
        Self {
            filter,
            path: Vec::new(),
        }
    }
}

impl Subtree {
    /// Whether it is best counted without an estimate. No sample would meet a pattern.
    pub fn is_counted_at_once(&self) -> bool {
        self.filter.pattern != Pattern::Any
            || self
                .root()
                .is_none_or(|root| root.open().len() <= ROWS_COUNTED_AT_ONCE)
    }

    /// Up to so many of its solutions, in number order, as far as the quick solver soon finds them.
    pub fn examples(&self, wanted: usize, control: &Control) -> Result<Vec<Solution>, Stopped> {
        let (position, mut found) = (self.position(), BTreeSet::new());
        let selection = Selection {
            one_per_family: false,
            ..self.filter.selection
        };
        control.for_at_most(TIME_FOR_EXAMPLES, |control| {
            for seed in 0..8 * wanted as u64 {
                let Some(solution) =
                    sample(&position, selection, seed, control)?.filter(|_| found.len() < wanted)
                else {
                    break;
                };
                found.extend(self.filter.holds(&solution).then_some(solution));
            }
            Ok(())
        })?;
        Ok(Vec::from_iter(found))
    }

    /// `None` if it plainly has no solution.
    fn root(&self) -> Option<Node> {
        let root = self.filter.selection.root(&self.filter.position)?;
        self.path
            .iter()
            .try_fold(root, |node, &queen| node.with_queen(queen))
    }

    fn position(&self) -> Position {
        self.filter.with_pinned(&self.path).position
    }

    /// What tells the first of each family, if only those count.
    fn families(&self) -> Option<Families> {
        self.filter
            .selection
            .one_per_family
            .then(|| Families::of(&self.filter.position))
    }

    fn outline(&self, solutions: Quantity) -> SolutionMap {
        SolutionMap::outline(self.filter.position.clone(), self.path.clone(), solutions)
    }
}

/// A picture of a subtree's solutions, which can be both counted and estimated.
pub trait Survey: Sized + Send + 'static {
    fn count(subtree: &Subtree, control: &Control) -> Result<Self, Stopped>;

    /// An estimator that gathers what [`Survey::estimate`] needs.
    fn estimator(subtree: Subtree) -> Estimator;

    fn estimate(estimator: &Estimator) -> Self;
}

impl Survey for HeatMap {
    fn count(subtree: &Subtree, control: &Control) -> Result<Self, Stopped> {
        count::heat_map(subtree, control)
    }

    fn estimator(subtree: Subtree) -> Estimator {
        Estimator::of_squares(subtree)
    }

    fn estimate(estimator: &Estimator) -> Self {
        estimator.heat_map()
    }
}

impl Survey for SolutionMap {
    fn count(subtree: &Subtree, control: &Control) -> Result<Self, Stopped> {
        count::solution_map(subtree, control)
    }

    fn estimator(subtree: Subtree) -> Estimator {
        Estimator::of_branches(subtree)
    }

    fn estimate(estimator: &Estimator) -> Self {
        estimator.solution_map()
    }
}

/// The exact survey, unless counting is expected to take more than so many seconds.
pub fn count_within<T: Survey>(
    subtree: &Subtree,
    seconds: f64,
    control: &Control,
) -> Result<Option<T>, Stopped> {
    if !subtree.is_counted_at_once() && count::seconds(subtree, control)? > seconds {
        return Ok(None);
    }
    T::count(subtree, control).map(Some)
}

/// For a file: the exact survey if that takes at most so many seconds, and otherwise the usual
/// estimate, which is the same on every run.
pub fn count_or_estimate<T: Survey>(
    subtree: &Subtree,
    seconds: f64,
    control: &Control,
) -> Result<T, Stopped> {
    if let Some(exact) = count_within(subtree, seconds, control)? {
        return Ok(exact);
    }
    let mut estimator = T::estimator(subtree.clone());
    estimator.refine(Estimator::USUAL_RUNS, control)?;
    Ok(T::estimate(&estimator))
}
