//! Testing one placement against 512 at once.

use std::{array, iter, mem};

use super::list::PlacementSlice;
use crate::search::count::lanes::{Lanes, MAX_WIDTH};

/// The words of a set of the tile's placements. Number `i` is bit `i / WORDS` of word `i % WORDS`.
const WORDS: usize = MAX_WIDTH;
/// How many placements a tile holds.
pub const TILE: usize = 64 * WORDS;
/// How many diagonals one table covers.
const STRIDE: usize = 5;
/// The most diagonals that a tile can tell apart.
pub const MAX_DIAGONALS: usize = STRIDE * size_of::<u64>();
/// How many probes `find` takes at once.
pub const BATCH: usize = 128;

/// The bit of a placement's word that stands for that diagonal. Each table has the top five bits
/// of one byte, so that the byte as it stands is the index of a set's first word.
pub fn diagonal_bit(diagonal: usize) -> u64 {
    (WORDS as u64) << (diagonal / STRIDE * 8 + diagonal % STRIDE)
}

/// For each way to take some of five diagonals, the set of the placements that take none of them.
/// One set to spare lets any byte index it unchecked.
#[derive(Clone)]
#[repr(align(64))]
struct CompatibilityTable([u64; (WORDS << STRIDE) + WORDS]);

#[repr(align(64))]
pub struct Tile {
    tables: [CompatibilityTable; size_of::<u64>()],
    /// How many of them are in use.
    used: usize,
}

/// The same call in each arm, so that the compiler unrolls the loops over the tables.
macro_rules! unrolled {
    ($tile:ident, $function:ident($($argument:expr),*)) => {
        match $tile.used {
            ..=5 => $function(&$tile.tables[..5], $($argument),*),
            6 => $function(&$tile.tables[..6], $($argument),*),
            7 => $function(&$tile.tables[..7], $($argument),*),
            _ => $function(&$tile.tables, $($argument),*),
        }
    };
}

impl Tile {
    /// For placements that take only the first so many diagonals.
    pub fn new(diagonals: usize) -> Box<Self> {
        Box::new(Self {
            tables: array::from_fn(|_| CompatibilityTable([u64::MAX; _])),
            used: diagonals.div_ceil(STRIDE).max(1),
        })
    }

    /// Takes in up to `TILE` placements.
    pub fn fill<L: Lanes>(&mut self, lanes: L, placements: PlacementSlice) {
        let in_word = |word: usize| (placements.len() + WORDS - 1 - word) / WORDS;
        let everyone: [u64; WORDS] =
            array::from_fn(|word| u64::MAX.unbounded_shr(64 - in_word(word) as u32));
        let words: &[u64; TILE] = placements.padded();
        lanes.enabled(
            #[inline(always)]
            || {
                // Each lane holds a square matrix of bits. Transposing its bytes, and then the bits
                // in each byte, turns a row for each placement into a row for each diagonal.
                for word in (0..WORDS).step_by(L::WIDTH) {
                    let mut bytes = [[lanes.splat(0); 8]; 8];
                    for row in 0..8 {
                        let mut rows = [lanes.splat(0); 8];
                        for (block, vector) in rows.iter_mut().enumerate() {
                            *vector = lanes.load(&words[(8 * block + row) * WORDS + word..]);
                        }
                        transpose(lanes, &mut rows, 8);
                        for byte in 0..8 {
                            bytes[byte][row] = rows[byte];
                        }
                    }
                    for (table, bytes) in self.tables[..self.used].iter_mut().zip(&bytes) {
                        let mut taking = *bytes;
                        transpose(lanes, &mut taking, 1);
                        let mut sets = [lanes.load(&everyone[word..]); 1 << STRIDE];
                        for bit in 0..STRIDE {
                            for set in 0..1 << bit {
                                sets[set | 1 << bit] =
                                    lanes.and_not(sets[set], taking[8 - STRIDE + bit]);
                            }
                        }
                        for (index, &set) in sets.iter().enumerate() {
                            lanes.store(set, &mut table.0[index * WORDS + word..]);
                        }
                    }
                }
            },
        );
    }

    /// How many pairs of a probe and one of the tile's placements share no diagonal.
    pub fn count(&self, lanes: impl Lanes, probes: &[u64]) -> u64 {
        lanes.enabled(
            #[inline(always)]
            || unrolled!(self, count(lanes, probes)),
        )
    }

    /// Finds those pairs themselves, for `BATCH` probes at most.
    pub fn find(&self, lanes: impl Lanes, probes: &[u64], hits: &mut NonZeroWords) {
        lanes.enabled(
            #[inline(always)]
            || unrolled!(self, find(lanes, probes, hits)),
        );
    }
}

/// The words of sets that have a bit set, and for each, which probe and which word it was.
pub struct NonZeroWords {
    words: [u64; BATCH * WORDS],
    sources: [u64; BATCH * WORDS],
    len: usize,
}

impl NonZeroWords {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            words: [0; _],
            sources: [0; _],
            len: 0,
        })
    }

    /// Makes something of each pair that was found, from the index of its probe and of its
    /// placement. Few words have a second bit, so those wait for another round, without a branch.
    pub fn gather<'a, L: Lanes, T>(
        &mut self,
        lanes: L,
        out: &'a mut Vec<T>,
        pair: impl Fn(usize, usize) -> T,
    ) -> &'a [T] {
        out.clear();
        lanes.enabled(
            #[inline(always)]
            || {
                while self.len > 0 {
                    let hits = iter::zip(&self.words[..self.len], &self.sources);
                    out.extend(hits.map(|(word, &source)| {
                        let (probe, place) = (source as usize / WORDS, source as usize % WORDS);
                        pair(probe, word.trailing_zeros() as usize * WORDS + place)
                    }));
                    let len = mem::take(&mut self.len);
                    for next in (0..len).step_by(L::WIDTH) {
                        let words = lanes.load(&self.words[next..]);
                        let rest = lanes.and(words, lanes.add(words, lanes.splat(u64::MAX)));
                        let sources = lanes.load(&self.sources[next..]);
                        let left = !lanes.zeros(rest) & lanes.first(len - next);
                        lanes.pack(rest, left, &mut self.words[self.len..]);
                        lanes.pack(sources, left, &mut self.sources[self.len..]);
                        self.len += left.count_ones() as usize;
                    }
                }
            },
        );
        out
    }
}

#[inline(always)]
fn find<L: Lanes>(
    tables: &[CompatibilityTable],
    lanes: L,
    probes: &[u64],
    hits: &mut NonZeroWords,
) {
    let places: [u64; WORDS] = array::from_fn(|word| word as u64);
    let (mut sources, mut len) = (lanes.load(&places), 0);
    for probe in probes {
        for word in (0..WORDS).step_by(L::WIDTH) {
            let peaceful = at_peace_with(tables, lanes, probe, word);
            let hit = lanes.zeros(peaceful) ^ lanes.first(L::WIDTH);
            // The minimum changes nothing, and spares the bounds checks.
            let next = len.min(hits.words.len() - L::WIDTH);
            lanes.pack(peaceful, hit, &mut hits.words[next..]);
            lanes.pack(sources, hit, &mut hits.sources[next..]);
            len += hit.count_ones() as usize;
            sources = lanes.add(sources, lanes.splat(L::WIDTH as u64));
        }
    }
    hits.len = len;
}

/// Counting the bits of a vector is dear. So the sets are added up bit by bit, as in a column
/// addition, and only what carries over from four of them is counted.
#[inline(always)]
fn count<L: Lanes>(tables: &[CompatibilityTable], lanes: L, probes: &[u64]) -> u64 {
    let [mut ones, mut twos, mut fours, mut rest] = [lanes.splat(0); 4];
    let (groups, last) = probes.as_chunks();
    for [first, second, third, fourth] in groups {
        for word in (0..WORDS).step_by(L::WIDTH) {
            let mut carries = [ones; 2];
            for (carry, [one, other]) in carries.iter_mut().zip([[first, second], [third, fourth]])
            {
                let one = at_peace_with(tables, lanes, one, word);
                let other = at_peace_with(tables, lanes, other, word);
                (ones, *carry) = lanes.add_bits(ones, one, other);
            }
            let carry;
            (twos, carry) = lanes.add_bits(twos, carries[0], carries[1]);
            fours = lanes.add(fours, lanes.count_ones(carry));
        }
    }
    for probe in last {
        for word in (0..WORDS).step_by(L::WIDTH) {
            let peaceful = at_peace_with(tables, lanes, probe, word);
            rest = lanes.add(rest, lanes.count_ones(peaceful));
        }
    }
    let mut sum = fours;
    for lower in [
        lanes.count_ones(twos),
        lanes.add(lanes.count_ones(ones), rest),
    ] {
        sum = lanes.add(lanes.add(sum, sum), lower);
    }
    let mut words = [0; WORDS];
    lanes.store(sum, &mut words);
    words.iter().sum()
}

/// One vector, from that word on, of the set of placements that share no diagonal with the probe.
#[inline(always)]
fn at_peace_with<L: Lanes>(
    tables: &[CompatibilityTable],
    lanes: L,
    probe: &u64,
    word: usize,
) -> L::Vector {
    // Reading each byte from memory is quicker than shifting it out of the word.
    let bytes: &[u8; 8] = bytemuck::cast_ref(probe);
    let mut peaceful = lanes.splat(u64::MAX);
    for (index, table) in tables.iter().enumerate() {
        let byte = bytes[if cfg!(target_endian = "big") {
            7 - index
        } else {
            index
        }];
        peaceful = lanes.and(peaceful, lanes.load(&table.0[usize::from(byte) + word..]));
    }
    peaceful
}

/// Transposes each square of 8×8 cells, so many bits wide, by exchanging ever smaller blocks
/// across its diagonal.
#[inline(always)]
fn transpose<L: Lanes>(lanes: L, rows: &mut [L::Vector; 8], cell: u32) {
    exchange::<L, 4>(lanes, rows, cell);
    exchange::<L, 2>(lanes, rows, cell);
    exchange::<L, 1>(lanes, rows, cell);
}

#[inline(always)]
fn exchange<L: Lanes, const BLOCK: usize>(lanes: L, rows: &mut [L::Vector; 8], cell: u32) {
    let bits = BLOCK as u32 * cell;
    let low_blocks = lanes.splat(u64::MAX / ((1 << bits) + 1));
    for pair in 0..4 {
        let row = pair / BLOCK * 2 * BLOCK + pair % BLOCK;
        let (upper, lower) = (rows[row], rows[row + BLOCK]);
        rows[row] = lanes.select(low_blocks, upper, lanes.shift_left(lower, bits));
        rows[row + BLOCK] = lanes.select(low_blocks, lanes.shift_right(upper, bits), lower);
    }
}
