//! Solutions in number order. Only those near the view are held; the rest are found again.

use std::{
    collections::BTreeMap,
    ops::{ControlFlow, RangeInclusive},
    rc::Rc,
    time::Instant,
};

use super::{
    BATCH_TIME,
    count::SharedCount,
    place::{Place, PlaceCount},
};
use crate::{
    board::Solution,
    catalogue::Catalogue,
    search::walk::Direction,
    work::{Control, Job, Priority, Stopped, Workers},
};

const MAX_CACHED: usize = 8192;
/// So near to a known solution, walking on from it is quicker than seeking by number.
const WALKING_DISTANCE: u128 = 200;
/// Fetched beyond the view, so that the next rows are there before they are asked for.
const AHEAD: i128 = 64;

/// Whether a job is fetching solutions.
enum FetchState {
    Idle,
    /// A job, and the place that it was started for.
    Running(Place, Job<FetchedPage>),
    /// The same job would only crash again.
    Crashed,
}

/// A catalogue's solutions, of which those near the view are kept in memory.
pub struct NumberedSolutions {
    pub count: Rc<SharedCount>,
    /// Solutions by the indices of their places.
    cached: BTreeMap<i128, Solution>,
    fetching: FetchState,
}

impl NumberedSolutions {
    pub fn new(count: Rc<SharedCount>) -> Self {
        Self {
            count,
            cached: BTreeMap::new(),
            fetching: FetchState::Idle,
        }
    }

    pub fn get(&self, place: Place) -> Option<&Solution> {
        self.cached.get(&place.index())
    }

    pub fn place_of(&self, solution: &Solution) -> Option<Place> {
        let (&index, _) = self.cached.iter().find(|(_, cached)| *cached == solution)?;
        Some(Place::at(index))
    }

    /// How many places there are, as seen from the end that `place` counts from.
    pub fn length(&self, place: Place) -> PlaceCount {
        if let Some(total) = self.count.total().known() {
            return PlaceCount::Exactly(total);
        }
        let seen = match place {
            Place::FromStart(_) => self.cached.last_key_value().map(|(index, _)| index + 1),
            Place::FromEnd(_) => self.cached.first_key_value().map(|(index, _)| -index),
        };
        PlaceCount::AtLeast(seen.unwrap_or(0).max(0).unsigned_abs())
    }

    /// Takes in what the jobs have found.
    pub fn receive(&mut self) {
        self.count.poll();
        if let FetchState::Running(_, job) = &self.fetching {
            match job.poll() {
                Some(Ok(page)) => {
                    self.fetching = FetchState::Idle;
                    self.cached.extend(page.solutions);
                    if let Some(total) = page.total {
                        self.count.set_total(total);
                    }
                }
                Some(Err(_)) => self.fetching = FetchState::Crashed,
                None => {}
            }
        }
        if let Some(total) = self.count.total().known() {
            while let Some(entry) = self.cached.first_entry().filter(|entry| *entry.key() < 0) {
                let (index, solution) = entry.remove_entry();
                let place = Place::at(index).within(total);
                self.cached.insert(place.index(), solution);
            }
        }
    }

    /// Sets out for the chosen place if its solution is missing, else for one in view.
    pub fn fetch(&mut self, chosen: Option<Place>, in_view: &[Place], workers: &Workers) {
        let total = self.count.total().known();
        let is_missing = |place: &Place| {
            let exists = total.is_none_or(|total| place.number().is_some_and(|at| at <= total));
            exists && self.get(*place).is_none()
        };
        // At the far end the solutions are found last first.
        let missing_in_view = || match in_view.first()? {
            Place::FromStart(_) => in_view.iter().copied().find(is_missing),
            Place::FromEnd(_) => in_view.iter().copied().rfind(is_missing),
        };
        let missing = chosen.filter(is_missing).or_else(missing_in_view);
        let missing = match (&self.fetching, missing) {
            (FetchState::Crashed, _) => return,
            (FetchState::Running(sought, _), Some(missing)) if is_near(*sought, missing) => return,
            (_, Some(missing)) => missing,
            (_, None) => {
                self.fetching = FetchState::Idle;
                return;
            }
        };

        let (span, index) = (in_view.len() as i128 + AHEAD, missing.index());
        if self.cached.len() > MAX_CACHED {
            let kept: Vec<_> = chosen.iter().chain(in_view.first()).copied().collect();
            self.cached.retain(|cached, _| {
                kept.iter()
                    .any(|place| place.index().abs_diff(*cached) <= span.unsigned_abs())
            });
        }
        let fetch = FetchJob {
            wanted: missing,
            start: self.start_for(missing),
            around: index - span..=index.saturating_add(span),
        };
        let catalogue = self.count.catalogue().clone();
        let job = workers.spawn(Priority::Foreground, move |control| {
            fetch.run(&catalogue, control)
        });
        self.fetching = FetchState::Running(missing, job);
    }

    /// The nearest held solution or end of the run, unless it is better to seek by number.
    fn start_for(&self, wanted: Place) -> Option<WalkStart> {
        let index = wanted.index();
        let neighbour = |(&index, solution): (&i128, &Solution), direction| {
            Some(WalkStart {
                first: Place::at(index).offset(step(direction))?,
                after: Some(solution.clone()),
                direction,
            })
        };
        let end = |first, direction| WalkStart {
            first,
            after: None,
            direction,
        };
        let last = self.count.total().known();
        let last = last.map_or(Place::LAST, Place::FromStart);
        let before = self.cached.range(..index).next_back();
        let after = self.cached.range(index..).next();
        [
            before.and_then(|cached| neighbour(cached, Direction::Forward)),
            after.and_then(|cached| neighbour(cached, Direction::Backward)),
            Some(end(Place::FIRST, Direction::Forward)),
            Some(end(last, Direction::Backward)),
        ]
        .into_iter()
        .flatten()
        .filter(|start| start.first.number().is_some() == wanted.number().is_some())
        .min_by_key(|start| start.first.index().abs_diff(index))
        .filter(|start| wanted.number().is_none() || is_near(start.first, wanted))
    }
}

fn is_near(one: Place, other: Place) -> bool {
    one.number().is_some() == other.number().is_some()
        && one.index().abs_diff(other.index()) <= WALKING_DISTANCE
}

fn step(direction: Direction) -> i128 {
    match direction {
        Direction::Forward => 1,
        Direction::Backward => -1,
    }
}

/// Where a walk begins: after a solution, or at an end of the run.
struct WalkStart {
    /// The place of the first solution that it will meet.
    first: Place,
    after: Option<Solution>,
    direction: Direction,
}

/// Finds one solution however long that takes, and then as many around it as come quickly.
struct FetchJob {
    wanted: Place,
    start: Option<WalkStart>,
    around: RangeInclusive<i128>,
}

impl FetchJob {
    fn run(self, catalogue: &Catalogue, control: &Control) -> Result<FetchedPage, Stopped> {
        let (mut page, index, began) =
            (FetchedPage::default(), self.wanted.index(), Instant::now());
        let directions = match &self.start {
            Some(start) => vec![start.direction],
            None => vec![Direction::Forward, Direction::Backward],
        };
        match self.start {
            Some(start) => page.walk(catalogue, start, index, control)?,
            None => match catalogue.nth(index.unsigned_abs() + 1, control)? {
                Some(solution) => page.solutions.extend([(index, solution)]),
                None => page.total = Some(catalogue.total(control)?),
            },
        }
        // One that was slow to find is not kept waiting for the others.
        let found = page.solutions.get(&index).cloned();
        let Some(found) = found.filter(|_| began.elapsed() < 2 * BATCH_TIME) else {
            return Ok(page);
        };
        for direction in directions {
            let Some(first) = self.wanted.offset(step(direction)) else {
                continue;
            };
            let until = match direction {
                Direction::Forward => *self.around.end(),
                Direction::Backward => *self.around.start(),
            };
            let start = WalkStart {
                first,
                after: Some(found.clone()),
                direction,
            };
            control.for_at_most(BATCH_TIME, |control| {
                page.walk(catalogue, start, until, control)
            })?;
        }
        Ok(page)
    }
}

/// The solutions that one job found, by the indices of their places.
#[derive(Default)]
struct FetchedPage {
    solutions: BTreeMap<i128, Solution>,
    /// If a walk went from one end to the other.
    total: Option<u128>,
}

impl FetchedPage {
    fn walk(
        &mut self,
        catalogue: &Catalogue,
        start: WalkStart,
        until: i128,
        control: &Control,
    ) -> Result<(), Stopped> {
        let mut next = Some(start.first);
        catalogue.walk(start.after.as_ref(), start.direction, control, |solution| {
            if let Some(place) = next {
                self.solutions.insert(place.index(), solution.clone());
                next = place
                    .offset(step(start.direction))
                    .filter(|_| place.index() != until);
            }
            next.map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
        })?;
        // The walk ran out just before this place.
        if let Some(Place::FromStart(number) | Place::FromEnd(number)) = next {
            self.total = Some(number - 1);
        }
        Ok(())
    }
}
