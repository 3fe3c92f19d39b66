//! Sizes and times, as people type them.

use std::{fmt, ops::RangeInclusive, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};

use crate::words::parse_grouped;

fn whole_number(text: &str, range: RangeInclusive<u32>) -> Option<u32> {
    parse_grouped(text)
        .and_then(|number| u32::try_from(number).ok())
        .filter(|number| range.contains(number))
}

/// The longer side of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Pixels(u32);

impl Pixels {
    pub const BOARD: Self = Self(1024);
    /// Enough for a figure as wide as the text of a page to print sharply.
    pub const FIGURE: Self = Self(2048);
    /// Enough for a poster's boards to be as sharp as one board is by default.
    pub const POSTER: Self = Self(4096);

    pub fn get(self) -> u32 {
        self.0
    }

    pub fn at_most(self, side: u32) -> Self {
        Self(self.0.min(side.max(16)))
    }
}

impl fmt::Display for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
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
        whole_number(text, 16..=16_384).map(Self).ok_or_else(|| {
            format!("a picture's side must be from 16 to 16,384 pixels, not \"{text}\"")
        })
    }
}

/// How long each frame of a GIF shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Delay(u32);

impl Delay {
    pub fn duration(self) -> Duration {
        Duration::from_millis(self.0.into())
    }
}

impl fmt::Display for Delay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<u32> for Delay {
    type Error = String;

    fn try_from(milliseconds: u32) -> Result<Self, String> {
        milliseconds.to_string().parse()
    }
}

impl FromStr for Delay {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.trim().trim_end_matches("ms");
        // Browsers show a frame of less than 20 ms for 100.
        whole_number(number, 20..=60_000).map(Self).ok_or_else(|| {
            format!("a frame's delay must be from 20 to 60,000 milliseconds, not \"{text}\"")
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum Unit {
    #[strum(to_string = "mm")]
    Millimetre,
    #[strum(to_string = "cm")]
    Centimetre,
    #[strum(
        to_string = "in",
        serialize = "inch",
        serialize = "inches",
        serialize = "\""
    )]
    Inch,
    #[strum(to_string = "pt", serialize = "points")]
    Point,
}

/// A length on paper. It is written as SVG and CSS write it: `60mm`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Length {
    amount: f32,
    unit: Unit,
}

impl Length {
    /// In points. Readers of PDF refuse larger pages.
    pub(super) const LONGEST: f32 = 14_400.0;
    const SHORTEST: f32 = 14.0;

    /// In millimetres, to a tenth.
    pub(super) fn from_points(points: f32) -> Self {
        Self {
            amount: (points.min(Self::LONGEST) * 254.0 / 72.0).round() / 10.0,
            unit: Unit::Millimetre,
        }
    }

    pub fn points(self) -> f32 {
        match self.unit {
            Unit::Millimetre => self.amount * 72.0 / 25.4,
            Unit::Centimetre => self.amount * 72.0 / 2.54,
            Unit::Inch => self.amount * 72.0,
            Unit::Point => self.amount,
        }
    }

    /// With a height in the same unit: `210 × 297 mm`.
    pub(super) fn by(self, height: Self) -> String {
        let [width, height] = [self, height].map(|side| (side.amount * 10.0).round() / 10.0);
        format!("{width} × {height} {}", self.unit)
    }

    /// In the same unit, to a thousandth.
    pub(super) fn times(self, factor: f32) -> Self {
        Self {
            amount: (self.amount * factor * 1000.0).round() / 1000.0,
            ..self
        }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.amount, self.unit)
    }
}

impl FromStr for Length {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let end = text.find(|sign: char| sign.is_alphabetic() || sign == '"');
        let (amount, unit) = text.split_at(end.unwrap_or(text.len()));
        let amount = amount.trim().parse().map_err(|_| {
            format!("a width is a number and a unit, such as 60mm or 2.5in, not \"{text}\"")
        })?;
        let unit = unit
            .parse()
            .map_err(|_| format!("the width \"{text}\" needs a unit: mm, cm, in or pt"))?;
        let length = Self { amount, unit };
        if (Self::SHORTEST..=Self::LONGEST).contains(&length.points().round()) {
            Ok(length)
        } else {
            Err(format!("a width must be from 5mm to 200in, not \"{text}\""))
        }
    }
}

impl TryFrom<String> for Length {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Length> for String {
    fn from(length: Length) -> Self {
        length.to_string()
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    #[default]
    A4,
    A3,
    A2,
    Letter,
    Tabloid,
}

impl Paper {
    /// The shorter side, then the longer.
    pub(super) fn sides(self) -> [Length; 2] {
        let (sides, unit) = match self {
            Self::A4 => ([210.0, 297.0], Unit::Millimetre),
            Self::A3 => ([297.0, 420.0], Unit::Millimetre),
            Self::A2 => ([420.0, 594.0], Unit::Millimetre),
            Self::Letter => ([8.5, 11.0], Unit::Inch),
            Self::Tabloid => ([11.0, 17.0], Unit::Inch),
        };
        sides.map(|amount| Length { amount, unit })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inch_is_72_points_however_it_is_typed() {
        for text in ["25.4mm", " 2.54 CM", "1in", "1 inch", "1\"", "72pt"] {
            let length: Length = text.parse().unwrap();
            assert!((length.points() - 72.0).abs() < 1e-3, "{text}");
            assert_eq!(length.to_string().parse(), Ok(length));
        }
    }

    #[test]
    fn a_bad_width_or_delay_is_named_with_its_cause() {
        for (text, cause) in [
            ("60", "needs a unit"),
            ("60px", "needs a unit"),
            ("mm", "a number and a unit"),
            ("1,000mm", "a number and a unit"),
            ("NaNmm", "a number and a unit"),
            ("0mm", "from 5mm"),
            ("-3cm", "from 5mm"),
            ("201in", "to 200in"),
        ] {
            let error = text.parse::<Length>().unwrap_err();
            assert!(error.contains(cause) && error.contains(text), "{error}");
        }
        for text in ["0", "-5", "19", "0.5", "60001"] {
            assert!(text.parse::<Delay>().unwrap_err().contains(text));
        }
        assert_eq!("1,500 ms".parse(), Ok(Delay(1500)));
    }
}
