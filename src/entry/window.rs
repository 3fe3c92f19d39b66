//! Opens the window, with what the environment says about the machine.

use std::{env, ffi::OsString};

use super::variable;
use crate::{
    app::{self, LaunchOptions, StartupBoard},
    cli::{Failure, Source},
    notation::ReadOptions,
};

pub fn open_window(
    board: Option<OsString>,
    options: ReadOptions,
    threads: usize,
) -> Result<(), Failure> {
    let startup_board = match board.map(|board| Source::of(&board, options)).transpose()? {
        Some(Source::Size(size)) => Some(StartupBoard::Size(size)),
        Some(Source::Bytes { name, bytes }) => Some(StartupBoard::Bytes {
            name,
            bytes,
            options,
        }),
        None => options.size.map(StartupBoard::Size),
    };
    check_display()?;
    let folders = directories::ProjectDirs::from("", "", "nqueens");
    app::open(LaunchOptions {
        startup_board,
        threads,
        is_on_wayland: is_on_wayland(),
        state_folder: folders
            .as_ref()
            .map(|folders| folders.data_local_dir().into()),
        cache_folder: folders.as_ref().map(|folders| folders.cache_dir().into()),
        start_folder: env::current_dir().ok(),
    })
    .map_err(Failure::Refused)
}

fn is_on_wayland() -> bool {
    variable("WAYLAND_DISPLAY")
        .or_else(|| variable("WAYLAND_SOCKET"))
        .is_some()
}

#[cfg(not(target_os = "linux"))]
fn check_display() -> Result<(), Failure> {
    Ok(())
}

/// The windowing library would panic on a missing library, and is cryptic about a missing display.
#[cfg(target_os = "linux")]
fn check_display() -> Result<(), Failure> {
    let on_wayland = is_on_wayland();
    let cause = if !on_wayland && variable("DISPLAY").is_none() {
        "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set). The commands need none: see nqueens --help"
    } else if xkbcommon_dl::xkbcommon_option().is_none() {
        "the library libxkbcommon is missing (on Debian and Ubuntu, install libxkbcommon0)"
    } else if !on_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        "the library libxkbcommon-x11 is missing (on Debian and Ubuntu, install libxkbcommon-x11-0)"
    } else {
        return Ok(());
    };
    Err(Failure::Refused(format!("cannot open the window: {cause}")))
}
