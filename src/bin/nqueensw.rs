//! Starts the window from a menu or a file manager, where there is no terminal: it runs the
//! `nqueens` beside it, and shows in a box what that would have printed on failing.
//!
//! On Windows a program either has a console, and shells wait for it, or has none. So there are two.

#![windows_subsystem = "windows"]

use std::{
    env, io,
    process::{Command, ExitCode, ExitStatus, Output, Stdio},
};

fn main() -> ExitCode {
    let cause = match run() {
        Ok(output) if output.status.success() => return ExitCode::SUCCESS,
        Ok(output) if was_asked_to_end(output.status) => return ExitCode::FAILURE,
        Ok(output) => describe_failure(&output),
        Err(error) => format!("cannot start nqueens, which belongs in the same folder: {error}"),
    };
    eprintln!("{cause}");
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("N-Queens")
        .set_description(cause.trim_start_matches("nqueens: "))
        .show();
    ExitCode::FAILURE
}

/// Whether a signal asked the program to end, as at the end of a session. Any other is a crash.
fn was_asked_to_end(status: ExitStatus) -> bool {
    const SIGHUP: i32 = 1;
    const SIGINT: i32 = 2;
    const SIGTERM: i32 = 15;
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    #[cfg(not(unix))]
    let signal = None;
    !status.success() && matches!(signal, Some(SIGHUP | SIGINT | SIGTERM))
}

/// The program's own message if it refused to run, and otherwise that it crashed.
fn describe_failure(output: &Output) -> String {
    /// The exit status for bad arguments and for input that is refused.
    const REFUSED: i32 = 2;
    let printed = String::from_utf8_lossy(&output.stderr);
    let printed = printed.trim();
    if output.status.code() == Some(REFUSED) && !printed.is_empty() {
        return printed.to_owned();
    }
    let status = output.status;
    let message = format!("N-Queens stopped unexpectedly, with {status}.\n\n{printed}");
    message.trim_end().to_owned()
}

fn run() -> io::Result<Output> {
    let name = format!("nqueens{}", env::consts::EXE_SUFFIX);
    let mut command = Command::new(env::current_exe()?.with_file_name(name));
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command.args(env::args_os().skip(1)).stdout(Stdio::null());
    command.output()
}
