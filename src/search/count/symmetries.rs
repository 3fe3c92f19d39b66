//! Sets of the board's symmetries, by which one solution stands for several.

use super::node::{BranchingLine, Node};
use crate::board::Symmetry;

/// The four flips, which turn rows into rows, and then each of them after the transposition. So
/// the bits of an index say what is exchanged: left and right, top and bottom, rows and columns.
const BY_INDEX: [Symmetry; 8] = [
    Symmetry::Identity,
    Symmetry::FlipLeftRight,
    Symmetry::FlipTopBottom,
    Symmetry::HalfTurn,
    Symmetry::Transpose,
    Symmetry::QuarterTurn,
    Symmetry::ThreeQuarterTurn,
    Symmetry::AntiTranspose,
];

/// A set of symmetries, the identity among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetries(u8);

/// What a group of flips does to one case of a search.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    /// One symmetry for each distinct image of the case.
    pub images: Symmetries,
    /// Those that leave the case as it is.
    pub keeping: Symmetries,
}

impl Symmetries {
    pub const IDENTITY: Self = Self(1);
    pub const ALL: Self = Self(u8::MAX);
    const FLIPS: Self = Self(0b1111);

    /// Those that a count can use on the node: all eight if they all map its queens and safe
    /// squares onto themselves, and otherwise the flips that do.
    pub fn keeping(node: &Node) -> Self {
        let size = node.size();
        let keeps = |symmetry: Symmetry| {
            let image = |square| symmetry.apply(square, size);
            let mut safe = node
                .open()
                .iter()
                .flat_map(|&open| BranchingLine::from(open).squares());
            node.queens().all(|queen| node.has_queen_on(image(queen)))
                && safe.all(|square| node.is_safe(image(square)))
        };
        let keeping = Self::of((1..BY_INDEX.len()).filter(|&index| keeps(BY_INDEX[index])));
        if keeping == Self::ALL {
            keeping
        } else {
            keeping.flips()
        }
    }

    fn of(indices: impl Iterator<Item = usize>) -> Self {
        Self(indices.fold(1, |set, index| set | 1 << index))
    }

    fn has(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    fn indices(self) -> impl Iterator<Item = usize> {
        (0..BY_INDEX.len()).filter(move |&index| self.has(index))
    }

    pub fn iter(self) -> impl Iterator<Item = Symmetry> {
        self.indices().map(|index| BY_INDEX[index])
    }

    #[inline(always)]
    pub fn contains(self, symmetry: Symmetry) -> bool {
        BY_INDEX
            .iter()
            .position(|&known| known == symmetry)
            .is_some_and(|index| self.has(index))
    }

    pub fn count(self) -> u64 {
        self.0.count_ones().into()
    }

    /// Those of them that turn rows into rows.
    pub fn flips(self) -> Self {
        Self(self.0 & Self::FLIPS.0)
    }

    /// Whether any of them exchanges top and bottom.
    pub fn exchanges_rows(self) -> bool {
        self.contains(Symmetry::FlipTopBottom) || self.contains(Symmetry::HalfTurn)
    }

    /// These, and the transposition after each of them.
    pub fn and_transposed(self) -> Self {
        Self::of([4].into_iter()).after(self)
    }

    /// Each of these after each of the others.
    pub fn after(self, others: Self) -> Self {
        // Seen through a transposition, the two mirrors change places.
        let transposed = |index: usize| index & 4 | (index & 1) << 1 | (index & 2) >> 1;
        Self::of(self.indices().flat_map(|own| {
            others
                .indices()
                .map(move |other| own ^ if own < 4 { other } else { transposed(other) })
        }))
    }

    /// The orbit of a case under the flips of this group, given its image under each. `None`
    /// unless the case is the lowest of its images, and so stands for them all.
    pub fn orbit<T: Ord>(self, image: impl Fn(Symmetry) -> T) -> Option<Orbit> {
        let (flips, case) = (self.flips(), image(Symmetry::Identity));
        if flips.iter().any(|flip| image(flip) < case) {
            return None;
        }
        let keeping = Self::of(
            flips
                .indices()
                .filter(|&index| image(BY_INDEX[index]) == case),
        );
        let is_new = |&index: &usize| keeping.indices().all(|kept| index <= index ^ kept);
        Some(Orbit {
            images: Self::of(flips.indices().filter(is_new)),
            keeping,
        })
    }
}
