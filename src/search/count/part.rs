use std::{fmt, str::FromStr};

/// One of several shares of a count, which add up wherever each of them runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// Which part it is, from 0.
    index: u64,
    parts: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PartError {
    #[error("a part is two whole numbers I/K, such as 3/16 for the third of sixteen, not \"{0}\"")]
    Malformed(String),
    #[error("a count cannot be split into 0 parts")]
    NoParts,
    #[error("the parts are numbered from 1 to {parts}, so there is no part {number}")]
    OutOfRange { number: u64, parts: u64 },
}

impl Part {
    pub const WHOLE: Self = Self { index: 0, parts: 1 };

    /// How much of the whole count it is.
    pub fn share(self) -> f64 {
        1.0 / self.parts as f64
    }

    /// Part `number`, from 1, of so many.
    pub fn new(number: u64, parts: u64) -> Result<Self, PartError> {
        match parts {
            0 => Err(PartError::NoParts),
            _ if (1..=parts).contains(&number) => Ok(Self {
                index: number - 1,
                parts,
            }),
            _ => Err(PartError::OutOfRange { number, parts }),
        }
    }

    /// All the parts of a count split so many ways.
    pub fn all(parts: u64) -> impl Iterator<Item = Self> + Clone {
        (0..parts).map(move |index| Self { index, parts })
    }

    pub fn parts(self) -> u64 {
        self.parts
    }

    /// Every label belongs to one part, and consecutive labels go round the parts in turn.
    pub(super) fn owns(self, label: u64) -> bool {
        label % self.parts == self.index
    }
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.index + 1, self.parts)
    }
}

impl FromStr for Part {
    type Err = PartError;

    fn from_str(text: &str) -> Result<Self, PartError> {
        let numbers = text
            .split_once('/')
            .map(|(number, parts)| (number.trim().parse(), parts.trim().parse()));
        match numbers {
            Some((Ok(number), Ok(parts))) => Self::new(number, parts),
            _ => Err(PartError::Malformed(text.to_owned())),
        }
    }
}
