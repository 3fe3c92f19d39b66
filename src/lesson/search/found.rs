//! The solutions that a run has found so far, and which of them repeat an earlier one.

use std::sync::Arc;

use crate::board::{Position, Solution, Symmetry};

/// How many solutions are kept: enough for all of 8×8.
const KEPT: usize = 100;

const MIRRORS: [Symmetry; 4] = [
    Symmetry::FlipLeftRight,
    Symmetry::FlipTopBottom,
    Symmetry::Transpose,
    Symmetry::AntiTranspose,
];

/// How a solution repeats an earlier one, whose number counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    MirrorOf(usize),
    RotationOf(usize),
}

/// A solution that a run has reported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundSolution {
    pub solution: Solution,
    /// The step that reported it.
    pub step: u64,
    pub repeat: Option<Repeat>,
}

/// The first hundred solutions of a run. Checkpoints share them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FoundSolutions(Arc<Vec<FoundSolution>>);

impl FoundSolutions {
    pub fn all(&self) -> &[FoundSolution] {
        &self.0
    }

    pub(in crate::lesson) fn has_room(&self) -> bool {
        self.0.len() < KEPT
    }

    pub(in crate::lesson) fn add(&mut self, position: &Position, step: u64) {
        let Some(solution) = Solution::of(position) else {
            return;
        };
        let first_under = |symmetries: &[Symmetry]| {
            let images: Vec<_> = symmetries
                .iter()
                .map(|&symmetry| solution.transformed(symmetry))
                .collect();
            let index = self
                .0
                .iter()
                .position(|find| images.contains(&find.solution));
            index.map(|index| index + 1)
        };
        let repeat = match first_under(&MIRRORS) {
            Some(number) => Some(Repeat::MirrorOf(number)),
            None => first_under(&Symmetry::ALL).map(Repeat::RotationOf),
        };
        Arc::make_mut(&mut self.0).push(FoundSolution {
            solution,
            step,
            repeat,
        });
    }
}

impl Repeat {
    /// A few words to follow the solution's own number, under its thumbnail.
    pub fn caption(self) -> String {
        match self {
            Self::MirrorOf(number) => format!("mirror of {number}"),
            Self::RotationOf(number) => format!("rotation of {number}"),
        }
    }

    pub fn sentence(self) -> String {
        match self {
            Self::MirrorOf(number) => format!("It is a mirror image of solution {number}."),
            Self::RotationOf(number) => format!("It is solution {number} with the board turned."),
        }
    }
}
