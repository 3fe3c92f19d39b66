//! Solutions in number order. Only those near the view are held; the rest are found again.

use std::{
    collections::BTreeMap,
    ops::{ControlFlow, RangeInclusive},
    rc::Rc,
    time::Instant,
};

use super::{
    PATIENCE,
    count::Count,
    place::{Length, Place},
};
use crate::{
    board::Solution,
    catalogue::Catalogue,
    search::walk::Direction,
    work::{Control, Job, Priority, Stopped, Workers},
};

const MOST_HELD: usize = 8192;
/// So near to a known solution, walking on from it is quicker than seeking by number.
const WALKING_DISTANCE: u128 = 200;
/// Fetched beyond the view, so that the next rows are there before they are asked for.
const AHEAD: i128 = 64;

enum Fetching {
    Idle,
    /// With the place that it was started for.
    Running(Place, Job<Page>),
    /// The same job would only crash again.
    Crashed,
}

pub struct Numbered {
    pub count: Rc<Count>,
    /// By the index of their places.
    held: BTreeMap<i128, Solution>,
    fetching: Fetching,
}

impl Numbered {
    pub fn new(count: Rc<Count>) -> Self {
        Self {
            count,
            held: BTreeMap::new(),
            fetching: Fetching::Idle,
        }
    }

    pub fn get(&self, place: Place) -> Option<&Solution> {
        self.held.get(&place.index())
    }

    pub fn place_of(&self, solution: &Solution) -> Option<Place> {
        let (&index, _) = self.held.iter().find(|(_, held)| *held == solution)?;
        Some(Place::at(index))
    }

    /// As seen from the end that `place` counts from.
    pub fn length(&self, place: Place) -> Length {
        if let Some(total) = self.count.total().known() {
            return Length::Exactly(total);
        }
        let seen = match place {
            Place::FromStart(_) => self.held.last_key_value().map(|(index, _)| index + 1),
            Place::FromEnd(_) => self.held.first_key_value().map(|(index, _)| -index),
        };
        Length::AtLeast(seen.unwrap_or(0).max(0).unsigned_abs())
    }

    /// Takes in what the jobs have found.
    pub fn receive(&mut self) {
        self.count.poll();
        if let Fetching::Running(_, job) = &self.fetching {
            match job.poll() {
                Some(Ok(page)) => {
                    self.fetching = Fetching::Idle;
                    self.held.extend(page.solutions);
                    if let Some(total) = page.total {
                        self.count.learn(total);
                    }
                }
                Some(Err(_)) => self.fetching = Fetching::Crashed,
                None => {}
            }
        }
        if let Some(total) = self.count.total().known() {
            while let Some(entry) = self.held.first_entry().filter(|entry| *entry.key() < 0) {
                let (index, solution) = entry.remove_entry();
                let place = Place::at(index).within(total);
                self.held.insert(place.index(), solution);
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
            (Fetching::Crashed, _) => return,
            (Fetching::Running(sought, _), Some(missing)) if is_near(*sought, missing) => return,
            (_, Some(missing)) => missing,
            (_, None) => {
                self.fetching = Fetching::Idle;
                return;
            }
        };

        let (span, index) = (in_view.len() as i128 + AHEAD, missing.index());
        if self.held.len() > MOST_HELD {
            let kept: Vec<_> = chosen.iter().chain(in_view.first()).copied().collect();
            self.held.retain(|held, _| {
                kept.iter()
                    .any(|place| place.index().abs_diff(*held) <= span.unsigned_abs())
            });
        }
        let errand = FetchJob {
            wanted: missing,
            start: self.start_for(missing),
            around: index - span..=index.saturating_add(span),
        };
        let catalogue = self.count.catalogue().clone();
        let job = workers.spawn(Priority::Pressing, move |control| {
            errand.run(&catalogue, control)
        });
        self.fetching = Fetching::Running(missing, job);
    }

    /// The nearest held solution or end of the run, unless it is better to seek by number.
    fn start_for(&self, wanted: Place) -> Option<Start> {
        let index = wanted.index();
        let neighbour = |(&index, solution): (&i128, &Solution), direction| {
            Some(Start {
                first: Place::at(index).offset(step(direction))?,
                after: Some(solution.clone()),
                direction,
            })
        };
        let end = |first, direction| Start {
            first,
            after: None,
            direction,
        };
        let last = self.count.total().known();
        let last = last.map_or(Place::LAST, Place::FromStart);
        let before = self.held.range(..index).next_back();
        let after = self.held.range(index..).next();
        [
            before.and_then(|held| neighbour(held, Direction::Forward)),
            after.and_then(|held| neighbour(held, Direction::Backward)),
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
struct Start {
    /// The place of the first solution that it will meet.
    first: Place,
    after: Option<Solution>,
    direction: Direction,
}

/// Finds one solution however long that takes, and then as many around it as come quickly.
struct FetchJob {
    wanted: Place,
    start: Option<Start>,
    around: RangeInclusive<i128>,
}

impl FetchJob {
    fn run(self, catalogue: &Catalogue, control: &Control) -> Result<Page, Stopped> {
        let (mut page, index, began) = (Page::default(), self.wanted.index(), Instant::now());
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
        let Some(found) = found.filter(|_| began.elapsed() < 2 * PATIENCE) else {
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
            let start = Start {
                first,
                after: Some(found.clone()),
                direction,
            };
            control.for_at_most(PATIENCE, |control| {
                page.walk(catalogue, start, until, control)
            })?;
        }
        Ok(page)
    }
}

#[derive(Default)]
struct Page {
    solutions: BTreeMap<i128, Solution>,
    /// If a walk went from one end to the other.
    total: Option<u128>,
}

impl Page {
    fn walk(
        &mut self,
        catalogue: &Catalogue,
        start: Start,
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
