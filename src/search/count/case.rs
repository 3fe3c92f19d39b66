//! A node to count, and the queens that may be placed first to divide it.

use super::{
    node::Node,
    symmetries::{Orbit, Symmetries},
};
use crate::board::Square;

/// A node to count, and the symmetry that has been and can still be used on it.
#[derive(Clone)]
pub struct SymmetricCase {
    pub node: Node,
    /// The symmetries that turn its solutions into those that they stand for.
    pub images: Symmetries,
    /// Those that keep the node.
    pub symmetry: Symmetries,
}

#[derive(Clone, Copy)]
pub struct OpeningPair {
    /// They may be the same.
    pub queens: [Square; 2],
    pub orbit: Orbit,
    /// The queen of the middle column stands at least so many rows from the centre.
    pub aloof: usize,
    /// Its work, in proportion to its siblings'.
    pub weight: f64,
}

impl OpeningPair {
    pub fn new(queens: [Square; 2], orbit: Orbit) -> Self {
        Self {
            queens,
            orbit,
            aloof: 0,
            weight: 1.0,
        }
    }
}

impl SymmetricCase {
    pub fn new(node: Node) -> Self {
        let symmetry = Symmetries::keeping(&node);
        Self {
            symmetry,
            ..Self::plain(node)
        }
    }

    /// Each solution stands for itself alone.
    pub fn plain(node: Node) -> Self {
        Self {
            node,
            images: Symmetries::IDENTITY,
            symmetry: Symmetries::IDENTITY,
        }
    }

    /// The case after an opening, unless that is a dead end.
    pub fn after(&self, opening: OpeningPair) -> Option<Self> {
        let ([first, second], middle) = (opening.queens, self.node.size().get() / 2);
        let is_too_near = |row: usize| row.abs_diff(middle) < opening.aloof;
        let node = self.node.with_queen(first)?.with_queen(second)?;
        Some(Self {
            node: node.narrowed(|row| !(u128::from(is_too_near(row)) << middle))?,
            images: self.images.after(opening.orbit.images),
            symmetry: opening.orbit.keeping,
        })
    }
}
