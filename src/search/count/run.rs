//! Carries out the plan on all threads, for the whole count or for one part of it.

use std::sync::{
    Mutex,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use rayon::prelude::*;

use super::{
    Count,
    flips::Flips,
    join::{self, Join, Layout, Scratch},
    node::Node,
    plan::{Case, Method},
    tally::{Ledger, Tally, Worker},
};
use crate::{
    random::Random,
    work::{Control, Stopped, lock},
};

/// So few solutions are found one by one sooner than tables are built or threads woken.
const FEW_SOLUTIONS: u128 = 2000;
/// A tree of so few open rows is not worth sharing out.
const FEW_ROWS: usize = 10;
/// Into about how many pieces a tree is cut for the threads, and for each part.
const PIECES: f64 = 4096.0;

/// Where a subtree stands in the whole.
#[derive(Clone, Copy)]
struct Piece {
    /// Of this part's work, on the guess that siblings are alike.
    share: f64,
    /// A hash of the path from the root.
    label: u64,
    /// Whether it is this part's alone. Until then every part descends into it.
    is_own: bool,
}

impl Piece {
    fn child(self, index: usize, siblings: usize) -> Self {
        let label = Random::new(self.label.wrapping_add(index as u64)).next_u64();
        Self {
            share: self.share / siblings as f64,
            label,
            ..self
        }
    }
}

pub struct Run<'a, T> {
    count: &'a Count,
    control: &'a Control,
    ledger: &'a Ledger<'a>,
    blank: T,
    idle: Mutex<Vec<Worker<'a, T>>>,
}

impl<'a, T: Tally> Run<'a, T> {
    pub fn new(count: &'a Count, blank: T, ledger: &'a Ledger<'a>, control: &'a Control) -> Self {
        Self {
            count,
            control,
            ledger,
            blank,
            idle: Mutex::default(),
        }
    }

    pub fn start(&self, root: &Node) -> Result<(), Stopped> {
        let whole = Piece {
            share: 1.0,
            label: 0,
            is_own: self.count.part.parts() == 1,
        };
        if self.count.limit <= FEW_SOLUTIONS && whole.is_own {
            self.backtrack_alone(root, Flips::IDENTITY, whole)
        } else {
            self.case(&Case::new(root.clone()), whole)
        }
    }

    pub fn into_tallies(self) -> Vec<T> {
        lock(&self.idle)
            .drain(..)
            .map(|worker| worker.tally)
            .collect()
    }

    /// Cases run one after another, each on all threads, so that one set of tables exists at a time.
    fn case(&self, case: &Case, piece: Piece) -> Result<(), Stopped> {
        match case.method(self.count.joined_rows) {
            Method::Join(layout) if T::SEES_QUEENS => self.join::<true>(case, &layout, piece),
            Method::Join(layout) => self.join::<false>(case, &layout, piece),
            Method::Backtrack => self.backtrack(&case.node, case.images, piece, PIECES),
            Method::Divide(mut openings) => {
                // Out of order, so that the pace so far says something of the rest.
                Random::new(piece.label).shuffle(&mut openings);
                self.with_worker(|worker| worker.spend(1000 * case.node.open().len()))?;
                for (index, &opening) in openings.iter().enumerate() {
                    let Some(piece) = self.claim_if_small(piece.child(index, openings.len()))
                    else {
                        continue;
                    };
                    match case.after(opening) {
                        Some(case) => self.case(&case, piece)?,
                        None => self.ledger.enter(0, piece.share)?,
                    }
                }
                Ok(())
            }
        }
    }

    fn join<const QUEENS: bool>(
        &self,
        case: &Case,
        layout: &Layout,
        piece: Piece,
    ) -> Result<(), Stopped> {
        let mut splits = join::splits(layout.rows(), case.symmetry, case.images);
        let mut labels = piece.label / 2..;
        splits.retain(|_| {
            piece.is_own
                || labels
                    .next()
                    .is_some_and(|label| self.count.part.owns(label))
        });
        let join = Join::<QUEENS>::new(&case.node, layout, self.count.simd, self.control)?;
        let next = AtomicUsize::new(0);
        (0..rayon::current_num_threads())
            .into_par_iter()
            .try_for_each(|_| {
                self.with_worker(|worker| {
                    let mut scratch = Scratch::default();
                    while let Some(&split) = splits.get(next.fetch_add(1, Relaxed)) {
                        join.run(split, &mut scratch, worker)?;
                        worker.advance(piece.share / splits.len() as f64);
                    }
                    Ok(())
                })
            })
    }

    /// Cuts the tree into about so many pieces, for any thread to take.
    fn backtrack(
        &self,
        node: &Node,
        images: Flips,
        piece: Piece,
        pieces: f64,
    ) -> Result<(), Stopped> {
        let worth_cutting = node.open().len() > FEW_ROWS && (pieces > 1.0 || !piece.is_own);
        let Some(choice) = node.tightest().filter(|_| worth_cutting) else {
            return self
                .claim(piece)
                .map_or(Ok(()), |piece| self.backtrack_alone(node, images, piece));
        };
        self.with_worker(|worker| worker.spend(1000))?;
        let squares: Vec<_> = choice.squares().collect();
        squares
            .par_iter()
            .enumerate()
            .try_for_each(|(index, &square)| {
                let Some(piece) = self.claim_if_small(piece.child(index, squares.len())) else {
                    return Ok(());
                };
                match node.with_queen(square) {
                    Some(child) => {
                        self.backtrack(&child, images, piece, pieces / squares.len() as f64)
                    }
                    None => self.ledger.enter(0, piece.share),
                }
            })
    }

    fn backtrack_alone(&self, node: &Node, images: Flips, piece: Piece) -> Result<(), Stopped> {
        self.with_worker(|worker| worker.backtrack(node, &mut node.spares(), images, piece.share))
    }

    /// Settles whose piece it is: `None` if another part's.
    fn claim(&self, piece: Piece) -> Option<Piece> {
        let part = self.count.part;
        match piece.is_own {
            true => Some(piece),
            false => part.owns(piece.label).then_some(Piece {
                share: piece.share * part.parts() as f64,
                is_own: true,
                ..piece
            }),
        }
    }

    fn claim_if_small(&self, piece: Piece) -> Option<Piece> {
        if piece.share * PIECES * self.count.part.parts() as f64 <= 1.0 {
            self.claim(piece)
        } else {
            Some(piece)
        }
    }

    /// Lends a worker to work that stays on this thread, so that there are no more workers than threads.
    fn with_worker(
        &self,
        work: impl FnOnce(&mut Worker<'a, T>) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let idle = lock(&self.idle).pop();
        let mut worker = idle.unwrap_or_else(|| Worker::new(self.ledger, self.blank.clone()));
        work(&mut worker)?;
        worker.settle()?;
        lock(&self.idle).push(worker);
        Ok(())
    }
}
