//! Playing a lesson: paused, at a pace, or flat out; with a rival beside it, or with a quiz.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{
    quiz::{Quiz, Stage},
    run::{Lesson, Run},
    seek::Seek,
    step::{Grain, Step},
    timeline::{Goal, Timeline},
};
use crate::{
    board::{Labels, Square},
    words::grouped,
    work::{Control, Job, Priority, Workers},
};

/// The most of a frame that paced steps may take.
const SLICE: Duration = Duration::from_millis(2);
/// A window that was held up for longer does not make up for it in a rush.
const LONGEST_FRAME: f64 = 1.1;
/// A search that takes longer to run through goes without a known length.
const MEASURING: Duration = Duration::from_secs(1);

/// A notch from 0. Any past the last pace is full speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speed(pub u8);

impl Speed {
    const PACES: [u16; 12] = [1, 2, 3, 5, 10, 20, 50, 100, 300, 1000, 3000, 10_000];
    pub const FULL: Self = Self(Self::PACES.len() as u8);

    fn steps_a_second(self) -> Option<f64> {
        Self::PACES.get(usize::from(self.0)).copied().map(f64::from)
    }

    pub fn name(self) -> String {
        match self.steps_a_second() {
            Some(steps) => format!("{} a second", grouped(steps)),
            None => "full speed".to_owned(),
        }
    }
}

/// How the viewer wants it played.
#[derive(Clone, Copy, Debug)]
pub struct PlaybackOptions {
    pub grain: Grain,
    pub speed: Speed,
    pub pauses_at_solutions: bool,
    pub labels: Labels,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Paused,
    /// With the steps that are due but not yet taken, and the time at which that was so.
    Running {
        due: f64,
        at: Option<f64>,
    },
    Seeking(Goal),
}

enum Length {
    NotAsked,
    Measuring(Option<Job<Option<u64>>>),
    Known(u64),
}

struct Rival {
    seek: Seek,
    reached: Option<Goal>,
}

pub struct Playback {
    main: Seek,
    rival: Option<Rival>,
    quiz: Option<Quiz>,
    motion: Motion,
    length: Length,
}

impl Playback {
    pub fn new(lesson: Lesson) -> Self {
        Self {
            main: Seek::new(Timeline::new(lesson)),
            rival: None,
            quiz: None,
            motion: Motion::Paused,
            length: Length::NotAsked,
        }
    }

    pub fn run(&self) -> &Run {
        self.main.timeline.run()
    }

    pub fn rival(&self) -> Option<&Run> {
        self.rival.as_ref().map(|rival| rival.seek.timeline.run())
    }

    /// No rival shows if it cannot start from the lesson's board.
    pub fn show_rival(&mut self, is_shown: bool) {
        let lesson = self.run().lesson().rival().filter(|_| is_shown);
        self.rival = lesson.map(|lesson| Rival {
            seek: Seek::new(Timeline::new(lesson)),
            reached: None,
        });
    }

    /// The number of steps, where the search is short enough to have been run through.
    pub fn length(&self) -> Option<u64> {
        match self.length {
            Length::Known(length) => Some(length),
            Length::NotAsked | Length::Measuring(_) => None,
        }
    }

    /// How far a scrub bar goes.
    pub fn reach(&self) -> u64 {
        self.length().unwrap_or(self.main.timeline.furthest())
    }

    /// The step that it is at, or is on its way to.
    pub fn destination(&self) -> u64 {
        self.sought().unwrap_or(self.run().number())
    }

    fn sought(&self) -> Option<u64> {
        match self.motion {
            Motion::Seeking(goal) => goal.number(),
            Motion::Paused | Motion::Running { .. } => None,
        }
    }

    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Paused
    }

    pub fn pause(&mut self) {
        self.motion = Motion::Paused;
        self.main.stop();
    }

    /// For when nobody is watching: it stops running, but keeps a goal that it is seeking.
    pub fn rest(&mut self) {
        if matches!(self.motion, Motion::Running { .. }) {
            self.pause();
        }
    }

    /// From the end, it runs again.
    pub fn start(&mut self) {
        self.rewind_if_ended();
        self.motion = Motion::Running { due: 1.0, at: None };
    }

    /// A local search takes the next seed, since the same one would repeat every move.
    fn rewind_if_ended(&mut self) {
        if !self.run().is_at_end() {
            return;
        }
        let lesson = self.run().lesson().clone();
        if lesson.method().is_local_search() {
            let seed = lesson.seed().wrapping_add(1);
            self.main = Seek::new(Timeline::new(lesson.seeded(seed)));
            self.length = Length::NotAsked;
        }
        self.seek(Goal::step(0));
    }

    pub fn step_on(&mut self, grain: Grain) {
        self.pause();
        let stop = self.quiz.as_ref().and_then(Quiz::stop);
        self.main.timeline.step_on(grain, stop);
    }

    /// On to the next line inside the test of a square.
    pub fn step_into_test(&mut self) {
        self.pause();
        let (stop, timeline) = (
            self.quiz.as_ref().and_then(Quiz::stop),
            &mut self.main.timeline,
        );
        while timeline
            .step_on(Grain::EveryScan, stop)
            .is_some_and(|step| step != Step::Scan)
            && Some(timeline.run().moment()) != stop
        {}
    }

    pub fn step_back(&mut self, grain: Grain) {
        self.seek(match self.sought() {
            // Still on the way back: each press counts.
            Some(number) => Goal::step(number.saturating_sub(1)),
            None => self.main.timeline.step_back(grain),
        });
    }

    /// Gets there at once if it is near, and otherwise over the next updates.
    pub fn seek(&mut self, goal: Goal) {
        self.motion = if self.main.try_at_once(goal) {
            Motion::Paused
        } else {
            Motion::Seeking(goal)
        };
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    pub fn start_quiz(&mut self, labels: Labels) {
        self.rewind_if_ended();
        self.quiz = Some(Quiz::new(self.run(), labels));
        self.next_question(labels);
    }

    pub fn end_quiz(&mut self) {
        self.quiz = None;
    }

    pub fn next_question(&mut self, labels: Labels) {
        let Some(quiz) = &mut self.quiz else { return };
        if matches!(quiz.stage(), Stage::Explaining { .. }) {
            quiz.plan(self.main.timeline.run(), labels);
        }
        let goal = quiz.stop().map_or(Goal::NextSolution, Goal::At);
        self.seek(goal);
    }

    pub fn answer(&mut self, choice: usize) {
        if let Some(moment) = self.quiz.as_mut().and_then(|quiz| quiz.answer(choice)) {
            self.seek(Goal::At(moment));
        }
    }

    /// Does nothing unless the square is one of the choices.
    pub fn answer_with(&mut self, square: Square) {
        if let Some(Stage::Asking(question)) = self.quiz().map(Quiz::stage)
            && let Some(choice) = question
                .choices
                .iter()
                .position(|choice| choice.square == Some(square))
        {
            self.answer(choice);
        }
    }

    /// To be called on every frame, with the time in seconds. Gives how soon a paced step is due;
    /// for anything else, the workers wake their owner.
    pub fn update(
        &mut self,
        now: f64,
        options: PlaybackOptions,
        workers: &Workers,
    ) -> Option<Duration> {
        let mut next_step = None;
        let goal = match (self.motion, options.speed.steps_a_second()) {
            (Motion::Paused, _) => None,
            (Motion::Seeking(goal), _) => Some(goal),
            (Motion::Running { .. }, None) => Some(self.goal_at_full_speed(options)),
            (Motion::Running { due, at }, Some(pace)) => {
                let due =
                    due + at.map_or(0.0, |then| (now - then).clamp(0.0, LONGEST_FRAME)) * pace;
                self.main.stop();
                self.motion = Motion::Running {
                    due: due.fract(),
                    at: Some(now),
                };
                self.walk(due as u64, options);
                next_step = Some(Duration::from_secs_f64((1.0 - due.fract()) / pace));
                None
            }
        };
        if goal.is_some_and(|goal| self.main.go_on(goal, workers)) {
            self.pause();
        }
        if !matches!(self.motion, Motion::Seeking(_)) {
            self.follow_with_quiz(options.labels);
        }
        self.measure(workers);
        self.bring_rival(workers);
        next_step.filter(|_| self.is_moving())
    }

    fn follow_with_quiz(&mut self, labels: Labels) {
        if let Some(quiz) = &mut self.quiz {
            quiz.follow(self.main.timeline.run(), labels);
        }
    }

    fn goal_at_full_speed(&mut self, options: PlaybackOptions) -> Goal {
        if let Some(quiz) = &mut self.quiz
            && matches!(quiz.stage(), Stage::Explaining { .. })
        {
            quiz.plan(self.main.timeline.run(), options.labels);
        }
        match self.quiz.as_ref().and_then(Quiz::stop) {
            Some(question) => Goal::At(question),
            None if options.pauses_at_solutions => Goal::NextSolution,
            None => Goal::End,
        }
    }

    fn walk(&mut self, steps: u64, options: PlaybackOptions) {
        let deadline = Instant::now() + SLICE;
        for _ in 0..steps {
            let stop = self.quiz.as_ref().and_then(Quiz::stop);
            let step = self.main.timeline.step_on(options.grain, stop);
            self.follow_with_quiz(options.labels);
            let is_asked = self.quiz.as_ref().and_then(Quiz::stop) == Some(self.run().moment());
            let is_pause = step == Some(Step::Solution) && options.pauses_at_solutions;
            if self.run().is_at_end() || is_asked || is_pause {
                return self.pause();
            }
            if Instant::now() >= deadline {
                return;
            }
        }
    }

    fn bring_rival(&mut self, workers: &Workers) {
        let goal = self.run().goal_for_rival();
        if let Some(rival) = &mut self.rival
            && rival.reached != Some(goal)
        {
            rival.reached = rival.seek.go_on(goal, workers).then_some(goal);
        }
    }

    fn measure(&mut self, workers: &Workers) {
        let run = self.main.timeline.run();
        match &mut self.length {
            _ if run.is_at_end() => self.length = Length::Known(run.number()),
            Length::NotAsked => {
                let lesson = run.lesson().clone();
                let run_through = move |control: &Control| {
                    control.for_at_most(MEASURING, |control| lesson.length(control))
                };
                let job = workers.spawn_alone(Priority::Background, run_through);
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
