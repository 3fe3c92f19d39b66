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
const GLANCE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Total {
    Unknown,
    Estimated(Estimate),
    Counting {
        fraction: f64,
        seconds_left: Option<f64>,
    },
    Known(u128),
}

impl Total {
    pub fn known(self) -> Option<u128> {
        match self {
            Self::Known(total) => Some(total),
            Self::Unknown | Self::Estimated(_) | Self::Counting { .. } => None,
        }
    }
}

enum Stage {
    /// Gives an estimate, or the total itself.
    Surveying(Job<Total>),
    Counting {
        estimate: Estimate,
        /// The share of the work that was done before this job.
        head_start: f64,
        job: Job<u128>,
    },
    /// Fills the table that makes any jump quick.
    Preparing(u128, Job<()>),
    Resting(Total),
}

/// Shared by all who browse one catalogue.
pub struct Count {
    catalogue: Arc<Catalogue>,
    workers: Workers,
    stage: RefCell<Stage>,
}

impl Count {
    pub fn new(catalogue: Arc<Catalogue>, workers: Workers) -> Self {
        let surveyed = catalogue.clone();
        let survey = workers.spawn(Priority::Background, move |control| {
            survey(&surveyed, control)
        });
        Self {
            catalogue,
            workers,
            stage: RefCell::new(Stage::Surveying(survey)),
        }
    }

    pub fn catalogue(&self) -> &Arc<Catalogue> {
        &self.catalogue
    }

    pub fn total(&self) -> Total {
        match &*self.stage.borrow() {
            Stage::Surveying(_) => Total::Unknown,
            Stage::Counting {
                head_start, job, ..
            } => Total::Counting {
                fraction: head_start + (1.0 - head_start) * job.fraction(),
                seconds_left: job.seconds_left(),
            },
            Stage::Preparing(total, _) => Total::Known(*total),
            Stage::Resting(total) => *total,
        }
    }

    pub fn poll(&self) {
        let next = match &*self.stage.borrow() {
            Stage::Surveying(job) => job.poll().map(|total| match total {
                Ok(Total::Known(total)) => self.preparing(total),
                Ok(Total::Estimated(estimate)) if estimate.seconds <= UNASKED_SECONDS => {
                    self.counting(estimate)
                }
                other => Stage::Resting(other.unwrap_or(Total::Unknown)),
            }),
            Stage::Counting { estimate, job, .. } => job.poll().map(|total| match total {
                Ok(total) => self.preparing(total),
                Err(_) => Stage::Resting(Total::Estimated(*estimate)),
            }),
            Stage::Preparing(total, job) => {
                job.poll().map(|_| Stage::Resting(Total::Known(*total)))
            }
            Stage::Resting(_) => None,
        };
        if let Some(next) = next {
            self.stage.replace(next);
        }
    }

    pub fn start(&self) {
        if let Total::Estimated(estimate) = self.total() {
            self.stage.replace(self.counting(estimate));
        }
    }

    pub fn cancel(&self) {
        let total = match &*self.stage.borrow() {
            // A cached count goes on where it stopped, and its own pace tells best what is left.
            Stage::Counting { estimate, job, .. } => Total::Estimated(Estimate {
                seconds: job.seconds_left().unwrap_or(estimate.seconds),
                ..*estimate
            }),
            Stage::Preparing(total, _) => Total::Known(*total),
            Stage::Surveying(_) | Stage::Resting(_) => return,
        };
        self.stage.replace(Stage::Resting(total));
    }

    /// Takes a total that was found another way, as by walking to the end.
    pub fn learn(&self, total: u128) {
        if self.total().known().is_none() {
            self.stage.replace(Stage::Resting(Total::Known(total)));
        }
    }

    fn counting(&self, estimate: Estimate) -> Stage {
        let catalogue = self.catalogue.clone();
        let count = move |control: &Control| catalogue.total(control);
        Stage::Counting {
            estimate,
            head_start: self.catalogue.share_counted(),
            job: self.workers.spawn(Priority::Background, count),
        }
    }

    fn preparing(&self, total: u128) -> Stage {
        let catalogue = self.catalogue.clone();
        let prepare = move |control: &Control| catalogue.prepare(control);
        Stage::Preparing(total, self.workers.spawn(Priority::Background, prepare))
    }
}

fn survey(catalogue: &Catalogue, control: &Control) -> Result<Total, Stopped> {
    match control.for_at_most(GLANCE, |control| catalogue.total(control))? {
        Some(total) => Ok(Total::Known(total)),
        None => catalogue.estimate(control).map(Total::Estimated),
    }
}
