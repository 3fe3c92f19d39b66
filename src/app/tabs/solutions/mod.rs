//! The Solutions tab: the solutions that fit a filter, as a map or on a wall, or else a pasted
//! list of boards.

mod boards;
mod commands;
mod explorer;
mod exports;
mod filter_history;
mod list;
mod map;
mod slideshow;
mod state;
mod update;
mod view;

pub use state::Solutions;
