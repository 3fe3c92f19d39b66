//! What a method has to provide: facts about itself, and a machine that runs its listing.

use num_bigint::BigUint;

use super::Method;
use crate::{
    board::{Labels, Line, Position, Square},
    diagram::Diagram,
    lesson::{
        explanation::{Code, Sentence, StepContext, Variables},
        search::{Counters, SearchState, Step},
    },
};

/// Everything about a method that does not change as it runs.
pub struct MethodInfo {
    pub title: &'static str,
    /// The explanation shown before the first step.
    pub idea: &'static str,
    /// The explanation shown after the last step, given the final counters.
    pub conclusion: fn(Counters) -> String,
    pub code: Code,
    /// How its Python and Java number the rows and columns.
    pub labels: Labels,
    pub strategy: Strategy,
    /// `None` if no picture would tell more of the run than its counters do.
    pub overview: Option<OverviewKind>,
    pub rival: Pairing,
}

/// The picture with which a method shows the course of a whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverviewKind {
    /// The boards visited, each under the one that it adds a queen to.
    Tree,
    /// The number of attacking pairs over time.
    Progress,
}

impl OverviewKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Tree => "Tree",
            Self::Progress => "Progress",
        }
    }
}

/// How a method searches, with the formulas for its work on an empty board of a given side.
#[derive(Clone, Copy)]
pub enum Strategy {
    /// Lays out every full board of some kind, and only then looks for attacks.
    FullBoards {
        formula: &'static str,
        boards: fn(usize) -> BigUint,
        /// How many it judges before the first solution, given that solution's columns.
        boards_before: fn(&[usize]) -> BigUint,
    },
    /// Tests every square of the next row or column, under each safe partial board.
    LineByLine {
        /// How many calls the whole search makes. `None` if it is not recursive.
        calls: Option<fn(&SafeTree) -> BigUint>,
    },
    /// Recursive backtracking that picks its next line by looking at them all.
    ForwardChecking,
    /// Moves queens about a full board from a seed, and stops at one solution.
    LocalSearch {
        /// Roughly how many plain steps one of its own costs.
        step_cost: fn(usize) -> usize,
    },
}

/// The size of the backtracking tree, counting only boards on which no queen attacks another.
pub struct SafeTree {
    pub side: usize,
    /// The boards that still lack a queen, the empty one included.
    pub partial: BigUint,
    pub full: BigUint,
}

/// The method that is shown beside this one, and how the two are kept in step.
#[derive(Clone, Copy)]
pub enum Pairing {
    AtSameNode(Method),
    AfterSameTries(Method),
}

/// A listing being run, a line at a time. Its stack is explicit, so that it can pause and be cloned.
pub trait Machine {
    /// A machine that is about to run its first line.
    fn new(start: &Position, seed: u64) -> Self
    where
        Self: Sized;

    /// Runs the next line, if there is one.
    fn step(&mut self, state: &mut SearchState) -> Option<Step>;

    /// The tag of the line that has just run.
    fn tag(&self) -> &'static str;

    /// Explains the line that has just run.
    fn sentence(&self, context: StepContext) -> Sentence;

    /// The call stack or the array, as the listing would hold it now.
    fn variables(&self, context: StepContext) -> Variables;

    /// Adds to the picture what the step alone does not tell.
    fn illustrate(&self, _now: StepContext, _diagram: &mut Diagram) {}

    /// The row or column that a backtracking method fills at this depth.
    fn line_at(&self, _depth: usize) -> Option<Line> {
        None
    }

    /// The squares that a local search is choosing among, each with its weight. Less is better.
    fn candidates(&self, _table: &SearchState) -> Vec<(Square, usize)> {
        Vec::new()
    }

    /// Runs on to the next numbered step. Each method gets its own copy of this loop, which is
    /// where a run at full speed spends its time: what it calls is marked `inline(always)`.
    #[inline(always)]
    fn fast_forward(&mut self, state: &mut SearchState) -> FastForward {
        let mut lines = 0;
        loop {
            match self.step(state) {
                Some(step) if step.is_numbered() => return FastForward::To(step),
                Some(_) => lines += 1,
                None => return FastForward::ToEnd { lines },
            }
        }
    }

    /// A shortcut for `run_batch`: takes up to `most` numbered steps that neither place a queen nor
    /// report a solution, and gives how many. It leaves the counters as single steps would.
    #[inline(always)]
    fn run_failures(&mut self, _state: &mut SearchState, _most: u64) -> u64 {
        0
    }

    /// Takes up to `most` numbered steps, and stops early after a solution. Each queen placed is
    /// counted in `placed_by_depth`. Like `fast_forward`, it is compiled anew for each method.
    fn run_batch(
        &mut self,
        state: &mut SearchState,
        most: u64,
        placed_by_depth: &mut [u64],
    ) -> StepBatch {
        let mut steps = 0;
        let end = loop {
            steps += self.run_failures(state, most - steps);
            if steps == most {
                break BatchEnd::Limit;
            }
            let FastForward::To(step) = self.fast_forward(state) else {
                break BatchEnd::EndOfSearch;
            };
            steps += 1;
            match step {
                Step::Place(_) => placed_by_depth[state.depth()] += 1,
                Step::Solution => break BatchEnd::Solution,
                _ => {}
            }
        };
        StepBatch { steps, end }
    }
}

/// How many numbered steps `Machine::run_batch` took, and why it stopped.
pub struct StepBatch {
    pub steps: u64,
    pub end: BatchEnd,
}

pub enum BatchEnd {
    Limit,
    Solution,
    EndOfSearch,
}

/// Where `Machine::fast_forward` stopped: at a numbered step, or at the end after so many more
/// lines.
pub enum FastForward {
    To(Step),
    ToEnd { lines: u32 },
}
