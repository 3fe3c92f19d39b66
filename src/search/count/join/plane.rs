//! A *plane* has one 32-bit word for each placement of a list. It runs on past the list's end, so
//! that whole vectors and tiles can be read and written.

use fearless_simd::{prelude::*, u32x8};

use super::tile::TILE;

/// The words of a vector.
pub const LANES: usize = 8;
/// How far a plane runs on.
pub const MARGIN: usize = TILE;

/// The buffer, as a plane for at least so many placements.
#[inline(always)]
pub fn with_room<T: Clone + Default>(buffer: &mut Vec<T>, len: usize) -> &mut [T] {
    if buffer.len() < len + MARGIN {
        // A little ahead, so that this is seldom needed.
        buffer.resize(len + 2 * MARGIN, T::default());
    }
    buffer
}

/// The vectors that hold the first `len` words.
#[inline(always)]
pub fn vectors(plane: &[u32], len: usize) -> &[[u32; LANES]] {
    &plane.as_chunks().0[..len.div_ceil(LANES)]
}

/// A bit for each of the first `count` lanes, or for all if there are fewer.
#[inline(always)]
pub fn first_lanes(count: usize) -> u32 {
    (1 << count.min(LANES)) - 1
}

/// A bit for each lane that is zero.
#[inline(always)]
pub fn zero_lanes<S: Simd>(words: u32x8<S>) -> u32 {
    words.simd_eq(0).to_bitmask() as u32
}
