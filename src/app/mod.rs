//! The window: the only module that names egui.
//!
//! Keys, menus and buttons become commands, and what a command or a gesture does to anything
//! shared becomes an `Action`, which `shell::apply` alone carries out. Drawing changes nothing.

mod action;
mod command;
mod controls;
mod first_window;
mod icon;
mod launch;
#[cfg(target_os = "linux")]
mod portal;
mod preferences;
mod shell;
mod state;
mod style;
mod tabs;
#[cfg(test)]
mod tests;
mod widgets;

pub use launch::{LaunchOptions, StartupBoard, open};
#[cfg(feature = "internals")]
pub use shell::App;
