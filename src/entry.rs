//! Where the program starts: the only place that reads the environment.

use std::{env, process::ExitCode};

use clap::Parser;

use crate::{
    app::{self, LaunchOptions, StartupBoard},
    cli::{self, Arguments, Failure, Source},
    search::count::{Simd, cap_simd},
};

/// Runs the command that the process's arguments name, or else opens the window.
pub fn run() -> ExitCode {
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("off")).init();
    start(Arguments::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn start(arguments: Arguments) -> Result<(), Failure> {
    if let Some(level) = variable("NQUEENS_SIMD") {
        let level: Simd = level
            .parse()
            .map_err(|error| Failure::Refused(format!("NQUEENS_SIMD: {error}")))?;
        cap_simd(level);
    }
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = arguments.threads.map_or_else(cores, usize::from);
    let options = arguments.reading.options();
    match (arguments.command, arguments.board) {
        (Some(_), Some(board)) => Err(Failure::Refused(format!(
            "put the command first, and then \"{}\"",
            board.display()
        ))),
        (Some(command), None) => {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build_global()
                .map_err(Failure::refused)?;
            cli::run(command, options)
        }
        (None, board) => {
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
    }
}

fn variable(name: &str) -> Option<String> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().into_owned())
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
