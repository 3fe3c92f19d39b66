//! Where the program starts: the only place that reads the environment.

#[cfg(feature = "window")]
mod window;

use std::{env, process::ExitCode};

use clap::Parser;

#[cfg(feature = "window")]
use self::window::open_window;
use crate::{
    cli::{self, Arguments, Failure},
    search::count::{SimdLevel, cap_simd},
};

/// Runs the command that the process's arguments name, or else opens the window.
pub fn run() -> ExitCode {
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("off")).init();
    start(Arguments::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn start(arguments: Arguments) -> Result<(), Failure> {
    if let Some(level) = variable("NQUEENS_SIMD") {
        let level: SimdLevel = level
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
        (None, board) => open_window(board, options, threads),
    }
}

#[cfg(not(feature = "window"))]
fn open_window(
    _: Option<std::ffi::OsString>,
    _: crate::notation::ReadOptions,
    _: usize,
) -> Result<(), Failure> {
    Err(Failure::refused(
        "this build has no window: give a command, as nqueens --help lists them",
    ))
}

fn variable(name: &str) -> Option<String> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().into_owned())
}
