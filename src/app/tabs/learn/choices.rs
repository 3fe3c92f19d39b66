//! What the tab remembers. It is stored, so fields keep their names and meanings.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Labels, Size},
    lesson::{Grain, Language, Method, Speed, Wording},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub method: Method,
    pub size: Size,
    pub labels: Labels,
    /// A lesson stored without one was in plain words, and so keeps its labels.
    #[serde(default = "plain")]
    pub language: Language,
    pub grain: Grain,
    pub speed: Speed,
    pub seed: u64,
    pub side_by_side: bool,
    /// Where it was last paused, with `line`.
    pub step: u64,
    pub line: u32,
}

fn plain() -> Language {
    Language::Plain
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            method: Method::default(),
            size: Size::clamped(4),
            labels: Labels::default(),
            language: Language::default(),
            grain: Grain::default(),
            speed: Speed(1),
            seed: 0,
            side_by_side: false,
            step: 0,
            line: 0,
        }
    }
}

impl Choices {
    pub const KEY: &str = "lesson";

    pub fn wording(self) -> Wording {
        Wording {
            labels: self.labels,
            language: self.language,
        }
    }

    /// The labels in force, which real code decides.
    pub fn labels_shown(self) -> Labels {
        self.wording().labels_for(self.method)
    }
}
