//! The placements of one half of the board, for one split.

use std::{cmp::Ordering, iter};

use fearless_simd::Simd;

use super::{
    fold::Fold,
    group::{Group, Ties},
    list::{PlacementList, Placements, Stretches},
    plane::{MARGIN, with_room},
    quadrant::Quadrant,
};

#[derive(Default)]
pub struct Half<const LABELLED: bool> {
    list: PlacementList<LABELLED>,
    /// How many of them, at the end, tie with the split's key.
    ties: usize,
    /// Whether the list has a high plane.
    is_wide: bool,
    /// The numbers from 0, for the origins of a group.
    origins: Vec<u32>,
    /// Memory for the folded planes of the quadrants, and for their stretches that meet: those
    /// that do not tie, and those that do.
    folded: [Vec<u32>; 2],
    stretches: [Vec<Stretches>; 2],
}

impl<const LABELLED: bool> Half<LABELLED> {
    /// Lets each group of the left quadrant meet the group of the right one that takes the other
    /// rows. `compare_key` compares the key of the left group with that rank to the split's: those
    /// below it are left out. Without a fold, the list keeps a high plane.
    pub fn list(
        &mut self,
        simd: impl Simd,
        quadrants: [&Quadrant<LABELLED>; 2],
        fold: Option<Fold>,
        compare_key: impl Fn(usize) -> Ordering,
    ) {
        let mut sides = quadrants.map(Quadrant::placements);
        if let Some(fold) = fold {
            for (side, buffer) in iter::zip(&mut sides, &mut self.folded) {
                let Placements { len, low, high, .. } = *side;
                side.given = fold.apply(simd, low, high, len, buffer);
            }
        }
        let is_left_longer = sides[0].len > sides[1].len;
        let sides = swapped_if(is_left_longer, sides);

        // Complements come in the opposite order.
        let meeting = iter::zip(quadrants[0].stretches(), quadrants[1].stretches().rev());
        let mut wanted = [0; 2];
        let out = self
            .stretches
            .each_mut()
            .map(|out| with_room(out, meeting.len()));
        for (rank, (left, right)) in meeting.enumerate() {
            let order = compare_key(rank);
            // Written whether wanted or not, since a branch would often be mispredicted.
            let is_wanted = order.is_ge() & !left.is_empty() & !right.is_empty();
            let kind = usize::from(order.is_eq());
            out[kind][wanted[kind]] = swapped_if(is_left_longer, [left, right]);
            wanted[kind] += usize::from(is_wanted);
        }

        self.list.clear();
        self.is_wide = fold.is_none();
        for (stretches, wanted) in iter::zip(&self.stretches, wanted) {
            let (before, stretches) = (self.list.len(), &stretches[..wanted]);
            match self.is_wide {
                _ if wanted == 0 => {}
                true => self
                    .list
                    .add_unions::<_, true>(simd, sides, stretches, |_| ()),
                false => self
                    .list
                    .add_unions::<_, false>(simd, sides, stretches, |_| ()),
            }
            self.ties = self.list.len() - before;
        }
        if LABELLED {
            self.origins
                .extend(self.origins.len() as u32..(self.len() + MARGIN) as u32);
        }
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// Empty unless `LABELLED`.
    pub fn labels(&self) -> &[u64] {
        self.list.placements().labels
    }

    pub fn group(&self) -> Group<'_> {
        let Placements { len, low, high, .. } = self.list.placements();
        Group {
            len,
            low,
            high: self.is_wide.then_some(high),
            origins: LABELLED.then_some(&self.origins),
            ties: Ties::Last(self.ties),
        }
    }
}

#[inline(always)]
fn swapped_if<T>(swaps: bool, [one, other]: [T; 2]) -> [T; 2] {
    if swaps { [other, one] } else { [one, other] }
}
