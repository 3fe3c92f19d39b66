//! The pairs that a tile has found, from sets of bits to indices.

use std::{iter, mem};

use fearless_simd::{prelude::*, u32x8};
use fearless_simd_macros::simd;

use super::{
    pack::pack,
    plane::{LANES, first_lanes, zero_lanes},
    tile::TILE,
};

const MOST_WORDS: usize = Hits::MOST_PROBES * TILE / u32::BITS as usize;

/// The words of sets that have a bit set.
pub struct Hits {
    words: [u32; MOST_WORDS],
    /// For each word, `TILE` times the index of its probe, plus the placement of its lowest bit.
    sources: [u32; MOST_WORDS],
    len: usize,
}

impl Hits {
    pub const MOST_PROBES: usize = 128;

    pub fn new() -> Box<Self> {
        Box::new(Self {
            words: [0; _],
            sources: [0; _],
            len: 0,
        })
    }

    /// Writes those of the `present` words that are not zero after the first `len`, and returns the
    /// new length. The caller holds that, so that it stays in a register.
    #[inline(always)]
    pub fn write<S: Simd>(
        &mut self,
        len: usize,
        words: u32x8<S>,
        sources: u32x8<S>,
        present: u32,
    ) -> usize {
        let hit = !zero_lanes(words) & present;
        // The minimum changes nothing, and spares the bounds checks.
        let next = len.min(MOST_WORDS - LANES);
        pack(words, hit).store_slice(&mut self.words[next..next + LANES]);
        pack(sources, hit).store_slice(&mut self.sources[next..next + LANES]);
        len + hit.count_ones() as usize
    }

    pub fn set_len(&mut self, len: usize) {
        self.len = len;
    }

    /// Makes something of each pair that was found, from the index of its probe and of its
    /// placement. Few words have a second bit, so those wait for another round, without a branch.
    #[simd]
    pub fn gather<S: Simd, T>(
        &mut self,
        simd: S,
        out: &mut Vec<T>,
        pair: impl Fn(usize, usize) -> T,
    ) {
        out.clear();
        let mut len = mem::take(&mut self.len);
        while len > 0 {
            let hits = iter::zip(&self.words[..len], &self.sources);
            out.extend(hits.map(|(word, &source)| {
                let (probe, first) = (source as usize / TILE, source as usize % TILE);
                pair(probe, first + word.trailing_zeros() as usize * LANES)
            }));
            let before = mem::take(&mut len);
            for next in (0..before).step_by(LANES) {
                let words = u32x8::from_slice(simd, &self.words[next..next + LANES]);
                let sources = u32x8::from_slice(simd, &self.sources[next..next + LANES]);
                len = self.write(
                    len,
                    words & (words - 1),
                    sources,
                    first_lanes(before - next),
                );
            }
        }
    }
}
