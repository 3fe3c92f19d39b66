//! How far a count has come, so that it can go on later.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How far a count has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// About how much of the work that is.
    pub(super) millionths: u32,
    pub(super) finished: FinishedWork,
}

impl Progress {
    pub fn is_finished(&self) -> bool {
        self.finished == FinishedWork::Finished
    }

    /// The share of the count that is done, from 0 to 1.
    pub fn done(&self) -> f64 {
        f64::from(self.millionths) / 1e6
    }
}

/// What is finished of one piece of a count. It has the shape of the plan, and so means something
/// only for the node, the part and the `DIVISION` that it was made with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum FinishedWork {
    #[default]
    Untouched,
    /// One for each of the pieces that this one falls into.
    Begun(Vec<FinishedWork>),
    Finished,
}

impl FinishedWork {
    /// Those of the pieces that this one falls into.
    pub(super) fn divided(&mut self, pieces: usize) -> &mut [Self] {
        if let Self::Begun(marks) = self {
            marks.resize(pieces, Self::Untouched);
            return marks;
        }
        *self = Self::Begun(vec![self.clone(); pieces]);
        self.divided(pieces)
    }
}

/// Such as `(##(#.)..)`: two pieces are finished, the third is half done, and two are untouched.
impl fmt::Display for FinishedWork {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Untouched => out.write_str("."),
            Self::Finished => out.write_str("#"),
            Self::Begun(marks) => {
                out.write_str("(")?;
                marks.iter().try_for_each(|mark| mark.fmt(out))?;
                out.write_str(")")
            }
        }
    }
}

impl From<FinishedWork> for String {
    fn from(bookmark: FinishedWork) -> Self {
        bookmark.to_string()
    }
}

impl TryFrom<String> for FinishedWork {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const UNREADABLE: &str = "the record of finished work is unreadable";
        /// No plan goes deeper than a level for each row, and a few for a join.
        const DEEPEST: usize = 256;
        let (mut around, mut marks) = (Vec::new(), Vec::new());
        for sign in text.chars() {
            match sign {
                '.' => marks.push(Self::Untouched),
                '#' => marks.push(Self::Finished),
                '(' if around.len() < DEEPEST => around.push(std::mem::take(&mut marks)),
                ')' => {
                    let inner = std::mem::replace(&mut marks, around.pop().ok_or(UNREADABLE)?);
                    marks.push(Self::Begun(inner));
                }
                _ => return Err(UNREADABLE),
            }
        }
        marks
            .pop()
            .filter(|_| marks.is_empty() && around.is_empty())
            .ok_or(UNREADABLE)
    }
}
