//! The commands: the same engine as the window's, for scripts.

mod arguments;
mod boards;
mod failure;
mod input;
mod learning;
mod pictures;
mod progress;
mod solving;

use std::io::{self, BufWriter, Write};

pub use arguments::{Arguments, Command};
use clap::CommandFactory;
pub use failure::Failure;
pub use input::Source;

use crate::notation::ReadOptions;

pub fn run(command: Command, options: ReadOptions) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout());
    let outcome = match command {
        Command::Solve {
            board,
            choice,
            output,
        } => solving::solve(
            input::position(&board, options)?,
            &choice,
            output.format,
            &mut out,
        ),
        Command::Count(count) => {
            solving::count(input::position(&count.board, options)?, &count, &mut out)
        }
        Command::Check(board) => boards::check(&input::entries(&board, options)?, &mut out),
        Command::Convert { board, output } => {
            boards::convert(&input::entries(&board, options)?, output.format, &mut out)
        }
        Command::Export(export) => pictures::export(input::board(&export.board, options)?, &export),
        Command::Trace(trace) => {
            learning::trace(input::position(&trace.board, options)?, &trace, &mut out)
        }
        Command::Compare { side, json: true } => learning::compare_as_json(side, &mut out),
        Command::Compare { side, json: false } => learning::compare(side, &mut out),
        Command::Puzzle {
            side,
            level,
            seed,
            output,
        } => boards::puzzle(side, level, seed, output.format, &mut out),
        Command::Completions { shell } => {
            // The generator panics if its writer fails, so it is given one that cannot.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "nqueens", &mut script);
            Ok(out.write_all(&script)?)
        }
    };
    out.flush()?;
    outcome
}

/// A remark on standard error. If that is closed there is nobody to tell.
pub fn note(text: impl std::fmt::Display) {
    writeln!(io::stderr(), "nqueens: {text}").ok();
}
