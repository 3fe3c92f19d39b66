//! The Play tab: the game's board, with the coach, auto-solve and puzzles beside it.

mod advice;
mod auto_solve;
mod coach_jobs;
mod collection;
mod commands;
mod exports;
mod gestures;
mod pen;
mod pointed;
mod puzzle_clock;
mod puzzle_maker;
mod puzzle_menu;
mod state;
mod update;
mod view;
mod wording;

#[cfg(test)]
pub use commands::{Assist, PlayCommand};
pub use state::Play;
