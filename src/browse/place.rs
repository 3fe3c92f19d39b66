use std::fmt;

use crate::words::grouped;

/// A place in a sequence of boards, counted from 1 at either end. The far end can be browsed before
/// anything is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    FromStart(u128),
    FromEnd(u128),
}

impl Place {
    pub const FIRST: Self = Self::FromStart(1);
    pub const LAST: Self = Self::FromEnd(1);

    /// The first place is 0 and the last is -1, so that indices rise along the run at both ends.
    pub fn index(self) -> i128 {
        let signed = |number| i128::try_from(number).unwrap_or(i128::MAX);
        match self {
            Self::FromStart(number) => signed(number) - 1,
            Self::FromEnd(number) => -signed(number),
        }
    }

    pub fn at(index: i128) -> Self {
        match u128::try_from(index) {
            Ok(before) => Self::FromStart(before + 1),
            Err(_) => Self::FromEnd(index.unsigned_abs()),
        }
    }

    pub fn number(self) -> Option<u128> {
        match self {
            Self::FromStart(number) => Some(number),
            Self::FromEnd(_) => None,
        }
    }

    /// The place so far along the run, unless that is beyond the end which this one counts from.
    pub fn offset(self, steps: i128) -> Option<Self> {
        let index = self.index().checked_add(steps)?;
        ((index < 0) == (self.index() < 0)).then(|| Self::at(index))
    }

    /// The same place counted from the start.
    pub fn within(self, total: u128) -> Self {
        match self {
            Self::FromStart(_) => self,
            Self::FromEnd(number) => Self::FromStart(total.saturating_sub(number) + 1),
        }
    }

    /// Where it lies in a list that is held whole.
    pub fn slot(self) -> Option<usize> {
        usize::try_from(self.index()).ok()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::FromStart(number) => f.write_str(&grouped(number)),
            Self::FromEnd(..=1) => f.write_str("last"),
            Self::FromEnd(number) => write!(f, "last − {}", grouped(number - 1)),
        }
    }
}

/// How many places there are to browse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceCount {
    Exactly(u128),
    /// So many have been seen, from the end that is being browsed.
    AtLeast(u128),
}

impl PlaceCount {
    pub fn exact(self) -> Option<u128> {
        match self {
            Self::Exactly(length) => Some(length),
            Self::AtLeast(_) => None,
        }
    }
}
