//! What the tab has to export.

use std::sync::Arc;

use super::{
    explorer::{Arrangement, Explorer, ExplorerView},
    state::Solutions,
};
use crate::{
    app::{state::AppState, tabs::traits::Exports},
    board::SolutionMap,
    browse::PastedList,
    catalogue::Pattern,
    diagram::Diagram,
    export::{BoardPicture, BoardSet, MapPicture, Shared, Subject},
    words::grouped,
};

impl Exports for Solutions {
    fn diagram(&self, _: &AppState) -> Diagram {
        self.main_diagram()
    }

    fn offers(&self, state: &AppState) -> Vec<Subject> {
        match &self.list {
            Some(list) => list_offers(&list.pasted, self.main_diagram()),
            None => explorer_offers(&self.explorer, self.main_diagram(), state),
        }
    }
}

fn list_offers(list: &PastedList, shown: Diagram) -> Vec<Subject> {
    let entries = list.entries().clone();
    let boards = BoardSet::list("The list", entries.len(), move |index| {
        Some((grouped(index + 1), entries.get(index)?.board.ok()?))
    });
    vec![BoardPicture::new(shown).into(), boards.into()]
}

fn explorer_offers(explorer: &Explorer, shown: Diagram, state: &AppState) -> Vec<Subject> {
    let (browser, filter) = (&explorer.browser, explorer.browser.filter());
    let on_the_map = explorer.view() == ExplorerView::Map;
    // A heat map or a branch takes the solution's place.
    let shows_solution = shown.heat.is_none() && !on_the_map;
    let mut offers = vec![Subject::from(BoardPicture {
        number: browser.overall().known().filter(|_| shows_solution),
        heat_position: (!on_the_map).then(|| filter.position.clone()),
        ..BoardPicture::new(shown)
    })];
    if browser.catalogue().is_some() {
        let catalogue = state.catalogues.catalogue(filter);
        let total = catalogue.known_total();
        offers.push(BoardSet::solutions(catalogue, total).into());
    }
    offers.extend(with_pattern(explorer));
    if filter.queens_to_pin() == 0 {
        offers.insert(if on_the_map { 0 } else { offers.len() }, map(explorer));
    }
    match (stars(explorer, state), explorer.arrangement()) {
        (Some(stars), Arrangement::Starred) => offers.insert(0, stars),
        (stars, _) => offers.extend(stars),
    }
    offers
}

fn map(explorer: &Explorer) -> Subject {
    let browser = &explorer.map.browser;
    let shared = |map: &SolutionMap| Shared(Arc::new(map.clone()));
    MapPicture {
        subtree: browser.subtree(),
        on_show: Some(shared(browser.current())),
        parent: browser.parent().map(shared),
    }
    .into()
}

/// The solutions that have the filter's pattern, which no catalogue numbers, each under its place.
fn with_pattern(explorer: &Explorer) -> Option<Subject> {
    let solutions = explorer.browser.listed_solutions()?.clone();
    let is_offered = explorer.filter().pattern != Pattern::Any
        && explorer.arrangement() != Arrangement::Starred
        && !solutions.is_empty();
    let title = if explorer.browser.is_by_family() {
        "One of each family"
    } else {
        "These solutions"
    };
    is_offered.then(|| {
        BoardSet::list(title, solutions.len(), move |index| {
            Some((
                format!("match {}", grouped(index + 1)),
                solutions.get(index)?.to_position(),
            ))
        })
        .into()
    })
}

/// The starred solutions that fit the filter, each under its overall number if that is known.
fn stars(explorer: &Explorer, state: &AppState) -> Option<Subject> {
    let filter = explorer.browser.filter();
    let stars = state
        .records
        .stars(filter.size())
        .filter(|star| filter.holds(star));
    let boards: Vec<_> = (1..)
        .zip(stars)
        .map(|(place, star)| {
            let number = explorer.numbers.of(star).known();
            let label = number.map_or_else(|| format!("star {place}"), grouped);
            (label, star.to_position())
        })
        .collect();
    let len = boards.len();
    (len > 0)
        .then(|| BoardSet::list("Starred", len, move |index| boards.get(index).cloned()).into())
}
