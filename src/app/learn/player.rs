//! Playing a lesson: paused, at a pace, or flat out.

use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::pursuit::Pursuit;
use crate::{
    app::settings::Settings,
    lesson::{Goal, Grain, Lesson, Run, Step, Timeline},
    work::{Control, Job, Priority, Workers},
};

/// Steps a second. One past the last is full speed.
pub const PACES: [u16; 12] = [1, 2, 3, 5, 10, 20, 50, 100, 300, 1000, 3000, 10_000];
/// The most of a frame that paced steps may take.
const SLICE: Duration = Duration::from_millis(2);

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
    main: Pursuit,
    /// Its rival, when two methods are side by side.
    twin: Option<Pursuit>,
    twin_is_at: Option<Goal>,
    motion: Motion,
    length: Length,
    last_frame: f64,
}

pub fn pace(speed: u8) -> Option<f64> {
    PACES.get(usize::from(speed)).copied().map(f64::from)
}

impl Player {
    pub fn new(lesson: Lesson, side_by_side: bool) -> Self {
        let twin = lesson.rival().filter(|_| side_by_side);
        Self {
            main: Pursuit::new(Timeline::new(lesson)),
            twin: twin.map(Timeline::new).map(Pursuit::new),
            twin_is_at: None,
            motion: Motion::Paused,
            length: Length::NotAsked,
            last_frame: 0.0,
        }
    }

    pub fn run(&self) -> &Run {
        self.main.timeline.run()
    }

    pub fn twin(&self) -> Option<&Run> {
        self.twin.as_ref().map(|twin| twin.timeline.run())
    }

    /// The number of steps, where the search is short enough to have been run through.
    pub fn length(&self) -> Option<u64> {
        if let Length::Known(length) = self.length {
            Some(length)
        } else {
            None
        }
    }

    /// How far the scrub bar goes.
    pub fn reach(&self) -> u64 {
        self.length().unwrap_or(self.main.timeline.furthest())
    }

    /// Where it is, or is on its way to.
    pub fn destination(&self) -> u64 {
        if let Motion::Seeking(Goal::Step(number)) = self.motion {
            number
        } else {
            self.run().number()
        }
    }

    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Paused
    }

    pub fn is_at_end(&self) -> bool {
        self.run().is_at_end()
    }

    pub fn pause(&mut self) {
        self.motion = Motion::Paused;
        self.main.stop();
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
        self.main.timeline.step_on(grain);
    }

    pub fn step_back(&mut self, grain: Grain) {
        self.seek(match self.motion {
            // Still on the way back: each press counts.
            Motion::Seeking(Goal::Step(number)) => Goal::Step(number.saturating_sub(1)),
            _ => self.main.timeline.step_back(grain),
        });
    }

    /// Gets there at once if it is near, and otherwise over the next frames.
    pub fn seek(&mut self, goal: Goal) {
        self.motion = if self.main.try_at_once(goal) {
            Motion::Paused
        } else {
            Motion::Seeking(goal)
        };
    }

    pub fn update(&mut self, settings: &Settings, workers: &Workers, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        let elapsed = (now - std::mem::replace(&mut self.last_frame, now)).clamp(0.0, 1.1);
        let goal = match (self.motion, pace(settings.lesson.speed)) {
            (Motion::Paused, _) => None,
            (Motion::Seeking(goal), _) => Some(goal),
            (Motion::Running { .. }, None) if settings.pause_at_solutions => {
                Some(Goal::NextSolution)
            }
            (Motion::Running { .. }, None) => Some(Goal::End),
            (Motion::Running { due }, Some(pace)) => {
                let due = due + elapsed * pace;
                self.walk(due, settings);
                ctx.request_repaint_after_secs(((1.0 - due.fract()) / pace) as f32);
                None
            }
        };
        if goal.is_some_and(|goal| self.main.go_on(goal, workers)) {
            self.pause();
        }
        self.measure(workers);
        self.bring_twin(workers);
    }

    fn walk(&mut self, due: f64, settings: &Settings) {
        let deadline = Instant::now() + SLICE;
        self.main.stop();
        self.motion = Motion::Running { due: due.fract() };
        for _ in (0..due as u64).take_while(|&taken| taken == 0 || Instant::now() < deadline) {
            let step = self.main.timeline.step_on(settings.lesson.grain);
            if step.is_none() || step == Some(Step::Solution) && settings.pause_at_solutions {
                return self.pause();
            }
        }
    }

    fn bring_twin(&mut self, workers: &Workers) {
        let goal = self.run().goal_for_rival();
        if let Some(twin) = self.twin.as_mut().filter(|_| self.twin_is_at != Some(goal)) {
            self.twin_is_at = twin.go_on(goal, workers).then_some(goal);
        }
    }

    fn measure(&mut self, workers: &Workers) {
        let is_at_end = self.is_at_end();
        match &mut self.length {
            _ if is_at_end => self.length = Length::Known(self.run().number()),
            Length::NotAsked => {
                let lesson = self.run().lesson().clone();
                let run_through = move |control: &Control| {
                    Ok(lesson.length(&control.within(Duration::from_secs(1))).ok())
                };
                self.length =
                    Length::Measuring(Some(workers.spawn(Priority::Background, run_through)));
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
