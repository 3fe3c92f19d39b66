//! The formats, and how many boards each takes.

use std::path::Path;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::ExportError;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "UPPERCASE")]
pub enum FileFormat {
    #[default]
    Png,
    Svg,
    Pdf,
    Gif,
    Csv,
}

impl FileFormat {
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let extension = path.extension().unwrap_or_default();
        Self::VARIANTS
            .iter()
            .copied()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
            .ok_or_else(|| ExportError::UnknownFormat(path.display().to_string()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Gif => "gif",
            Self::Csv => "csv",
        }
    }

    /// The most boards or steps that one file takes.
    pub fn capacity(self) -> usize {
        match self {
            Self::Gif => 5_000,
            Self::Png | Self::Svg | Self::Pdf | Self::Csv => 10_000,
        }
    }

    pub fn check_count(self, count: u128) -> Result<(), ExportError> {
        if count == 0 {
            Err(ExportError::Empty)
        } else if count > self.capacity() as u128 {
            Err(self.over_capacity())
        } else {
            Ok(())
        }
    }

    pub(super) fn over_capacity(self) -> ExportError {
        ExportError::TooMany {
            limit: self.capacity(),
            of: match self {
                Self::Gif => "frames in a GIF",
                Self::Png | Self::Svg | Self::Pdf | Self::Csv => "boards in one file",
            },
            instead: "ask for fewer".to_owned(),
        }
    }
}
