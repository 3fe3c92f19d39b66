//! What a count adds up, and how its threads keep the books.

use std::{mem, ops::Range, sync::Mutex};

use super::{flips::Flips, node::Node};
use crate::work::{Control, Stopped, lock};

/// Something gathered from solutions, which arrive in no particular order. Each thread has a clone.
pub trait Tally: Clone + Send + Sync {
    /// False if every solution counts whatever its queens, which spares finding them out.
    const SEES_QUEENS: bool = true;

    /// Whether `add` reads that row's column. Those that it does not read may be wrong.
    fn looks_at(&self, _row: usize) -> bool {
        true
    }

    /// Takes a solution that stands for its images under these flips. Returns how many of them count.
    fn add(&mut self, columns: &[u8], images: Flips) -> u64;
}

/// The number of solutions and nothing else.
#[derive(Clone, Copy)]
pub struct Total;

impl Tally for Total {
    const SEES_QUEENS: bool = false;

    fn add(&mut self, _: &[u8], images: Flips) -> u64 {
        images.count()
    }
}

/// The running sums of one count.
pub struct Ledger<'a> {
    control: &'a Control,
    limit: u128,
    /// The stretch of the control's progress that this count fills.
    stage: Range<f64>,
    /// Solutions found, and the share of the work done.
    sums: Mutex<(u128, f64)>,
}

impl<'a> Ledger<'a> {
    pub fn new(control: &'a Control, limit: u128, stage: Range<f64>) -> Self {
        Self {
            control,
            limit,
            stage,
            sums: Mutex::default(),
        }
    }

    pub fn found(&self) -> u128 {
        lock(&self.sums).0
    }

    /// Fails once the limit is reached, which unwinds the count as a cancel does.
    pub fn enter(&self, found: u64, done: f64) -> Result<(), Stopped> {
        let mut sums = lock(&self.sums);
        *sums = (sums.0 + u128::from(found), sums.1 + done);
        self.control
            .report(self.stage.start + (self.stage.end - self.stage.start) * sums.1.min(1.0));
        if sums.0 < self.limit {
            Ok(())
        } else {
            Err(Stopped)
        }
    }
}

/// One thread's side of a count: what it has found and done since it last told the ledger.
pub struct Worker<'a, T> {
    ledger: &'a Ledger<'a>,
    pub tally: T,
    found: u64,
    done: f64,
    /// A rough guess at the time since the control was last checked.
    nanoseconds: usize,
}

impl<'a, T: Tally> Worker<'a, T> {
    pub fn new(ledger: &'a Ledger<'a>, tally: T) -> Self {
        Self {
            ledger,
            tally,
            found: 0,
            done: 0.0,
            nanoseconds: 0,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, columns: &[u8], images: Flips) -> Result<(), Stopped> {
        self.found += self.tally.add(columns, images);
        if u128::from(self.found) >= self.ledger.limit {
            self.settle()
        } else {
            self.spend(40)
        }
    }

    /// For tallies that do not look at the queens.
    pub fn add_unseen(&mut self, solutions: u64, images: Flips) {
        self.found += solutions * images.count();
    }

    /// Notes that a share of the whole count is done.
    pub fn advance(&mut self, share: f64) {
        self.done += share;
    }

    /// Notes about so many nanoseconds of work, and every half millisecond reports and checks.
    #[inline(always)]
    pub fn spend(&mut self, nanoseconds: usize) -> Result<(), Stopped> {
        self.nanoseconds += nanoseconds;
        if self.nanoseconds < 500_000 {
            return Ok(());
        }
        self.nanoseconds = 0;
        self.settle()?;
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
        images: Flips,
        share: f64,
    ) -> Result<(), Stopped> {
        let (Some(choice), Some((child, spares))) = (node.tightest(), spares.split_first_mut())
        else {
            self.advance(share);
            return self.add(node.columns(), images);
        };
        let share = share / choice.options() as f64;
        for square in choice.squares() {
            self.spend(10 + 5 * node.open().len())?;
            if node.place(square, child) {
                self.backtrack(child, spares, images, share)?;
            } else {
                self.advance(share);
            }
        }
        Ok(())
    }
}
