//! Solutions by number, without storing any.

mod cache;
mod checkpoint;
mod family;
mod family_count;
mod filter;
mod first;
mod heat_map;
mod nearest;
mod numbering;
mod pattern;
mod record;
mod sample;
mod selection;
mod subtotals;
mod survey;
mod table;
#[cfg(test)]
mod tests;

use std::{
    ops::ControlFlow,
    path::PathBuf,
    sync::{Mutex, OnceLock},
    time::{Duration, Instant},
};

pub use checkpoint::Checkpoint;
pub use filter::Filter;
pub use first::{MOST_OPEN_ROWS, first_solution};
pub use heat_map::heat_map;
pub use nearest::{Nearest, nearest};
pub use pattern::Pattern;
pub use sample::sample;
pub use selection::{Corners, Selection, TurnSymmetry};
pub use survey::{Estimator, Subtree, Survey, count_or_estimate, count_within};

use self::{
    cache::Cache,
    family::Families,
    family_count::count_families,
    subtotals::{Subtotals, TABLE_PARTS},
    table::{FamilyTally, SolutionTally, TableShape},
};
use crate::{
    board::{Position, Solution, Square},
    random::Random,
    search::{
        count::{Count, Node, Total, stage_after},
        estimate::{Estimate, FULL_EFFORT, TreeSample, seconds_to_count},
        walk::{Direction, walk_below},
    },
    work::{Control, Stopped, lock},
};

/// How long a job works on the table before it enters, and perhaps stores, what it has found.
const SAVE_INTERVAL: Duration = Duration::from_secs(5);
/// Less work than this is not worth a file.
const WORTH_KEEPING: Duration = Duration::from_millis(300);

/// The selected solutions of a position, numbered from 1. Jobs share one: what any of them has
/// counted is kept, in bounded memory, and no lock is held while they count.
pub struct Catalogue {
    position: Position,
    selection: Selection,
    cache_folder: Option<PathBuf>,
    root: OnceLock<Option<Node>>,
    families: OnceLock<Families>,
    subtotals: Mutex<Subtotals>,
}

impl Catalogue {
    pub fn new(position: Position, selection: Selection) -> Self {
        Self {
            position,
            selection,
            cache_folder: None,
            root: OnceLock::new(),
            families: OnceLock::new(),
            subtotals: Mutex::default(),
        }
    }

    /// Keeps the subtotals of long counts in that folder, finished or not, and starts from those
    /// that are there. Only the methods that take a `Control` touch it.
    pub fn cached_in(self, folder: PathBuf) -> Self {
        Self {
            cache_folder: Some(folder),
            ..self
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    pub fn total(&self, control: &Control) -> Result<u128, Stopped> {
        let Some(root) = self.root() else {
            lock(&self.subtotals).remember(&[], 0);
            return Ok(0);
        };
        if self.counts_by_table() {
            self.prepare(control)?;
        }
        if let Some(total) = self.known_total() {
            return Ok(total);
        }
        let total = match self.selection.one_per_family {
            true => count_families(&self.position, self.selection, control)?,
            false => Count::default().run(root, Total, control)?.total,
        };
        lock(&self.subtotals).remember(&[], total);
        Ok(total)
    }

    /// A quick estimate of the total, and of the time that `total` still needs.
    pub fn estimate(&self, control: &Control) -> Result<Estimate, Stopped> {
        let Some(root) = self.root() else {
            return Ok(Estimate::default());
        };
        Ok(Estimate {
            solutions: self.sample_total(root, FULL_EFFORT, control)?,
            margin: f64::INFINITY,
            seconds: if self.counts_by_table() {
                self.seconds_to_prepare(root, control)?
            } else {
                seconds_to_count(root, &Total, control)?
            },
        })
    }

    /// The same estimate with a total that is fit to show, and has a margin.
    pub fn sharpen(&self, estimate: Estimate, control: &Control) -> Result<Estimate, Stopped> {
        let filter = Filter {
            selection: self.selection,
            ..self.position.clone().into()
        };
        let mut estimator = Estimator::of_total(filter.into());
        estimator.refine(4 * Estimator::FIRST_RUNS, control)?;
        let total = estimator.total();
        Ok(Estimate {
            solutions: total.value(),
            margin: total.margin(),
            ..estimate
        })
    }

    /// Fills the table of subtotals, after which any jump is quick and the total is known. A
    /// cancel loses none of the work, and the progress reported is that of the work left.
    pub fn prepare(&self, control: &Control) -> Result<(), Stopped> {
        let Some(root) = self.root() else {
            return Ok(());
        };
        let (shape, started) = (TableShape::of(root), Instant::now());
        let done_before = lock(&self.subtotals).done();
        loop {
            let Some(task) = lock(&self.subtotals).next_task() else {
                return Ok(());
            };
            control.check()?;
            let (width, mut progress) = (1.0 / TABLE_PARTS as f64, task.from.clone());
            let other_parts = lock(&self.subtotals).done() - width * progress.done();
            let count = Count {
                part: task.part,
                stint: SAVE_INTERVAL,
                stage: stage_after(done_before, other_parts, width),
                ..Count::default()
            };
            let gathered = if let Some(families) = self.families() {
                let blank = FamilyTally::new(families, &shape);
                let tallies = count.resume(root, blank, &mut progress, control).tallies;
                tallies.into_iter().map(|tally| tally.counts).collect()
            } else {
                let blank = SolutionTally::new(&shape);
                let tallies = count.resume(root, blank, &mut progress, control).tallies;
                tallies
                    .into_iter()
                    .map(SolutionTally::into_counts)
                    .collect()
            };
            lock(&self.subtotals).enter(task, progress, gathered);
            if let Some(cache) = self.cache()
                && (done_before > 0.0 || started.elapsed() > WORTH_KEEPING)
            {
                let filling = lock(&self.subtotals).filling().clone();
                cache.save(&filling);
            }
        }
    }

    fn seconds_to_prepare(&self, root: &Node, control: &Control) -> Result<f64, Stopped> {
        let (shape, left) = (TableShape::of(root), 1.0 - lock(&self.subtotals).done());
        let seconds = match self.families() {
            Some(families) => seconds_to_count(root, &FamilyTally::new(families, &shape), control)?,
            None => seconds_to_count(root, &SolutionTally::new(&shape), control)?,
        };
        Ok(left * seconds)
    }

    /// As `walk_below`, for the selected solutions.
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
        let has_no_solution = |node: &Node| self.known(node) == Some(0);
        walk_below(
            roots,
            has_no_solution,
            after,
            direction,
            control,
            |solution| match families.is_first(solution) {
                true => listener(solution),
                false => ControlFlow::Continue(()),
            },
        )
    }

    /// All work begins here, and the first to come sets up the subtotals, from the cache if it can.
    fn root(&self) -> Option<&Node> {
        let set_up = || {
            let root = self.selection.root(&self.position)?;
            let earlier = self.cache().and_then(|cache| cache.load());
            *lock(&self.subtotals) = Subtotals::new(TableShape::of(&root), earlier);
            Some(root)
        };
        self.root.get_or_init(set_up).as_ref()
    }

    fn cache(&self) -> Option<Cache<'_>> {
        Some(Cache {
            folder: self.cache_folder.as_ref()?,
            position: &self.position,
            selection: self.selection,
        })
    }

    fn families(&self) -> Option<&Families> {
        self.selection
            .one_per_family
            .then(|| self.families.get_or_init(|| Families::of(&self.position)))
    }

    /// Whether the total is best had by filling the table: because each solution has to be looked
    /// at anyway, or because the table is what a cache keeps.
    fn counts_by_table(&self) -> bool {
        let Selection {
            one_per_family,
            turn,
            ..
        } = self.selection;
        self.cache_folder.is_some() || one_per_family && turn != TurnSymmetry::Any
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

    /// How many selected solutions have these queens in their first open rows, if that takes no work.
    pub fn known_below(&self, queens: &[Square]) -> Option<u128> {
        self.known_total()?;
        let below = |root: &Node| {
            queens
                .iter()
                .try_fold(root.clone(), |node, &queen| node.with_queen(queen))
        };
        let node = self.root().and_then(below);
        node.map_or(Some(0), |node| self.known(&node))
    }

    /// About how much of the work of `total` is done already, and will not be done again.
    pub fn share_counted(&self) -> f64 {
        if self.counts_by_table() {
            lock(&self.subtotals).done()
        } else {
            0.0
        }
    }

    /// The total, if that takes no work.
    pub fn known_total(&self) -> Option<u128> {
        lock(&self.subtotals).below(&[])
    }

    fn sample_total(&self, root: &Node, effort: usize, control: &Control) -> Result<f64, Stopped> {
        let sample = TreeSample::below(root, effort, &mut Random::new(0), control)?;
        Ok(self.families().map_or(sample.solutions, |families| {
            sample.sum(|solution| families.share_of(solution))
        }))
    }
}
