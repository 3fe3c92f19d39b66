//! A number of any length, and where it came from.

use num_bigint::BigUint;
use num_traits::{FromPrimitive, ToPrimitive};

use crate::words;

/// How a figure was obtained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    Measured,
    Formula,
    Estimate,
}

impl Provenance {
    pub fn name(self) -> &'static str {
        match self {
            Self::Measured => "measured",
            Self::Formula => "formula",
            Self::Estimate => "estimate",
        }
    }
}

/// A count of any size, and how it was obtained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Amount {
    pub value: BigUint,
    pub source: Provenance,
}

impl Amount {
    pub(in crate::lesson) fn measured(value: u64) -> Self {
        Self {
            value: value.into(),
            source: Provenance::Measured,
        }
    }

    pub(in crate::lesson) fn formula(value: BigUint) -> Self {
        Self {
            value,
            source: Provenance::Formula,
        }
    }

    pub(in crate::lesson) fn estimate(value: f64) -> Self {
        Self {
            value: BigUint::from_f64(value.round()).unwrap_or_default(),
            source: Provenance::Estimate,
        }
    }

    pub fn log10(&self) -> f64 {
        // The top bits alone, since the whole may be past what an `f64` holds.
        let dropped = self.value.bits().saturating_sub(64);
        (&self.value >> dropped)
            .to_f64()
            .unwrap_or(1.0)
            .max(1.0)
            .log10()
            + dropped as f64 * 2f64.log10()
    }

    /// In full while that stays readable; an estimate to two figures, marked as one.
    pub fn text(&self) -> String {
        match self.source {
            Provenance::Estimate => format!("≈ {}", words::power_of_ten(self.log10())),
            _ if self.log10() < 15.0 => words::grouped(&self.value),
            _ => words::power_of_ten(self.log10()),
        }
    }
}
