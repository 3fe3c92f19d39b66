//! Sets of rows or columns, as bit masks.

use std::{iter, sync::LazyLock};

use crate::search::count::terms::MAX_ROWS;

/// The most rows, and the most columns, of a quadrant.
pub const MAX_SIDE: usize = MAX_ROWS.div_ceil(2);

/// The sets of `size` among so many, in rising order.
pub fn subsets(among: usize, size: usize) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        // The lowest run of ones gives one bit to the next place up, and the rest to the bottom.
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    };
    iter::successors(Some((1 << size) - 1), next).take_while(move |&set| set < 1 << among)
}

/// For each set of a quadrant's rows, its place among the `subsets` of its size.
pub static RANKS: LazyLock<[u8; 1 << MAX_SIDE]> = LazyLock::new(|| {
    let mut ranks = [0; _];
    for (rank, set) in (0..=MAX_SIDE).flat_map(|size| subsets(MAX_SIDE, size).enumerate()) {
        ranks[set as usize] = rank as u8;
    }
    ranks
});

/// The set as seen from the other end.
pub fn reversed(set: u32, among: usize) -> u32 {
    set.reverse_bits().unbounded_shr(32 - among as u32)
}

pub fn complement(set: u32, among: usize) -> u32 {
    set ^ ((1 << among) - 1)
}
