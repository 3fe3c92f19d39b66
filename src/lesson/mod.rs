//! The methods that the Learn tab teaches, each a machine that runs its listing a line at a time.

mod amount;
mod cards;
mod chart;
mod compare;
mod figure;
mod finds;
mod growth;
mod listing;
mod machine;
mod methods;
mod narration;
mod parts;
mod playback;
mod question;
mod quiz;
mod rival;
mod run;
mod sampling;
mod seek;
mod step;
mod table;
mod telling;
mod timeline;
mod tree;

pub use amount::{Amount, Source};
pub use chart::Chart;
pub use compare::{Comparison, Reach, Work};
pub use figure::{Folding, Overview};
pub use growth::Growth;
pub use listing::Language;
pub use methods::{Method, ORDERINGS_NOTE};
pub use narration::Wording;
pub use playback::{Playback, PlaybackOptions, Speed};
pub use quiz::{Quiz, Stage};
pub use run::{Lesson, Run};
pub use step::{Grain, Moment, Step};
pub use telling::Sentence;
pub use timeline::{Goal, Timeline};

#[cfg(test)]
mod tests;
