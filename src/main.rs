fn main() -> std::process::ExitCode {
    nqueens::run()
}
