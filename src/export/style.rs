use std::{fmt, ops::RangeInclusive, path::Path, str::FromStr};

use serde::{Deserialize, Serialize};

use super::ExportError;
use crate::{diagram::BoardTheme, words::parse_grouped};

/// The longer side of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Pixels(u32);

impl Pixels {
    const RANGE: RangeInclusive<u32> = 16..=16_384;

    pub fn get(self) -> u32 {
        self.0
    }
}

impl Default for Pixels {
    fn default() -> Self {
        Self(1024)
    }
}

impl TryFrom<u32> for Pixels {
    type Error = String;

    fn try_from(side: u32) -> Result<Self, String> {
        side.to_string().parse()
    }
}

impl FromStr for Pixels {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = parse_grouped(text)
            .and_then(|side| u32::try_from(side).ok())
            .filter(|side| Self::RANGE.contains(side));
        side.map(Self).ok_or_else(|| {
            format!("a picture's side must be from 16 to 16,384 pixels, not \"{text}\"")
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// Width and height in points.
    pub(super) fn points(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// How a subject is put on the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    pub pixels: Pixels,
    pub theme: BoardTheme,
    pub coordinates: bool,
    pub transparent: bool,
    pub caption: String,
    pub paper: Paper,
    /// Beside each step of a search.
    pub sentence: bool,
    pub code: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            pixels: Pixels::default(),
            theme: BoardTheme::default(),
            coordinates: true,
            transparent: false,
            caption: String::new(),
            paper: Paper::default(),
            sentence: true,
            code: false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileKind {
    #[default]
    Png,
    Svg,
    Pdf,
    Gif,
    Csv,
}

impl FileKind {
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let extension = path.extension().unwrap_or_default();
        let mut kinds = [Self::Png, Self::Svg, Self::Pdf, Self::Gif, Self::Csv].into_iter();
        kinds
            .find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
            .ok_or_else(|| ExportError::UnknownKind(path.display().to_string()))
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
        if self == Self::Gif { 5_000 } else { 10_000 }
    }

    pub fn check_count(self, count: u128) -> Result<(), ExportError> {
        let what = if self == Self::Gif {
            "frames in a GIF"
        } else {
            "boards in one file"
        };
        match count {
            0 => Err(ExportError::Empty),
            _ if count > self.capacity() as u128 => {
                Err(ExportError::TooMany(self.capacity(), what))
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for FileKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.extension().to_uppercase())
    }
}
