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
    /// Words of sets that have a bit set, and for each, which probe and word it came from.
    hits: Vec<u64>,
    sources: Vec<u64>,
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
        let everyone = Set(array::from_fn(|word| u64::MAX.unbounded_shr(64 - in_word(word) as u32)));
        self.tables.resize(diagonals.div_ceil(STRIDE).max(1), [everyone; _]);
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

    /// Those pairs themselves: the index of the probe, then of the placement.
    #[inline(always)]
    pub fn pairs<L: Lanes>(&mut self, lanes: L, probes: &[u64]) -> impl Iterator<Item = (usize, usize)> {
        if self.hits.len() < probes.len() * WORDS {
            self.hits.resize(probes.len() * WORDS, 0);
            self.sources.resize(probes.len() * WORDS, 0);
        }
        let words: [u64; WORDS] = array::from_fn(|word| word as u64);
        let (tables, hits, sources, mut len) = (&self.tables[..], &mut self.hits[..], &mut self.sources[..], 0);
        for (index, &probe) in probes.iter().enumerate() {
            let peaceful = at_peace_with(lanes, tables, probe);
            for (&vector, words) in iter::zip(&peaceful, words.chunks(L::WIDTH)) {
                let hit = lanes.zeros(vector) ^ lanes.first(L::WIDTH);
                lanes.pack(vector, hit, &mut hits[len..]);
                lanes.pack(lanes.or(lanes.splat((index * WORDS) as u64), lanes.load(words)), hit, &mut sources[len..]);
                len += hit.count_ones() as usize;
            }
        }
        iter::zip(&self.hits[..len], &self.sources[..len]).flat_map(|(&hit, &source)| {
            let (probe, word) = (source as usize / WORDS, source as usize % WORDS);
            let rests = iter::successors(Some(hit), |rest| Some(rest & (rest - 1)).filter(|&rest| rest != 0));
            rests.map(move |rest| (probe, rest.trailing_zeros() as usize * WORDS + word))
        })
    }
}

#[inline(always)]
fn count<L: Lanes>(lanes: L, tables: &[Table], probes: &[u64]) -> u64 {
    let mut sums = lanes.splat(0);
    for &probe in probes {
        for &vector in &at_peace_with(lanes, tables, probe)[..WORDS / L::WIDTH] {
            sums = lanes.add_ones(sums, vector);
        }
    }
    let mut words = [0; WORDS];
    lanes.pack(sums, lanes.first(L::WIDTH), &mut words);
    words.iter().sum()
}

/// The set of placements that share no diagonal with the probe, in as many vectors as it takes.
#[inline(always)]
fn at_peace_with<L: Lanes>(lanes: L, tables: &[Table], mut probe: u64) -> [L::Vector; WORDS] {
    let mut vectors = [lanes.splat(u64::MAX); WORDS];
    for table in tables {
        let set = &table[probe as usize % table.len()];
        for (vector, words) in iter::zip(&mut vectors, set.0.chunks_exact(L::WIDTH)) {
            *vector = lanes.and(*vector, lanes.load(words));
        }
        probe >>= STRIDE;
    }
    vectors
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
