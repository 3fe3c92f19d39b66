//! Making the words of placements narrower.

use std::iter;

use fearless_simd::{prelude::*, u32x8};
use fearless_simd_macros::simd;

use super::plane::{vectors, with_room};

/// Moves the highest live diagonals of a word down, to bits whose own diagonals no longer matter.
#[derive(Clone, Copy)]
pub struct Fold {
    kept: u32,
    /// All in the low plane or all in the high one, and eight at most.
    moved: u64,
}

impl Fold {
    /// Brings the `live` bits into the lowest `width`. `None` if there are too many.
    #[inline(always)]
    pub fn new(live: u64, width: u32) -> Option<Self> {
        let moved = live >> width << width;
        (live.count_ones() <= width).then_some(Self {
            kept: (live ^ moved) as u32,
            moved,
        })
    }

    /// Leaves the `live` bits where they are.
    pub fn identity(live: u32) -> Self {
        Self {
            kept: live,
            moved: 0,
        }
    }

    /// From which bit of its plane each diagonal moves, and to which.
    #[inline(always)]
    pub fn moves(self) -> impl Iterator<Item = (u32, u32)> {
        let (mut moved, mut free) = (self.moved, !self.kept);
        iter::from_fn(move || {
            let (from, to) =
                (moved != 0).then(|| (moved.trailing_zeros(), free.trailing_zeros()))?;
            (moved, free) = (moved & (moved - 1), free & (free - 1));
            Some((from % u32::BITS, to))
        })
    }

    /// The bits that are live after it. The others may hold anything.
    pub fn live(self) -> u32 {
        self.moves().fold(self.kept, |live, (_, to)| live | 1 << to)
    }

    /// The folded plane of so many placements. The bits that move come from `source`.
    #[inline(always)]
    pub fn apply<'a>(
        self,
        simd: impl Simd,
        low: &'a [u32],
        source: &[u32],
        len: usize,
        buffer: &'a mut Vec<u32>,
    ) -> &'a [u32] {
        match self.moved.count_ones() {
            0 => return low,
            1..=2 => self.write::<_, 2>(simd, low, source, len, buffer),
            3..=4 => self.write::<_, 4>(simd, low, source, len, buffer),
            _ => self.write::<_, 8>(simd, low, source, len, buffer),
        }
        buffer
    }

    /// With so many moves at most, which is known early so that their loop is unrolled.
    #[simd]
    fn write<S: Simd, const MOVES: usize>(
        self,
        simd: S,
        low: &[u32],
        source: &[u32],
        len: usize,
        buffer: &mut Vec<u32>,
    ) {
        let zero = u32x8::splat(simd, 0);
        let mut moves = [[zero; 2]; MOVES];
        for (bits, (from, to)) in iter::zip(&mut moves, self.moves()) {
            *bits = [zero | 1 << from, zero | 1 << to];
        }
        let out = with_room(buffer, len).as_chunks_mut().0;
        for (out, (low, source)) in
            iter::zip(out, iter::zip(vectors(low, len), vectors(source, len)))
        {
            let source = u32x8::load_array_ref(simd, source);
            let mut folded = u32x8::load_array_ref(simd, low) & self.kept;
            for &[from, to] in &moves {
                folded |= (source & from).simd_eq(from).select(to, zero);
            }
            folded.store_array(out);
        }
    }
}
