//! The commands: the same engine as the window's, for scripts.

mod arguments;
mod check;
mod convert;
mod drawings;
mod failure;
mod input;
mod learning;
mod output;
mod pictures;
mod progress;
mod puzzle;
mod regions;
mod solving;
mod values;

use std::io::{self, BufWriter, Write};

pub use arguments::{Arguments, Command};
use clap::CommandFactory;
pub use failure::Failure;
pub use input::Source;

use crate::notation::ReadOptions;

pub fn run(command: Command, options: ReadOptions) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout());
    let outcome = match command {
        Command::Solving(command) => solving::run(command, options, &mut out),
        Command::Check(arguments) => check::run(arguments, options, &mut out),
        Command::Convert(arguments) => convert::run(arguments, options, &mut out),
        Command::Puzzle(arguments) => puzzle::run(arguments, &mut out),
        Command::Pictures(command) => pictures::run(command, options),
        Command::Learning(command) => learning::run(command, options, &mut out),
        Command::Manual { folder } => Ok(clap_mangen::generate_to(Arguments::command(), folder)?),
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
