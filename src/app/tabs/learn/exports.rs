//! What the tab offers to export.

use std::sync::Arc;

use super::Learn;
use crate::{
    app::{state::AppState, tabs::traits::Exports},
    diagram::Diagram,
    export::{Offer, overview_figure},
    lesson::Run,
};

/// How many steps an export has to begin with, at most.
const STEPS_OFFERED: u64 = 100;

impl Exports for Learn {
    fn diagram(&self, _: &AppState) -> Diagram {
        self.playback.run().diagram(self.preferences.labels_shown())
    }

    fn offers(&self, state: &AppState) -> Vec<Offer> {
        let (run, rival) = (self.playback.run().clone(), self.playback.rival());
        let (wording, labels) = (self.preferences.wording(), self.preferences.labels_shown());
        let this_step = match rival {
            Some(rival) => Offer::Rivals(Box::new(run.beside(rival).map(Run::clone)), wording),
            None => Offer::Board {
                diagram: Box::new(self.diagram(state)),
                question: None,
                number: None,
            },
        };
        let last = match run.number() {
            0 => self
                .playback
                .length()
                .unwrap_or(u64::MAX)
                .min(STEPS_OFFERED),
            number => number,
        };
        let steps = Offer::Steps {
            lesson: Box::new(run.lesson().clone()),
            numbers: last.saturating_sub(STEPS_OFFERED)..=last,
            grain: self.preferences.granularity,
            wording,
            with_rival: rival.is_some(),
        };
        let overview = self.preferences.method.overview().map(|kind| {
            let overview = run.overview(labels, self.folding);
            Offer::Figure {
                title: kind.title(),
                draw: Arc::new(move |theme| overview_figure(&overview, theme)),
            }
        });
        [this_step, steps].into_iter().chain(overview).collect()
    }
}
