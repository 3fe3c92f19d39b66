//! Playing a lesson: paused, at a pace, or flat out; with a rival beside it, or with a quiz.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Goal, Seeker, Timeline};
use crate::{
    board::{Labels, Square},
    lesson::{
        quiz::{Quiz, QuizStage},
        search::{Granularity, Lesson, Run, Step},
    },
    words::grouped,
    work::{Control, Job, Priority, Workers},
};

/// The most of a frame that paced steps may take.
const FRAME_BUDGET: Duration = Duration::from_millis(2);
/// A window that was held up for longer does not make up for it in a rush.
const LONGEST_FRAME: f64 = 1.1;
/// A search that takes longer to run through goes without a known length.
const LENGTH_TIME_LIMIT: Duration = Duration::from_secs(1);

/// A setting of the speed slider, from 0. Any past the last pace is full speed.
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

/// The user's settings for playing a lesson.
#[derive(Clone, Copy, Debug)]
pub struct PlaybackOptions {
    pub granularity: Granularity,
    pub speed: Speed,
    pub pauses_at_solutions: bool,
    pub labels: Labels,
}

/// Whether a playback is moving, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
enum PlayState {
    Paused,
    /// With the steps that are due but not yet taken, and the time at which that was so.
    Running {
        due: f64,
        at: Option<f64>,
    },
    Seeking(Goal),
}

/// How many numbered steps the whole search has, which a background job finds out.
enum RunLength {
    NotAsked,
    Measuring(Option<Job<Option<u64>>>),
    Known(u64),
}

/// The second method of a side-by-side view, and the goal that it last reached.
struct RivalPlayback {
    seek: Seeker,
    reached: Option<Goal>,
}

/// A lesson being played, with its optional rival and quiz.
pub struct Playback {
    main: Seeker,
    rival: Option<RivalPlayback>,
    quiz: Option<Quiz>,
    play_state: PlayState,
    length: RunLength,
}

impl Playback {
    pub fn new(lesson: Lesson) -> Self {
        Self {
            main: Seeker::new(Timeline::new(lesson)),
            rival: None,
            quiz: None,
            play_state: PlayState::Paused,
            length: RunLength::NotAsked,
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
        self.rival = lesson.map(|lesson| RivalPlayback {
            seek: Seeker::new(Timeline::new(lesson)),
            reached: None,
        });
    }

    /// The number of steps, where the search is short enough to have been run through.
    pub fn length(&self) -> Option<u64> {
        match self.length {
            RunLength::Known(length) => Some(length),
            RunLength::NotAsked | RunLength::Measuring(_) => None,
        }
    }

    /// The highest step number known to exist, which is where a scrub bar ends.
    pub fn last_known_step(&self) -> u64 {
        self.length().unwrap_or(self.main.timeline.furthest())
    }

    /// The step that it is at, or is on its way to.
    pub fn destination(&self) -> u64 {
        self.sought().unwrap_or(self.run().number())
    }

    /// The number of the step that is being sought, if that is known.
    fn sought(&self) -> Option<u64> {
        match self.play_state {
            PlayState::Seeking(goal) => goal.number(),
            PlayState::Paused | PlayState::Running { .. } => None,
        }
    }

    /// Whether it is on its way to a goal that could not be reached within a frame.
    pub fn is_seeking(&self) -> bool {
        matches!(self.play_state, PlayState::Seeking(_))
    }

    /// How far a seek has come, from 0 to 1. It stays 0 while nobody knows how far there is to go.
    pub fn seek_fraction(&self) -> f64 {
        let last = self.sought().or(self.length());
        last.map_or(0.0, |last| self.run().number() as f64 / last.max(1) as f64)
    }

    pub fn is_moving(&self) -> bool {
        self.play_state != PlayState::Paused
    }

    pub fn pause(&mut self) {
        self.play_state = PlayState::Paused;
        self.main.stop();
    }

    /// For when nobody is watching: it stops running, but keeps a goal that it is seeking.
    pub fn pause_unless_seeking(&mut self) {
        if matches!(self.play_state, PlayState::Running { .. }) {
            self.pause();
        }
    }

    /// Starts playing; from the beginning if the run has ended.
    pub fn start(&mut self) {
        self.rewind_if_ended();
        self.play_state = PlayState::Running { due: 1.0, at: None };
    }

    /// A local search takes the next seed, since the same one would repeat every move.
    fn rewind_if_ended(&mut self) {
        if !self.run().is_at_end() {
            return;
        }
        let lesson = self.run().lesson().clone();
        if lesson.method().uses_seed() {
            let seed = lesson.seed().wrapping_add(1);
            self.main = Seeker::new(Timeline::new(lesson.seeded(seed)));
            self.length = RunLength::NotAsked;
        }
        self.seek(Goal::step(0));
    }

    pub fn step_on(&mut self, granularity: Granularity) {
        self.pause();
        let stop = self.quiz.as_ref().and_then(Quiz::stop);
        self.main.timeline.step_on(granularity, stop);
    }

    /// On to the next line inside the test of a square.
    pub fn step_into_test(&mut self) {
        self.pause();
        let (stop, timeline) = (
            self.quiz.as_ref().and_then(Quiz::stop),
            &mut self.main.timeline,
        );
        while timeline
            .step_on(Granularity::EveryScan, stop)
            .is_some_and(|step| step != Step::Scan)
            && Some(timeline.run().moment()) != stop
        {}
    }

    pub fn step_back(&mut self, granularity: Granularity) {
        self.seek(match self.sought() {
            // Still on the way back: each press counts.
            Some(number) => Goal::step(number.saturating_sub(1)),
            None => self.main.timeline.step_back(granularity),
        });
    }

    /// Gets there at once if it is near, and otherwise over the next updates.
    pub fn seek(&mut self, goal: Goal) {
        self.play_state = if self.main.try_at_once(goal) {
            PlayState::Paused
        } else {
            PlayState::Seeking(goal)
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
        if matches!(quiz.stage(), QuizStage::Explaining { .. }) {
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

    /// Answers the open question with a square. Does nothing unless it is one of the options.
    pub fn answer_with(&mut self, square: Square) {
        if let Some(QuizStage::Asking(question)) = self.quiz().map(Quiz::stage)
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
        let goal = match (self.play_state, options.speed.steps_a_second()) {
            (PlayState::Paused, _) => None,
            (PlayState::Seeking(goal), _) => Some(goal),
            (PlayState::Running { .. }, None) => Some(self.goal_at_full_speed(options)),
            (PlayState::Running { due, at }, Some(pace)) => {
                let due =
                    due + at.map_or(0.0, |then| (now - then).clamp(0.0, LONGEST_FRAME)) * pace;
                self.main.stop();
                self.play_state = PlayState::Running {
                    due: due.fract(),
                    at: Some(now),
                };
                self.take_steps(due as u64, options);
                next_step = Some(Duration::from_secs_f64((1.0 - due.fract()) / pace));
                None
            }
        };
        if goal.is_some_and(|goal| self.main.poll(goal, workers)) {
            self.pause();
        }
        if !self.is_seeking() {
            self.follow_with_quiz(options.labels);
        }
        self.measure_length(workers);
        self.update_rival(workers);
        next_step.filter(|_| self.is_moving())
    }

    fn follow_with_quiz(&mut self, labels: Labels) {
        if let Some(quiz) = &mut self.quiz {
            quiz.follow(self.main.timeline.run(), labels);
        }
    }

    fn goal_at_full_speed(&mut self, options: PlaybackOptions) -> Goal {
        if let Some(quiz) = &mut self.quiz
            && matches!(quiz.stage(), QuizStage::Explaining { .. })
        {
            quiz.plan(self.main.timeline.run(), options.labels);
        }
        match self.quiz.as_ref().and_then(Quiz::stop) {
            Some(question) => Goal::At(question),
            None if options.pauses_at_solutions => Goal::NextSolution,
            None => Goal::End,
        }
    }

    fn take_steps(&mut self, steps: u64, options: PlaybackOptions) {
        let deadline = Instant::now() + FRAME_BUDGET;
        for _ in 0..steps {
            let stop = self.quiz.as_ref().and_then(Quiz::stop);
            let step = self.main.timeline.step_on(options.granularity, stop);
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

    /// Moves the rival to where it should be beside the main run.
    fn update_rival(&mut self, workers: &Workers) {
        let goal = self.run().goal_for_rival();
        if let Some(rival) = &mut self.rival
            && rival.reached != Some(goal)
        {
            rival.reached = rival.seek.poll(goal, workers).then_some(goal);
        }
    }

    fn measure_length(&mut self, workers: &Workers) {
        let run = self.main.timeline.run();
        match &mut self.length {
            _ if run.is_at_end() => self.length = RunLength::Known(run.number()),
            RunLength::NotAsked => {
                let lesson = run.lesson().clone();
                let run_through = move |control: &Control| {
                    control.for_at_most(LENGTH_TIME_LIMIT, |control| lesson.length(control))
                };
                let job = workers.spawn_alone(Priority::Background, run_through);
                self.length = RunLength::Measuring(Some(job));
            }
            RunLength::Measuring(job) => {
                if let Some(Ok(Some(length))) = Job::finish(job) {
                    self.length = RunLength::Known(length);
                }
            }
            RunLength::Known(_) => {}
        }
    }
}
