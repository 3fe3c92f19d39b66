//! How many solutions and families each size has, worked out one size at a time.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{
    board::{Position, Quantity, Size},
    catalogue::{Catalogue, Estimator, Filter, Selection},
    work::{Control, Job, Priority, Stopped, Workers},
};

/// Up to this side, a count takes a fraction of a second.
const LARGEST_COUNTED: usize = 16;
/// Each size is first estimated roughly, so that all show soon, and then well.
const RUNS_OF_EACH_PASS: [usize; 2] = [Estimator::FIRST_RUNS, 32];

/// How many solutions and families the empty board of one size has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SizeTotals {
    pub solutions: Quantity,
    pub families: Quantity,
}

/// The totals of empty boards, by size.
#[derive(Default)]
pub struct Growth {
    /// The totals by side, with how many passes they have had.
    totals: BTreeMap<usize, (SizeTotals, usize)>,
    job: Option<Job<(usize, SizeTotals)>>,
    has_crashed: bool,
}

impl Growth {
    pub fn of(&self, side: usize) -> Option<SizeTotals> {
        self.totals.get(&side).map(|&(totals, _)| totals)
    }

    /// Works towards the totals of these sides.
    pub fn poll(&mut self, sides: RangeInclusive<usize>, workers: &Workers) {
        match Job::finish(&mut self.job) {
            Some(Ok((side, totals))) => {
                _ = self.totals.insert(side, (totals, self.passes(side) + 1))
            }
            Some(Err(_)) => self.has_crashed = true,
            None => {}
        }
        if self.job.is_some() || self.has_crashed {
            return;
        }
        let unsettled = sides.filter(|&side| {
            self.of(side)
                .is_none_or(|it| it.solutions.exact().is_none())
        });
        if let Some(side) = unsettled.min_by_key(|&side| self.passes(side))
            && let Some(&runs) = RUNS_OF_EACH_PASS.get(self.passes(side))
        {
            let work =
                move |control: &Control| Ok((side, totals(Size::clamped(side), runs, control)?));
            self.job = Some(workers.spawn(Priority::Background, work));
        }
    }

    fn passes(&self, side: usize) -> usize {
        self.totals.get(&side).map_or(0, |&(_, passes)| passes)
    }
}

fn totals(size: Size, runs: usize, control: &Control) -> Result<SizeTotals, Stopped> {
    if size.get() <= LARGEST_COUNTED {
        let count = |selection| {
            Catalogue::new(Position::empty(size), selection)
                .total(control)
                .map(Quantity::Exact)
        };
        return Ok(SizeTotals {
            solutions: count(Selection::ALL)?,
            families: count(Selection::UNIQUE)?,
        });
    }
    let mut estimator = Estimator::of_total(Filter::open(size).into());
    estimator.refine(runs, control)?;
    let solutions = estimator.total();
    // On boards this large, fewer than one family in ten thousand lacks any of its eight members.
    let families = Quantity::Estimated {
        value: solutions.value() / 8.0,
        margin: solutions.margin(),
    };
    Ok(SizeTotals {
        solutions,
        families,
    })
}
