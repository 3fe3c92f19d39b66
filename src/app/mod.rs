//! The window: the only module that names egui.
//!
//! Keys, menus and buttons become commands, and what a command or a gesture does to anything
//! shared becomes an `Action`, which `shell::apply` alone carries out. Drawing changes nothing.

mod action;
#[cfg(target_os = "linux")]
mod colour_scheme;
mod command;
mod controls;
mod icon;
mod launch;
mod preferences;
mod shell;
mod state;
mod style;
mod tabs;
#[cfg(test)]
mod tests;
mod widgets;

pub use launch::{Launch, Opening, open};
#[cfg(feature = "internals")]
pub use shell::App;
