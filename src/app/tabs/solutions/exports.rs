//! What the tab has to export.

use std::sync::Arc;

use super::{
    explorer::{Arrangement, Explorer},
    state::Solutions,
};
use crate::{
    app::{state::AppState, tabs::traits::Exports},
    browse::PastedList,
    diagram::Diagram,
    export::Offer,
    words::grouped,
};

impl Exports for Solutions {
    fn diagram(&self, _: &AppState) -> Diagram {
        self.main_diagram()
    }

    fn offers(&self, state: &AppState) -> Vec<Offer> {
        match &self.list {
            Some(list) => list_offers(&list.pasted, self.main_diagram()),
            None => explorer_offers(&self.explorer, self.main_diagram(), state),
        }
    }
}

fn list_offers(list: &PastedList, shown: Diagram) -> Vec<Offer> {
    let entries = list.entries().clone();
    vec![
        Offer::Board {
            diagram: Box::new(shown),
            question: None,
            number: None,
        },
        Offer::List {
            title: "The list".into(),
            len: entries.len(),
            board_at: Arc::new(move |index| {
                Some((grouped(index + 1), entries.get(index)?.board.ok()?))
            }),
        },
    ]
}

fn explorer_offers(explorer: &Explorer, shown: Diagram, state: &AppState) -> Vec<Offer> {
    let (browser, filter) = (&explorer.browser, explorer.browser.filter());
    let mut offers = vec![Offer::Board {
        // A heat map takes the solution's place.
        number: browser.overall().known().filter(|_| shown.heat.is_none()),
        diagram: Box::new(shown),
        question: Some(filter.position.clone()),
    }];
    if browser.catalogue().is_some() {
        let catalogue = state.catalogues.catalogue(filter);
        let total = catalogue.known_total();
        offers.push(Offer::Solutions { catalogue, total });
    }
    match (stars(explorer, state), explorer.arrangement()) {
        (Some(stars), Arrangement::Starred) => offers.insert(0, stars),
        (stars, _) => offers.extend(stars),
    }
    offers
}

/// The starred solutions that fit the filter, each under its overall number if that is known.
fn stars(explorer: &Explorer, state: &AppState) -> Option<Offer> {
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
    (!boards.is_empty()).then(|| Offer::List {
        title: "Starred".into(),
        len: boards.len(),
        board_at: Arc::new(move |index| boards.get(index).cloned()),
    })
}
