//! What outlasts a run: saved games, the state of the window, and the player's records.

mod autosave;
mod folder;
mod saved_board;
mod saved_game;
mod saved_records;
mod settings;
mod upgrade;

pub use autosave::{RestoredState, Store, StoreUpdate};
pub use folder::StoreEvent;
pub use saved_game::{GAME_EXTENSION, decode_game, encode_game};
pub use settings::SettingsJson;

#[cfg(test)]
mod tests;
