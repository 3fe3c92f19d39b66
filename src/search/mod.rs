//! The three engines: `walk` lists solutions in number order, `count` counts them, and `complete`
//! finds a few on a board of any size.

mod batch;
pub mod complete;
pub mod count;
mod direction;
pub mod estimate;
pub mod lookahead;
pub mod regions;
pub mod swaps;
pub mod walk;
