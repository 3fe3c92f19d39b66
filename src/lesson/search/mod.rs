//! A search in progress: its steps, the state that every method keeps, and what it has found.

mod found;
mod run;
mod state;
mod step;
mod tree;

pub use found::FoundSolution;
#[cfg(test)]
pub use found::Repeat;
pub use run::{Lesson, Run};
pub use state::{BoardOrigin, SearchState};
pub use step::{Counters, Granularity, Moment, Step};
pub use tree::{Node, NodeStatus};

use self::{found::FoundSolutions, tree::Tree};
