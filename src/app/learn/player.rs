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
    /// The other of checknode and expand, kept at the same node.
    twin: Option<Timeline>,
    motion: Motion,
    length: Length,
    last_frame: f64,
}

/// Steps a second, or `None` for full speed.
pub fn pace(speed: f64) -> Option<f64> {
    (speed < 1.0).then(|| 10f64.powf(speed.max(0.0) * 4.0).round())
}

impl Player {
    pub fn new(lesson: Lesson, side_by_side: bool) -> Self {
        let other = match lesson.method() {
            Method::Checknode if side_by_side => Some(Method::Expand),
            Method::Expand if side_by_side => Some(Method::Checknode),
            _ => None,
        };
        let twin =
            other.and_then(|method| Lesson::starting_from(method, lesson.start().clone()).ok()).map(Timeline::new);
        Self {
            timeline: Timeline::new(lesson),
            twin,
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
        let goal = if is_at_end { Goal::End } else { Goal::Milestone(self.run().counters().milestones) };
        let is_there = |twin: &Timeline| {
            if is_at_end { twin.run().is_at_end() } else { Goal::Milestone(twin.run().counters().milestones) == goal }
        };
        if let Some(twin) = self.twin.as_mut().filter(|twin| !is_there(twin))
            && !twin.pursue(goal, Instant::now() + SLICE / 2)
        {
            ctx.request_repaint();
        }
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
