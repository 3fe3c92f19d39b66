//! Families: a solution with its rotations and reflections.

use std::fmt;

use super::Filter;
use crate::{
    board::{Solution, Symmetry},
    catalogue::{Catalogue, Selection, TurnSymmetry},
    words::grouped,
    work::{Control, Stopped},
};

pub const LARGEST_FAMILY: usize = Symmetry::ALL.len();

/// The members of the solution's family that the filter lets through, in number order.
pub fn members(solution: &Solution, filter: &Filter) -> Vec<Solution> {
    let mut members = Symmetry::ALL
        .map(|symmetry| solution.transformed(symmetry))
        .to_vec();
    members.sort();
    members.dedup();
    members.retain(|member| filter.holds(member));
    members
}

/// No family has more members that fit the filter.
pub fn most_members(filter: &Filter) -> usize {
    // The eight images of a square off the centre share four rows, so only four can hold queens.
    let is_off_centre = |queen| Symmetry::HalfTurn.apply(queen, filter.size()) != queen;
    let is_pinned = filter.position.queens().iter().any(is_off_centre);
    match filter.selection.turn {
        TurnSymmetry::Any if !is_pinned => LARGEST_FAMILY,
        TurnSymmetry::Any | TurnSymmetry::Half => 4,
        TurnSymmetry::Quarter => 2,
    }
}

/// How many families there are of each size, on a board without queens or blocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FamilySizes {
    /// Families, and the members of each. Sizes that no family has are left out.
    terms: Vec<(u128, u128)>,
}

impl FamilySizes {
    /// From the number of families, and the far quicker counts of those that a turn keeps.
    pub(super) fn count(
        filter: &Filter,
        families: u128,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let kept_by = |turn| {
            let selection = Selection {
                turn,
                one_per_family: true,
                ..filter.selection
            };
            Catalogue::new(filter.position.clone(), selection).total(control)
        };
        let (half, quarter) = match filter.selection.turn {
            TurnSymmetry::Any => (
                kept_by(TurnSymmetry::Half)?,
                kept_by(TurnSymmetry::Quarter)?,
            ),
            TurnSymmetry::Half => (families, kept_by(TurnSymmetry::Quarter)?),
            TurnSymmetry::Quarter => (families, families),
        };
        // Only the lone queen of 1×1 is its own mirror image.
        let smallest = if filter.size().get() == 1 { 1 } else { 2 };
        let mut terms = vec![
            (families - half, 8),
            (half - quarter, 4),
            (quarter, smallest),
        ];
        terms.retain(|&(families, _)| families > 0);
        Ok(Self { terms })
    }

    pub fn solutions(&self) -> u128 {
        let terms = self.terms.iter();
        terms.map(|(families, members)| families * members).sum()
    }
}

/// `92 = 11 × 8 + 4`.
impl fmt::Display for FamilySizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term = |&(families, members): &(u128, u128)| match families {
            1 if self.terms.len() > 1 => members.to_string(),
            _ => format!("{} × {members}", grouped(families)),
        };
        let terms: Vec<_> = self.terms.iter().map(term).collect();
        write!(f, "{} = {}", grouped(self.solutions()), terms.join(" + "))
    }
}
