// No console behind the window on Windows.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    nqueens::run()
}
