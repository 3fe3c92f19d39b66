//! The Solutions tab: the solutions that fit a filter, or a pasted list of boards, and one of them
//! on show.

mod boards;
mod commands;
mod explorer;
mod exports;
mod filter_history;
mod list;
mod slideshow;
mod state;
mod update;
mod view;

pub use state::Solutions;
