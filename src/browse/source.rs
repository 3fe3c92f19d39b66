//! Where a browser's boards come from.

use super::{
    catalogue_cache::CatalogueCache,
    count::SolutionCount,
    filter::Filter,
    numbered::NumberedSolutions,
    place::{Place, PlaceCount},
    sampled::SampledSolutions,
};
use crate::{board::Solution, catalogue::MOST_OPEN_ROWS, work::Workers};

pub enum SolutionSource {
    Numbered(NumberedSolutions),
    Sampled(Box<SampledSolutions>),
    /// Held whole, in number order.
    Listed(Vec<Solution>),
}

impl SolutionSource {
    pub fn new(filter: &Filter, catalogues: &CatalogueCache) -> Self {
        let queens = filter.position.queens().len();
        if filter.size().get() <= MOST_OPEN_ROWS + queens {
            Self::Numbered(NumberedSolutions::new(catalogues.count(filter)))
        } else {
            Self::Sampled(Box::new(SampledSolutions::new(filter.clone(), catalogues)))
        }
    }

    pub fn get(&self, place: Place) -> Option<Solution> {
        match self {
            Self::Numbered(numbered) => numbered.get(place).cloned(),
            Self::Sampled(sampled) => sampled.samples.get(place.slot()?).cloned(),
            Self::Listed(solutions) => solutions.get(place.slot()?).cloned(),
        }
    }

    /// The solution's place, if that takes no search. A sample can be any solution.
    pub fn place_of(&mut self, solution: &Solution) -> Option<Place> {
        match self {
            Self::Numbered(numbered) => numbered.place_of(solution),
            Self::Sampled(sampled) => Some(sampled.add(solution.clone())),
            Self::Listed(solutions) => {
                let slot = solutions.binary_search(solution).ok()?;
                Some(Place::at(slot as i128))
            }
        }
    }

    /// As seen from the end that `place` counts from.
    pub fn length(&self, place: Place) -> PlaceCount {
        match self {
            Self::Numbered(numbered) => numbered.length(place),
            Self::Sampled(sampled) => sampled.length(),
            Self::Listed(solutions) => PlaceCount::Exactly(solutions.len() as u128),
        }
    }

    pub fn total(&self) -> SolutionCount {
        match self {
            Self::Numbered(numbered) => numbered.count.total(),
            Self::Sampled(sampled) => sampled
                .estimate
                .map_or(SolutionCount::Unknown, SolutionCount::Estimated),
            Self::Listed(solutions) => SolutionCount::Known(solutions.len() as u128),
        }
    }

    /// Takes in what the jobs have found, and tells whether that gave the solutions new places.
    pub fn receive(&mut self) -> bool {
        match self {
            Self::Numbered(numbered) => numbered.receive(),
            Self::Sampled(sampled) => {
                if let Some(all) = sampled.receive() {
                    *self = Self::Listed(all);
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
            Self::Listed(_) => {}
        }
    }
}
