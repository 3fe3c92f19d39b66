//! The solutions that fit the tab's filter, and all that is looked up about them.

use std::mem;

use super::{
    boards::{Boards, Step},
    filter_history::FilterHistory,
};
use crate::{
    app::{state::AppState, widgets::wall::WallCell},
    board::{Position, Size, Solution, Symmetry},
    browse::{
        Browser, CatalogueCache, Filter, GoToError, HeatMapQuery, LARGEST_FAMILY, NumberLookup,
        Place, PlaceCount,
    },
    diagram::Diagram,
};

/// Which solutions the wall shows, and how it groups them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    InOrder,
    ByFamily,
    Starred,
}

/// What a browser was made for. When that changes, another is made.
#[derive(PartialEq)]
struct BrowserKey {
    filter: Filter,
    arrangement: Arrangement,
    stars: Vec<Solution>,
}

pub struct Explorer {
    pub filters: FilterHistory,
    pub browser: Browser,
    pub heat: HeatMapQuery,
    /// The overall numbers of solutions that are not on the wall, such as the compared one.
    pub numbers: NumberLookup,
    arrangement: Arrangement,
    /// The arrangement to go back to from the stars.
    before_stars: Arrangement,
    /// `None` while the browser is idle, so that a tab which is not on show costs nothing.
    browser_key: Option<BrowserKey>,
    /// The solution for the next browser to start on.
    start: Option<Solution>,
}

impl Explorer {
    pub fn new(filter: Filter, start: Option<Solution>, catalogues: &CatalogueCache) -> Self {
        Self {
            browser: Browser::listed(Vec::new(), filter.clone(), catalogues),
            filters: FilterHistory::new(filter),
            heat: HeatMapQuery::default(),
            numbers: NumberLookup::new(catalogues),
            arrangement: Arrangement::InOrder,
            before_stars: Arrangement::InOrder,
            browser_key: None,
            start,
        }
    }

    pub fn filter(&self) -> &Filter {
        self.filters.current()
    }

    pub fn arrangement(&self) -> Arrangement {
        self.arrangement
    }

    /// The solution to come back to.
    pub fn bookmark(&self) -> Option<&Solution> {
        self.start.as_ref().or(self.browser.solution())
    }

    /// The rotations and reflections of the solution on show.
    pub fn images(&self) -> Vec<(Symmetry, Solution)> {
        let images = |shown: &Solution| Symmetry::ALL.map(|it| (it, shown.transformed(it)));
        self.browser
            .solution()
            .into_iter()
            .flat_map(images)
            .collect()
    }

    pub fn arrange(&mut self, arrangement: Arrangement) {
        if arrangement == Arrangement::ByFamily {
            self.filters
                .edit(|filter| filter.selection.one_per_family = false);
        }
        self.arrangement = arrangement;
    }

    pub fn toggle_stars(&mut self) {
        match mem::replace(&mut self.arrangement, Arrangement::Starred) {
            Arrangement::Starred => self.arrangement = self.before_stars,
            before @ (Arrangement::InOrder | Arrangement::ByFamily) => self.before_stars = before,
        }
    }

    /// Shows all the solutions of a position, in order.
    pub fn open(&mut self, position: Position, start: Option<Solution>) {
        self.filters.edit(|filter| *filter = position.into());
        self.arrangement = Arrangement::InOrder;
        self.start = start;
    }

    /// Puts a solution on show, whether it fits the filter or not.
    pub fn show(&mut self, solution: Solution) {
        self.filters.widen_for(&solution);
        if self.arrangement == Arrangement::Starred {
            self.arrangement = Arrangement::InOrder;
        }
        self.start = Some(solution);
    }

    /// By family the number is an overall one, and otherwise a place on the wall.
    pub fn go_to_number(&mut self, number: u128) {
        if self.browser.is_by_family() && !self.browser.is_sampled() {
            self.browser.go_to_overall(number);
        } else {
            self.browser.go_to(Place::FromStart(number));
        }
    }

    /// Keeps up with the filter, and tells whether the wall now has other solutions. The solution
    /// on show stays if it fits.
    pub fn renew_browser(&mut self, state: &AppState) -> bool {
        let key = self.wanted_key(state);
        let is_new = self.browser_key.as_ref() != Some(&key);
        if is_new {
            self.start = self.bookmark().cloned();
            let (filter, catalogues) = (key.filter.clone(), &state.catalogues);
            let browser = match key.arrangement {
                Arrangement::InOrder => Browser::new(filter, catalogues),
                Arrangement::ByFamily => Browser::by_family(filter, catalogues),
                Arrangement::Starred => Browser::listed(key.stars.clone(), filter, catalogues),
            };
            let last_place = mem::replace(&mut self.browser, browser).anchor();
            let had_stars = self
                .browser_key
                .replace(key)
                .is_some_and(|old| !old.stars.is_empty());
            // When a star is taken off, its neighbour comes on show.
            if had_stars && self.arrangement == Arrangement::Starred {
                let is_left = self.browser.solution_at(last_place).is_some();
                self.browser
                    .go_to(if is_left { last_place } else { Place::LAST });
            }
        }
        if let Some(start) = self.start.take() {
            self.browser.go_to_solution(start);
        }
        is_new
    }

    /// Takes in what the jobs have found, and starts on what the places in view still lack.
    pub fn poll(
        &mut self,
        in_view: &[Place],
        compared: Option<&Solution>,
        state: &AppState,
    ) -> Option<GoToError> {
        let error = self.browser.poll(in_view);
        let filter = self.filters.current();
        self.heat.follow(
            state.preferences.heat_map.then_some(filter),
            &state.catalogues,
        );
        let stars = state.records.stars(filter.size()).cloned();
        let images = self.images().into_iter().map(|(_, image)| image);
        self.numbers
            .poll(compared.cloned().into_iter().chain(images).chain(stars));
        error
    }

    /// While the solutions are out of sight, only a count of them goes on.
    pub fn poll_hidden(&mut self, state: &AppState) {
        let key = self.wanted_key(state);
        if self.browser_key.take_if(|old| *old != key).is_some() {
            self.start = self.bookmark().cloned();
            self.browser = Browser::listed(Vec::new(), key.filter, &state.catalogues);
        }
        self.browser.poll_count();
        self.heat.follow(None, &state.catalogues);
        self.numbers.poll([]);
    }

    fn wanted_key(&mut self, state: &AppState) -> BrowserKey {
        if self.filter().selection.one_per_family && self.arrangement == Arrangement::ByFamily {
            self.arrangement = Arrangement::InOrder;
        }
        let stars = match self.arrangement {
            Arrangement::Starred => state.records.stars(self.size()).cloned().collect(),
            Arrangement::InOrder | Arrangement::ByFamily => Vec::new(),
        };
        BrowserKey {
            filter: self.filter().clone(),
            arrangement: self.arrangement,
            stars,
        }
    }
}

impl Boards for Explorer {
    fn place_count(&self) -> PlaceCount {
        self.browser.length()
    }

    fn anchor(&self) -> Place {
        self.browser.anchor()
    }

    fn chosen(&self) -> Option<WallCell> {
        Some(WallCell {
            place: self.browser.place()?,
            member: self.browser.member(),
        })
    }

    fn solutions_at(&self, place: Place) -> Vec<Solution> {
        self.browser.solutions_at(place)
    }

    fn solution(&self) -> Option<&Solution> {
        self.browser.solution()
    }

    fn size(&self) -> Size {
        self.filter().size()
    }

    fn diagram(&self) -> Diagram {
        let pinned = &self.browser.filter().position;
        match self.browser.solution() {
            Some(solution) => Diagram::completed(pinned, solution.squares()),
            None => Diagram {
                show_clashes: true,
                ..Diagram::completed(pinned, pinned.queens().iter())
            },
        }
    }

    fn has_arrived(&self) -> bool {
        self.browser.has_arrived()
    }

    fn go(&mut self, step: Step) {
        match step {
            Step::First => self.browser.go_to(Place::FIRST),
            Step::Previous => self.browser.previous(),
            Step::Next => self.browser.next(),
            Step::Last => self.browser.go_to_member(Place::LAST, LARGEST_FAMILY - 1),
            Step::Random => self.browser.go_to_random(),
            Step::To(cell) => self.browser.go_to_member(cell.place, cell.member),
        }
    }
}
