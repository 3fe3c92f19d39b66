//! A place in a run of solutions, and what is known there.

mod moves;

use std::{rc::Rc, sync::Arc};

use super::{
    Filter,
    catalogue_cache::CatalogueCache,
    count::{SharedCount, SolutionCount},
    family::{FamilySizes, members},
    number_lookup::{NumberLookup, OverallNumber},
    place::{Place, PlaceCount},
    sampled::MAX_SAMPLES,
    source::SolutionSource,
};
use crate::{
    board::Solution,
    catalogue::{Catalogue, first_solution},
    words::grouped,
    work::{Control, Job, Priority, Query},
};

/// Why a go-to led nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GoToError {
    #[error("There is no number {}: type one from 1 to {}.", grouped(.wanted), grouped(.last))]
    PastTheEnd { wanted: u128, last: u128 },
    #[error("Solution {} does not fit the filter.", grouped(.0))]
    FilteredOut(u128),
}

/// Where the browser is heading.
enum Target {
    /// A place, and which member of the family there.
    Place(Place, usize),
    /// The solution that this job finds, if it finds one.
    Solution(Job<Result<Option<Solution>, GoToError>>),
    /// The place of the solution on show.
    FindPlace(Job<Option<u128>>),
    /// The place of the solution on show, which has to wait for the count.
    AwaitCount,
    Stay,
}

/// What one place of a browser holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Grouping {
    Single,
    /// A place holds a whole family. The source has the first of each.
    Families,
}

/// Pages through the solutions that fit a filter, with one of them on show.
pub struct Browser {
    catalogues: CatalogueCache,
    filter: Filter,
    grouping: Grouping,
    source: SolutionSource,
    target: Target,
    /// It stays on show until the next has come.
    shown: Option<Solution>,
    /// The last place that was reached.
    reached: Place,
    /// Finds some solution, or proves that there is none long before a walk would give up.
    opening: Option<Job<Option<Solution>>>,
    numbers: NumberLookup,
    breakdown: Query<u128, FamilySizes>,
}

impl Browser {
    pub fn new(filter: Filter, catalogues: &CatalogueCache) -> Self {
        let source = SolutionSource::new(&filter, catalogues);
        Self::of(source, filter, Grouping::Single, catalogues)
    }

    pub fn by_family(filter: Filter, catalogues: &CatalogueCache) -> Self {
        let source = SolutionSource::new(&filter.one_per_family(), catalogues);
        Self::of(source, filter, Grouping::Families, catalogues)
    }

    /// A browser of these solutions, as far as they fit the filter.
    pub fn listed(
        mut solutions: Vec<Solution>,
        filter: Filter,
        catalogues: &CatalogueCache,
    ) -> Self {
        solutions.retain(|solution| filter.holds(solution));
        solutions.sort();
        Self::of(
            SolutionSource::Listed(solutions.into()),
            filter,
            Grouping::Single,
            catalogues,
        )
    }

    fn of(
        source: SolutionSource,
        filter: Filter,
        grouping: Grouping,
        catalogues: &CatalogueCache,
    ) -> Self {
        let mut browser = Self {
            catalogues: catalogues.clone(),
            filter,
            grouping,
            source,
            target: Target::Place(Place::FIRST, 0),
            shown: None,
            reached: Place::FIRST,
            opening: None,
            numbers: NumberLookup::new(catalogues),
            breakdown: Query::default(),
        };
        browser.opening = browser.catalogue().map(|catalogue| {
            let open = move |control: &Control| {
                first_solution(catalogue.position(), catalogue.selection(), control)
            };
            catalogues.workers().spawn(Priority::Background, open)
        });
        browser.arrive();
        browser
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    /// The solution on show.
    pub fn solution(&self) -> Option<&Solution> {
        self.shown.as_ref()
    }

    /// The place on show, or being fetched. `None` while a solution is on show without one.
    pub fn place(&self) -> Option<Place> {
        match self.target {
            Target::Place(place, _) => Some(place),
            Target::Solution(_) | Target::FindPlace(_) | Target::AwaitCount | Target::Stay => None,
        }
    }

    /// The place on show, or else the last one that was.
    pub fn anchor(&self) -> Place {
        self.place().unwrap_or(self.reached)
    }

    /// Which of the solutions at its place is on show.
    pub fn member(&self) -> usize {
        match self.target {
            Target::Place(_, member) => member,
            Target::Solution(_) | Target::FindPlace(_) | Target::AwaitCount | Target::Stay => 0,
        }
    }

    /// Whether the solution on show is the one that was asked for last.
    pub fn has_arrived(&self) -> bool {
        match self.target {
            Target::Place(place, _) => self.source.get(place).is_some(),
            Target::Solution(_) => false,
            Target::FindPlace(_) | Target::AwaitCount | Target::Stay => true,
        }
    }

    /// Whether there is a jump or a count for `cancel` to stop.
    pub fn is_busy(&self) -> bool {
        matches!(self.total(), SolutionCount::Counting { .. })
            || self.shown.is_some() && !self.has_arrived()
    }

    /// How many solutions there are or, by family, how many families.
    pub fn total(&self) -> SolutionCount {
        self.source.total()
    }

    /// How many places there are to browse. Samples run out before the total.
    pub fn length(&self) -> PlaceCount {
        self.source.length(self.anchor())
    }

    /// Whether the places are those of samples, in no order.
    pub fn is_sampled(&self) -> bool {
        matches!(self.source, SolutionSource::Sampled(_))
    }

    pub fn is_by_family(&self) -> bool {
        self.grouping == Grouping::Families
    }

    /// How far the search for a pattern is, while it goes on.
    pub fn search_progress(&self) -> Option<f64> {
        match &self.source {
            SolutionSource::Searching(job) => Some(job.fraction()),
            _ => None,
        }
    }

    /// All the solutions, if they are held whole.
    pub fn listed_solutions(&self) -> Option<&Arc<[Solution]>> {
        match &self.source {
            SolutionSource::Listed(solutions) => Some(solutions),
            _ => None,
        }
    }

    fn shared_count(&self) -> Option<&Rc<SharedCount>> {
        match &self.source {
            SolutionSource::Numbered(numbered) => Some(&numbered.count),
            SolutionSource::Sampled(_)
            | SolutionSource::Searching(_)
            | SolutionSource::Listed(_) => None,
        }
    }

    /// The catalogue that numbers the places, if one does.
    pub fn catalogue(&self) -> Option<Arc<Catalogue>> {
        Some(self.shared_count()?.catalogue().clone())
    }

    /// By family, how the solutions divide into families of eight, four and two.
    pub fn breakdown(&self) -> Option<&FamilySizes> {
        self.breakdown.answer()
    }

    /// The solution at a place, once it has been fetched. By family, the first of them.
    pub fn solution_at(&self, place: Place) -> Option<Solution> {
        self.source.get(place)
    }

    /// The solution at a place or, by family, all of them.
    pub fn solutions_at(&self, place: Place) -> Vec<Solution> {
        match (self.source.get(place), self.grouping) {
            (None, _) => Vec::new(),
            (Some(solution), Grouping::Single) => vec![solution],
            (Some(first), Grouping::Families) => members(&first, &self.filter),
        }
    }

    /// The places of the page that holds the one on show.
    pub fn page(&self, len: usize) -> Vec<Place> {
        let (index, len) = (self.anchor().index(), len.max(1) as i128);
        let first = index - index.rem_euclid(len);
        let last = self.length().exact().unwrap_or(u128::MAX);
        (first..first.saturating_add(len))
            .map(Place::at)
            .filter(|place| place.number().is_none_or(|number| number <= last))
            .collect()
    }

    /// Whether a solution's place is its overall number.
    pub fn has_overall_places(&self) -> bool {
        self.filter.is_open() && !self.is_by_family() && self.shared_count().is_some()
    }

    /// The overall number of a solution at a place in view.
    pub fn overall_at(&self, place: Place, solution: &Solution) -> OverallNumber {
        if self.has_overall_places() {
            place
                .number()
                .map_or(OverallNumber::NotCounted, OverallNumber::Known)
        } else {
            self.numbers.of(solution)
        }
    }

    /// The overall number of the solution on show.
    pub fn overall(&self) -> OverallNumber {
        match (&self.shown, &self.target) {
            (None, _) => OverallNumber::Finding,
            (Some(shown), _) if !self.has_overall_places() => self.numbers.of(shown),
            (Some(shown), Target::Place(..)) if self.has_arrived() => {
                self.overall_at(self.reached, shown)
            }
            (Some(_), Target::Place(..) | Target::Solution(_) | Target::FindPlace(_)) => {
                OverallNumber::Finding
            }
            (Some(_), Target::AwaitCount | Target::Stay) => OverallNumber::NotCounted,
        }
    }

    /// How many solutions the empty board has, if that was quick to count.
    pub fn overall_total(&self) -> Option<u128> {
        if self.has_overall_places() {
            self.total().known()
        } else {
            self.numbers.total(self.filter.size())
        }
    }

    pub fn can_count(&self) -> bool {
        self.shared_count().is_some() && matches!(self.total(), SolutionCount::Estimated(_))
    }

    pub fn count(&mut self) {
        if let Some(count) = self.shared_count() {
            count.start();
        }
    }

    pub fn stop_counting(&mut self) {
        if let Some(count) = self.shared_count() {
            count.cancel();
        }
    }

    /// For a browser that is out of sight: lets its count go on, and fetches nothing.
    pub fn poll_count(&mut self) {
        if let Some(count) = self.shared_count() {
            count.poll();
        }
    }

    /// The highest number that the user can go to, if it is known.
    pub fn last_number(&self) -> Option<u128> {
        match self.length().exact() {
            length if self.is_sampled() => length.or(Some(MAX_SAMPLES as u128)),
            _ if self.is_by_family() => self.overall_total(),
            length => length,
        }
    }

    /// Works on the overall numbers and the sizes of the families.
    fn poll_figures(&mut self, in_view: &[Place]) {
        if !self.has_overall_places() {
            let mut wanted = Vec::from_iter(self.shown.clone());
            wanted.extend(in_view.iter().flat_map(|&place| self.solutions_at(place)));
            self.numbers.poll(wanted);
        }
        if let SolutionCount::Known(families @ 1..) = self.total()
            && self.is_by_family()
            && self.filter.position.is_empty()
            && self.shared_count().is_some()
            && !self.filter.selection.one_per_family
        {
            self.breakdown.ask(&families, |families| {
                let filter = self.filter.clone();
                let count = move |control: &Control| FamilySizes::count(&filter, families, control);
                self.catalogues.workers().spawn(Priority::Background, count)
            });
        }
    }
}
