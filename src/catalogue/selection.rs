//! The filters on a position's solutions, beyond its queens and blocked squares.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use crate::{
    board::{Position, Solution, Symmetry},
    search::count::{ExtraConstraint, Node, corners},
};

/// Which solutions of a position are listed and numbered. A turn or a flip of a solution changes
/// neither the turns that keep it nor whether it has a corner, so families pass or fail as one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Selection {
    /// Only the lowest-numbered of each family.
    pub one_per_family: bool,
    pub turn: TurnSymmetry,
    pub corners: Corners,
}

/// The turn that must leave a solution unchanged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "kebab-case")]
pub enum TurnSymmetry {
    #[default]
    Any,
    Half,
    Quarter,
}

/// Whether a solution must have a queen in a corner, or must not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "kebab-case")]
pub enum Corners {
    #[default]
    Any,
    /// A queen stands in a corner.
    Taken,
    /// None does.
    Free,
}

impl Selection {
    pub const ALL: Self = Self {
        one_per_family: false,
        turn: TurnSymmetry::Any,
        corners: Corners::Any,
    };
    pub const UNIQUE: Self = Self {
        one_per_family: true,
        ..Self::ALL
    };

    /// Whether it is one of the position's selected solutions.
    pub fn holds(self, solution: &Solution, position: &Position) -> bool {
        solution.solves(position)
            && self.admits_family_of(solution)
            && (!self.one_per_family || solution.first_image_solving(position) == *solution)
    }

    /// What stands for this solution among the position's selected ones, if anything does.
    pub fn stand_in(self, solution: Solution, position: &Position) -> Option<Solution> {
        let candidate = if self.one_per_family {
            solution.first_image_solving(position)
        } else {
            solution
        };
        self.holds(&candidate, position).then_some(candidate)
    }

    fn admits_family_of(self, solution: &Solution) -> bool {
        let has_corner = corners(solution.size()).any(|corner| solution.contains(corner));
        let is_kept = match self.turn {
            TurnSymmetry::Any => true,
            TurnSymmetry::Half => solution.is_kept_by(Symmetry::HalfTurn),
            TurnSymmetry::Quarter => solution.is_kept_by(Symmetry::QuarterTurn),
        };
        is_kept
            && match self.corners {
                Corners::Any => true,
                Corners::Taken => has_corner,
                Corners::Free => !has_corner,
            }
    }

    /// The position with its corners blocked if they must be free. `None` if it has a queen there.
    pub(super) fn restrict(self, position: &Position) -> Option<Cow<'_, Position>> {
        let mut restricted = Cow::Borrowed(position);
        if self.corners == Corners::Free {
            for corner in corners(position.size()) {
                if position.queens().contains(corner) {
                    return None;
                }
                restricted.to_mut().block(corner);
            }
        }
        Some(restricted)
    }

    /// The root above the selected solutions and the rest of their families, unless there are
    /// plainly none.
    pub(super) fn root(self, position: &Position) -> Option<Node> {
        let demand = match (self.turn, self.corners) {
            (TurnSymmetry::Any, Corners::Any | Corners::Free) => ExtraConstraint::Nothing,
            (TurnSymmetry::Any, Corners::Taken) => ExtraConstraint::Corner,
            // A queen in a corner attacks the corner that a turn takes it to.
            (_, Corners::Taken) if position.size().get() > 1 => return None,
            (TurnSymmetry::Half, _) => ExtraConstraint::HalfTurn,
            (TurnSymmetry::Quarter, _) => ExtraConstraint::QuarterTurn,
        };
        Node::demanding(&*self.restrict(position)?, demand)
    }
}
