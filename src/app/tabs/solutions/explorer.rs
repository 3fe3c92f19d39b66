//! The solutions that fit the tab's filter, and all that is looked up about them.

use std::{mem, ops::RangeInclusive};

use super::{
    boards::{Boards, Step},
    filter_history::FilterHistory,
    map::MapViewer,
};
use crate::{
    app::{
        state::AppState,
        widgets::{board::Gesture, wall::WallCell},
    },
    board::{Position, Size, Solution, Square, Symmetry},
    browse::{
        Browser, CatalogueCache, Filter, GoToError, Growth, HeatMapQuery, LARGEST_FAMILY,
        NumberLookup, Place, PlaceCount,
    },
    catalogue::{Nearest, nearest},
    diagram::Diagram,
    work::{Priority, Query},
};

/// Up to this side, all the solutions fit on a wall or two, and so the tab opens there.
const LARGEST_OPENED_ON_THE_WALL: usize = 9;
/// How many of the nearest solutions the side panel shows.
pub const MOST_NEIGHBOURS: usize = 8;
/// How many sizes the chart shows at a time.
const CHARTED_SIZES: usize = 32;

/// What takes up most of the tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExplorerView {
    Map,
    Wall,
    /// The chart of solutions by size.
    Sizes,
}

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

/// The solutions that fit the filter, in whichever view is on show.
pub struct Explorer {
    pub filters: FilterHistory,
    pub browser: Browser,
    pub heat: HeatMapQuery,
    /// The overall numbers of solutions that are not on the wall, such as the compared one.
    pub numbers: NumberLookup,
    pub map: MapViewer,
    pub growth: Growth,
    /// Whether the user has chosen the map or the wall. Until then the size decides.
    pub prefers_map: Option<bool>,
    view: ExplorerView,
    /// The path of the branch that the wall is narrowed to. Empty for all of them.
    branch: Vec<Square>,
    /// The neighbours of a solution among those of a position, if they were found in time.
    nearest: Query<(Solution, Position), Option<Nearest>>,
    arrangement: Arrangement,
    /// The arrangement to go back to from the stars.
    before_stars: Arrangement,
    /// `None` while the browser is idle, so that a tab which is not on show costs nothing.
    browser_key: Option<BrowserKey>,
    /// The solution for the next browser to start on.
    start: Option<Solution>,
}

impl Explorer {
    pub fn new(
        filter: Filter,
        start: Option<Solution>,
        prefers_map: Option<bool>,
        catalogues: &CatalogueCache,
    ) -> Self {
        Self {
            map: MapViewer::new(filter.clone()),
            growth: Growth::default(),
            prefers_map,
            view: usual_view(filter.size(), prefers_map),
            branch: Vec::new(),
            nearest: Query::default(),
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

    pub fn view(&self) -> ExplorerView {
        self.view
    }

    /// The path of the branch that the wall is narrowed to. Empty for all of them.
    pub fn branch(&self) -> &[Square] {
        &self.branch
    }

    /// Whether the wall has a strip above it that shows where it is in the map.
    pub fn has_locator(&self) -> bool {
        let is_large = self.size().get() > LARGEST_OPENED_ON_THE_WALL;
        self.arrangement == Arrangement::InOrder && (is_large || !self.branch.is_empty())
    }

    pub fn charted_sides(&self) -> RangeInclusive<usize> {
        let last = self
            .size()
            .get()
            .next_multiple_of(CHARTED_SIZES / 2)
            .max(CHARTED_SIZES);
        last - CHARTED_SIZES + 1..=last
    }

    /// The solutions that differ from the one on show in the fewest queens.
    pub fn nearest(&self) -> Option<&Nearest> {
        let question = (
            self.browser.solution()?.clone(),
            self.filter().position.clone(),
        );
        self.nearest.answer_to(&question)?.as_ref()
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

    /// The map and the chart are of all the solutions that fit the filter, in order.
    pub fn set_view(&mut self, view: ExplorerView) {
        self.view = view;
        if view != ExplorerView::Wall {
            self.arrangement = Arrangement::InOrder;
            self.branch.clear();
        }
    }

    /// Leaves the chart for the solutions of a size.
    pub fn open_size(&mut self, size: Size) {
        self.filters.edit(|filter| *filter = Filter::open(size));
        self.set_view(usual_view(size, self.prefers_map));
    }

    /// Opens the wall on the branch that the map's side panel shows.
    pub fn show_branch(&mut self, state: &AppState) {
        let path = self.map.focus().path;
        self.view = ExplorerView::Wall;
        // Pinned queens would change which solution stands for a family, so that wall stays whole.
        let place = self
            .map
            .browser
            .first_place_on(&path)
            .filter(|_| self.filter().selection.one_per_family);
        if place.is_none() {
            self.branch = path;
        }
        self.renew_browser(state);
        self.browser
            .go_to(place.map_or(Place::FIRST, Place::FromStart));
    }

    pub fn leave_branch(&mut self) {
        self.branch.clear();
    }

    /// The queens of the wall's branch look pinned, and so become pinned once the board is edited.
    pub fn apply_board_gesture(&mut self, gesture: Gesture) {
        let branch = mem::take(&mut self.branch);
        self.filters
            .edit(|filter| *filter = filter.with_pinned(&branch));
        self.filters.apply_gesture(gesture);
    }

    pub fn arrange(&mut self, arrangement: Arrangement) {
        self.view = ExplorerView::Wall;
        if arrangement == Arrangement::ByFamily {
            self.filters
                .edit(|filter| filter.selection.one_per_family = false);
        }
        self.arrangement = arrangement;
    }

    pub fn toggle_stars(&mut self) {
        self.view = ExplorerView::Wall;
        match mem::replace(&mut self.arrangement, Arrangement::Starred) {
            Arrangement::Starred => self.arrangement = self.before_stars,
            before @ (Arrangement::InOrder | Arrangement::ByFamily) => self.before_stars = before,
        }
    }

    /// Shows all the solutions of a position, in order.
    pub fn open(&mut self, position: Position, start: Option<Solution>) {
        self.filters.edit(|filter| *filter = position.into());
        self.follow_filter();
        self.branch.clear();
        self.arrange(Arrangement::InOrder);
        self.start = start;
    }

    /// Puts a solution on show, whether it fits the filter or not.
    pub fn show(&mut self, solution: Solution) {
        self.filters.widen_for(&solution);
        if !self.branch.iter().all(|&queen| solution.contains(queen)) {
            self.branch.clear();
        }
        if self.arrangement == Arrangement::Starred || self.view == ExplorerView::Map {
            self.arrange(Arrangement::InOrder);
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
        let on_the_wall = self.view == ExplorerView::Wall;
        let lacks_locator = on_the_wall && self.has_locator() && !self.map.browser.has_picture();
        if self.view == ExplorerView::Map || lacks_locator {
            self.map.browser.poll(&state.catalogues);
        } else {
            self.map.pause();
        }
        if self.view == ExplorerView::Sizes {
            self.growth.poll(self.charted_sides(), state.workers());
        }
        let error = self.browser.poll(if on_the_wall { in_view } else { &[] });
        if self.view == ExplorerView::Map {
            self.stop_details(state);
        } else {
            self.poll_details(compared, state);
        }
        error
    }

    /// Works on what the side panel tells of the solution on show.
    fn poll_details(&mut self, compared: Option<&Solution>, state: &AppState) {
        let heated = state.preferences.heat_map.then_some(self.browser.filter());
        self.heat.follow(heated, &state.catalogues);
        if let Some(shown) = self.browser.solution() {
            let question = (shown.clone(), self.filter().position.clone());
            self.nearest.ask(&question, |(shown, position)| {
                state
                    .workers()
                    .spawn_alone(Priority::Background, move |control| {
                        Ok(control
                            .in_passing(|control| nearest(&shown, &position, control))?
                            .flatten())
                    })
            });
        }
        let neighbours = self
            .nearest()
            .into_iter()
            .flat_map(|it| it.solutions.iter().take(MOST_NEIGHBOURS));
        let mut wanted = Vec::from_iter(compared.into_iter().chain(neighbours).cloned());
        wanted.extend(self.images().into_iter().map(|(_, image)| image));
        wanted.extend(state.records.stars(self.size()).cloned());
        self.numbers.poll(wanted);
    }

    fn stop_details(&mut self, state: &AppState) {
        self.heat.follow(None, &state.catalogues);
        self.nearest.forget();
        self.numbers.poll([]);
    }

    /// While the solutions are out of sight, only a count of them goes on.
    pub fn poll_hidden(&mut self, state: &AppState) {
        let key = self.wanted_key(state);
        if self.browser_key.take_if(|old| *old != key).is_some() {
            self.start = self.bookmark().cloned();
            self.browser = Browser::listed(Vec::new(), key.filter, &state.catalogues);
        }
        self.browser.poll_count();
        self.map.pause();
        self.stop_details(state);
    }

    /// Another filter has another map, and another size may have another view.
    fn follow_filter(&mut self) {
        let (filter, mapped) = (self.filters.current(), self.map.browser.filter());
        if filter == mapped {
            return;
        }
        if filter.position != mapped.position {
            self.branch.clear();
        }
        if filter.size() != mapped.size()
            && self.prefers_map.is_none()
            && self.view != ExplorerView::Sizes
            && self.arrangement == Arrangement::InOrder
        {
            self.view = usual_view(filter.size(), None);
        }
        self.map = MapViewer::new(filter.clone());
    }

    fn wanted_key(&mut self, state: &AppState) -> BrowserKey {
        self.follow_filter();
        if self.filter().selection.one_per_family && self.arrangement == Arrangement::ByFamily {
            self.arrangement = Arrangement::InOrder;
        }
        let stars = match self.arrangement {
            Arrangement::Starred => state.records.stars(self.size()).cloned().collect(),
            Arrangement::InOrder | Arrangement::ByFamily => Vec::new(),
        };
        BrowserKey {
            filter: self.filter().with_pinned(&self.branch),
            arrangement: self.arrangement,
            stars,
        }
    }
}

fn usual_view(size: Size, prefers_map: Option<bool>) -> ExplorerView {
    if prefers_map.unwrap_or(size.get() > LARGEST_OPENED_ON_THE_WALL) {
        ExplorerView::Map
    } else {
        ExplorerView::Wall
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
