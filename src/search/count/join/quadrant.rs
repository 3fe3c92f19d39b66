//! The placements of one half's queens on one side of the board.

use std::{mem, ops::Range};

use fearless_simd::Simd;

use super::{
    layout::DiagonalLayout,
    list::{PlacementList, Placements, Stretches},
    reader::SquareLabels,
    sets::{RANKS, subsets},
};
use crate::board::ones;

/// Every way to put a queen in each of some columns, grouped by the set of rows that it takes.
#[derive(Default)]
pub struct Quadrant<const LABELLED: bool> {
    list: PlacementList<LABELLED>,
    /// By the rank of the set.
    starts: Vec<u32>,
}

impl<const LABELLED: bool> Quadrant<LABELLED> {
    pub fn placements(&self) -> Placements<'_> {
        self.list.placements()
    }

    /// Where the placements on each set of rows stand, by its rank.
    #[inline(always)]
    pub fn stretches(&self) -> impl DoubleEndedIterator<Item = Range<u32>> + ExactSizeIterator {
        self.starts.array_windows().map(|&[start, end]| start..end)
    }

    #[inline(always)]
    fn stretch(&self, rank: usize) -> Range<u32> {
        self.starts[rank]..self.starts[rank + 1]
    }
}

/// Builds quadrants column by column, in memory that it keeps.
#[derive(Default)]
pub struct QuadrantBuilder<const LABELLED: bool> {
    built: Quadrant<LABELLED>,
    /// The same with a column less.
    narrower: Quadrant<LABELLED>,
    /// A lone queen on each row of the column in hand.
    seats: PlacementList<LABELLED>,
    stretches: Vec<Stretches>,
    /// For each of those, the length of the list after it.
    ends: Vec<u32>,
}

impl<const LABELLED: bool> QuadrantBuilder<LABELLED> {
    /// `columns` are counted from the first of that side.
    pub fn build(
        &mut self,
        simd: impl Simd,
        layout: &DiagonalLayout,
        labels: &SquareLabels,
        [half, side]: [usize; 2],
        columns: u32,
    ) -> Quadrant<LABELLED> {
        // There is one way to place no queens.
        self.built.list.clear();
        self.built.list.push(0, 0);
        self.built.starts.splice(.., [0, 1]);
        for (queens, column) in (1..).zip(ones(columns.into())) {
            let column = layout.half(side).start + column;
            let mut safe_rows = 0;
            self.seats.clear();
            for (index, row) in layout.half(half).enumerate() {
                let diagonals = layout.diagonals(row, column);
                safe_rows |= u32::from(diagonals.is_some()) << index;
                self.seats
                    .push(diagonals.unwrap_or(0), labels.of(row, column));
            }
            self.widen(simd, safe_rows, queens);
        }
        Quadrant {
            list: self.built.list.compact(),
            starts: self.built.starts.clone(),
        }
    }

    /// Adds a queen on any safe seat, which makes so many.
    fn widen(&mut self, simd: impl Simd, safe_rows: u32, queens: usize) {
        mem::swap(&mut self.built, &mut self.narrower);
        let (Quadrant { list, starts }, ranks) = (&mut self.built, &*RANKS);
        self.stretches.clear();
        // For now, the first stretch of each set of rows.
        starts.splice(.., [0]);
        for rows in subsets(self.seats.len(), queens) {
            let mut untried = rows & safe_rows;
            while untried != 0 {
                let row = untried.trailing_zeros();
                untried &= untried - 1;
                let others = self
                    .narrower
                    .stretch(ranks[(rows ^ 1 << row) as usize].into());
                self.stretches.push([row..row + 1, others]);
            }
            starts.push(self.stretches.len() as u32);
        }

        list.clear();
        self.ends.splice(.., [0]);
        let lists = [self.seats.placements(), self.narrower.placements()];
        list.add_unions::<_, true>(simd, lists, &self.stretches, |end| self.ends.push(end));
        for start in starts {
            *start = self.ends[*start as usize];
        }
    }
}
