//! Starts the window from a menu or a file manager, where there is no terminal: it runs the
//! `nqueens` beside it, and shows in a box what that would have printed on failing.
//!
//! On Windows a program either has a console, and shells wait for it, or has none. So there are two.

#![windows_subsystem = "windows"]

use std::{
    env, io,
    process::{Command, ExitCode, Output, Stdio},
};

fn main() -> ExitCode {
    let cause = match run() {
        Ok(output) if output.status.success() => return ExitCode::SUCCESS,
        // Ended by a signal, as at the end of a session.
        Ok(output) if output.status.code().is_none() && output.stderr.is_empty() => {
            return ExitCode::FAILURE;
        }
        Ok(output) if output.stderr.is_empty() => format!("It ended with {}.", output.status),
        Ok(output) => String::from_utf8_lossy(&output.stderr).trim().to_owned(),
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
