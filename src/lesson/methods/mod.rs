//! The methods. Each is one file with an `INFO`, which describes it, and a `Search`, which runs it.
//! A new one also needs a variant of `Method` and of `AnyMachine`.

mod any_machine;
mod backtrack;
mod brute_force;
mod checknode;
mod expand;
mod fewest_first;
mod hill_climbing;
mod machine;
mod min_conflicts;
mod one_per_column;
mod permutations;
mod shared;
mod while_loop;

use serde::{Deserialize, Serialize};

pub use self::{
    any_machine::AnyMachine,
    machine::{
        BatchEnd, FastForward, Machine, MethodInfo, OverviewKind, Pairing, SafeTree, StepBatch,
        Strategy,
    },
};
use super::explanation::{Language, Sentence};
use crate::words::counted;

/// A way to search for solutions. Menus and tables list them in this order, the classic ones first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    #[default]
    Backtrack,
    BruteForce,
    OnePerColumn,
    Permutations,
    Checknode,
    Expand,
    While,
    FewestFirst,
    MinConflicts,
    HillClimbing,
}

impl Method {
    pub fn info(self) -> &'static MethodInfo {
        match self {
            Self::Backtrack => &backtrack::INFO,
            Self::BruteForce => &brute_force::INFO,
            Self::OnePerColumn => &one_per_column::INFO,
            Self::Permutations => &permutations::INFO,
            Self::Checknode => &checknode::INFO,
            Self::Expand => &expand::INFO,
            Self::While => &while_loop::INFO,
            Self::FewestFirst => &fewest_first::INFO,
            Self::MinConflicts => &min_conflicts::INFO,
            Self::HillClimbing => &hill_climbing::INFO,
        }
    }

    pub fn title(self) -> &'static str {
        self.info().title
    }

    /// Whether it can start from a position with queens and blocks.
    pub fn backtracks(self) -> bool {
        match self.info().strategy {
            Strategy::LineByLine { .. } | Strategy::ForwardChecking => true,
            Strategy::FullBoards { .. } | Strategy::LocalSearch { .. } => false,
        }
    }

    pub fn is_recursive(self) -> bool {
        match self.info().strategy {
            Strategy::LineByLine { calls } => calls.is_some(),
            Strategy::ForwardChecking => true,
            Strategy::FullBoards { .. } | Strategy::LocalSearch { .. } => false,
        }
    }

    /// Whether it tests squares with `is_safe`, which a step can go into.
    pub fn scans(self) -> bool {
        matches!(self.info().strategy, Strategy::LineByLine { .. })
    }

    /// Roughly how many plain steps one of its own costs.
    pub(super) fn step_cost(self, side: usize) -> u64 {
        match self.info().strategy {
            Strategy::FullBoards { .. } | Strategy::LineByLine { .. } => 1,
            Strategy::ForwardChecking => side.div_ceil(2) as u64,
            Strategy::LocalSearch { step_cost } => step_cost(side) as u64,
        }
    }

    fn is_local_search(self) -> bool {
        matches!(self.info().strategy, Strategy::LocalSearch { .. })
    }

    /// Whether its moves are random, so that another seed gives another run.
    pub fn uses_seed(self) -> bool {
        self.is_local_search()
    }

    /// Whether a whole run finds every solution, and not just one.
    pub fn is_exhaustive(self) -> bool {
        !self.is_local_search()
    }

    /// The picture with which it shows a whole run, if it has one.
    pub fn overview(self) -> Option<OverviewKind> {
        self.info().overview
    }

    /// What is said after its last step, when it has found this many solutions.
    pub(super) fn closing_sentence(self, found: u64) -> Sentence {
        match (self.is_exhaustive(), found) {
            (true, 0) => Sentence::new(
                "The search is complete: there is no solution",
                "Every board has been tried or ruled out.",
            ),
            (true, _) => Sentence::new(
                format!("The search is complete: {}", counted(found, "solution")),
                "Every other board has been tried or ruled out.",
            ),
            (false, 0) => Sentence::new("The search gives up", "This size has no solution."),
            (false, _) => Sentence::new("Finished", "A local search stops at one solution."),
        }
    }

    /// The formula for how many boards it judges, if it judges only full ones.
    pub fn formula(self) -> Option<&'static str> {
        match self.info().strategy {
            Strategy::FullBoards { formula, .. } => Some(formula),
            Strategy::LineByLine { .. }
            | Strategy::ForwardChecking
            | Strategy::LocalSearch { .. } => None,
        }
    }

    /// What one of its tries is, in the singular.
    pub fn unit(self) -> &'static str {
        match self.formula() {
            Some(_) => "board",
            None => "square",
        }
    }

    /// A whole program, made from the lines that a lesson shows.
    pub fn program(self, language: Language) -> String {
        self.info().code.program(language, self.title())
    }
}
