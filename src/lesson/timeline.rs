//! Moving through a lesson in both directions. Steps are not recorded: going back replays from
//! the nearest of a bounded number of checkpoints.

use std::{sync::Arc, time::Instant};

use serde::{Deserialize, Serialize};

use super::{Lesson, Run, Step};

/// What counts as one step for the viewer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grain {
    #[default]
    EverySquare,
    MovesOnly,
}

impl Grain {
    pub fn shows(self, step: Step) -> bool {
        self == Self::EverySquare || !step.is_test()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Step(u64),
    /// The first step at which `Counters::milestones` is this high.
    Milestone(u64),
    /// The first step at which `Counters::tried` is this high.
    Tried(u64),
    NextSolution,
    End,
}

/// How often the clock is read, in steps.
const STRIDE: u64 = 256;
/// How far before the end of a long replay a run is kept, so that the next steps back are free.
const RECENT: u64 = 2048;

/// Cheap to clone: copies share their checkpoints.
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
            interval: STRIDE,
            capacity,
            recent: None,
            furthest: 0,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    /// One step on, if there is one.
    pub fn step_on(&mut self, grain: Grain) -> Option<Step> {
        let mut step = self.advance()?;
        while !grain.shows(step) {
            step = self.advance()?;
        }
        Some(step)
    }

    /// Where one step back leads.
    pub fn step_back(&self, grain: Grain) -> Goal {
        Goal::Step(match grain {
            Grain::EverySquare => self.run.number().saturating_sub(1),
            Grain::MovesOnly => self.run.previous_move(),
        })
    }

    /// Works towards the goal until the deadline. True once there, or at the end of the search.
    pub fn pursue(&mut self, goal: Goal, deadline: Instant) -> bool {
        self.jump_towards(goal);
        loop {
            let arrived = match goal {
                Goal::Step(number) => self.run.number() >= number,
                Goal::Milestone(milestone) => self.run.counters().milestones >= milestone,
                Goal::Tried(tried) => self.run.counters().tried >= tried,
                Goal::NextSolution | Goal::End => false,
            };
            if arrived {
                return true;
            }
            match self.advance() {
                None => return true,
                Some(Step::Solution) if goal == Goal::NextSolution => return true,
                Some(_) if goal == Goal::Step(self.run.number() + RECENT) => {
                    self.recent = Some(Arc::new(self.run.clone()))
                }
                Some(_)
                    if self.run.number().is_multiple_of(STRIDE) && Instant::now() >= deadline =>
                {
                    return false;
                }
                Some(_) => {}
            }
        }
    }

    /// Goes to the latest known run that is not past the goal.
    fn jump_towards(&mut self, goal: Goal) {
        let is_usable = |run: &Run| match goal {
            Goal::Step(number) => run.number() <= number,
            Goal::Milestone(milestone) => {
                run.number() == 0 || run.counters().milestones < milestone
            }
            Goal::Tried(tried) => run.number() == 0 || run.counters().tried < tried,
            Goal::NextSolution => run.number() == self.run.number(),
            Goal::End => true,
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

    #[inline]
    fn advance(&mut self) -> Option<Step> {
        let step = self.run.advance()?;
        self.furthest = self.furthest.max(self.run.number());
        if self.run.number() == self.checkpoints.len() as u64 * self.interval {
            self.keep_checkpoint();
        }
        Some(step)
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
