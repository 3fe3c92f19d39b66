//! What the tab has to export.

use super::{
    explorer::{Arrangement, Explorer},
    state::Solutions,
};
use crate::{
    app::{state::AppState, tabs::traits::Exports},
    browse::PastedList,
    diagram::Diagram,
    export::{BoardPicture, BoardSet, Subject},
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
    let mut offers = vec![Subject::from(BoardPicture {
        // A heat map takes the solution's place.
        number: browser.overall().known().filter(|_| shown.heat.is_none()),
        heat_position: Some(filter.position.clone()),
        ..BoardPicture::new(shown)
    })];
    if browser.catalogue().is_some() {
        let catalogue = state.catalogues.catalogue(filter);
        let total = catalogue.known_total();
        offers.push(BoardSet::solutions(catalogue, total).into());
    }
    match (stars(explorer, state), explorer.arrangement()) {
        (Some(stars), Arrangement::Starred) => offers.insert(0, stars),
        (stars, _) => offers.extend(stars),
    }
    offers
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
