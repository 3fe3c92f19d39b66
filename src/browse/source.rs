//! The ways in which a browser gets solutions.

use std::sync::Arc;

use super::{
    Filter,
    catalogue_cache::CatalogueCache,
    count::SolutionCount,
    numbered::NumberedSolutions,
    place::{Place, PlaceCount},
    sampled::SampledSolutions,
};
use crate::{
    board::Solution,
    catalogue::{MOST_OPEN_ROWS, Pattern},
    work::{Job, Priority, Workers},
};

/// Where a browser gets its solutions from.
pub enum SolutionSource {
    Numbered(NumberedSolutions),
    Sampled(Box<SampledSolutions>),
    /// Looks for all the solutions that have a pattern, which are then listed.
    Searching(Job<Vec<Solution>>),
    /// Held whole, in number order.
    Listed(Arc<[Solution]>),
}

impl SolutionSource {
    pub fn new(filter: &Filter, catalogues: &CatalogueCache) -> Self {
        let queens = filter.position.queens().len();
        if filter.queens_to_pin() > 0 {
            Self::Listed(Arc::default())
        } else if filter.pattern != Pattern::Any {
            let filter = filter.clone();
            Self::Searching(
                catalogues
                    .workers()
                    .spawn(Priority::Background, move |control| {
                        let mut solutions = filter.pattern.solutions(&filter.position, control)?;
                        solutions
                            .retain(|solution| filter.selection.holds(solution, &filter.position));
                        Ok(solutions)
                    }),
            )
        } else if filter.size().get() <= MOST_OPEN_ROWS + queens {
            Self::Numbered(NumberedSolutions::new(catalogues.count(filter)))
        } else {
            Self::Sampled(Box::new(SampledSolutions::new(filter.clone(), catalogues)))
        }
    }

    pub fn get(&self, place: Place) -> Option<Solution> {
        match self {
            Self::Numbered(numbered) => numbered.get(place).cloned(),
            Self::Sampled(sampled) => sampled.samples.get(place.slot()?).cloned(),
            Self::Searching(_) => None,
            Self::Listed(solutions) => solutions.get(place.slot()?).cloned(),
        }
    }

    /// The solution's place, if that takes no search. A sample can be any solution.
    pub fn place_of(&mut self, solution: &Solution) -> Option<Place> {
        match self {
            Self::Numbered(numbered) => numbered.place_of(solution),
            Self::Sampled(sampled) => Some(sampled.add(solution.clone())),
            Self::Searching(_) => None,
            Self::Listed(solutions) => {
                let slot = solutions.binary_search(solution).ok()?;
                Some(Place::at(slot as i128))
            }
        }
    }

    /// How many places there are, as seen from the end that `place` counts from.
    pub fn length(&self, place: Place) -> PlaceCount {
        match self {
            Self::Numbered(numbered) => numbered.length(place),
            Self::Sampled(sampled) => sampled.length(),
            Self::Searching(_) => PlaceCount::AtLeast(0),
            Self::Listed(solutions) => PlaceCount::Exactly(solutions.len() as u128),
        }
    }

    pub fn total(&self) -> SolutionCount {
        match self {
            Self::Numbered(numbered) => numbered.count.total(),
            Self::Sampled(sampled) => sampled
                .estimate
                .map_or(SolutionCount::Unknown, SolutionCount::Estimated),
            Self::Searching(_) => SolutionCount::Unknown,
            Self::Listed(solutions) => SolutionCount::Known(solutions.len() as u128),
        }
    }

    /// Takes in what the jobs have found, and tells whether that gave the solutions new places.
    pub fn receive(&mut self) -> bool {
        match self {
            Self::Numbered(numbered) => numbered.receive(),
            Self::Sampled(sampled) => {
                if let Some(all) = sampled.receive() {
                    *self = Self::Listed(all.into());
                    return true;
                }
            }
            Self::Searching(job) => {
                if let Some(Ok(all)) = job.poll() {
                    *self = Self::Listed(all.into());
                    return true;
                }
            }
            Self::Listed(_) => {}
        }
        false
    }

    pub fn fetch(&mut self, chosen: Option<Place>, in_view: &[Place], workers: &Workers) {
        match self {
            Self::Numbered(numbered) => numbered.fetch(chosen, in_view, workers),
            Self::Sampled(sampled) => sampled.fetch(chosen, in_view, workers),
            Self::Searching(_) | Self::Listed(_) => {}
        }
    }
}
