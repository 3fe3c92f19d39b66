//! What the export dialog keeps from one export to the next.

use serde::{Deserialize, Serialize};

use crate::{
    diagram::BoardTheme,
    export::{FileKind, Style},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExportPreferences {
    pub style: Style,
    /// Of a single picture.
    pub kind: FileKind,
    pub hides_number: bool,
    /// A digest of the board that the style's caption belongs to.
    pub captioned: Option<u64>,
    /// The window's theme at the last export. When that changes, exports follow it.
    pub screen_theme: BoardTheme,
}
