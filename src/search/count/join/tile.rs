//! Testing one placement against 512 at once.

use std::{array, iter};

use crate::search::count::lanes::{Lanes, MAX_WIDTH};

const WORDS: usize = MAX_WIDTH;
/// How many placements a tile holds.
pub const TILE: usize = 64 * WORDS;
/// How many diagonals one table covers. With six, the tables of 18×18 fit the first-level cache.
const STRIDE: usize = 6;
/// The most diagonals that a tile can tell apart.
pub const MAX_DIAGONALS: usize = 64 / STRIDE * STRIDE;

/// A set of the tile's placements. Number `i` is bit `i / WORDS` of word `i % WORDS`.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Set([u64; WORDS]);

/// For each way to take some of six diagonals, the placements that take none of them.
type Table = [Set; 1 << STRIDE];

#[derive(Default)]
pub struct Tile {
    tables: Vec<Table>,
}

/// The words of sets that have a bit set, and for each, which probe and which word it was.
pub struct Hits {
    words: [u64; Self::PROBES * WORDS],
    sources: [u64; Self::PROBES * WORDS],
    len: usize,
}

impl Hits {
    /// How many probes it has room for.
    pub const PROBES: usize = 256;

    pub fn new() -> Self {
        Self {
            words: [0; _],
            sources: [0; _],
            len: 0,
        }
    }

    /// For each pair that was found, the index of the probe, then of the placement.
    #[inline(always)]
    pub fn try_for_each<E>(
        &self,
        mut pair: impl FnMut(usize, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        for index in 0..self.len {
            let (mut bits, source) = (self.words[index], self.sources[index] as usize);
            while bits != 0 {
                pair(
                    source / WORDS,
                    bits.trailing_zeros() as usize * WORDS + source % WORDS,
                )?;
                bits &= bits - 1;
            }
        }
        Ok(())
    }
}

impl Tile {
    /// Takes in up to `TILE` placements, by the lowest `diagonals` bits of each.
    #[inline(always)]
    pub fn fill(&mut self, placements: &[u64], diagonals: usize) {
        let mut taking = [Set([0; WORDS]); 64];
        for (set, words) in iter::zip(&mut taking, placements.chunks(WORDS)) {
            match words.try_into() {
                Ok(words) => set.0 = words,
                Err(_) => set.0[..words.len()].copy_from_slice(words),
            }
        }
        transpose(&mut taking);
        taking[diagonals..].fill(Set([0; WORDS]));

        let in_word = |word: usize| (placements.len() + WORDS - 1 - word) / WORDS;
        let everyone = Set(array::from_fn(|word| {
            u64::MAX.unbounded_shr(64 - in_word(word) as u32)
        }));
        self.tables
            .resize(diagonals.div_ceil(STRIDE).max(1), [everyone; _]);
        for (table, taking) in iter::zip(&mut self.tables, taking.chunks_exact(STRIDE)) {
            table[0] = everyone;
            for (bit, taking) in taking.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                for (with, without) in iter::zip(with, without) {
                    with.0 = array::from_fn(|word| without.0[word] & !taking.0[word]);
                }
            }
        }
    }

    /// How many pairs of a probe and one of the tile's placements share no diagonal.
    #[inline(always)]
    pub fn count(&self, lanes: impl Lanes, probes: &[u64]) -> u64 {
        // The same call in each arm, so that the compiler unrolls the usual numbers of tables.
        match self.tables.len() {
            4 => count(lanes, &self.tables[..4], probes),
            5 => count(lanes, &self.tables[..5], probes),
            6 => count(lanes, &self.tables[..6], probes),
            7 => count(lanes, &self.tables[..7], probes),
            _ => count(lanes, &self.tables, probes),
        }
    }

    /// Finds those pairs themselves, for `Hits::PROBES` probes at most.
    #[inline(always)]
    pub fn find(&self, lanes: impl Lanes, probes: &[u64], hits: &mut Hits) {
        match self.tables.len() {
            5 => find(lanes, &self.tables[..5], probes, hits),
            6 => find(lanes, &self.tables[..6], probes, hits),
            _ => find(lanes, &self.tables, probes, hits),
        }
    }
}

#[inline(always)]
fn find<L: Lanes>(lanes: L, tables: &[Table], probes: &[u64], hits: &mut Hits) {
    let places: [u64; WORDS] = array::from_fn(|word| word as u64);
    let mut len = 0;
    for (index, &probe) in probes.iter().enumerate() {
        for word in (0..WORDS).step_by(L::WIDTH) {
            let peaceful = at_peace_with(lanes, tables, probe, word);
            let sources = lanes.or(
                lanes.splat((index * WORDS) as u64),
                lanes.load(&places[word..]),
            );
            let hit = lanes.zeros(peaceful) ^ lanes.first(L::WIDTH);
            lanes.pack(peaceful, hit, &mut hits.words[len..]);
            lanes.pack(sources, hit, &mut hits.sources[len..]);
            len += hit.count_ones() as usize;
        }
    }
    hits.len = len;
}

#[inline(always)]
fn count<L: Lanes>(lanes: L, tables: &[Table], probes: &[u64]) -> u64 {
    let mut sums = lanes.splat(0);
    for &probe in probes {
        for word in (0..WORDS).step_by(L::WIDTH) {
            sums = lanes.add_ones(sums, at_peace_with(lanes, tables, probe, word));
        }
    }
    let mut words = [0; WORDS];
    lanes.pack(sums, lanes.first(L::WIDTH), &mut words);
    words.iter().sum()
}

/// One vector, from that word on, of the set of placements that share no diagonal with the probe.
#[inline(always)]
fn at_peace_with<L: Lanes>(lanes: L, tables: &[Table], mut probe: u64, word: usize) -> L::Vector {
    let mut peaceful = lanes.splat(u64::MAX);
    for table in tables {
        peaceful = lanes.and(
            peaceful,
            lanes.load(&table[probe as usize % table.len()].0[word..]),
        );
        probe >>= STRIDE;
    }
    peaceful
}

/// Transposes each of the `WORDS` square matrices of bits that stand side by side, by exchanging
/// ever smaller blocks across the diagonal.
#[inline(always)]
fn transpose(rows: &mut [Set; 64]) {
    for block in [32, 16, 8, 4, 2, 1] {
        let low_blocks = u64::MAX / ((1 << block) + 1);
        for pair in rows.chunks_exact_mut(2 * block) {
            let (upper, lower) = pair.split_at_mut(block);
            for (upper, lower) in iter::zip(upper, lower) {
                let differing: [u64; WORDS] =
                    array::from_fn(|word| (upper.0[word] >> block ^ lower.0[word]) & low_blocks);
                upper.0 = array::from_fn(|word| upper.0[word] ^ differing[word] << block);
                lower.0 = array::from_fn(|word| lower.0[word] ^ differing[word]);
            }
        }
    }
}
