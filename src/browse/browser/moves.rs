//! The ways to move a browser, and how it gets there.

use super::{Browser, GoToError, Grouping, Target};
use crate::{
    board::Solution,
    browse::{
        count::SolutionCount,
        family::{LARGEST_FAMILY, members},
        place::{Place, PlaceCount},
        sampled::MAX_SAMPLES,
    },
    catalogue::sample,
    random::{Random, unpredictable_seed},
    work::{Control, Job, Priority, Stopped},
};

impl Browser {
    /// Gives up a long jump or, if there is none, the count.
    pub fn cancel(&mut self) {
        if !self.has_arrived() && self.shown.is_some() {
            self.return_to_shown();
        } else {
            self.stop_counting();
        }
    }

    pub fn go_to(&mut self, place: Place) {
        self.go_to_member(place, 0);
    }

    /// A member past the family's last stands for the last.
    pub fn go_to_member(&mut self, place: Place, member: usize) {
        let place = match (self.length(), place) {
            (PlaceCount::Exactly(length), _) => place.within(length),
            (PlaceCount::AtLeast(cached), Place::FromEnd(_)) if self.is_sampled() => {
                place.within(cached)
            }
            (PlaceCount::AtLeast(_), _) => place,
        };
        self.target = Target::Place(place, member);
        self.arrive();
    }

    pub fn next(&mut self) {
        let Some(place) = self.place() else {
            return self.go_to(self.reached);
        };
        if self.member() + 1 < self.solutions_at(place).len() {
            return self.go_to_member(place, self.member() + 1);
        }
        let is_last = place.number().is_some() && place.number() == self.length().exact();
        let next = place.offset(1).filter(|_| !is_last);
        self.go_to(next.unwrap_or(Place::FIRST));
    }

    /// From the first it goes round to the last, once the length is known.
    pub fn previous(&mut self) {
        let (place, last_member) = (self.anchor(), LARGEST_FAMILY - 1);
        match (self.member().checked_sub(1), place.offset(-1)) {
            (Some(member), _) if self.has_arrived() => self.go_to_member(place, member),
            (_, Some(before)) => self.go_to_member(before, last_member),
            (_, None) if self.length().exact().is_some() => {
                self.go_to_member(Place::LAST, last_member);
            }
            (_, None) => self.go_to(place),
        }
    }

    /// Shows the solution, or what stands for it under the filter, and looks for its place. One
    /// that the run does not hold changes nothing.
    pub fn go_to_solution(&mut self, solution: Solution) {
        let Some(solution) = self.filter.stand_in(solution) else {
            return;
        };
        let first = self.first_at_place_of(&solution);
        self.target = match (self.source.place_of(&first), self.catalogue()) {
            (Some(place), _) => Target::Place(place, self.member_of(&solution)),
            (None, Some(catalogue)) => {
                let is_counted = self.total().known().is_some();
                let seek = move |control: &Control| {
                    let number_of = |control: &Control| catalogue.number_of(&first, control);
                    if is_counted {
                        number_of(control)
                    } else {
                        Ok(control.in_passing(number_of)?.flatten())
                    }
                };
                Target::FindPlace(self.catalogues.workers().spawn(Priority::Background, seek))
            }
            // Its place is looked for again once the search has ended.
            (None, None) if self.search_progress().is_some() => Target::Stay,
            (None, None) => return,
        };
        self.shown = Some(solution);
        self.arrive();
    }

    /// Goes to the solution with that overall number, if the filter lets it through.
    pub fn go_to_overall(&mut self, wanted: u128) {
        let (overall, filter) = (
            self.catalogues.overall(self.filter.size()),
            self.filter.clone(),
        );
        self.go_to_found(move |control| {
            Ok(match overall.nth(wanted, control)? {
                Some(solution) if filter.holds(&solution) => Ok(Some(solution)),
                Some(_) => Err(GoToError::FilteredOut(wanted)),
                None => Err(GoToError::PastTheEnd {
                    wanted,
                    last: overall.total(control)?,
                }),
            })
        });
    }

    /// Every place has the same chance, once they are counted. Until then the quick solver picks.
    pub fn go_to_random(&mut self) {
        let mut random = Random::new(unpredictable_seed());
        match self.total().known() {
            Some(0) => {}
            Some(total) => {
                let draw = u128::from(random.next_u64()) << 64 | u128::from(random.next_u64());
                let place = Place::FromStart(1 + draw % total);
                self.go_to_member(place, random.below(LARGEST_FAMILY));
            }
            None => {
                let (filter, seed) = (self.filter.clone(), random.next_u64());
                self.go_to_found(move |control| {
                    sample(&filter.position, filter.selection, seed, control).map(Ok)
                });
            }
        }
    }

    fn go_to_found(
        &mut self,
        find: impl FnOnce(&Control) -> Result<Result<Option<Solution>, GoToError>, Stopped>
        + Send
        + 'static,
    ) {
        self.target = Target::Solution(self.catalogues.workers().spawn(Priority::Foreground, find));
    }

    /// Takes in what the jobs have found, and starts on what is lacking for the places in view.
    pub fn poll(&mut self, in_view: &[Place]) -> Option<GoToError> {
        if self.source.receive() {
            self.return_to_shown();
        }
        match (Job::finish(&mut self.opening), self.shared_count()) {
            (Some(Ok(None)), Some(count)) => count.set_total(0),
            (Some(Ok(Some(solution))), _) if self.is_unmoved() => self.go_to_solution(solution),
            _ => {}
        }
        let error = self.advance().err();
        if error.is_some() {
            self.return_to_shown();
        }
        self.arrive();
        self.source
            .fetch(self.place(), in_view, self.catalogues.workers());
        self.poll_figures(in_view);
        error
    }

    fn is_unmoved(&self) -> bool {
        self.shown.is_none() && self.place() == Some(Place::FIRST)
    }

    /// Moves the goal on, as far as what is known by now allows.
    fn advance(&mut self) -> Result<(), GoToError> {
        match &self.target {
            &Target::Place(place, member) => {
                let last = match self.length() {
                    PlaceCount::Exactly(length) => length,
                    PlaceCount::AtLeast(cached) if self.is_sampled() => {
                        cached.max(MAX_SAMPLES as u128)
                    }
                    PlaceCount::AtLeast(_) => return Ok(()),
                };
                match place.within(last) {
                    Place::FromStart(wanted) if wanted > last && last > 0 => {
                        return Err(GoToError::PastTheEnd { wanted, last });
                    }
                    place => self.target = Target::Place(place, member),
                }
            }
            Target::Solution(job) => {
                if let Some(found) = job.poll() {
                    self.target = Target::Stay;
                    if let Some(solution) = found.unwrap_or(Ok(None))? {
                        self.go_to_solution(solution);
                    }
                }
            }
            Target::FindPlace(job) => match (job.poll(), &self.shown) {
                (Some(Ok(Some(number))), Some(shown)) => {
                    self.target = Target::Place(Place::FromStart(number), self.member_of(shown));
                }
                (Some(Ok(_)), _) => self.target = Target::AwaitCount,
                (Some(Err(_)), _) => self.target = Target::Stay,
                (None, _) => {}
            },
            Target::AwaitCount => {
                if let (SolutionCount::Known(_), Some(shown)) = (self.total(), self.shown.clone()) {
                    self.go_to_solution(shown);
                }
            }
            Target::Stay => {}
        }
        Ok(())
    }

    /// Makes the solution on show the goal again.
    fn return_to_shown(&mut self) {
        self.target = Target::Place(Place::FIRST, 0);
        if let Some(shown) = self.shown.clone() {
            self.go_to_solution(shown);
        }
    }

    /// Puts the goal's solution on show, if it has been fetched.
    pub(super) fn arrive(&mut self) {
        if let Target::Place(place, member) = self.target
            && self.has_arrived()
        {
            let mut solutions = self.solutions_at(place);
            solutions.truncate(member + 1);
            self.target = Target::Place(place, solutions.len().saturating_sub(1));
            self.shown = solutions.pop();
            self.reached = place;
        }
    }

    /// What the source holds for the solution.
    fn first_at_place_of(&self, solution: &Solution) -> Solution {
        match self.grouping {
            Grouping::Single => solution.clone(),
            Grouping::Families => solution.first_image_solving(&self.filter.position),
        }
    }

    fn member_of(&self, solution: &Solution) -> usize {
        match self.grouping {
            Grouping::Single => 0,
            Grouping::Families => {
                members(solution, &self.filter).partition_point(|member| member < solution)
            }
        }
    }
}
