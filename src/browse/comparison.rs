use crate::board::{Solution, Symmetry};

/// What two solutions of one size have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// How many queens stand on the same squares in both.
    pub shared: usize,
    /// What turns the other into this one, if they are of one family.
    pub symmetry: Option<Symmetry>,
}

impl Comparison {
    pub fn of(solution: &Solution, other: &Solution) -> Self {
        let shared = solution.squares().filter(|&queen| other.contains(queen));
        Self {
            shared: shared.count(),
            symmetry: Symmetry::ALL
                .into_iter()
                .find(|&symmetry| other.transformed(symmetry) == *solution),
        }
    }
}
