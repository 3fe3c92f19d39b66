//! Solutions in number order. Only a window of them is held; the rest are found again when wanted.

use std::{
    collections::BTreeMap,
    ops::{ControlFlow, RangeInclusive},
    sync::Arc,
    time::{Duration, Instant},
};

use super::source::Length;
use crate::{
    board::Solution,
    catalogue::Catalogue,
    search::{complete, estimate::Estimate, walk::Direction},
    work::{Control, Job, Priority, Stopped, Workers},
};

/// Until the total is known, the last solution goes by this number, and those before it count down.
pub const FAR_END: u128 = u128::MAX / 2;

pub fn is_from_start(number: u128) -> bool {
    number < FAR_END / 2
}

const UNASKED_SECONDS: f64 = 60.0;
const MOST_HELD: usize = 2048;
/// So near to a known solution, walking on from it is quicker than seeking by number.
const WALKING_DISTANCE: u128 = 200;
/// Fetched beyond what is wanted, so that the next page is there before it is asked for.
const AHEAD: u128 = 24;
/// A page that takes longer is handed over in parts.
const PATIENCE: Duration = Duration::from_millis(60);

/// Consecutive solutions, and the total if the end was met.
struct Page {
    solutions: Vec<(u128, Solution)>,
    total: Option<u128>,
}

pub struct Numbered {
    pub catalogue: Arc<Catalogue>,
    pub estimate: Option<Estimate>,
    pub counting: Option<Job<u128>>,
    pub seeking: Option<Job<Option<u128>>>,
    estimating: Option<Job<Estimate>>,
    /// The quick solver can prove that there is none long before a walk has given up.
    refuting: Option<Job<bool>>,
    preparing: Option<Job<()>>,
    fetching: Option<Job<Page>>,
    /// What `fetching` is after.
    fetched: u128,
    total: Option<u128>,
    held: BTreeMap<u128, Solution>,
    has_crashed: bool,
}

impl Numbered {
    pub fn new(catalogue: Arc<Catalogue>, wanted: Option<Solution>, workers: &Workers) -> Self {
        let [for_estimate, for_seeking, for_refuting] = [(); 3].map(|()| catalogue.clone());
        let seek = |solution: Solution| {
            workers.spawn(Priority::Pressing, move |control| {
                Ok(control
                    .in_passing(|control| for_seeking.number_of(&solution, control))?
                    .flatten())
            })
        };
        Self {
            seeking: wanted.map(seek),
            estimating: Some(workers.spawn(Priority::Background, move |control| {
                for_estimate.estimate(control)
            })),
            refuting: Some(workers.spawn(Priority::Background, move |control| {
                Ok(complete::first(for_refuting.position(), control)?.is_none())
            })),
            catalogue,
            estimate: None,
            counting: None,
            preparing: None,
            fetching: None,
            fetched: 0,
            total: None,
            held: BTreeMap::new(),
            has_crashed: false,
        }
    }

    pub fn get(&self, number: u128) -> Option<&Solution> {
        self.held.get(&number)
    }

    pub fn length(&self) -> Length {
        self.total.map_or_else(
            || Length::AtLeast(self.held.last_key_value().map_or(0, |(&number, _)| number)),
            Length::Exactly,
        )
    }

    pub fn count(&mut self, workers: &Workers) {
        let catalogue = self.catalogue.clone();
        self.counting = Some(workers.spawn(Priority::Background, move |control| {
            catalogue.total(control)
        }));
    }

    pub fn cancel(&mut self) {
        (self.counting, self.preparing) = (None, None);
    }

    pub fn update(
        &mut self,
        number: u128,
        visible: RangeInclusive<u128>,
        workers: &Workers,
    ) -> Option<u128> {
        if let Some(Ok(estimate)) = Job::finish(&mut self.estimating) {
            self.estimate = Some(estimate);
            if estimate.seconds <= UNASKED_SECONDS
                && self.total.is_none()
                && self.counting.is_none()
            {
                self.count(workers);
            }
        }
        if let Some(Ok(true)) = Job::finish(&mut self.refuting) {
            self.learn_total(0);
        }
        if let Some(Ok(total)) = Job::finish(&mut self.counting) {
            self.learn_total(total);
            let catalogue = self.catalogue.clone();
            self.preparing = Some(workers.spawn(Priority::Background, move |control| {
                catalogue.prepare(control)
            }));
        }
        Job::finish(&mut self.preparing);
        match Job::finish(&mut self.fetching) {
            Some(Ok(page)) => {
                self.held.extend(page.solutions);
                page.total
                    .into_iter()
                    .for_each(|total| self.learn_total(total));
            }
            Some(Err(_)) => self.has_crashed = true,
            None => {}
        }

        let sought = Job::finish(&mut self.seeking)
            .and_then(Result::ok)
            .flatten();
        let from_the_end = self
            .total
            .filter(|_| !is_from_start(number))
            .map(|total| total.saturating_sub(FAR_END - number).max(1));
        let moved = sought.or(from_the_end);
        if self.seeking.is_none() && !self.has_crashed {
            let number = moved.unwrap_or(number);
            self.fetch(
                number,
                if moved.is_some() {
                    number..=number
                } else {
                    visible
                },
                workers,
            );
        }
        moved
    }

    fn learn_total(&mut self, total: u128) {
        let from_the_end = self.held.split_off(&(FAR_END / 2));
        self.held.extend(
            from_the_end
                .into_iter()
                .map(|(number, solution)| (total.saturating_sub(FAR_END - number), solution)),
        );
        (self.total, self.counting, self.fetching) = (Some(total), None, None);
    }

    fn fetch(&mut self, number: u128, visible: RangeInclusive<u128>, workers: &Workers) {
        let last = self.total.unwrap_or(FAR_END);
        let mut wanted = [number]
            .into_iter()
            .chain(visible.clone())
            .filter(|&number| number <= last);
        let Some(missing) = wanted.find(|number| !self.held.contains_key(number)) else {
            self.fetching = None;
            return;
        };
        if self.fetching.is_some() && missing.abs_diff(self.fetched) <= AHEAD {
            return;
        }
        if self.held.len() > MOST_HELD {
            self.held.retain(|held, _| {
                held.abs_diff(number).min(held.abs_diff(*visible.start())) < WALKING_DISTANCE
            });
        }

        let before = self
            .held
            .range(..missing)
            .next_back()
            .map_or((0, None), |(&number, solution)| {
                (number, Some(solution.clone()))
            });
        let after = self
            .held
            .range(missing..)
            .next()
            .map_or((last + 1, None), |(&number, solution)| {
                (number, Some(solution.clone()))
            });
        let route = match (missing - before.0, after.0 - missing) {
            (forward, backward) if forward <= WALKING_DISTANCE && forward <= backward => {
                Some((before, Direction::Forward))
            }
            (_, backward) if backward <= WALKING_DISTANCE || !is_from_start(missing) => {
                Some((after, Direction::Backward))
            }
            _ => None,
        };
        let catalogue = self.catalogue.clone();
        self.fetched = missing;
        self.fetching = Some(
            workers.spawn(Priority::Pressing, move |control| match route {
                Some((start, direction)) => walk(&catalogue, start, direction, missing, control),
                None => match catalogue.nth(missing, control)? {
                    Some(solution) => {
                        let mut page = walk(
                            &catalogue,
                            (missing, Some(solution.clone())),
                            Direction::Forward,
                            missing,
                            control,
                        )?;
                        page.solutions.push((missing, solution));
                        Ok(page)
                    }
                    None => Ok(Page {
                        solutions: Vec::new(),
                        total: Some(catalogue.total(control)?),
                    }),
                },
            }),
        );
    }
}

/// From a known solution, or from either end, to `wanted` and a little beyond.
fn walk(
    catalogue: &Catalogue,
    (mut number, start): (u128, Option<Solution>),
    direction: Direction,
    wanted: u128,
    control: &Control,
) -> Result<Page, Stopped> {
    let (mut solutions, mut ran_out, began) = (Vec::new(), true, Instant::now());
    catalogue.walk(start.as_ref(), direction, control, |solution| {
        let beyond = if direction == Direction::Forward {
            number += 1;
            number.checked_sub(wanted)
        } else {
            number -= 1;
            wanted.checked_sub(number)
        };
        solutions.push((number, solution.clone()));
        // The very first is handed over by itself: on a large board the second may be far behind it.
        ran_out = !(beyond >= Some(AHEAD)
            || began.elapsed() > PATIENCE
            || start.is_none() && beyond == Some(0));
        if ran_out {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    let total = match direction {
        Direction::Forward => Some(number),
        Direction::Backward => (!is_from_start(number)).then(|| FAR_END + 1 - number),
    };
    Ok(Page {
        solutions,
        total: total.filter(|_| ran_out),
    })
}
