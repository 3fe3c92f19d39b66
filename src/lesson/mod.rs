//! The methods that the Learn tab teaches, each a machine that yields one step at a time.

mod compare;
mod figure;
mod machines;
mod method;
mod narration;
mod rival;
mod run;
mod sampling;
mod step;
mod timeline;
mod tree;

pub use compare::{Comparison, Effort, Figure, Reach, Source, Work};
pub use figure::Folding;
pub use method::Method;
pub use run::{Lesson, Run};
pub use step::{Counters, Step};
pub use timeline::{Goal, Grain, Timeline};

#[cfg(test)]
mod tests;
