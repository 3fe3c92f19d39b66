//! Playing a lesson: paused, at a pace, or flat out. It works on the window's own thread, a slice
//! of each frame, so it stops the moment it is told to.

use std::time::{Duration, Instant};

use eframe::egui::Context;

use crate::{
    app::settings::Settings,
    lesson::{Goal, Grain, Lesson, Method, Run, Step, Timeline},
    work::{Job, Priority, Workers},
};

const SLICE: Duration = Duration::from_millis(4);

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Paused,
    /// With the steps that are due but not yet taken.
    Running {
        due: f64,
    },
    Seeking(Goal),
}

enum Length {
    NotAsked,
    Measuring(Option<Job<Option<u64>>>),
    Known(u64),
}

pub struct Player {
    timeline: Timeline,
    /// A second method beside it: checknode and expand at the same node, others after the same work.
    twin: Option<Timeline>,
    twin_is_at: Option<Goal>,
    motion: Motion,
    length: Length,
    last_frame: f64,
}

/// Steps a second. One past the last is full speed.
pub const PACES: [u16; 12] = [1, 2, 3, 5, 10, 20, 50, 100, 300, 1000, 3000, 10_000];

pub fn pace(speed: u8) -> Option<f64> {
    PACES.get(usize::from(speed)).copied().map(f64::from)
}

impl Player {
    pub fn new(lesson: Lesson, side_by_side: bool) -> Self {
        let other = match lesson.method() {
            Method::Checknode => Method::Expand,
            Method::Expand => Method::Checknode,
            Method::BruteForce => Method::Backtrack,
            _ => Method::BruteForce,
        };
        let twin =
            Lesson::starting_from(other, lesson.start().clone()).ok().filter(|_| side_by_side).map(Timeline::new);
        Self {
            timeline: Timeline::new(lesson),
            twin,
            twin_is_at: None,
            motion: Motion::Paused,
            length: Length::NotAsked,
            last_frame: 0.0,
        }
    }

    pub fn run(&self) -> &Run {
        self.timeline.run()
    }

    pub fn twin(&self) -> Option<&Run> {
        self.twin.as_ref().map(Timeline::run)
    }

    /// The number of steps, where the search is short enough to have been run through.
    pub fn length(&self) -> Option<u64> {
        if let Length::Known(length) = self.length { Some(length) } else { None }
    }

    /// How far the scrub bar goes.
    pub fn reach(&self) -> u64 {
        self.length().unwrap_or(self.timeline.furthest())
    }

    /// Where it is, or is on its way to.
    pub fn destination(&self) -> u64 {
        if let Motion::Seeking(Goal::Step(number)) = self.motion { number } else { self.run().number() }
    }

    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Paused
    }

    pub fn is_at_end(&self) -> bool {
        self.run().is_at_end()
    }

    pub fn pause(&mut self) {
        self.motion = Motion::Paused;
    }

    pub fn run_or_pause(&mut self) {
        if self.is_moving() {
            return self.pause();
        }
        if self.is_at_end() {
            self.seek(Goal::Step(0));
        }
        (self.motion, self.last_frame) = (Motion::Running { due: 1.0 }, f64::INFINITY);
    }

    pub fn step_on(&mut self, grain: Grain) {
        self.pause();
        self.timeline.step_on(grain);
    }

    pub fn step_back(&mut self, grain: Grain) {
        self.seek(self.timeline.step_back(grain));
    }

    /// Gets there at once if it is near, and otherwise over the next frames.
    pub fn seek(&mut self, goal: Goal) {
        let arrived = self.timeline.pursue(goal, Instant::now() + SLICE);
        self.motion = if arrived { Motion::Paused } else { Motion::Seeking(goal) };
    }

    pub fn update(&mut self, settings: &Settings, workers: &Workers, ctx: &Context) {
        self.measure(workers);
        let now = ctx.input(|input| input.time);
        let elapsed = (now - std::mem::replace(&mut self.last_frame, now)).clamp(0.0, 1.1);
        match (self.motion, pace(settings.lesson.speed)) {
            (Motion::Paused, _) => {}
            (Motion::Seeking(goal), _) => self.seek(goal),
            (Motion::Running { .. }, None) => {
                let goal = if settings.pause_at_solutions { Goal::NextSolution } else { Goal::End };
                if self.timeline.pursue(goal, Instant::now() + SLICE) {
                    self.pause();
                }
            }
            (Motion::Running { due }, Some(pace)) => self.walk(due + elapsed * pace, settings),
        }
        match (self.motion, pace(settings.lesson.speed)) {
            (Motion::Paused, _) => {}
            (Motion::Running { due }, Some(pace)) => {
                ctx.request_repaint_after_secs(((1.0 - due) / pace).max(0.0) as f32)
            }
            _ => ctx.request_repaint(),
        }

        let is_at_end = self.is_at_end();
        if is_at_end {
            self.length = Length::Known(self.run().number());
        }
        let counters = self.run().counters();
        let goal = match self.shares_nodes_with_twin() {
            true if is_at_end => Goal::End,
            true => Goal::Milestone(counters.milestones),
            false => Goal::Tried(counters.tried),
        };
        if let Some(twin) = self.twin.as_mut().filter(|_| self.twin_is_at != Some(goal)) {
            self.twin_is_at = twin.pursue(goal, Instant::now() + SLICE / 2).then_some(goal);
            if self.twin_is_at.is_none() {
                ctx.request_repaint();
            }
        }
    }

    pub fn shares_nodes_with_twin(&self) -> bool {
        matches!(self.run().lesson().method(), Method::Checknode | Method::Expand)
    }

    fn walk(&mut self, due: f64, settings: &Settings) {
        let deadline = Instant::now() + SLICE;
        self.motion = Motion::Running { due: due.fract() };
        for _ in (0..due as u64).take_while(|&taken| taken == 0 || Instant::now() < deadline) {
            let step = self.timeline.step_on(settings.lesson.grain);
            if step.is_none() || step == Some(Step::Solution) && settings.pause_at_solutions {
                return self.pause();
            }
        }
    }

    fn measure(&mut self, workers: &Workers) {
        match &mut self.length {
            Length::NotAsked => {
                let lesson = self.timeline.run().lesson().clone();
                let job = workers.spawn(Priority::Background, move |control| {
                    Ok(lesson.length(&control.within(Duration::from_secs(1))).ok())
                });
                self.length = Length::Measuring(Some(job));
            }
            Length::Measuring(job) => {
                if let Some(Ok(Some(length))) = Job::finish(job) {
                    self.length = Length::Known(length);
                }
            }
            Length::Known(_) => {}
        }
    }
}
