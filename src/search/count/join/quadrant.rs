//! The placements of one half's queens on one side of the board.

use std::{array, mem};

use super::{
    layout::DiagonalLayout,
    list::{Placement, PlacementList, PlacementSlice},
    reader::SquareLabels,
    sets::{MAX_SIDE, RANKS, subsets},
};
use crate::{board::ones, search::count::lanes::Lanes};

/// Every way to put a queen in each of some columns, grouped by the set of rows that it takes.
#[derive(Default)]
pub struct Quadrant<const LABELLED: bool> {
    list: PlacementList<LABELLED>,
    /// By the rank of the set.
    starts: Vec<u32>,
}

impl<const LABELLED: bool> Quadrant<LABELLED> {
    /// `columns` are counted from the first of that side.
    pub fn new(
        lanes: impl Lanes,
        layout: &DiagonalLayout,
        labels: &SquareLabels,
        [half, side]: [usize; 2],
        columns: u32,
    ) -> Self {
        let rows = layout.half(half);
        let mut quadrant = Self {
            list: PlacementList::of_one(),
            starts: vec![0, 1],
        };
        let mut narrower = Self::default();
        for (queens, column) in (1..).zip(ones(columns.into())) {
            let column = layout.half(side).start + column;
            let seats = array::from_fn(|index| {
                let row = rows.clone().nth(index)?;
                Some(Placement {
                    diagonals: layout.diagonals(row, column)?,
                    label: labels.of(row, column),
                })
            });
            mem::swap(&mut quadrant, &mut narrower);
            quadrant.widen(lanes, &narrower, &seats, subsets(rows.len(), queens));
        }
        quadrant.list.shrink();
        quadrant
    }

    /// Becomes the narrower one with a queen in one more column, on any of its seats.
    fn widen(
        &mut self,
        lanes: impl Lanes,
        narrower: &Self,
        seats: &[Option<Placement>; MAX_SIDE],
        row_sets: impl Iterator<Item = u32>,
    ) {
        let ranks = &*RANKS;
        let Self { list, starts } = self;
        list.truncate(0);
        starts.clear();
        starts.push(0);
        lanes.enabled(
            #[inline(always)]
            || {
                for rows in row_sets {
                    let mut untried = rows;
                    while untried != 0 {
                        let row = untried.trailing_zeros();
                        untried &= untried - 1;
                        if let Some(seat) = &seats[row as usize] {
                            let others = narrower.on(ranks[(rows ^ 1 << row) as usize].into());
                            list.add_unions(lanes, seat.alone(), others, u64::MAX);
                        }
                    }
                    starts.push(list.len() as u32);
                }
            },
        );
    }

    /// How many placements it has.
    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// How many sets of rows there are.
    pub fn row_sets(&self) -> usize {
        self.starts.len() - 1
    }

    /// Those on the set of rows with that rank.
    #[inline(always)]
    pub fn on(&self, rank: usize) -> PlacementSlice<'_> {
        self.list
            .get(self.starts[rank] as usize..self.starts[rank + 1] as usize)
    }
}
