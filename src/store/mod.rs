//! What outlasts a run: saved games, the state of the window, and the solutions found.

mod atomic;
mod autosave;
mod found;
mod saved_game;
mod versioned;

pub use atomic::{PendingFile, WriteError, write_atomically};
pub use autosave::{Restored, Store};
pub use found::{Discovery, Found};
pub use saved_game::{GAME_EXTENSION, decode_game, encode_game};
pub use versioned::DecodeError;

#[cfg(test)]
mod tests;
