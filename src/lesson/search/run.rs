//! A method with its board, and a run of it.

use std::sync::Arc;

use super::{Counters, FoundSolutions, Granularity, Moment, SearchState, Step, Tree};
use crate::{
    board::{Position, Size, Square, Threats},
    lesson::methods::{AnyMachine, FastForward, Method, OverviewKind},
    work::{Control, Stopped},
};

/// A method and the board that it is given.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    method: Method,
    start: Arc<Position>,
    seed: u64,
}

/// Why a method cannot start from a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LessonError {
    #[error("only the backtracking methods can start from queens or blocked squares")]
    NeedsEmptyBoard,
    #[error("a search cannot start here: {0}")]
    Clash(String),
}

impl Lesson {
    /// On an empty board.
    pub fn new(method: Method, size: Size) -> Self {
        Self {
            method,
            start: Arc::new(Position::empty(size)),
            seed: 0,
        }
    }

    pub fn starting_from(method: Method, start: Position) -> Result<Self, LessonError> {
        if !start.is_empty() && !method.backtracks() {
            return Err(LessonError::NeedsEmptyBoard);
        }
        match Threats::of(&start).clashes().first() {
            Some(clash) => Err(LessonError::Clash(clash.sentence(start.size()))),
            None => Ok(Self {
                method,
                start: Arc::new(start),
                seed: 0,
            }),
        }
    }

    pub fn seeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn size(&self) -> Size {
        self.start.size()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many of this lesson's steps take as long as this many of plain backtracking's.
    pub fn steps_worth(&self, plain_steps: u64) -> u64 {
        plain_steps / self.method.step_cost(self.size().get())
    }

    pub(in crate::lesson) fn search(&self) -> AnyMachine {
        AnyMachine::new(self.method, &self.start, self.seed)
    }

    /// How many numbered steps the whole search has, found by running it.
    pub fn length(&self, control: &Control) -> Result<u64, Stopped> {
        let (mut search, mut state) = (self.search(), SearchState::default());
        let mut steps = 0u64;
        while let FastForward::To(_) = search.fast_forward(&mut state) {
            steps += 1;
            if steps.is_multiple_of(1 << 8) {
                control.check()?;
            }
        }
        Ok(steps)
    }
}

/// A lesson that has run up to some step. Cloning it makes a checkpoint.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    lesson: Lesson,
    pub(in crate::lesson) search: AnyMachine,
    pub(in crate::lesson) state: SearchState,
    pub(in crate::lesson) tree: Tree,
    found_solutions: FoundSolutions,
    step: Step,
    moment: Moment,
    /// The latest numbered step.
    pub(in crate::lesson) numbered: Step,
    /// The number of the latest numbered step before that one which was a move, and not a test.
    previous_move: u64,
}

impl Run {
    pub fn new(lesson: Lesson) -> Self {
        Self {
            search: lesson.search(),
            state: SearchState::default(),
            tree: Tree::default(),
            found_solutions: FoundSolutions::default(),
            step: Step::Start,
            moment: Moment::default(),
            numbered: Step::Start,
            previous_move: 0,
            lesson,
        }
    }

    /// Runs one line. The last step is `Step::End`, and after that there is none.
    pub fn next_line(&mut self) -> Option<Step> {
        if self.is_at_end() {
            return None;
        }
        match self.search.machine_mut().step(&mut self.state) {
            Some(step) if step.is_numbered() => self.count(step),
            other => {
                self.step = other.unwrap_or(Step::End);
                self.moment.line += 1;
            }
        }
        Some(self.step)
    }

    /// Runs on to the next step that the granularity shows.
    pub fn next_shown(&mut self, granularity: Granularity) -> Option<Step> {
        std::iter::from_fn(|| self.next_line()).find(|&step| granularity.shows(step))
    }

    /// Runs on to the next numbered step. If there is none, the run is left at its end.
    #[inline(always)]
    pub fn advance(&mut self) -> Option<Step> {
        if self.is_at_end() {
            return None;
        }
        match self.search.fast_forward(&mut self.state) {
            FastForward::To(step) => {
                self.count(step);
                Some(step)
            }
            FastForward::ToEnd { lines } => {
                self.step = Step::End;
                self.moment.line += lines + 1;
                None
            }
        }
    }

    #[inline(always)]
    fn count(&mut self, step: Step) {
        if Granularity::MovesOnly.shows(self.numbered) {
            self.previous_move = self.moment.step;
        }
        self.step = step;
        self.numbered = step;
        self.moment = Moment::at_step(self.moment.step + 1);
        if self.lesson.method.overview() != Some(OverviewKind::Progress) {
            self.tree.record(step, self.moment.step, &self.state.queens);
        }
        if matches!(step, Step::Solution) && self.found_solutions.has_room() {
            self.found_solutions.add(&self.position(), self.moment.step);
        }
    }

    pub fn is_at_end(&self) -> bool {
        matches!(self.step, Step::End)
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// The step just taken.
    pub fn step(&self) -> Step {
        self.step
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    /// How many numbered steps have been taken.
    pub fn number(&self) -> u64 {
        self.moment.step
    }

    /// The number of the latest step before this one that the granularity shows and that has a number.
    pub(in crate::lesson) fn previous_number(&self, granularity: Granularity) -> u64 {
        if self.moment.line > 0 && granularity.shows(self.numbered) {
            self.number()
        } else if granularity == Granularity::MovesOnly {
            self.previous_move
        } else {
            self.number().saturating_sub(1)
        }
    }

    pub fn counters(&self) -> Counters {
        self.state.counters
    }

    /// The method's own queens, in the order placed.
    pub fn queens(&self) -> &[Square] {
        &self.state.queens
    }

    pub fn position(&self) -> Position {
        let start = self.lesson.start();
        start.with_queens(start.queens().iter().chain(self.queens().iter().copied()))
    }

    pub fn found_solutions(&self) -> &FoundSolutions {
        &self.found_solutions
    }
}
