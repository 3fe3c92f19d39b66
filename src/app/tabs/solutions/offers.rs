//! What the tab has to export.

use std::sync::Arc;

use super::{exploration::Arrangement, state::Solutions};
use crate::{
    app::state::AppState, board::Solution, browse::PastedList, export::Offer, words::grouped,
};

impl Solutions {
    pub(super) fn all_offers(&self, state: &AppState) -> Vec<Offer> {
        let (browser, filter) = (self.browser(), self.exploration.filter());
        let diagram = self.full_diagram();
        // A heat map takes the solution's place.
        let is_on_show = Solution::of(&diagram.position).as_ref() == browser.solution();
        let mut offers = vec![Offer::Board {
            diagram: Box::new(diagram),
            question: (!self.has_list()).then(|| filter.position.clone()),
            number: browser.overall().known().filter(|_| is_on_show),
        }];
        if let Some(list) = browser.pasted_list() {
            offers.push(pasted(list));
            return offers;
        }
        if browser.catalogue().is_some() {
            let catalogue = state.catalogues.catalogue(filter);
            let total = catalogue.known_total();
            offers.push(Offer::Solutions { catalogue, total });
        }
        match (self.stars(state), self.exploration.arrangement()) {
            (Some(stars), Arrangement::Starred) => offers.insert(0, stars),
            (stars, _) => offers.extend(stars),
        }
        offers
    }

    /// Those that fit the filter, each under its overall number if that is known.
    fn stars(&self, state: &AppState) -> Option<Offer> {
        let filter = self.exploration.filter();
        let stars = state
            .records
            .stars(filter.size())
            .filter(|star| filter.holds(star));
        let boards: Vec<_> = (1..)
            .zip(stars)
            .map(|(place, star)| {
                let number = self.numbers.of(star).known();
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
}

fn pasted(list: &PastedList) -> Offer {
    let entries = list.entries().clone();
    Offer::List {
        title: "The list".into(),
        len: entries.len(),
        board_at: Arc::new(move |index| {
            Some((grouped(index + 1), entries.get(index)?.board.ok()?))
        }),
    }
}
