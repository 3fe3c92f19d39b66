//! What the Learn tab keeps from run to run.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Labels, Size},
    lesson::{Granularity, Language, Method, Speed, Wording},
};

/// The lesson that was on show, and how it was being shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LearnPreferences {
    pub method: Method,
    pub size: Size,
    pub labels: Labels,
    pub language: Language,
    #[serde(rename = "grain")]
    pub granularity: Granularity,
    pub speed: Speed,
    pub seed: u64,
    pub side_by_side: bool,
    /// The numbered step at which the lesson was last paused, and how many lines past it.
    pub step: u64,
    pub line: u32,
}

impl Default for LearnPreferences {
    fn default() -> Self {
        Self {
            method: Method::default(),
            size: Size::clamped(4),
            labels: Labels::default(),
            language: Language::default(),
            granularity: Granularity::default(),
            speed: Speed(1),
            seed: 0,
            side_by_side: false,
            step: 0,
            line: 0,
        }
    }
}

impl LearnPreferences {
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
