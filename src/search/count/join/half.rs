//! The placements of half the rows on a given set of columns, put together from two quarters.

use std::iter;

use super::{
    MAX_ROWS,
    layout::Seat,
    list::{List, Placements},
};
use crate::{
    search::count::lanes::Lanes,
    work::{Control, Stopped},
};

/// The sets of `size` among so many columns, in rising order.
pub fn column_sets(columns: usize, size: usize) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        // The lowest run of ones gives one bit to the next place up, and the rest to the bottom.
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    };
    iter::successors(Some((1 << size) - 1), next).take_while(move |&set| set < 1 << columns)
}

/// For each set of columns that a quarter can take, its place among the sets of that size.
pub struct Ranks {
    columns: usize,
    ranks: Vec<u16>,
}

impl Ranks {
    pub fn new(columns: usize) -> Self {
        let mut ranks = vec![0; 1 << columns];
        for (rank, set) in
            (0..=columns.div_ceil(4)).flat_map(|size| column_sets(columns, size).enumerate())
        {
            ranks[set as usize] = rank as u16;
        }
        Self { columns, ranks }
    }
}

/// Every placement of a few rows, grouped by the set of columns that it takes.
struct Quarter<const QUEENS: bool> {
    list: List<QUEENS>,
    /// By rank.
    starts: Vec<u32>,
}

impl<const QUEENS: bool> Quarter<QUEENS> {
    #[inline(always)]
    fn new(
        lanes: impl Lanes,
        rows: &[Vec<Seat>],
        ranks: &Ranks,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let usable = rows
            .iter()
            .flatten()
            .fold(0, |usable, seat| usable | seat.column);
        let mut quarter = Self {
            list: List::of_one(0, 0),
            starts: vec![0, 1],
        };
        for (above, seats) in rows.iter().enumerate() {
            let queens: Vec<_> = seats
                .iter()
                .map(|seat| List::<QUEENS>::of_one(seat.diagonals, seat.queens))
                .collect();
            let mut taller = Self {
                list: List::default(),
                starts: vec![0],
            };
            for set in column_sets(ranks.columns, above + 1) {
                if set & !usable == 0 {
                    for (seat, queen) in
                        iter::zip(seats, &queens).filter(|(seat, _)| set & seat.column != 0)
                    {
                        taller.list.add_unions(
                            lanes,
                            queen.all(),
                            quarter.on(set ^ seat.column, ranks),
                        );
                    }
                }
                taller.starts.push(taller.list.len() as u32);
                if taller.starts.len().is_multiple_of(2048) {
                    control.check()?;
                }
            }
            quarter = taller;
        }
        Ok(quarter)
    }

    #[inline(always)]
    fn on(&self, set: u32, ranks: &Ranks) -> Placements<'_> {
        let rank = usize::from(ranks.ranks[set as usize]);
        self.list
            .get(self.starts[rank] as usize..self.starts[rank + 1] as usize)
    }
}

pub struct Half<const QUEENS: bool> {
    /// The one with fewer rows first.
    quarters: [Quarter<QUEENS>; 2],
    /// The ways for the first quarter to pick among the half's columns.
    picks: Vec<u32>,
}

impl<const QUEENS: bool> Half<QUEENS> {
    #[inline(always)]
    pub fn new(
        lanes: impl Lanes,
        rows: &[Vec<Seat>],
        ranks: &Ranks,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let (first, second) = rows.split_at(rows.len() / 2);
        Ok(Self {
            quarters: [
                Quarter::new(lanes, first, ranks, control)?,
                Quarter::new(lanes, second, ranks, control)?,
            ],
            picks: column_sets(rows.len(), first.len()).collect(),
        })
    }

    /// Lists the placements that take exactly these columns.
    #[inline(always)]
    pub fn list(&self, lanes: impl Lanes, columns: u32, ranks: &Ranks, out: &mut List<QUEENS>) {
        let mut picked = [0; 1 << MAX_ROWS.div_ceil(2)];
        for (index, column) in (0..ranks.columns)
            .filter(|column| columns >> column & 1 == 1)
            .enumerate()
        {
            let (without, with) = picked.split_at_mut(1 << index);
            for (with, without) in iter::zip(with, without) {
                *with = *without | 1 << column;
            }
        }
        out.clear();
        for &pick in &self.picks {
            let first = picked[pick as usize];
            out.add_unions(
                lanes,
                self.quarters[0].on(first, ranks),
                self.quarters[1].on(columns ^ first, ranks),
            );
        }
    }
}
