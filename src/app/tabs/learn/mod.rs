//! The Learn tab: one method at work on a board of its own.

mod commands;
mod compare;
mod exports;
mod state;
mod update;
mod view;

#[cfg(test)]
pub use commands::LearnCommand;
pub use state::Learn;
