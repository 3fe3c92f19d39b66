//! Testing one placement against 512 at once.

use std::iter;

use fearless_simd::{prelude::*, u32x8, u32x16, u64x4, u64x8};
use fearless_simd_macros::simd;

use super::{
    fold::Fold,
    group::Group,
    hits::Hits,
    plane::LANES,
    transpose::{BLOCK, transpose},
};
use crate::board::ones;

/// How many placements a tile holds.
pub const TILE: usize = 2 * BLOCK;
/// Where the bits of each table start in a word, and where the last ones end. Each table costs a
/// probe one look-up, and each bit doubles the time to fill it. Most tiles do without the last.
const TABLE_BITS: [usize; 7] = [0, 6, 12, 17, 22, 27, 32];
const MOST_TABLES: usize = TABLE_BITS.len() - 1;

/// A set of the tile's placements, a vector for each block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Set([u32; 2 * LANES]);

/// For each way to take some of its diagonals, the placements that take none of them.
type Table = [Set; 64];

pub struct Tile {
    tables: [Table; MOST_TABLES],
    /// Whether the last table is needed.
    uses_all: bool,
    fold: Fold,
    /// The bits that the tables cover, and that are not live after the fold.
    dead: u32,
    len: usize,
}

impl Tile {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            tables: [[Set([0; _]); _]; _],
            uses_all: false,
            fold: Fold::identity(0),
            dead: 0,
            len: 0,
        })
    }

    /// Sets the tile up for the `live` diagonals, and says how to fold the probes to match.
    pub fn set_diagonals(&mut self, live: u32) -> Fold {
        let fewer_bits = TABLE_BITS[MOST_TABLES - 1] as u32;
        let narrow = Fold::new(live.into(), fewer_bits);
        self.uses_all = narrow.is_none();
        self.fold = narrow.unwrap_or(Fold::identity(live));
        let covered = if self.uses_all {
            u32::MAX
        } else {
            (1 << fewer_bits) - 1
        };
        self.dead = covered & !self.fold.live();
        self.fold
    }

    /// Takes in up to `TILE` placements.
    #[simd]
    pub fn fill<S: Simd>(&mut self, simd: S, placements: Group<'_>) {
        self.len = placements.len;
        // For each bit, the placements of a block that have it.
        let mut takers = [u32x8::splat(simd, 0); 32];
        for block in 0..self.len.div_ceil(BLOCK) {
            transpose(simd, &placements.low[block * BLOCK..][..BLOCK], &mut takers);
            for (from, to) in self.fold.moves() {
                takers[to as usize] = takers[from as usize];
            }
            for bit in ones(self.dead.into()) {
                takers[bit] = u32x8::splat(simd, 0);
            }
            let everyone = first_of_block(simd, (self.len - block * BLOCK).min(BLOCK));
            let used = MOST_TABLES - usize::from(!self.uses_all);
            for (table, bits) in iter::zip(&mut self.tables[..used], TABLE_BITS.windows(2)) {
                match &takers[bits[0]..bits[1]] {
                    six @ [_, _, _, _, _, _] => fill_table::<S, 8>(table, block, everyone, six),
                    five => fill_table::<S, 4>(table, block, everyone, five),
                }
            }
        }
    }

    /// How many pairs of a probe and one of the tile's placements share no diagonal.
    #[simd]
    pub fn count<S: Simd>(&self, simd: S, probes: &[u32]) -> u64 {
        // Each case is compiled apart, with its loops over the tables unrolled.
        let (all, fewer) = (&self.tables, &self.tables[..MOST_TABLES - 1]);
        match (self.len > BLOCK, self.uses_all) {
            (true, true) => count::<S, u32x16<S>, u64x8<S>>(simd, all, probes),
            (true, false) => count::<S, u32x16<S>, u64x8<S>>(simd, fewer, probes),
            (false, true) => count::<S, u32x8<S>, u64x4<S>>(simd, all, probes),
            (false, false) => count::<S, u32x8<S>, u64x4<S>>(simd, fewer, probes),
        }
    }

    /// Finds those pairs themselves, for `Hits::MOST_PROBES` at most.
    #[simd]
    pub fn find<S: Simd>(&self, simd: S, probes: &[u32], hits: &mut Hits) {
        let (all, fewer) = (&self.tables, &self.tables[..MOST_TABLES - 1]);
        match (self.len > BLOCK, self.uses_all) {
            (true, true) => find(simd, all, 2, probes, hits),
            (true, false) => find(simd, fewer, 2, probes, hits),
            (false, true) => find(simd, all, 1, probes, hits),
            (false, false) => find(simd, fewer, 1, probes, hits),
        }
    }
}

/// The set of a block's first so many placements.
#[inline(always)]
fn first_of_block<S: Simd>(simd: S, len: usize) -> u32x8<S> {
    let (in_every_lane, more) = ((len / LANES) as u32, (len % LANES) as u32);
    let bits = u32::MAX.unbounded_shr(u32::BITS - in_every_lane);
    let has_one_more = u32x8::from_fn(simd, |lane| lane as u32).simd_lt(more);
    has_one_more.select(u32x8::splat(simd, bits << 1 | 1), u32x8::splat(simd, bits))
}

/// Fills one block of each set. Every choice among the first three diagonals meets every one of the
/// `HIGH` choices among the others.
#[inline(always)]
fn fill_table<S: Simd, const HIGH: usize>(
    table: &mut Table,
    block: usize,
    everyone: u32x8<S>,
    takers: &[u32x8<S>],
) {
    let low: [_; 8] = avoiding_each_choice(everyone, &takers[..3]);
    let high: [_; HIGH] = avoiding_each_choice(everyone, &takers[3..]);
    for (&high, sets) in iter::zip(&high, table.as_chunks_mut::<8>().0) {
        for (&low, Set(set)) in iter::zip(&low, sets) {
            (low & high).store_slice(&mut set[block * LANES..][..LANES]);
        }
    }
}

/// For each choice among the sets of `takers`, those of `everyone` that are in none of the chosen.
#[inline(always)]
fn avoiding_each_choice<S: Simd, const CHOICES: usize>(
    everyone: u32x8<S>,
    takers: &[u32x8<S>],
) -> [u32x8<S>; CHOICES] {
    let mut sets = [everyone; CHOICES];
    for choice in 1..CHOICES {
        let last = choice.ilog2() as usize;
        sets[choice] = sets[choice - (1 << last)] & !takers[last];
    }
    sets
}

#[inline(always)]
fn find<S: Simd>(simd: S, tables: &[Table], blocks: usize, probes: &[u32], hits: &mut Hits) {
    let (mut sources, mut len) = (u32x8::from_fn(simd, |lane| lane as u32), 0);
    for &probe in probes {
        for block in 0..blocks {
            let peaceful = at_peace_with(simd, tables, probe, block);
            len = hits.write(
                len,
                peaceful,
                sources + (block * BLOCK) as u32,
                u8::MAX.into(),
            );
        }
        sources += TILE as u32;
    }
    hits.set_len(len);
}

/// Counting the bits of a vector is dear. So the sets are added up bit by bit, as in a column
/// addition, and only what carries over from four of them is counted. `Sums` is as wide as `V`.
#[inline(always)]
fn count<S, V, Sums>(simd: S, tables: &[Table], probes: &[u32]) -> u64
where
    S: Simd,
    V: SimdInt<S, Element = u32>,
    Sums: SimdInt<S, Element = u64, ByteVector = V::ByteVector>,
{
    let [mut ones, mut twos] = [V::splat(simd, 0); 2];
    let [mut fours, mut rest] = [Sums::splat(simd, 0); 2];
    let (groups, last) = probes.as_chunks::<4>();
    for group in groups {
        let mut carries = [ones; 2];
        for (carry, &[one, other]) in iter::zip(&mut carries, group.as_chunks().0) {
            let one = at_peace_with(simd, tables, one, 0);
            let other = at_peace_with(simd, tables, other, 0);
            (ones, *carry) = add_bits(ones, one, other);
        }
        let carry;
        (twos, carry) = add_bits(twos, carries[0], carries[1]);
        fours += carry.bitcast::<Sums>().count_ones();
    }
    for &probe in last {
        let peaceful: V = at_peace_with(simd, tables, probe, 0);
        rest += peaceful.bitcast::<Sums>().count_ones();
    }
    let ones = ones.bitcast::<Sums>().count_ones() + rest;
    let twos = twos.bitcast::<Sums>().count_ones();
    ((fours << 2) + (twos << 1) + ones).reduce_sum()
}

/// Adds three vectors bit by bit, and gives the low bits of the sums, then the carries.
#[inline(always)]
fn add_bits<S: Simd, V: SimdInt<S>>(a: V, b: V, c: V) -> (V, V) {
    let differing = a ^ b;
    (differing ^ c, differing & c | a & b)
}

/// One vector, from that block on, of the set of placements that share no diagonal with the probe.
#[inline(always)]
fn at_peace_with<S: Simd, V: SimdInt<S, Element = u32>>(
    simd: S,
    tables: &[Table],
    probe: u32,
    block: usize,
) -> V {
    let mut peaceful = V::splat(simd, u32::MAX);
    for (index, table) in tables.iter().enumerate() {
        let (start, end) = (TABLE_BITS[index], TABLE_BITS[index + 1]);
        let Set(set) = &table[((probe >> start) % (1 << (end - start))) as usize];
        peaceful &= V::from_slice(simd, &set[block * LANES..][..V::LEN]);
    }
    peaceful
}
