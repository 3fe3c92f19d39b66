//! The N-Queens puzzle: solving, counting and numbering the solutions of any [`Position`], and
//! [`run`], the program itself.
//!
//! `docs/architecture.md` maps the modules.

// The model also has parts that only the window uses.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod api;
#[cfg(feature = "window")]
mod app;
mod board;
mod browse;
mod catalogue;
mod cli;
mod coach;
mod diagram;
mod embedded_position;
mod entry;
mod export;
mod files;
mod fonts;
mod game;
mod import;
mod lesson;
mod marking;
mod notation;
mod random;
mod search;
mod store;
#[cfg(test)]
mod testing;
mod words;
mod work;

pub use api::{Error, Position};
pub use entry::run;

/// For the benchmarks and the fuzzer. Nothing here is promised: it may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    open!(
        app, board, browse, catalogue, coach, diagram, export, game, lesson, marking, notation,
        random, search, store, words, work
    );
}
