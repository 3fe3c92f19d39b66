//! Lists of placements: queens at peace on some rows, known by the diagonals that they take.

use std::ops::Range;

use crate::search::count::lanes::{Lanes, MAX_WIDTH};

/// A growing list of placements. Where the queens stand is kept only if `QUEENS`.
#[derive(Default)]
pub struct List<const QUEENS: bool> {
    /// A bit for each diagonal taken. Runs on past `len`, so that whole vectors can be read and written.
    diagonals: Vec<u64>,
    /// A field for each row, which holds the column of its queen.
    queens: Vec<u64>,
    len: usize,
}

/// A stretch of a list.
#[derive(Clone, Copy)]
pub struct Placements<'a> {
    diagonals: &'a [u64],
    queens: &'a [u64],
    len: usize,
}

impl<'a> Placements<'a> {
    pub fn len(self) -> usize {
        self.len
    }

    pub fn diagonals(self) -> &'a [u64] {
        &self.diagonals[..self.len]
    }

    /// Only for lists that keep them.
    pub fn queens(self, index: usize) -> u64 {
        self.queens[index]
    }
}

impl<const QUEENS: bool> List<QUEENS> {
    pub fn of_one(diagonals: u64, queens: u64) -> Self {
        Self {
            diagonals: vec![diagonals; 1 + MAX_WIDTH],
            queens: vec![queens; 1 + MAX_WIDTH],
            len: 1,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub fn get(&self, range: Range<usize>) -> Placements<'_> {
        let queens = if QUEENS {
            &self.queens[range.start..]
        } else {
            &[]
        };
        Placements {
            diagonals: &self.diagonals[range.start..],
            queens,
            len: range.len(),
        }
    }

    #[inline(always)]
    pub fn all(&self) -> Placements<'_> {
        self.get(0..self.len)
    }

    #[inline(always)]
    pub fn chunks(&self, len: usize) -> impl Iterator<Item = Placements<'_>> {
        (0..self.len)
            .step_by(len)
            .map(move |start| self.get(start..self.len.min(start + len)))
    }

    #[inline(always)]
    fn make_room(&mut self, more: usize) {
        let needed = self.len + more + MAX_WIDTH;
        if self.diagonals.len() < needed {
            self.diagonals.resize(needed, 0);
            self.queens.resize(if QUEENS { needed } else { 0 }, 0);
        }
    }

    /// Adds the union of every two placements, one of each list, that share no diagonal. No
    /// branch depends on whether they do.
    #[inline(always)]
    pub fn add_unions<L: Lanes>(&mut self, lanes: L, few: Placements, many: Placements) {
        self.make_room(few.len * many.len);
        let (out_diagonals, out_queens, mut len) =
            (&mut self.diagonals[..], &mut self.queens[..], self.len);
        for start in (0..many.len).step_by(L::WIDTH) {
            let present = lanes.first(many.len - start);
            let diagonals = lanes.load(&many.diagonals[start..]);
            let queens = if QUEENS {
                lanes.load(&many.queens[start..])
            } else {
                diagonals
            };
            for (index, &other) in few.diagonals().iter().enumerate() {
                let other = lanes.splat(other);
                let peaceful = lanes.zeros(lanes.and(diagonals, other)) & present;
                lanes.pack(
                    lanes.or(diagonals, other),
                    peaceful,
                    &mut out_diagonals[len..],
                );
                if QUEENS {
                    lanes.pack(
                        lanes.or(queens, lanes.splat(few.queens[index])),
                        peaceful,
                        &mut out_queens[len..],
                    );
                }
                len += peaceful.count_ones() as usize;
            }
        }
        self.len = len;
    }

    /// Becomes those of the placements that take none of these diagonals.
    #[inline(always)]
    pub fn set_to_avoiding<L: Lanes>(&mut self, lanes: L, source: Placements, avoided: u64) {
        self.clear();
        self.make_room(source.len);
        let (out_diagonals, out_queens, mut len) =
            (&mut self.diagonals[..], &mut self.queens[..], 0);
        for start in (0..source.len).step_by(L::WIDTH) {
            let diagonals = lanes.load(&source.diagonals[start..]);
            let kept = lanes.zeros(lanes.and(diagonals, lanes.splat(avoided)))
                & lanes.first(source.len - start);
            lanes.pack(diagonals, kept, &mut out_diagonals[len..]);
            if QUEENS {
                lanes.pack(
                    lanes.load(&source.queens[start..]),
                    kept,
                    &mut out_queens[len..],
                );
            }
            len += kept.count_ones() as usize;
        }
        self.len = len;
    }

    /// Becomes the placements, ordered so that neighbours agree on the diagonals of the low byte.
    pub fn set_to_sorted(&mut self, source: Placements) {
        self.clear();
        self.make_room(source.len);
        self.len = source.len;
        let mut next = [0u32; 256];
        for &diagonals in source.diagonals() {
            next[usize::from(diagonals as u8)] += 1;
        }
        // In the order of a Gray code, where a stretch that spans two keys loses just one bit.
        let mut start = 0;
        for rank in 0..=u8::MAX {
            let slot = &mut next[usize::from((rank ^ rank >> 1).reverse_bits() ^ u8::MAX)];
            (*slot, start) = (start, start + *slot);
        }
        for (index, &diagonals) in source.diagonals().iter().enumerate() {
            let slot = &mut next[usize::from(diagonals as u8)];
            self.diagonals[*slot as usize] = diagonals;
            if QUEENS {
                self.queens[*slot as usize] = source.queens[index];
            }
            *slot += 1;
        }
    }
}
