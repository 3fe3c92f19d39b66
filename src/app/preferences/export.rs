//! What the export dialog keeps from one export to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    board::Labels,
    diagram::BoardTheme,
    export::{ExportKind, FileFormat, Look, Sizes},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExportPreferences {
    pub look: Look,
    pub labels: Labels,
    pub sizes: BTreeMap<ExportKind, Sizes>,
    /// The format of single pictures.
    pub format: FileFormat,
    pub caption: String,
    /// A digest of the board that the caption belongs to. `None` is whichever is being played.
    pub captioned: Option<u64>,
    pub hides_number: bool,
    pub hides_sentence: bool,
    pub shows_code: bool,
    /// The window's theme at the last export. When that changes, exports follow it.
    pub screen_theme: BoardTheme,
}

impl ExportPreferences {
    pub fn sizes_of(&self, kind: ExportKind) -> Sizes {
        self.sizes.get(&kind).copied().unwrap_or_default()
    }
}
