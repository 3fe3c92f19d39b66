//! All that surrounds the tabs: bars, menus, keys, dialogs, notices and files. It alone changes the
//! game, the settings and the tab on show.

mod app;
mod apply;
mod autosave;
mod clipboard;
mod command;
mod dialogs;
mod export;
mod files;
mod frame;
mod keys;
mod menu_bar;
mod notices;
mod pasted_board;
mod status_bar;

pub use app::{App, DateSource, Platform};
pub use clipboard::Clipboard;
#[cfg(test)]
pub use command::{AnyCommand, ShellCommand};
pub use files::LoadedFile;
