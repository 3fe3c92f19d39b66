use std::sync::Arc;

use super::{Counters, Method, Step, machines::Machine, tree::Tree};
use crate::{
    board::{Position, Size, Square, Threats},
    work::{Control, Stopped},
};

/// A method and the board that it is given.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    method: Method,
    start: Arc<Position>,
    seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LessonError {
    #[error("only the backtracking methods can start from queens or blocked squares")]
    NeedsEmptyBoard,
    #[error("a search cannot start here: {0}")]
    Clash(String),
}

impl Lesson {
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

    /// How many steps the whole search has, found by running it.
    pub fn length(&self, control: &Control) -> Result<u64, Stopped> {
        Machine::new(self).try_fold(0, |steps: u64, _| {
            if steps.is_multiple_of(1 << 12) {
                control.check()?;
            }
            Ok(steps + 1)
        })
    }
}

/// A lesson, some steps in. Cloning it makes a checkpoint.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    lesson: Lesson,
    pub(super) machine: Machine,
    pub(super) tree: Tree,
    step: Option<Step>,
    number: u64,
    /// The latest step before this one that was more than a test.
    previous_move: u64,
}

impl Run {
    pub fn new(lesson: Lesson) -> Self {
        let (machine, tree) = (Machine::new(&lesson), Tree::new(lesson.method.kind()));
        Self {
            lesson,
            machine,
            tree,
            step: None,
            number: 0,
            previous_move: 0,
        }
    }

    /// Takes the next step. At the end there is none, and the run stays on its last.
    #[inline]
    pub fn advance(&mut self) -> Option<Step> {
        let step = self.machine.next()?;
        if !self.step.is_some_and(Step::is_test) {
            self.previous_move = self.number;
        }
        (self.step, self.number) = (Some(step), self.number + 1);
        self.tree
            .record(step, self.number, &self.machine.table.queens);
        Some(step)
    }

    /// The run at its first solution, or at its end or after `most_steps` if that comes sooner.
    pub fn to_first_solution(lesson: Lesson, most_steps: u64) -> Self {
        let mut run = Self::new(lesson);
        while run.number < most_steps && run.advance().is_some_and(|step| step != Step::Solution) {}
        run
    }

    pub fn is_at_end(&self) -> bool {
        self.machine.clone().next().is_none()
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// The step just taken.
    pub fn step(&self) -> Option<Step> {
        self.step
    }

    /// How many steps have been taken.
    pub fn number(&self) -> u64 {
        self.number
    }

    pub(super) fn previous_move(&self) -> u64 {
        self.previous_move
    }

    pub fn counters(&self) -> Counters {
        self.machine.table.counters
    }

    /// The method's own queens, in the order placed.
    pub fn queens(&self) -> &[Square] {
        &self.machine.table.queens
    }

    pub fn position(&self) -> Position {
        let start = self.lesson.start();
        start.with_queens(start.queens().iter().chain(self.queens().iter().copied()))
    }
}
