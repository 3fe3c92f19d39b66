//! A way down the map of solutions, and back.

use std::mem;

use super::{catalogue_cache::CatalogueCache, survey_query::SurveyQuery};
use crate::{
    board::{Branch, HeatMap, Quantity, SolutionMap, Square},
    catalogue::{Filter, Pattern, Subtree},
};

/// On a larger board, the cards of the levels above are made again on the way back, to save memory.
const LARGEST_WITH_KEPT_CARDS: usize = 24;

/// The maps from the root of a filter's solutions down to the level on show.
pub struct MapBrowser {
    filter: Filter,
    /// From the root down.
    ancestors: Vec<SolutionMap>,
    current: SolutionMap,
    /// The square of the branch that the user has chosen, or come back from.
    chosen: Option<Square>,
    /// `None` while the map is out of sight, or needs no more work.
    query: Option<SurveyQuery<SolutionMap>>,
}

impl MapBrowser {
    pub fn new(filter: Filter) -> Self {
        Self {
            current: SolutionMap::outline(
                filter.position.clone(),
                Vec::new(),
                Quantity::guess(0.0),
            ),
            filter,
            ancestors: Vec::new(),
            chosen: None,
            query: None,
        }
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    /// The level on show.
    pub fn current(&self) -> &SolutionMap {
        &self.current
    }

    pub fn parent(&self) -> Option<&SolutionMap> {
        self.ancestors.last()
    }

    pub fn root(&self) -> &SolutionMap {
        self.ancestors.first().unwrap_or(&self.current)
    }

    /// Whether anything is known yet of the level on show.
    pub fn has_picture(&self) -> bool {
        self.current.heat.is_some() || self.parent().is_some()
    }

    pub fn subtree(&self) -> Subtree {
        Subtree {
            filter: self.filter.clone(),
            path: self.current.path.clone(),
        }
    }

    /// The index of the chosen branch. At first it is the first that leads anywhere.
    pub fn chosen_index(&self) -> Option<usize> {
        let branches = &self.current.branches;
        let by_the_user = self.chosen.and_then(|square| self.current.index_of(square));
        let first_alive = || branches.iter().position(|branch| !branch.is_dead_end());
        by_the_user
            .or_else(first_alive)
            .or((!branches.is_empty()).then_some(0))
    }

    pub fn chosen(&self) -> Option<&Branch> {
        self.current.branches.get(self.chosen_index()?)
    }

    pub fn choose(&mut self, index: usize) {
        if let Some(branch) = self.current.branches.get(index) {
            self.chosen = Some(branch.square);
        }
    }

    /// Goes into the chosen branch, and tells whether it could.
    pub fn enter(&mut self) -> bool {
        let Some(branch) = self.chosen().filter(|branch| branch.can_be_entered()) else {
            return false;
        };
        let inner = self.current.inside(branch);
        if inner.branches.is_empty() {
            return false;
        }
        let mut outer = mem::replace(&mut self.current, inner);
        if self.filter.size().get() > LARGEST_WITH_KEPT_CARDS {
            outer
                .branches
                .iter_mut()
                .for_each(|branch| branch.heat = None);
        }
        self.ancestors.push(outer);
        (self.chosen, self.query) = (None, None);
        true
    }

    /// Goes back to the level whose path has so many queens, and tells whether that is another.
    pub fn go_back_to(&mut self, depth: usize) -> bool {
        if depth >= self.ancestors.len() {
            return false;
        }
        (self.chosen, self.query) = (Some(self.current.path[depth]), None);
        self.ancestors.truncate(depth + 1);
        self.current = self.ancestors.remove(depth);
        true
    }

    /// The place, from 1,  among all that fit the filter, of the first solution on a path that
    /// leads to this level or one of its branches. It takes exact counts at every level.
    pub fn first_place_on(&self, path: &[Square]) -> Option<u128> {
        let levels = self.ancestors.iter().chain([&self.current]);
        let mut place = 1;
        for (level, &taken) in levels.zip(path) {
            for earlier in level.branches.iter().take_while(|it| it.square != taken) {
                place += earlier.solutions.exact()?;
            }
        }
        Some(place)
    }

    /// How far the exact count of the level on show is, while one is under way.
    pub fn count_progress(&self) -> Option<f64> {
        self.query.as_ref()?.count_progress()
    }

    /// Takes in what the jobs have found, and starts them if the level on show can be bettered.
    pub fn poll(&mut self, catalogues: &CatalogueCache) {
        if self.filter.queens_to_pin() > 0 {
            return;
        }

        if self.query.is_none() && !self.current.is_exact() {
            self.query = Some(SurveyQuery::start(self.subtree(), catalogues));
        }
        if let Some(map) = self.query.as_mut().and_then(SurveyQuery::poll) {
            self.accept(map);
        }
        if self.current.exact_counts().is_none() && self.filter.pattern == Pattern::Any {
            self.take_counts_from_the_catalogue(catalogues);
        }
    }

    /// Stops the jobs, and keeps what they have found.
    pub fn pause(&mut self) {
        self.query = None;
    }

    fn accept(&mut self, mut map: SolutionMap) {
        // On the way back, the first rounds are rougher than what is on show.
        if self.current.has_cards() && error_of(&map) > error_of(&self.current) {
            return;
        }
        if let Some(counts) = self.current.exact_counts() {
            map.set_counts(&counts);
        }
        self.current = map;
    }

    /// The count that numbers the solutions reaches further than the one that draws the cards.
    fn take_counts_from_the_catalogue(&mut self, catalogues: &CatalogueCache) {
        let catalogue = catalogues.catalogue(&self.filter);
        let levels = self.ancestors.iter_mut().chain([&mut self.current]);
        for level in levels.filter(|level| level.exact_counts().is_none()) {
            let counts = level
                .branches
                .iter()
                .map(|branch| catalogue.known_below(&level.path_to(branch)));
            if let Some(counts) = counts
                .collect::<Option<Vec<_>>>()
                .filter(|counts| !counts.is_empty())
            {
                level.set_counts(&counts);
            }
        }
    }
}

/// The mean error of a square: 0 if it is exact, and infinite if nothing is known.
fn error_of(map: &SolutionMap) -> f64 {
    let error = |heat: &HeatMap| {
        heat.mean_error()
            .map_or(0.0, |error| error.max(f64::MIN_POSITIVE))
    };
    map.heat.as_ref().map_or(f64::INFINITY, error)
}
