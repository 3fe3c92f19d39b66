//! The search methods that the Learn tab teaches. Each is a state machine that runs its listing
//! one line at a time, so that it can be paused, cloned, explained and drawn.

mod comparison;
mod drawing;
mod explanation;
mod methods;
mod playback;
mod quiz;
mod search;

pub use comparison::{Amount, Comparison, Growth, Provenance, Until, Work};
pub use drawing::{Chart, Folding, Overview};
pub use explanation::{Language, Sentence, Wording};
pub use methods::{Method, OverviewKind};
pub use playback::{Goal, Playback, PlaybackOptions, Speed, Timeline};
pub use quiz::{Quiz, QuizStage};
pub use search::{FoundSolution, Granularity, Lesson, Moment, Run, Step};

#[cfg(test)]
mod tests;
