//! What a count adds up, and how its threads keep the books.

use std::{mem, sync::Mutex, time::Instant};

use super::{bookmark::FinishedWork, node::Node, symmetries::Symmetries, terms::Count};
use crate::{
    board::Square,
    work::{Control, Stopped, lock},
};

/// How much a tally needs to see of a solution. The less, the quicker the count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TallyDetail {
    /// Every solution counts, whatever its queens.
    Nothing,
    /// Every solution counts, and one word tells enough: the sum of its queens' digests.
    Digest,
    Queens,
}

/// Something gathered from solutions, which arrive in no particular order. Each thread has a clone.
pub trait Tally: Clone + Send + Sync {
    const SIGHT: TallyDetail;

    /// Takes a solution that stands for these images of it. Returns how many of them count.
    fn add(&mut self, columns: &[u8], images: Symmetries) -> u64;

    /// Only for `TallyDetail::Digest`.
    fn digest(&self, _queen: Square) -> u64 {
        0
    }

    /// What `add` does, for solutions that are known by their digests.
    fn add_digests(&mut self, _solutions: &[u64], _images: Symmetries) {}
}

/// The number of solutions and nothing else.
#[derive(Clone, Copy)]
pub struct Total;

impl Tally for Total {
    const SIGHT: TallyDetail = TallyDetail::Nothing;

    fn add(&mut self, _: &[u8], images: Symmetries) -> u64 {
        images.count()
    }
}

/// The running sums of one count.
pub struct SharedTotals<'a> {
    control: &'a Control,
    count: &'a Count,
    started: Instant,
    /// Solutions found, and the share of the work done.
    sums: Mutex<(u128, f64)>,
}

impl<'a> SharedTotals<'a> {
    pub fn new(control: &'a Control, count: &'a Count) -> Self {
        Self {
            control,
            count,
            started: Instant::now(),
            sums: Mutex::default(),
        }
    }

    pub fn found(&self) -> u128 {
        lock(&self.sums).0
    }

    /// The share of the work that is done.
    pub fn done(&self) -> f64 {
        lock(&self.sums).1.min(1.0)
    }

    /// Fails once the limit is reached, which unwinds the count as a cancel does.
    pub fn enter(&self, found: u64, done: f64) -> Result<(), Stopped> {
        let mut sums = lock(&self.sums);
        *sums = (sums.0 + u128::from(found), sums.1 + done);
        let stage = &self.count.stage;
        self.control
            .report(stage.start + (stage.end - stage.start) * sums.1.min(1.0));
        if sums.0 < self.count.limit {
            Ok(())
        } else {
            Err(Stopped)
        }
    }
}

/// One thread's side of a count: what it has found and done since it last told the ledger.
pub struct ThreadTally<'a, T> {
    ledger: &'a SharedTotals<'a>,
    pub tally: T,
    found: u64,
    done: f64,
    /// A rough guess at the time since the control was last checked.
    nanoseconds: usize,
    /// How far `backtrack` had come when it was stopped.
    pub stopped_at: FinishedWork,
}

impl<'a, T: Tally> ThreadTally<'a, T> {
    pub fn new(ledger: &'a SharedTotals<'a>, tally: T) -> Self {
        Self {
            ledger,
            tally,
            found: 0,
            done: 0.0,
            nanoseconds: 0,
            stopped_at: FinishedWork::Untouched,
        }
    }

    /// Notes solutions that count, and a share of the whole count that is done.
    pub fn advance(&mut self, found: u64, share: f64) {
        self.found += found;
        self.done += share;
    }

    /// Notes about so many nanoseconds of work, and every half millisecond reports and checks.
    #[inline(always)]
    pub fn spend(&mut self, nanoseconds: usize) -> Result<(), Stopped> {
        self.nanoseconds += nanoseconds;
        if self.nanoseconds < 500_000 && u128::from(self.found) < self.ledger.count.limit {
            return Ok(());
        }
        self.nanoseconds = 0;
        self.settle()?;
        if self.ledger.started.elapsed() > self.ledger.count.stint {
            return Err(Stopped);
        }
        self.ledger.control.check()
    }

    pub fn settle(&mut self) -> Result<(), Stopped> {
        self.ledger
            .enter(mem::take(&mut self.found), mem::take(&mut self.done))
    }

    /// Finds the solutions below a node one by one, always branching on the tightest line.
    pub fn backtrack(
        &mut self,
        node: &Node,
        spares: &mut [Node],
        images: Symmetries,
        share: f64,
    ) -> Result<(), Stopped> {
        let (Some(choice), Some((child, spares))) = (node.tightest(), spares.split_first_mut())
        else {
            let found = self.tally.add(node.columns(), images);
            self.advance(found, share);
            return Ok(());
        };
        let share = share / choice.options() as f64;
        for (index, square) in choice.squares().enumerate() {
            let outcome = self.spend(10 + 5 * node.open().len()).and_then(|()| {
                if node.place(square, child) {
                    return self.backtrack(child, spares, images, share);
                }
                self.advance(0, share);
                Ok(())
            });
            if outcome.is_err() {
                self.stop_within(index, choice.options());
                return outcome;
            }
        }
        Ok(())
    }

    /// Makes `stopped_at`, which speaks of one of so many children, speak of their parent.
    #[cold]
    fn stop_within(&mut self, child: usize, children: usize) {
        let within = mem::take(&mut self.stopped_at);
        let marks = self.stopped_at.divided(children);
        marks[..child].fill(FinishedWork::Finished);
        marks[child] = within;
    }
}
