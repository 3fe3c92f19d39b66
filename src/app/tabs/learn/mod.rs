//! The Learn tab: one method at work on a board of its own.

mod cards;
mod commands;
mod compare;
mod exports;
mod layout;
mod measures;
mod state;
mod tree;
mod update;
mod view;

pub use state::Learn;
