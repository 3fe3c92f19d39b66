//! Where numbering is out of reach: distinct solutions from the quick solver, in no order.

use std::time::Instant;

use super::{
    BATCH_TIME, Filter,
    catalogue_cache::CatalogueCache,
    place::{Place, PlaceCount},
};
use crate::{
    board::Solution,
    catalogue::sample,
    search::{complete, estimate::Estimate},
    work::{Control, Job, Priority, Stopped, Workers},
};

pub const MAX_SAMPLES: usize = 1000;
/// After so many samples in a row that were seen before, no more are looked for.
const MAX_REPEATS: usize = 200;

/// Solutions from the quick solver, for a board that is too large to number.
pub struct SampledSolutions {
    filter: Filter,
    pub samples: Vec<Solution>,
    pub estimate: Option<Estimate>,
    estimating: Option<Job<Estimate>>,
    /// Finds all the solutions, if there are so few that they can be numbered after all.
    listing: Option<Job<Option<Vec<Solution>>>>,
    sampling: Option<Job<Vec<Solution>>>,
    next_seed: u64,
    repeats: usize,
}

impl SampledSolutions {
    pub fn new(filter: Filter, catalogues: &CatalogueCache) -> Self {
        let (catalogue, listed) = (catalogues.catalogue(&filter), filter.clone());
        let estimate =
            move |control: &Control| catalogue.sharpen(catalogue.estimate(control)?, control);
        let list = move |control: &Control| {
            let mut all = complete::up_to(&listed.position, MAX_SAMPLES + 1, control)?;
            let is_whole = all.len() <= MAX_SAMPLES;
            all.retain(|solution| listed.holds(solution));
            all.sort();
            Ok(is_whole.then_some(all))
        };
        Self {
            filter,
            samples: Vec::new(),
            estimate: None,
            estimating: Some(catalogues.workers().spawn(Priority::Background, estimate)),
            listing: Some(catalogues.workers().spawn(Priority::Background, list)),
            sampling: None,
            next_seed: 0,
            repeats: 0,
        }
    }

    fn has_ended(&self) -> bool {
        self.samples.len() >= MAX_SAMPLES || self.repeats >= MAX_REPEATS
    }

    pub fn length(&self) -> PlaceCount {
        let cached = self.samples.len() as u128;
        if self.has_ended() {
            PlaceCount::Exactly(cached)
        } else {
            PlaceCount::AtLeast(cached)
        }
    }

    /// The solution's place, which is at the end if it is new.
    pub fn add(&mut self, solution: Solution) -> Place {
        let slot = self.samples.iter().position(|cached| *cached == solution);
        if slot.is_none() {
            self.samples.push(solution);
        }
        Place::at(slot.unwrap_or(self.samples.len() - 1) as i128)
    }

    /// Takes in what the jobs have found. Gives every solution, in order, once all are known.
    pub fn receive(&mut self) -> Option<Vec<Solution>> {
        if let Some(Ok(estimate)) = Job::finish(&mut self.estimating) {
            self.estimate = Some(estimate);
        }
        match Job::finish(&mut self.sampling) {
            Some(Ok(batch)) if batch.is_empty() => return Some(batch),
            Some(Ok(batch)) => {
                for solution in batch {
                    let cached = self.samples.len();
                    self.add(solution);
                    self.next_seed += 1;
                    self.repeats = if self.samples.len() > cached {
                        0
                    } else {
                        self.repeats + 1
                    };
                }
            }
            Some(Err(_)) => self.repeats = MAX_REPEATS,
            None => {}
        }
        Job::finish(&mut self.listing)?.ok()?
    }

    pub fn fetch(&mut self, chosen: Option<Place>, in_view: &[Place], workers: &Workers) {
        let furthest = chosen.iter().chain(in_view.last());
        let wanted = furthest.filter_map(|place| place.number()).max();
        let wanted = wanted.unwrap_or(0).min(MAX_SAMPLES as u128) as u64;
        let lacking = wanted.saturating_sub(self.samples.len() as u64);
        if lacking == 0 || self.sampling.is_some() || self.has_ended() {
            return;
        }
        let (filter, seeds) = (
            self.filter.clone(),
            self.next_seed..self.next_seed + lacking,
        );
        let job = workers.spawn(Priority::Foreground, move |control| {
            batch(&filter, seeds, control)
        });
        self.sampling = Some(job);
    }
}

/// Samples for the first few of the seeds. It is empty only if there is no solution.
fn batch(
    filter: &Filter,
    seeds: impl Iterator<Item = u64>,
    control: &Control,
) -> Result<Vec<Solution>, Stopped> {
    let (mut samples, began) = (Vec::new(), Instant::now());
    for seed in seeds {
        samples.extend(sample(&filter.position, filter.selection, seed, control)?);
        if samples.is_empty() || began.elapsed() > BATCH_TIME {
            break;
        }
    }
    Ok(samples)
}
