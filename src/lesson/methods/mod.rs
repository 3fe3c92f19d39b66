//! The methods. Each is one file, which gives an `ABOUT` and a `Search`, and one line at the foot
//! of this one.

use serde::{Deserialize, Serialize};

pub use self::brute_force::ORDERINGS_NOTE;
use super::{
    listing::Language,
    machine::{About, Family, Machine, Skimmed},
    table::Table,
};
use crate::board::Position;

macro_rules! methods {
    ($($(#[$attribute:meta])* $name:ident in $file:ident,)*) => {
        $(mod $file;)*

        #[derive(
            Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
            Deserialize, strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
        )]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum Method {
            $($(#[$attribute])* $name,)*
        }

        impl Method {
            pub fn about(self) -> &'static About {
                match self {
                    $(Self::$name => &$file::ABOUT,)*
                }
            }
        }

        /// Any method's machine. An enum, since a boxed one could not derive `Clone`.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Search {
            $($name($file::Search),)*
        }

        impl Search {
            pub fn new(method: Method, start: &Position, seed: u64) -> Self {
                match method {
                    $(Method::$name => Self::$name(Machine::new(start, seed)),)*
                }
            }

            pub fn machine(&self) -> &dyn Machine {
                match self {
                    $(Self::$name(search) => search,)*
                }
            }

            pub fn machine_mut(&mut self) -> &mut dyn Machine {
                match self {
                    $(Self::$name(search) => search,)*
                }
            }
        }
    };
}

impl Search {
    /// Runs on to the next numbered step, by the quickest way.
    #[inline]
    pub fn skim(&mut self, table: &mut Table) -> Skimmed {
        table.skips_scans = true;
        let skimmed = self.machine_mut().skim(table);
        table.skips_scans = false;
        skimmed
    }
}

impl Method {
    pub fn title(self) -> &'static str {
        self.about().title
    }

    /// Whether it can start from a position with queens and blocks.
    pub fn backtracks(self) -> bool {
        match self.about().family {
            Family::LineByLine { .. } | Family::ForwardChecking => true,
            Family::FullBoards { .. } | Family::LocalSearch { .. } => false,
        }
    }

    pub fn is_recursive(self) -> bool {
        match self.about().family {
            Family::LineByLine { calls } => calls.is_some(),
            Family::ForwardChecking => true,
            Family::FullBoards { .. } | Family::LocalSearch { .. } => false,
        }
    }

    /// Whether it tests squares with `is_safe`, which a step can go into.
    pub fn scans(self) -> bool {
        matches!(self.about().family, Family::LineByLine { .. })
    }

    /// Roughly how many plain steps one of its own costs.
    pub(super) fn step_cost(self, side: usize) -> u64 {
        match self.about().family {
            Family::FullBoards { .. } | Family::LineByLine { .. } => 1,
            Family::ForwardChecking => side.div_ceil(2) as u64,
            Family::LocalSearch { step_cost } => step_cost(side) as u64,
        }
    }

    /// Whether it starts from a seed, and stops at one solution.
    pub fn is_local_search(self) -> bool {
        matches!(self.about().family, Family::LocalSearch { .. })
    }

    /// The boards that it judges, where it judges only full ones.
    pub fn formula(self) -> Option<&'static str> {
        match self.about().family {
            Family::FullBoards { formula, .. } => Some(formula),
            Family::LineByLine { .. } | Family::ForwardChecking | Family::LocalSearch { .. } => {
                None
            }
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
        self.about().code.program(language, self.title())
    }
}

// The classic ones first.
methods! {
    #[default]
    Backtrack in backtrack,
    BruteForce in brute_force,
    OnePerColumn in one_per_column,
    Permutations in permutations,
    Checknode in checknode,
    Expand in expand,
    While in while_loop,
    FewestFirst in fewest_first,
    MinConflicts in min_conflicts,
    HillClimbing in hill_climbing,
}
