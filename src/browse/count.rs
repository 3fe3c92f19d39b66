//! How many solutions a catalogue has: estimated first, and counted if that is quick or asked for.

use std::{cell::RefCell, sync::Arc, time::Duration};

use crate::{
    catalogue::Catalogue,
    search::estimate::Estimate,
    work::{Control, Job, Priority, Stopped, Workers},
};

/// A count that is estimated to take longer waits to be asked for.
const UNASKED_SECONDS: f64 = 60.0;
/// A count this short is over before an estimate would be.
const QUICK_COUNT: Duration = Duration::from_millis(50);

/// What is known of the number of solutions that fit a filter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolutionCount {
    Unknown,
    Estimated(Estimate),
    Counting {
        fraction: f64,
        seconds_left: Option<f64>,
    },
    Known(u128),
}

impl SolutionCount {
    pub fn known(self) -> Option<u128> {
        match self {
            Self::Known(total) => Some(total),
            Self::Unknown | Self::Estimated(_) | Self::Counting { .. } => None,
        }
    }
}

/// The job that a count is running, if any.
enum CountState {
    /// Gives an estimate, or the total itself.
    Estimating(Job<SolutionCount>),
    Counting {
        estimate: Estimate,
        /// The share of the work that was done before this job.
        head_start: f64,
        job: Job<u128>,
    },
    /// Fills the table that makes any jump quick.
    Preparing(u128, Job<()>),
    Idle(SolutionCount),
}

/// The count of one catalogue, which all who browse it share.
pub struct SharedCount {
    catalogue: Arc<Catalogue>,
    workers: Workers,
    state: RefCell<CountState>,
}

impl SharedCount {
    pub fn new(catalogue: Arc<Catalogue>, workers: Workers) -> Self {
        let shared = catalogue.clone();
        let count_or_estimate = workers.spawn(Priority::Background, move |control| {
            count_or_estimate(&shared, control)
        });
        Self {
            catalogue,
            workers,
            state: RefCell::new(CountState::Estimating(count_or_estimate)),
        }
    }

    pub fn catalogue(&self) -> &Arc<Catalogue> {
        &self.catalogue
    }

    pub fn total(&self) -> SolutionCount {
        match &*self.state.borrow() {
            CountState::Estimating(_) => SolutionCount::Unknown,
            CountState::Counting {
                head_start, job, ..
            } => SolutionCount::Counting {
                fraction: head_start + (1.0 - head_start) * job.fraction(),
                seconds_left: job.seconds_left(),
            },
            CountState::Preparing(total, _) => SolutionCount::Known(*total),
            CountState::Idle(total) => *total,
        }
    }

    pub fn poll(&self) {
        let next = match &*self.state.borrow() {
            CountState::Estimating(job) => job.poll().map(|total| match total {
                Ok(SolutionCount::Known(total)) => self.preparing(total),
                Ok(SolutionCount::Estimated(estimate)) if estimate.seconds <= UNASKED_SECONDS => {
                    self.counting(estimate)
                }
                other => CountState::Idle(other.unwrap_or(SolutionCount::Unknown)),
            }),
            CountState::Counting { estimate, job, .. } => job.poll().map(|total| match total {
                Ok(total) => self.preparing(total),
                Err(_) => CountState::Idle(SolutionCount::Estimated(*estimate)),
            }),
            CountState::Preparing(total, job) => job
                .poll()
                .map(|_| CountState::Idle(SolutionCount::Known(*total))),
            CountState::Idle(_) => None,
        };
        if let Some(next) = next {
            self.state.replace(next);
        }
    }

    pub fn start(&self) {
        if let SolutionCount::Estimated(estimate) = self.total() {
            self.state.replace(self.counting(estimate));
        }
    }

    pub fn cancel(&self) {
        let total = match &*self.state.borrow() {
            // A cached count goes on where it stopped, and its own pace tells best what is left.
            CountState::Counting { estimate, job, .. } => SolutionCount::Estimated(Estimate {
                seconds: job.seconds_left().unwrap_or(estimate.seconds),
                ..*estimate
            }),
            CountState::Preparing(total, _) => SolutionCount::Known(*total),
            CountState::Estimating(_) | CountState::Idle(_) => return,
        };
        self.state.replace(CountState::Idle(total));
    }

    /// Takes a total that was found another way, as by walking to the end.
    pub fn set_total(&self, total: u128) {
        if self.total().known().is_none() {
            self.state
                .replace(CountState::Idle(SolutionCount::Known(total)));
        }
    }

    fn counting(&self, estimate: Estimate) -> CountState {
        let catalogue = self.catalogue.clone();
        let count = move |control: &Control| catalogue.total(control);
        CountState::Counting {
            estimate,
            head_start: self.catalogue.share_counted(),
            job: self.workers.spawn(Priority::Background, count),
        }
    }

    fn preparing(&self, total: u128) -> CountState {
        let catalogue = self.catalogue.clone();
        let prepare = move |control: &Control| catalogue.prepare(control);
        CountState::Preparing(total, self.workers.spawn(Priority::Background, prepare))
    }
}

fn count_or_estimate(catalogue: &Catalogue, control: &Control) -> Result<SolutionCount, Stopped> {
    match control.for_at_most(QUICK_COUNT, |control| catalogue.total(control))? {
        Some(total) => Ok(SolutionCount::Known(total)),
        None => {
            let mut estimate = catalogue.estimate(control)?;
            if estimate.seconds > UNASKED_SECONDS {
                estimate = catalogue.sharpen(estimate, control)?;
            }
            Ok(SolutionCount::Estimated(estimate))
        }
    }
}
