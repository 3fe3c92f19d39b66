//! Groups of placements, as the pairing cuts them.

use std::{iter, ops::Range};

use fearless_simd::{prelude::*, u32x8};
use fearless_simd_macros::simd;

use super::{
    fold::Fold,
    pack::pack,
    plane::{LANES, first_lanes, vectors, with_room, zero_lanes},
};

/// Some placements of one half, in up to three planes.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub len: usize,
    /// A bit for each of 32 diagonals.
    pub low: &'a [u32],
    /// The other diagonals, until the low plane has room for them.
    pub high: Option<&'a [u32]>,
    /// Where each placement stands in the list of its half, if that has labels.
    pub origins: Option<&'a [u32]>,
    pub ties: Ties,
}

/// How many of a group's placements tie with the split's key, and at which end they stand.
#[derive(Clone, Copy)]
pub enum Ties {
    First(usize),
    Last(usize),
}

/// Memory for the planes of a `Group`.
#[derive(Default)]
pub struct GroupBuffers {
    low: Vec<u32>,
    high: Vec<u32>,
    origins: Vec<u32>,
}

impl<'a> Group<'a> {
    /// The low words of its placements, and no more.
    #[inline(always)]
    pub fn words(self) -> &'a [u32] {
        &self.low[..self.len]
    }

    /// A stretch of it, in which ties are no longer told apart.
    #[inline(always)]
    pub fn slice(self, range: Range<usize>) -> Self {
        let from = |plane: &'a [u32]| &plane[range.start..];
        Self {
            len: range.len(),
            low: from(self.low),
            high: self.high.map(from),
            origins: self.origins.map(from),
            ties: Ties::Last(0),
        }
    }

    /// Those that do not tie, and those that do.
    #[inline(always)]
    pub fn split_off_ties(self) -> [Self; 2] {
        let (others, ties) = match self.ties {
            Ties::First(ties) => (ties..self.len, 0..ties),
            Ties::Last(ties) => (0..self.len - ties, self.len - ties..self.len),
        };
        [self.slice(others), self.slice(ties)]
    }

    /// The same placements, with no high plane.
    #[inline(always)]
    pub fn folded(self, simd: impl Simd, fold: Fold, buffers: &'a mut GroupBuffers) -> Self {
        let source = self.high.unwrap_or(self.low);
        Self {
            low: fold.apply(simd, self.low, source, self.len, &mut buffers.low),
            high: None,
            ..self
        }
    }

    /// Those that avoid a diagonal of the low plane.
    #[inline(always)]
    pub fn avoiding(self, simd: impl Simd, diagonal: u32, buffers: &'a mut GroupBuffers) -> Self {
        self.sorted::<false>(simd, diagonal, buffers)[0]
    }

    /// Those that avoid it, and those that take it.
    #[inline(always)]
    pub fn partition(
        self,
        simd: impl Simd,
        diagonal: u32,
        buffers: &'a mut GroupBuffers,
    ) -> [Self; 2] {
        self.sorted::<true>(simd, diagonal, buffers)
    }

    /// The second group means nothing without `TAKERS`.
    #[inline(always)]
    fn sorted<const TAKERS: bool>(
        self,
        simd: impl Simd,
        diagonal: u32,
        buffers: &'a mut GroupBuffers,
    ) -> [Self; 2] {
        let end = self.len.next_multiple_of(LANES) + LANES;
        let mut avoiders = 0;
        let mut sort = |plane, buffer: &'a mut Vec<u32>| {
            let out = with_room(buffer, end);
            avoiders = sort_plane::<_, TAKERS>(simd, self.low, diagonal, plane, self.len, out);
            &*out
        };
        let both = Self {
            low: sort(self.low, &mut buffers.low),
            high: self.high.map(|high| sort(high, &mut buffers.high)),
            origins: self
                .origins
                .map(|origins| sort(origins, &mut buffers.origins)),
            ..self
        };
        let mut avoiding = both.slice(0..avoiders);
        let mut taking = both.slice(end - (self.len - avoiders)..end);

        let ties = self.split_off_ties()[1].words();
        let tied_avoiders = ties.iter().filter(|&word| word & diagonal == 0).count();
        let tied_takers = ties.len() - tied_avoiders;
        (avoiding.ties, taking.ties) = match self.ties {
            Ties::First(_) => (Ties::First(tied_avoiders), Ties::Last(tied_takers)),
            Ties::Last(_) => (Ties::Last(tied_avoiders), Ties::First(tied_takers)),
        };
        [avoiding, taking]
    }
}

/// Writes the words whose key avoids the diagonal upwards from the start of `out`, and returns how
/// many they are. With `TAKERS`, the others go downwards from a vector past the plane's last, so
/// that one shuffle serves both.
#[simd]
fn sort_plane<S: Simd, const TAKERS: bool>(
    simd: S,
    keys: &[u32],
    diagonal: u32,
    words: &[u32],
    len: usize,
    out: &mut [u32],
) -> usize {
    let (room, mut unwritten) = (out.len(), out);
    let (mut gap, mut avoiding) = (len.next_multiple_of(LANES), 0);
    for (keys, words) in iter::zip(vectors(keys, len), vectors(words, len)) {
        avoiding = zero_lanes(u32x8::load_array_ref(simd, keys) & diagonal);
        let sorted = pack(u32x8::load_array_ref(simd, words), avoiding);
        if TAKERS {
            sorted.store_slice(&mut unwritten[gap..gap + LANES]);
        }
        sorted.store_slice(&mut unwritten[..LANES]);
        unwritten = &mut unwritten[avoiding.count_ones() as usize..];
        gap -= LANES;
    }
    // The last vector's lanes past the end were written too, after all the others.
    let past_the_end = !first_lanes(len.wrapping_sub(1) % LANES + 1);
    room - unwritten.len() - (avoiding & past_the_end).count_ones() as usize
}
