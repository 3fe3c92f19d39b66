//! The overall numbers of solutions: their places among all those of the empty board.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use super::{BATCH_TIME, catalogue_cache::CatalogueCache};
use crate::{
    board::{Size, Solution},
    catalogue::{Catalogue, MOST_OPEN_ROWS},
    work::{Control, Job, Priority, Stopped},
};

/// Up to this side, any number is worth the count that it may take.
const LARGEST_WAITED_FOR: usize = 18;
/// On a larger board a number comes at once or hardly ever.
const BRIEF_TRY: Duration = Duration::from_secs(1);
const MAX_CACHED: usize = 8192;

/// What is known of a solution's number among all those of the empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverallNumber {
    Finding,
    Known(u128),
    NotCounted,
}

impl OverallNumber {
    pub fn known(self) -> Option<u128> {
        match self {
            Self::Known(number) => Some(number),
            Self::Finding | Self::NotCounted => None,
        }
    }
}

/// Solutions with their numbers, or with `None` for one that took too long.
type Batch = Vec<(Solution, Option<u128>)>;

/// Finds overall numbers in the background, and remembers them.
pub struct NumberLookup {
    catalogues: CatalogueCache,
    cached: HashMap<Solution, u128>,
    /// Solutions whose numbers took too long. Any later solution of the same size would take longer.
    out_of_reach: Vec<Solution>,
    job: Option<Job<Batch>>,
    has_crashed: bool,
}

impl NumberLookup {
    pub fn new(catalogues: &CatalogueCache) -> Self {
        Self {
            catalogues: catalogues.clone(),
            cached: HashMap::new(),
            out_of_reach: Vec::new(),
            job: None,
            has_crashed: false,
        }
    }

    pub fn of(&self, solution: &Solution) -> OverallNumber {
        let is_after = |limit: &Solution| limit.size() == solution.size() && limit <= solution;
        match self.cached.get(solution) {
            Some(&number) => OverallNumber::Known(number),
            None if self.has_crashed
                || solution.size().get() > MOST_OPEN_ROWS
                || self.out_of_reach.iter().any(is_after) =>
            {
                OverallNumber::NotCounted
            }
            None => OverallNumber::Finding,
        }
    }

    /// How many solutions a size has, if finding numbers has told.
    pub fn total(&self, size: Size) -> Option<u128> {
        self.catalogues.overall(size).known_total()
    }

    /// Works towards the numbers of these solutions, the first of them first.
    pub fn poll(&mut self, wanted: impl IntoIterator<Item = Solution>) {
        match Job::finish(&mut self.job) {
            Some(Ok(batch)) => self.receive(batch),
            Some(Err(_)) => self.has_crashed = true,
            None => {}
        }
        let mut missing = wanted
            .into_iter()
            .filter(|solution| self.of(solution) == OverallNumber::Finding)
            .peekable();
        let Some(size) = missing.peek().map(Solution::size) else {
            self.job = None;
            return;
        };
        if self.job.is_none() {
            let missing = missing.filter(|solution| solution.size() == size).collect();
            let overall = self.catalogues.overall(size);
            let find = move |control: &Control| find(&overall, missing, control);
            self.job = Some(self.catalogues.workers().spawn(Priority::Background, find));
        }
    }

    fn receive(&mut self, batch: Batch) {
        if self.cached.len() > MAX_CACHED {
            self.cached.clear();
        }
        for (solution, number) in batch {
            match number {
                Some(number) => self.cached.extend([(solution, number)]),
                None => self.out_of_reach.push(solution),
            }
        }
    }
}

fn find(overall: &Catalogue, wanted: Vec<Solution>, control: &Control) -> Result<Batch, Stopped> {
    let (mut batch, began) = (Vec::new(), Instant::now());
    for solution in wanted {
        let number_of = |control: &Control| overall.number_of(&solution, control);
        let number = if solution.size().get() <= LARGEST_WAITED_FOR {
            overall.prepare(control)?;
            number_of(control)?
        } else {
            control.for_at_most(BRIEF_TRY, number_of)?.flatten()
        };
        batch.push((solution, number));
        if began.elapsed() > BATCH_TIME {
            break;
        }
    }
    Ok(batch)
}
