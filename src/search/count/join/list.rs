//! Lists of placements: queens at peace on some rows, known by the diagonals that they take.

use std::{ops::Range, slice};

use crate::search::count::lanes::{Lanes, MAX_WIDTH};

#[derive(Clone, Copy)]
pub struct Placement {
    /// A bit for each diagonal taken.
    pub diagonals: u64,
    /// The sum of its squares' labels.
    pub label: u64,
}

impl Placement {
    #[inline(always)]
    pub fn alone(&self) -> PlacementSlice<'_> {
        PlacementSlice {
            diagonals: slice::from_ref(&self.diagonals),
            labels: slice::from_ref(&self.label),
            len: 1,
        }
    }
}

/// A growing list of placements. It runs on past `len`, so that whole vectors can be read and written.
#[derive(Default)]
pub struct PlacementList<const LABELLED: bool> {
    diagonals: Vec<u64>,
    /// Empty unless `LABELLED`.
    labels: Vec<u64>,
    len: usize,
}

/// A stretch of a list, and whatever follows it there.
#[derive(Clone, Copy)]
pub struct PlacementSlice<'a> {
    diagonals: &'a [u64],
    labels: &'a [u64],
    len: usize,
}

impl<'a> PlacementSlice<'a> {
    pub fn len(self) -> usize {
        self.len
    }

    pub fn diagonals(self) -> &'a [u64] {
        &self.diagonals[..self.len]
    }

    /// The diagonals, and anything after them, to make up `N` words.
    pub fn padded<const N: usize>(self) -> &'a [u64; N] {
        self.diagonals.first_chunk().expect("room was made")
    }

    /// Only for lists that keep them.
    pub fn labels(self) -> &'a [u64] {
        &self.labels[..self.len]
    }
}

impl<const LABELLED: bool> PlacementList<LABELLED> {
    /// Holds the placement of no queens.
    pub fn of_one() -> Self {
        let mut list = Self::default();
        list.make_room(1);
        list.len = 1;
        list
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Forgets all but the first so many.
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline(always)]
    pub fn get(&self, range: Range<usize>) -> PlacementSlice<'_> {
        PlacementSlice {
            diagonals: &self.diagonals[range.start..],
            labels: if LABELLED {
                &self.labels[range.start..]
            } else {
                &[]
            },
            len: range.len(),
        }
    }

    #[inline(always)]
    pub fn make_room(&mut self, more: usize) {
        let needed = self.len + more + MAX_WIDTH;
        if self.diagonals.len() < needed {
            // A little ahead, so that this is seldom needed.
            self.resize(needed + 256);
        }
    }

    /// Gives back the memory of a list that will grow no more.
    pub fn shrink(&mut self) {
        self.resize(self.len + MAX_WIDTH);
        self.diagonals.shrink_to_fit();
        self.labels.shrink_to_fit();
    }

    #[cold]
    fn resize(&mut self, words: usize) {
        self.diagonals.resize(words, 0);
        self.labels.resize(if LABELLED { words } else { 0 }, 0);
    }

    /// Adds the union of every two placements, one of each list, that share no diagonal, and keeps
    /// only the `wanted` diagonals of it. No branch depends on whether they do.
    #[inline(always)]
    pub fn add_unions<L: Lanes>(
        &mut self,
        lanes: L,
        few: PlacementSlice,
        many: PlacementSlice,
        wanted: u64,
    ) {
        self.make_room(few.len * many.len);
        let (out_diagonals, out_labels) = (&mut self.diagonals[..], &mut self.labels[..]);
        let (wanted, mut len, mut start) = (lanes.splat(wanted), self.len, 0);
        while start < many.len {
            let present = lanes.first(many.len - start);
            let diagonals = lanes.load(&many.diagonals[start..]);
            let labels = if LABELLED {
                lanes.load(&many.labels[start..])
            } else {
                diagonals
            };
            for (index, &other) in few.diagonals().iter().enumerate() {
                let other = lanes.splat(other);
                let peaceful = lanes.zeros(lanes.and(diagonals, other)) & present;
                let union = lanes.and(lanes.or(diagonals, other), wanted);
                lanes.pack(union, peaceful, &mut out_diagonals[len..]);
                if LABELLED {
                    let sum = lanes.add(labels, lanes.splat(few.labels()[index]));
                    lanes.pack(sum, peaceful, &mut out_labels[len..]);
                }
                len += peaceful.count_ones() as usize;
            }
            start += L::WIDTH;
        }
        self.len = len;
    }

    /// Adds copies of those of a stretch that avoid the diagonals, and returns where they are.
    pub fn copy_avoiding<L: Lanes>(
        &mut self,
        lanes: L,
        stretch: Range<usize>,
        avoided: u64,
    ) -> Range<usize> {
        self.make_room(stretch.len());
        let start = self.len;
        let (diagonals, labels) = (&mut self.diagonals[..], &mut self.labels[..]);
        self.len = lanes.enabled(
            #[inline(always)]
            move || {
                let (
                    avoided,
                    Range {
                        start: mut next,
                        end,
                    },
                    mut len,
                ) = (lanes.splat(avoided), stretch, start);
                while next < end {
                    let words = lanes.load(&diagonals[next..]);
                    let mut avoiding = lanes.zeros(lanes.and(words, avoided));
                    if next + L::WIDTH > end {
                        avoiding &= lanes.first(end - next);
                    }
                    lanes.pack(words, avoiding, &mut diagonals[len..]);
                    if LABELLED {
                        lanes.pack(lanes.load(&labels[next..]), avoiding, &mut labels[len..]);
                    }
                    next += L::WIDTH;
                    len += avoiding.count_ones() as usize;
                }
                len
            },
        );
        start..self.len
    }

    /// Moves those of a stretch that take the diagonal to the end of the list, but for a few of the
    /// first. Returns what is left of the stretch, and then where they are.
    pub fn move_taking<L: Lanes>(
        &mut self,
        lanes: L,
        stretch: Range<usize>,
        diagonal: u64,
    ) -> [Range<usize>; 2] {
        self.make_room(stretch.len());
        let start = self.len;
        // Those that fill no whole vector stay at the front, whatever they take.
        let first = stretch.start + stretch.len() % L::WIDTH;
        let (diagonals, moved_diagonals) = self.diagonals.split_at_mut(start);
        let (labels, moved_labels) = self.labels.split_at_mut(if LABELLED { start } else { 0 });
        let diagonals = &mut diagonals[..stretch.end];
        let kept = lanes.enabled(
            #[inline(always)]
            move || {
                let (diagonal, mut next, mut kept) = (lanes.splat(diagonal), first, first);
                // Whole vectors are written only over what has been read.
                while next < diagonals.len() {
                    let words = lanes.load(&diagonals[next..]);
                    let avoiding = lanes.zeros(lanes.and(words, diagonal));
                    let taking = avoiding ^ lanes.first(L::WIDTH);
                    lanes.pack(words, avoiding, &mut diagonals[kept..]);
                    lanes.pack(words, taking, &mut moved_diagonals[next - kept..]);
                    if LABELLED {
                        let words = lanes.load(&labels[next..]);
                        lanes.pack(words, avoiding, &mut labels[kept..]);
                        lanes.pack(words, taking, &mut moved_labels[next - kept..]);
                    }
                    next += L::WIDTH;
                    kept += avoiding.count_ones() as usize;
                }
                kept
            },
        );
        self.len += stretch.end - kept;
        [stretch.start..kept, start..self.len]
    }
}
