//! A number of solutions that may be an estimate.

use std::fmt;

use crate::words::{grouped, percent, rough};

/// How many solutions there are of some kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    Exact(u128),
    Estimated {
        value: f64,
        /// Nineteen times in twenty, the truth differs from the value by less than this share of it.
        margin: f64,
    },
}

impl Quantity {
    pub const NONE: Self = Self::Exact(0);

    /// An estimate that no sample has tested.
    pub fn guess(value: f64) -> Self {
        Self::Estimated {
            value,
            margin: f64::INFINITY,
        }
    }

    pub fn exact(self) -> Option<u128> {
        match self {
            Self::Exact(count) => Some(count),
            Self::Estimated { .. } => None,
        }
    }

    pub fn value(self) -> f64 {
        match self {
            Self::Exact(count) => count as f64,
            Self::Estimated { value, .. } => value,
        }
    }

    /// 0 for an exact count.
    pub fn margin(self) -> f64 {
        match self {
            Self::Exact(_) => 0.0,
            Self::Estimated { margin, .. } => margin,
        }
    }

    /// "1 solution", "about 39 billion solutions". An estimate never says that there are none.
    pub fn solutions(self) -> String {
        match self {
            Self::Exact(0) => "no solutions".into(),
            Self::Exact(1) => "1 solution".into(),
            _ => format!("{self} solutions"),
        }
    }

    /// For an estimate, how good it is: "give or take 2%".
    pub fn accuracy(self) -> Option<String> {
        match self {
            Self::Exact(_) => None,
            Self::Estimated { margin: 1.0.., .. } => Some("still very rough".into()),
            Self::Estimated { margin, .. } => {
                Some(format!("give or take {}", percent(margin.max(0.001))))
            }
        }
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exact(count) => f.write_str(&grouped(count)),
            Self::Estimated { value: 1.0.., .. } => write!(f, "about {}", rough(self.value())),
            Self::Estimated { .. } => f.write_str("an unknown number of"),
        }
    }
}
