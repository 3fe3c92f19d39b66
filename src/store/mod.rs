//! What outlasts a run: saved games, the state of the window, and the player's records.

mod atomic;
mod autosave;
mod folder;
mod saved_game;
mod saved_records;
mod settings;
mod versioned;

pub use atomic::{PendingFile, WriteError, write_atomically};
pub use autosave::{Restored, Store, Update};
pub use folder::{Cause, Report};
pub use saved_game::{GAME_EXTENSION, decode_game, encode_game};
pub use settings::SettingsJson;
pub use versioned::DecodeError;

#[cfg(test)]
mod tests;
