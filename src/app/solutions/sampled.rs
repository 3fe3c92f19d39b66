//! Where numbering is out of reach: distinct solutions from the quick solver, in no order.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::source::Length;
use crate::{
    board::Solution,
    catalogue::{Catalogue, Turn},
    search::{complete, estimate::Estimate},
    work::{Job, Priority, Workers},
};

pub const MOST_SAMPLES: usize = 1000;
const PATIENCE: Duration = Duration::from_millis(60);

pub struct Sampled {
    catalogue: Arc<Catalogue>,
    pub estimate: Option<Estimate>,
    estimating: Option<Job<Estimate>>,
    /// Finds all the solutions, if there are so few that they can be numbered after all.
    listing: Option<Job<Option<Vec<Solution>>>>,
    sampling: Option<Job<Vec<Solution>>>,
    solutions: Vec<Solution>,
    seeds_used: usize,
    is_whole: bool,
}

impl Sampled {
    pub fn new(catalogue: Arc<Catalogue>, wanted: Option<Solution>, workers: &Workers) -> Self {
        let (for_estimate, position) = (catalogue.clone(), catalogue.position().clone());
        let list = move |control: &_| {
            Ok(Some(complete::up_to(&position, MOST_SAMPLES + 1, control)?)
                .filter(|all| all.len() <= MOST_SAMPLES))
        };
        Self {
            estimating: Some(workers.spawn(Priority::Background, move |control| {
                for_estimate.estimate(control)
            })),
            listing: Some(workers.spawn(Priority::Background, list)),
            // Chance does not turn up symmetric solutions.
            seeds_used: if catalogue.selection().turn != Turn::Any {
                usize::MAX
            } else {
                0
            },
            catalogue,
            estimate: None,
            sampling: None,
            solutions: Vec::from_iter(wanted),
            is_whole: false,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub fn get(&self, number: u128) -> Option<&Solution> {
        self.solutions
            .get(usize::try_from(number).ok()?.checked_sub(1)?)
    }

    fn has_ended(&self) -> bool {
        self.is_whole || self.solutions.len() >= MOST_SAMPLES || self.seeds_used > 8 * MOST_SAMPLES
    }

    pub fn length(&self) -> Length {
        let held = self.solutions.len() as u128;
        if self.has_ended() && self.listing.is_none() {
            Length::Exactly(held)
        } else {
            Length::AtLeast(held)
        }
    }

    fn add(&mut self, solution: Solution) {
        let Some(solution) = self
            .catalogue
            .selection()
            .stand_in(solution, self.catalogue.position())
        else {
            return;
        };
        if self.solutions.len() < MOST_SAMPLES && !self.solutions.contains(&solution) {
            self.solutions.push(solution);
        }
    }

    /// Gives the new number of the first sample, if all solutions have turned out to be listable.
    pub fn update(&mut self, wanted: u128, workers: &Workers) -> Option<u128> {
        self.estimate = Job::finish(&mut self.estimating)
            .and_then(Result::ok)
            .or(self.estimate);
        if let Some(Ok(Some(all))) = Job::finish(&mut self.listing) {
            let first = self.solutions.drain(..).next();
            all.into_iter().for_each(|solution| self.add(solution));
            self.solutions.sort();
            (self.is_whole, self.sampling) = (true, None);
            return Some(
                first
                    .and_then(|first| self.solutions.binary_search(&first).ok())
                    .unwrap_or(0) as u128
                    + 1,
            );
        }
        match Job::finish(&mut self.sampling) {
            Some(Ok(samples)) if !samples.is_empty() => {
                self.seeds_used += samples.len();
                samples.into_iter().for_each(|sample| self.add(sample));
            }
            Some(_) => self.seeds_used = usize::MAX,
            None => {}
        }
        if self.sampling.is_none() && !self.has_ended() && (self.solutions.len() as u128) < wanted {
            let (position, first_seed) =
                (self.catalogue.position().clone(), self.seeds_used as u64);
            self.sampling = Some(workers.spawn(Priority::Pressing, move |control| {
                let (mut samples, began) = (Vec::new(), Instant::now());
                while samples.len() < 24 && began.elapsed() < PATIENCE || samples.is_empty() {
                    let Some(sample) =
                        complete::sample(&position, first_seed + samples.len() as u64, control)?
                    else {
                        break;
                    };
                    samples.push(sample);
                }
                Ok(samples)
            }));
        }
        None
    }
}
