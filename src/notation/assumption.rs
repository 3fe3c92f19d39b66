//! What a reader assumed, in words for the user, and how to say otherwise.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Alternative, Base, Reading};
use crate::board::{Labels, Size};

/// The form in which a text gives a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    Grids,
    Lists,
    Pairs,
    Squares,
    #[strum(to_string = "FEN")]
    Fen,
    #[strum(to_string = "a CSPLib instance, first row at the bottom")]
    Csplib,
    /// Too damaged to tell.
    #[strum(to_string = "damaged boards")]
    Unknown,
}

/// What a sign in a grid stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Role {
    #[strum(to_string = "a queen")]
    Queen,
    #[strum(to_string = "a blocked square")]
    Blocked,
    #[strum(to_string = "an empty square")]
    Empty,
    #[strum(to_string = "a frame")]
    Frame,
}

/// Something that the text left open. They are told in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Assumption {
    #[strum(to_string = "row then column, counted from {0}")]
    RowThenColumn(Base),
    #[strum(to_string = "column then row, counted from {0}")]
    ColumnThenRow(Base),
    #[strum(to_string = "columns counted from {0}")]
    Columns(Base),
    #[strum(to_string = "a row for each column, counted from {0}")]
    Rows(Base),
    /// A grid's labels, which change nothing but how its squares are named.
    #[strum(to_string = "rows labelled from {0}")]
    RowLabels(Base),
    #[strum(to_string = "with the first number unused")]
    FirstUnused,
    #[strum(to_string = "with the last row left out")]
    LastRowLeftOut,
    #[strum(to_string = "with 0 for an empty row")]
    ZeroIsEmpty,
    #[strum(to_string = "after a size or a serial number")]
    LeadingNumber,
    #[strum(to_string = "without the number at the end")]
    TrailingNumber,
    #[strum(to_string = "with {1} for {0}")]
    Sign(Role, char),
    #[strum(to_string = "on the present {0} board")]
    PresentSize(Size),
}

pub type Assumptions = BTreeSet<Assumption>;

/// A text with more assumptions than this is told only the first.
const MOST_TOLD: usize = 10;

impl Assumption {
    fn base(self) -> Option<Base> {
        match self {
            Self::RowThenColumn(base)
            | Self::ColumnThenRow(base)
            | Self::Columns(base)
            | Self::Rows(base)
            | Self::RowLabels(base) => Some(base),
            _ => None,
        }
    }

    fn alternative(self) -> Option<Alternative> {
        match self {
            Self::RowLabels(_) => None,
            Self::Sign(Role::Blocked, sign) => Some(Alternative::Queen(sign)),
            Self::Sign(_, sign) => Some(Alternative::Blocked(sign)),
            _ => self.base().map(|base| Alternative::Base(base.other())),
        }
    }
}

/// Fills in how a reading was made, the ways to say otherwise, and how its text names squares.
pub fn explain(reading: &mut Reading, forms: &BTreeSet<Form>, assumptions: &Assumptions) {
    let is_single = reading.entries.len() == 1;
    let name = |form: &Form| match form {
        Form::Grids if is_single => "a grid".to_owned(),
        Form::Lists if is_single => "a list".to_owned(),
        form => form.to_string(),
    };
    reading.how = forms.iter().map(name).join(" and ");
    for assumption in assumptions.iter().take(MOST_TOLD) {
        reading.how += &format!(", {assumption}");
        let is_new = |it: &Alternative| !reading.alternatives.contains(it);
        let alternative = assumption.alternative().filter(is_new);
        reading.alternatives.extend(alternative);
    }
    reading.labels = match assumptions.iter().find_map(|it| it.base()) {
        Some(Base::Zero) => Labels::FromZero,
        Some(Base::One) => Labels::FromOne,
        None => Labels::Chess,
    };
}
