//! The symmetries that a count exploits: those that turn rows into rows.

use super::node::Node;
use crate::board::{Square, Symmetry};

/// In this order, one flip after another is the exclusive or of their indices.
const FLIPS: [Symmetry; 4] = [
    Symmetry::Identity,
    Symmetry::FlipLeftRight,
    Symmetry::FlipTopBottom,
    Symmetry::HalfTurn,
];

/// A set of flips, the identity among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flips(u8);

/// What a group of flips does to one case of a search.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    /// One flip for each distinct image of the case.
    pub images: Flips,
    /// The flips that leave the case as it is.
    pub keeping: Flips,
}

impl Flips {
    pub const IDENTITY: Self = Self(1);

    /// The flips that map the node's queens and safe squares onto themselves.
    pub fn keeping(node: &Node) -> Self {
        let size = node.size();
        let keeps_row = |flip: Symmetry, row: usize| {
            let corner = flip.apply(Square::new(row, 0), size);
            let mirrored = |safe: u128| safe.reverse_bits() >> (128 - size.get());
            match (node.safe_in(row), node.safe_in(corner.row())) {
                (Some(safe), Some(image)) => {
                    image
                        == if corner.column() == 0 {
                            safe
                        } else {
                            mirrored(safe)
                        }
                }
                (None, None) => {
                    let image = flip.apply(Square::new(row, node.columns()[row].into()), size);
                    image.column() == usize::from(node.columns()[image.row()])
                }
                _ => false,
            }
        };
        Self::of(
            (0..FLIPS.len())
                .filter(|&index| (0..size.get()).all(|row| keeps_row(FLIPS[index], row))),
        )
    }

    fn of(indices: impl Iterator<Item = usize>) -> Self {
        Self(indices.fold(1, |set, index| set | 1 << index))
    }

    fn has(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    fn indices(self) -> impl Iterator<Item = usize> {
        (0..FLIPS.len()).filter(move |&index| self.has(index))
    }

    pub fn iter(self) -> impl Iterator<Item = Symmetry> {
        self.indices().map(|index| FLIPS[index])
    }

    #[inline(always)]
    pub fn contains(self, flip: Symmetry) -> bool {
        FLIPS
            .iter()
            .position(|&known| known == flip)
            .is_some_and(|index| self.has(index))
    }

    pub fn count(self) -> u64 {
        self.0.count_ones().into()
    }

    /// Whether any of them exchanges top and bottom.
    pub fn exchanges_rows(self) -> bool {
        self.contains(Symmetry::FlipTopBottom) || self.contains(Symmetry::HalfTurn)
    }

    /// Each of these after each of the others.
    pub fn after(self, others: Self) -> Self {
        Self::of(
            self.indices()
                .flat_map(|own| others.indices().map(move |other| own ^ other)),
        )
    }

    /// The orbit of a case, given its image under each flip of this group. `None` unless the case
    /// is the lowest of its images, and so stands for them all.
    pub fn orbit<T: Ord>(self, image: impl Fn(Symmetry) -> T) -> Option<Orbit> {
        let case = image(Symmetry::Identity);
        if self.iter().any(|flip| image(flip) < case) {
            return None;
        }
        let keeping = Self::of(self.indices().filter(|&index| image(FLIPS[index]) == case));
        let is_new = |&index: &usize| keeping.indices().all(|kept| index <= index ^ kept);
        Some(Orbit {
            images: Self::of(self.indices().filter(is_new)),
            keeping,
        })
    }
}
