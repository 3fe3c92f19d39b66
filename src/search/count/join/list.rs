//! Lists of placements: queens at peace on some rows, known by the diagonals that they take.

use std::ops::Range;

use fearless_simd::{prelude::*, u32x8, u64x4};
use fearless_simd_macros::simd;

use super::{
    pack::pack,
    plane::{LANES, MARGIN, first_lanes, with_room, zero_lanes},
};

/// Where some placements stand in one list, and those that they are to meet in another.
pub type Stretches = [Range<u32>; 2];

/// A growing list of placements, in planes.
#[derive(Default)]
pub struct PlacementList<const LABELLED: bool> {
    len: usize,
    /// Between them, a bit for each diagonal taken.
    low: Vec<u32>,
    high: Vec<u32>,
    /// For each placement, the sum of its squares' labels. Empty unless `LABELLED`.
    labels: Vec<u64>,
}

/// The planes of a list, to be read.
#[derive(Clone, Copy)]
pub struct Placements<'a> {
    pub len: usize,
    pub low: &'a [u32],
    pub high: &'a [u32],
    pub labels: &'a [u64],
    /// What the placements give to the low plane of a union: their own, or a fold of both.
    pub given: &'a [u32],
}

impl<const LABELLED: bool> PlacementList<LABELLED> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn clear(&mut self) {
        self.len = 0;
        self.make_room(0);
    }

    pub fn push(&mut self, diagonals: u64, label: u64) {
        self.make_room(1);
        self.low[self.len] = diagonals as u32;
        self.high[self.len] = (diagonals >> u32::BITS) as u32;
        if LABELLED {
            self.labels[self.len] = label;
        }
        self.len += 1;
    }

    #[inline(always)]
    pub fn placements(&self) -> Placements<'_> {
        Placements {
            len: self.len,
            low: &self.low,
            high: &self.high,
            labels: &self.labels,
            given: &self.low,
        }
    }

    /// A copy whose planes run on for only a vector.
    pub fn compact(&self) -> Self {
        let len = self.len + LANES;
        Self {
            len: self.len,
            low: self.low[..len].to_vec(),
            high: self.high[..len].to_vec(),
            labels: self.labels[..if LABELLED { len } else { 0 }].to_vec(),
        }
    }

    #[inline(always)]
    fn make_room(&mut self, more: usize) {
        if self.low.len() < self.len + more + MARGIN {
            self.grow(self.len + more);
        }
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        with_room(&mut self.low, len);
        with_room(&mut self.high, len);
        if LABELLED {
            with_room(&mut self.labels, len);
        }
    }

    /// For each pair of stretches, one of either list, adds the union of every two placements that
    /// share no diagonal. No branch depends on whether they do. The first list should have the
    /// shorter stretches. The high plane is written only if `WIDE`.
    #[simd]
    pub fn add_unions<S: Simd, const WIDE: bool>(
        &mut self,
        simd: S,
        lists: [Placements<'_>; 2],
        stretches: &[Stretches],
        mut note_len: impl FnMut(u32),
    ) {
        let [few, many] = lists;
        // Planes of one length need one bounds check.
        let [few_low, few_high, few_given] =
            [few.low, few.high, few.given].map(|plane| &plane[..few.len]);
        let [many_low, many_high, many_given] =
            [many.low, many.high, many.given].map(|plane| &plane[..many.len + LANES]);
        let pairs = stretches.iter().map(|[few, many]| few.len() * many.len());
        self.make_room(pairs.sum());
        let out_high = &mut self.high[..self.low.len()];
        let (out_low, out_labels) = (&mut self.low[..], &mut self.labels[..]);
        let mut len = self.len as u32;
        for [ones, others] in stretches {
            let ones = ones.start as usize..few.len.min(ones.end as usize);
            let (mut start, end) = (others.start as usize, others.end as usize);
            while start < end {
                let (lanes, present) = (start..start + LANES, first_lanes(end - start));
                let low = u32x8::from_slice(simd, &many_low[lanes.clone()]);
                let high = u32x8::from_slice(simd, &many_high[lanes.clone()]);
                let given = u32x8::from_slice(simd, &many_given[lanes.clone()]);
                for one in ones.clone() {
                    let peaceful = zero_lanes(low & few_low[one] | high & few_high[one]) & present;
                    let next = len as usize..len as usize + LANES;
                    (pack(given, peaceful) | few_given[one])
                        .store_slice(&mut out_low[next.clone()]);
                    if WIDE {
                        (pack(high, peaceful) | few_high[one])
                            .store_slice(&mut out_high[next.clone()]);
                    }
                    if LABELLED {
                        write_sums(
                            simd,
                            &many.labels[lanes.clone()],
                            few.labels[one],
                            peaceful,
                            &mut out_labels[next],
                        );
                    }
                    len += peaceful.count_ones();
                }
                start += LANES;
            }
            note_len(len);
        }
        self.len = len as usize;
    }
}

/// Writes the chosen of eight labels side by side, with the other one added to each.
#[inline(always)]
fn write_sums<S: Simd>(simd: S, labels: &[u64], other: u64, chosen: u32, out: &mut [u64]) {
    /// Each bit of the index twice, since a label takes two lanes.
    const DOUBLED: [u8; 16] = [
        0x00, 0x03, 0x0C, 0x0F, 0x30, 0x33, 0x3C, 0x3F, 0xC0, 0xC3, 0xCC, 0xCF, 0xF0, 0xF3, 0xFC,
        0xFF,
    ];
    let mut next = 0;
    for start in [0, 4] {
        let chosen = (chosen >> start) as usize % DOUBLED.len();
        let labels = u64x4::from_slice(simd, &labels[start..start + 4]);
        let packed: u64x4<S> = pack(labels.bitcast(), DOUBLED[chosen].into()).bitcast();
        (packed + other).store_slice(&mut out[next..next + 4]);
        next += chosen.count_ones() as usize;
    }
}
