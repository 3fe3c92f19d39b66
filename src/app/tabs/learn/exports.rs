//! What the tab offers to export.

use super::Learn;
use crate::{
    app::{state::AppState, tabs::traits::Exports},
    diagram::Diagram,
    export::{SearchExtent, SearchTree, StepPicture, Steps, Subject},
};

/// How many steps an export has to begin with, at most.
const STEPS_OFFERED: u64 = 100;

impl Exports for Learn {
    fn diagram(&self, _: &AppState) -> Diagram {
        self.playback.run().diagram(self.preferences.labels_shown())
    }

    fn offers(&self, _: &AppState) -> Vec<Subject> {
        let (run, rival) = (self.playback.run().clone(), self.playback.rival());
        let (wording, labels) = (self.preferences.wording(), self.preferences.labels_shown());
        let this_step = StepPicture::new(run.clone(), rival.cloned(), wording);
        let last = match run.number() {
            0 => self
                .playback
                .length()
                .unwrap_or(u64::MAX)
                .min(STEPS_OFFERED),
            number => number,
        };
        let steps = Steps {
            extent: SearchExtent::Steps(last.saturating_sub(STEPS_OFFERED)..=last),
            grain: self.preferences.granularity,
            with_rival: rival.is_some(),
            ..Steps::new(run.lesson().clone(), wording)
        };
        let overview = self.preferences.method.overview();
        let tree = overview.map(|_| SearchTree::new(run, labels, self.folding).into());
        [this_step.into(), steps.into()]
            .into_iter()
            .chain(tree)
            .collect()
    }
}
