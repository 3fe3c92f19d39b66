//! Carries out the plan on all threads, for the whole count or for one part of it.

use std::{iter, mem, sync::Mutex};

use rayon::prelude::*;

use super::{
    bookmark::FinishedWork,
    case::SymmetricCase,
    join::{DiagonalLayout, Join, Split, SplitTask},
    node::Node,
    plan::CountMethod,
    symmetries::Symmetries,
    tally::{SharedTotals, Tally, TallyDetail, ThreadTally},
    terms::Count,
};
use crate::{
    random::Random,
    work::{Stopped, lock},
};

/// So few solutions are found one by one sooner than tables are built or threads woken.
const FEW_SOLUTIONS: u128 = 2000;
/// A tree of so few open rows is not worth sharing out.
const FEW_ROWS: usize = 10;
/// Labelled lists take megabytes on each thread, which only so many splits repay.
const SPLITS_PER_THREAD: usize = 1024;
/// Into about how many pieces a tree is cut for the threads, and for each part.
const PIECES: f64 = 4096.0;

/// Where a subtree stands in the whole.
#[derive(Clone, Copy)]
struct WorkShare {
    /// The subtree's share of this part's work, at a guess.
    share: f64,
    /// A hash of the path from the root.
    label: u64,
    /// Whether it is this part's alone. Until then every part descends into it.
    is_own: bool,
}

impl WorkShare {
    /// The child with that index, which has that fraction of the work.
    fn child(self, index: usize, fraction: f64) -> Self {
        let label = Random::new(self.label.wrapping_add(index as u64)).next_u64();
        Self {
            share: self.share * fraction,
            label,
            ..self
        }
    }
}

pub struct CountRun<'a, T> {
    count: &'a Count,
    ledger: &'a SharedTotals<'a>,
    blank: T,
    idle: Mutex<Vec<ThreadTally<'a, T>>>,
}

impl<'a, T: Tally> CountRun<'a, T> {
    pub fn new(count: &'a Count, blank: T, ledger: &'a SharedTotals<'a>) -> Self {
        Self {
            count,
            ledger,
            blank,
            idle: Mutex::default(),
        }
    }

    pub fn start(&self, root: &Node, mark: &mut FinishedWork) -> Result<(), Stopped> {
        let whole = WorkShare {
            share: 1.0,
            label: 0,
            is_own: self.count.part.parts() == 1,
        };
        self.visit(whole, mark, |piece, mark| {
            if self.count.limit <= FEW_SOLUTIONS && piece.is_own {
                self.backtrack_alone(root, Symmetries::IDENTITY, piece, mark)
            } else if self.count.uses_symmetry {
                self.case(&SymmetricCase::new(root.clone()), piece, mark)
            } else {
                self.case(&SymmetricCase::plain(root.clone()), piece, mark)
            }
        })
    }

    pub fn into_tallies(self) -> Vec<T> {
        lock(&self.idle)
            .drain(..)
            .map(|worker| worker.tally)
            .collect()
    }

    /// Does the work of a piece, unless it is another part's or is finished.
    fn visit(
        &self,
        piece: WorkShare,
        mark: &mut FinishedWork,
        work: impl FnOnce(WorkShare, &mut FinishedWork) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        match self.claim_if_small(piece) {
            Some(piece) if *mark == FinishedWork::Finished => self.ledger.enter(0, piece.share)?,
            Some(piece) => work(piece, mark)?,
            None => {}
        }
        *mark = FinishedWork::Finished;
        Ok(())
    }

    /// Cases run one after another, each on all threads, so that one set of tables exists at a time.
    fn case(
        &self,
        case: &SymmetricCase,
        piece: WorkShare,
        mark: &mut FinishedWork,
    ) -> Result<(), Stopped> {
        match case.method(self.count.joined_rows) {
            CountMethod::Join(layout) if const { matches!(T::SIGHT, TallyDetail::Nothing) } => {
                self.join::<false>(case, &layout, piece, mark)
            }
            CountMethod::Join(layout) => self.join::<true>(case, &layout, piece, mark),
            CountMethod::Backtrack => self.backtrack(&case.node, case.images, piece, mark, PIECES),
            CountMethod::Divide(mut openings) => {
                // Out of order, so that the pace so far says something of the rest.
                Random::new(piece.label).shuffle(&mut openings);
                self.with_worker(|worker| worker.spend(1000 * case.node.open().len()))?;
                let weight: f64 = openings.iter().map(|opening| opening.weight).sum();
                for (index, mark) in mark.divided(openings.len()).iter_mut().enumerate() {
                    let opening = openings[index];
                    let piece = piece.child(index, opening.weight / weight);
                    self.visit(piece, mark, |piece, mark| match case.after(opening) {
                        Some(case) => self.case(&case, piece, mark),
                        None => self.ledger.enter(0, piece.share),
                    })?;
                }
                Ok(())
            }
        }
    }

    /// Each thread takes a run of splits at a time.
    fn join<const LABELLED: bool>(
        &self,
        case: &SymmetricCase,
        layout: &DiagonalLayout,
        piece: WorkShare,
        mark: &mut FinishedWork,
    ) -> Result<(), Stopped> {
        let mut runs = Split::runs(layout.rows(), case.symmetry);
        if !piece.is_own {
            let mut labels = piece.label / 2..;
            for run in &mut runs {
                run.retain(|_| {
                    labels
                        .next()
                        .is_some_and(|label| self.count.part.owns(label))
                });
            }
        }
        runs.retain(|run| !run.is_empty());
        let splits = runs.iter().map(Vec::len).sum::<usize>().max(1);
        let share = piece.share / splits as f64;
        let most_threads = if LABELLED {
            splits.div_ceil(SPLITS_PER_THREAD)
        } else {
            runs.len()
        };
        let marks = mark.divided(runs.len());
        let queue = Mutex::new(iter::zip(SplitTask::<LABELLED>::sharing(runs), marks));
        let next = || lock(&queue).next();
        let join = Join::new(case, layout, self.count.simd, &self.blank);
        (0..rayon::current_num_threads().min(most_threads))
            .into_par_iter()
            .try_for_each(|_| {
                let mut scratch = None;
                self.with_worker(|worker| {
                    while let Some((run, mark)) = next() {
                        let marks = mark.divided(run.len());
                        for (task, mark) in iter::zip(run, marks) {
                            if *mark != FinishedWork::Finished {
                                let scratch =
                                    scratch.get_or_insert_with(|| join.scratch(&self.blank));
                                worker.spend(scratch.effort())?;
                                let found = join.run(&task, scratch, &mut worker.tally);
                                worker.advance(found, 0.0);
                                *mark = FinishedWork::Finished;
                            }
                            worker.advance(0, share);
                        }
                        *mark = FinishedWork::Finished;
                    }
                    Ok(())
                })
            })
    }

    /// Cuts the tree into about so many pieces, for any thread to take.
    fn backtrack(
        &self,
        node: &Node,
        images: Symmetries,
        mut piece: WorkShare,
        mark: &mut FinishedWork,
        pieces: f64,
    ) -> Result<(), Stopped> {
        let is_worth_cutting = node.open().len() > FEW_ROWS && (pieces > 1.0 || !piece.is_own);
        if !is_worth_cutting {
            match self.claim(piece) {
                Some(own) => piece = own,
                None => return Ok(()),
            }
        }
        // A tree that is begun falls into what is finished and what is not.
        let is_cut = is_worth_cutting || *mark != FinishedWork::Untouched;
        let Some(choice) = node.tightest().filter(|_| is_cut) else {
            return self.backtrack_alone(node, images, piece, mark);
        };
        self.with_worker(|worker| worker.spend(1000))?;
        let squares: Vec<_> = choice.squares().collect();
        let fraction = 1.0 / squares.len() as f64;
        let marks = mark.divided(squares.len()).par_iter_mut();
        marks.enumerate().try_for_each(|(index, mark)| {
            self.visit(piece.child(index, fraction), mark, |piece, mark| match node
                .with_queen(squares[index])
            {
                Some(child) => self.backtrack(&child, images, piece, mark, pieces * fraction),
                None => self.ledger.enter(0, piece.share),
            })
        })
    }

    fn backtrack_alone(
        &self,
        node: &Node,
        images: Symmetries,
        piece: WorkShare,
        mark: &mut FinishedWork,
    ) -> Result<(), Stopped> {
        self.with_worker(|worker| {
            worker
                .backtrack(node, &mut node.spares(), images, piece.share)
                .inspect_err(|Stopped| *mark = mem::take(&mut worker.stopped_at))
        })
    }

    /// Settles whose piece it is: `None` if another part's.
    fn claim(&self, piece: WorkShare) -> Option<WorkShare> {
        let part = self.count.part;
        match piece.is_own {
            true => Some(piece),
            false => part.owns(piece.label).then_some(WorkShare {
                share: piece.share * part.parts() as f64,
                is_own: true,
                ..piece
            }),
        }
    }

    fn claim_if_small(&self, piece: WorkShare) -> Option<WorkShare> {
        if piece.share * PIECES * self.count.part.parts() as f64 <= 1.0 {
            self.claim(piece)
        } else {
            Some(piece)
        }
    }

    /// Lends a worker to work that stays on this thread, so that there are no more workers than threads.
    fn with_worker(
        &self,
        work: impl FnOnce(&mut ThreadTally<'a, T>) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let idle = lock(&self.idle).pop();
        let mut worker = idle.unwrap_or_else(|| ThreadTally::new(self.ledger, self.blank.clone()));
        let outcome = work(&mut worker);
        let settled = worker.settle();
        lock(&self.idle).push(worker);
        outcome.and(settled)
    }
}
