//! What names a puzzle: its kind, level, size and seed.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::PuzzleError;
use crate::{board::Size, words::capitalised};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PuzzleKind {
    /// Some queens are given, and some squares blocked.
    #[default]
    Blocks,
    /// Each coloured region holds one queen.
    Regions,
}

impl PuzzleKind {
    pub const ALL: [Self; 2] = [Self::Blocks, Self::Regions];

    pub fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Blocks => 6..=20,
            Self::Regions => 6..=12,
        }
    }

    pub fn levels(self) -> &'static [Level] {
        match self {
            Self::Blocks => &Level::ALL,
            Self::Regions => &[Level::Easy, Level::Medium, Level::Tricky],
        }
    }

    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Blocks => "a puzzle",
            Self::Regions => "a region puzzle",
        }
    }
}

/// The reasoning that a puzzle takes. `docs/coach.md` defines each for both kinds.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    /// It needs a chain, and none of more than three forced queens.
    Tricky,
    /// More than medium, with no limit: it may take trial and error.
    Hard,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Tricky, Self::Hard];

    /// Part of every seed's meaning, so these never change.
    pub(super) fn salt(self) -> u64 {
        match self {
            Self::Easy => 0,
            Self::Medium => 1,
            Self::Hard => 2,
            Self::Tricky => 3,
        }
    }
}

fn by_name<T: fmt::Display>(all: impl IntoIterator<Item = T>, text: &str) -> Option<T> {
    all.into_iter()
        .find(|one| one.to_string().eq_ignore_ascii_case(text.trim()))
}

impl FromStr for Level {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        by_name(Self::ALL, text).ok_or_else(|| PuzzleError::UnknownLevel(text.to_owned()))
    }
}

impl FromStr for PuzzleKind {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        by_name(Self::ALL, text).ok_or_else(|| PuzzleError::UnknownKind(text.to_owned()))
    }
}

/// Puzzles that differ only in their seed, and so share a best time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleCategory {
    pub kind: PuzzleKind,
    pub level: Level,
    pub size: Size,
}

impl PuzzleCategory {
    pub const fn new(kind: PuzzleKind, level: Level, side: usize) -> Self {
        Self {
            kind,
            level,
            size: Size::clamped(side),
        }
    }

    pub const fn with_seed(self, seed: u64) -> PuzzleName {
        PuzzleName {
            kind: self.kind,
            size: self.size,
            level: self.level,
            seed,
        }
    }

    pub fn check(self) -> Result<(), PuzzleError> {
        if !self.kind.sizes().contains(&self.size.get()) {
            return Err(PuzzleError::SizeOutOfRange(self.kind, self.size));
        }
        if !self.kind.levels().contains(&self.level) {
            return Err(PuzzleError::NoSuchLevel(self.level));
        }
        Ok(())
    }

    /// The nearest category that its kind has.
    pub fn clamped(self) -> Self {
        let (sizes, levels) = (self.kind.sizes(), self.kind.levels());
        let side = self.size.get().clamp(*sizes.start(), *sizes.end());
        Self::new(self.kind, self.level.min(levels[levels.len() - 1]), side)
    }
}

/// "Regions · 8×8 · tricky".
impl fmt::Display for PuzzleCategory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} · {} · {}",
            capitalised(&self.kind.to_string()),
            self.size,
            self.level
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PuzzleName {
    #[serde(default)]
    pub kind: PuzzleKind,
    pub size: Size,
    pub level: Level,
    pub seed: u64,
}

impl PuzzleName {
    pub fn category(self) -> PuzzleCategory {
        PuzzleCategory {
            kind: self.kind,
            level: self.level,
            size: self.size,
        }
    }
}

/// "Easy puzzle, 8×8, seed 5". Stored records are kept under this text.
impl fmt::Display for PuzzleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = match self.kind {
            PuzzleKind::Blocks => "puzzle",
            PuzzleKind::Regions => "region puzzle",
        };
        let level = capitalised(&self.level.to_string());
        write!(f, "{level} {noun}, {}, seed {}", self.size, self.seed)
    }
}
