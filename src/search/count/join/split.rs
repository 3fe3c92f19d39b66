//! The ways to share the free columns between the upper and the lower half.

use std::cmp::Reverse;

use super::sets::{complement, reversed, subsets};
use crate::{board::Symmetry, random::Random, search::count::symmetries::Symmetries};

#[derive(Clone, Copy)]
pub struct Split {
    /// The free columns that go to the upper half.
    pub upper: u32,
    /// How many there are in all.
    columns: usize,
    /// The flips that turn its solutions into those of the splits that it stands for.
    pub images: Symmetries,
}

impl Split {
    /// `None` if another split stands for this one.
    fn new(upper: u32, columns: usize, symmetry: Symmetries) -> Option<Self> {
        let mirrored = reversed(upper, columns);
        let orbit = symmetry.orbit(|flip| match flip {
            Symmetry::FlipLeftRight => mirrored,
            Symmetry::FlipTopBottom => complement(upper, columns),
            Symmetry::HalfTurn => complement(mirrored, columns),
            _ => upper,
        })?;
        Some(Self {
            upper,
            columns,
            images: orbit.images,
        })
    }

    /// One split of each orbit, in runs that agree on the left side. Runs with as many upper
    /// columns there read the same right quadrants, and stay together. Otherwise they are out of
    /// order, so that the pace so far says something of the rest.
    pub fn runs(columns: usize, symmetry: Symmetries) -> Vec<Vec<Self>> {
        let (half, right) = (columns / 2, columns.div_ceil(2));
        let run = |left: u32| {
            let rights = subsets(right, half - left.count_ones() as usize);
            let uppers = rights.map(|right| right << half | left);
            uppers
                .filter_map(|upper| Self::new(upper, columns, symmetry))
                .collect::<Vec<_>>()
        };
        let mut lefts: Vec<u32> = (0..1 << half).collect();
        Random::new(0).shuffle(&mut lefts);
        // The short runs of lopsided splits come last, where they keep all threads busy to the end.
        lefts.sort_by_key(|left| {
            let taken = left.count_ones() as usize;
            ((2 * taken).abs_diff(half), Reverse(taken))
        });
        lefts.into_iter().map(run).collect()
    }

    /// Any of those that `runs` gives.
    pub fn random(columns: usize, symmetry: Symmetries, random: &mut Random) -> Self {
        let mut order: Vec<_> = (0..columns).collect();
        loop {
            random.shuffle(&mut order);
            let upper = order[..columns / 2].iter().map(|column| 1 << column).sum();
            if let Some(split) = Self::new(upper, columns, symmetry) {
                return split;
            }
        }
    }

    /// The columns of the upper and of the lower half on the left side.
    pub fn left(self) -> [u32; 2] {
        let side = self.columns / 2;
        let upper = self.upper % (1 << side);
        [upper, complement(upper, side)]
    }

    /// The same on the right side, counted from its first column.
    pub fn right(self) -> [u32; 2] {
        let upper = self.upper >> (self.columns / 2);
        [upper, complement(upper, self.columns.div_ceil(2))]
    }

    /// The lesser of the keys of the two sides.
    pub fn key(self) -> TranspositionKey {
        let side = self.columns / 2;
        TranspositionKey::of_first(self.left()[0], side)
            .min(TranspositionKey::of_second(self.right()[0], side))
    }
}

/// What lets a join use the transposition. The upper and the lower half each have a pattern: which
/// of their rows have the queen on the left. So have the left and the right side: which of their
/// columns have it in the upper half. Flips only exchange the two halves or the two sides, and
/// complement patterns, which keeps their keys. The transposition exchanges halves with sides. So
/// a solution whose halves have the higher lesser key can stand for its transpose as well.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TranspositionKey(u32);

impl TranspositionKey {
    /// For the pattern of the upper half or the left side, which has so many lines.
    pub fn of_first(pattern: u32, lines: usize) -> Self {
        // Of the orders tried, this one leaves the fewest placements in the costly splits.
        Self(pattern.max(complement(pattern, lines)))
    }

    /// For the lower half or the right side, whose lines run towards the edge.
    pub fn of_second(pattern: u32, lines: usize) -> Self {
        Self::of_first(reversed(pattern, lines), lines)
    }
}
