//! The heat map of whatever a tab or a dialog has on show.

use super::{catalogue_cache::CatalogueCache, filter::Filter};
use crate::{
    board::HeatMap,
    work::{Control, Priority, Query},
};

/// A heat map is made unasked after every move, so one whose count takes longer is not begun.
const SLOWEST_SECONDS: f64 = 20.0;
/// A shorter count is not worth a word.
const UNREMARKED_SECONDS: f64 = 0.3;

enum Answer {
    Counted(HeatMap),
    TooSlow,
}

#[derive(Default)]
pub struct HeatMapQuery(Query<Filter, Answer>);

impl HeatMapQuery {
    /// To be called in every frame. Without a filter the work stops.
    pub fn follow(&mut self, filter: Option<&Filter>, catalogues: &CatalogueCache) {
        let Some(filter) = filter else {
            return self.0.forget();
        };
        self.0.ask(filter, |filter| {
            let catalogue = catalogues.catalogue(&filter);
            let count = move |control: &Control| {
                if catalogue.estimate(control)?.seconds > SLOWEST_SECONDS {
                    return Ok(Answer::TooSlow);
                }
                catalogue.heat_map(control).map(Answer::Counted)
            };
            catalogues.workers().spawn(Priority::Background, count)
        });
    }

    pub fn map(&self) -> Option<&HeatMap> {
        match self.0.answer()? {
            Answer::Counted(map) => Some(map),
            Answer::TooSlow => None,
        }
    }

    pub fn is_counting(&self) -> bool {
        self.0.job().is_some()
    }

    /// Why the map that was asked for shows no numbers.
    pub fn remark(&self) -> Option<String> {
        if let Some(job) = self.0.job() {
            return (job.seconds_running() > UNREMARKED_SECONDS)
                .then(|| format!("Counting the heat map… {:.0}%", job.fraction() * 100.0));
        }
        let remark = match self.0.answer()? {
            Answer::TooSlow => "A heat map would take too long here. Add queens to narrow it.",
            Answer::Counted(map) if map.solutions() == 0 => {
                "No solution passes through any square."
            }
            Answer::Counted(_) => return None,
        };
        Some(remark.to_owned())
    }
}
