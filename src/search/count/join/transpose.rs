//! From a word for each placement to a set of placements for each diagonal.

use fearless_simd::{prelude::*, u32x8};

use super::plane::LANES;

/// How many placements one vector of bits stands for. Number `i` is bit `i / LANES` of lane
/// `i % LANES`.
pub const BLOCK: usize = 32 * LANES;

/// For each bit of a word, writes the placements of the block that have it. Each lane holds a square matrix
/// of bits, which is transposed by exchanging ever smaller squares across its diagonal.
#[inline(always)]
pub fn transpose<S: Simd>(simd: S, block: &[u32], sets: &mut [u32x8<S>; 32]) {
    // A few rows at a time, which fit in the registers.
    for first in 0..8 {
        let mut rows = [u32x8::splat(simd, 0); 4];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = u32x8::from_slice(simd, &block[(first + 8 * index) * LANES..][..LANES]);
        }
        exchange(&mut rows, 2, 16);
        exchange(&mut rows, 1, 8);
        for (index, &row) in rows.iter().enumerate() {
            sets[first + 8 * index] = row;
        }
    }
    for rows in sets.as_chunks_mut::<8>().0 {
        exchange(rows, 4, 4);
        exchange(rows, 2, 2);
        exchange(rows, 1, 1);
    }
}

/// Between rows so far `apart`, exchanges runs of so many `bits`.
#[inline(always)]
fn exchange<S: Simd, const ROWS: usize>(rows: &mut [u32x8<S>; ROWS], apart: usize, bits: u32) {
    let low_runs = u32::MAX / ((1 << bits) + 1);
    for pair in 0..ROWS / 2 {
        let row = pair / apart * 2 * apart + pair % apart;
        let differing = ((rows[row] >> bits) ^ rows[row + apart]) & low_runs;
        rows[row] ^= differing << bits;
        rows[row + apart] ^= differing;
    }
}
