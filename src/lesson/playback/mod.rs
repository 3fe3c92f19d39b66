//! Moving through a search: forwards at a chosen speed, backwards, or straight to a step.

mod player;
mod rival;
mod seeker;
mod timeline;

pub use player::{Playback, PlaybackOptions, Speed};
pub use timeline::{Goal, Timeline};

use self::seeker::Seeker;
