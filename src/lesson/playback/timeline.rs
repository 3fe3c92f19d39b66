//! Moving through a lesson in both directions. Steps are not recorded: going back replays from
//! the nearest of a bounded number of checkpoints.

use std::{sync::Arc, time::Instant};

use crate::lesson::search::{Granularity, Lesson, Moment, Run, Step};

/// A place in a search to move to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    At(Moment),
    /// The last step before `limit` that the granularity shows, which is no earlier than step `from`.
    Before {
        limit: Moment,
        granularity: Granularity,
        from: u64,
    },
    /// The first numbered step at which `Counters::milestones` is this high.
    Milestone(u64),
    /// The first numbered step at which `Counters::tried` is this high.
    Tried(u64),
    NextSolution,
    End,
}

impl Goal {
    pub fn step(number: u64) -> Self {
        Self::At(Moment::at_step(number))
    }

    /// The numbered step that it is at or just after, where that is known beforehand.
    pub(in crate::lesson) fn number(self) -> Option<u64> {
        match self {
            Self::At(moment) => Some(moment.step),
            Self::Before { from, .. } => Some(from),
            Self::Milestone(_) | Self::Tried(_) | Self::NextSolution | Self::End => None,
        }
    }
}

/// How many steps are taken between two looks at the clock.
const STRIDE: u64 = 32;
/// How far apart checkpoints are at first.
const FIRST_INTERVAL: u64 = 256;
/// How far before the end of a long replay a run is kept, so that the next steps back are free.
const RECENT: u64 = 2048;

/// A run with checkpoints, which can move to any step. Cheap to clone: copies share their
/// checkpoints.
#[derive(Clone)]
pub struct Timeline {
    run: Run,
    /// The run at every multiple of `interval` that has been reached.
    checkpoints: Vec<Arc<Run>>,
    interval: u64,
    capacity: usize,
    recent: Option<Arc<Run>>,
    furthest: u64,
}

impl Timeline {
    pub fn new(lesson: Lesson) -> Self {
        // A checkpoint holds up to a node for each square.
        let capacity = ((1 << 18) / lesson.size().get().pow(2)).clamp(32, 1024);
        let run = Run::new(lesson);
        Self {
            checkpoints: vec![Arc::new(run.clone())],
            run,
            interval: FIRST_INTERVAL,
            capacity,
            recent: None,
            furthest: 0,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The highest step number reached so far.
    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    /// Once inside a test, line by line means the lines of the test, as in a debugger.
    fn granularity_here(&self, granularity: Granularity) -> Granularity {
        match (granularity, self.run.step()) {
            (Granularity::EveryLine, Step::Scan) => Granularity::EveryScan,
            _ => granularity,
        }
    }

    /// One step on, if there is one, or less if that would pass `stop`.
    pub fn step_on(&mut self, granularity: Granularity, stop: Option<Moment>) -> Option<Step> {
        let granularity = self.granularity_here(granularity);
        loop {
            let step = self.next_line()?;
            if granularity.shows(step) || Some(self.run.moment()) == stop {
                return Some(step);
            }
        }
    }

    /// Where one step back leads.
    pub fn step_back(&self, granularity: Granularity) -> Goal {
        Goal::Before {
            limit: self.run.moment(),
            granularity: self.granularity_here(granularity),
            from: self.run.previous_number(granularity),
        }
    }

    /// Works towards the goal until the deadline. True once there, or at the end of the search.
    pub fn advance_towards(&mut self, goal: Goal, deadline: Instant) -> bool {
        self.jump_towards(goal);
        let number = goal.number();
        loop {
            let is_there = match goal {
                Goal::At(_) | Goal::Before { .. } => Some(self.run.number()) >= number,
                Goal::Milestone(milestone) => self.run.counters().milestones >= milestone,
                Goal::Tried(tried) => self.run.counters().tried >= tried,
                Goal::NextSolution | Goal::End => false,
            };
            if is_there {
                self.run_last_lines(goal);
                return true;
            }
            match self.run.advance() {
                None => return true,
                Some(step) => {
                    self.note_progress();
                    if matches!((step, goal), (Step::Solution, Goal::NextSolution)) {
                        return true;
                    }
                }
            }
            if number == Some(self.run.number() + RECENT) {
                self.recent = Some(Arc::new(self.run.clone()));
            }
            if self.run.number().is_multiple_of(STRIDE) && Instant::now() >= deadline {
                return false;
            }
        }
    }

    /// Runs the lines between the goal's numbered step and the goal itself.
    fn run_last_lines(&mut self, goal: Goal) {
        let moment = match goal {
            Goal::At(moment) => moment,
            Goal::Before {
                limit, granularity, ..
            } => {
                let (mut scout, mut shown) = (self.run.clone(), self.run.moment());
                while let Some(step) = scout.next_line()
                    && scout.moment() < limit
                {
                    if granularity.shows(step) {
                        shown = scout.moment();
                    }
                }
                shown
            }
            Goal::Milestone(_) | Goal::Tried(_) | Goal::NextSolution | Goal::End => return,
        };
        while self.run.moment() < moment && self.next_line().is_some() {}
    }

    /// Goes to the latest known run that is not past the goal.
    fn jump_towards(&mut self, goal: Goal) {
        let is_usable = |run: &Run| {
            let is_fresh = run.step() == Step::Start;
            match goal {
                Goal::At(moment) => run.moment() <= moment,
                Goal::Before { from, .. } => run.moment() <= Moment::at_step(from),
                Goal::Milestone(milestone) => is_fresh || run.counters().milestones < milestone,
                Goal::Tried(tried) => is_fresh || run.counters().tried < tried,
                Goal::NextSolution => run.moment() == self.run.moment(),
                Goal::End => true,
            }
        };
        let known = self
            .checkpoints
            .iter()
            .rfind(|run| is_usable(run))
            .into_iter()
            .chain(&self.recent);
        if let Some(best) = known
            .filter(|run| is_usable(run))
            .max_by_key(|run| run.number())
            && (best.number() > self.run.number() || !is_usable(&self.run))
        {
            self.run = Run::clone(best);
        }
    }

    fn next_line(&mut self) -> Option<Step> {
        let step = self.run.next_line()?;
        if step.is_numbered() {
            self.note_progress();
        }
        Some(step)
    }

    #[inline(always)]
    fn note_progress(&mut self) {
        self.furthest = self.furthest.max(self.run.number());
        if self.run.number() == self.checkpoints.len() as u64 * self.interval {
            self.keep_checkpoint();
        }
    }

    fn keep_checkpoint(&mut self) {
        self.checkpoints.push(Arc::new(self.run.clone()));
        if self.checkpoints.len() > self.capacity {
            self.interval *= 2;
            self.checkpoints
                .retain(|run| run.number().is_multiple_of(self.interval));
        }
    }
}
