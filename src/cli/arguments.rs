use std::{ffi::OsString, path::PathBuf};

use clap::{Parser, Subcommand};

use super::{
    check::CheckArguments, convert::ConvertArguments, input::ReadingFlags, learning, pictures,
    puzzle::PuzzleArguments, solving,
};

const EXAMPLES: &str = "\
Examples:
  nqueens                                  open the window as it was left
  nqueens 12                               open it on a 12×12 board
  nqueens solve 100 --format list          any solution of 100×100
  nqueens solve 16 --index 10,000,000      a solution by its number
  nqueens count 8 --unique                 the 12 families of 8×8
  echo '8x8: b4 d5' | nqueens count -      the completions of a position
  nqueens check my-output.txt              judge what a program printed
  nqueens export 8 --all -o sheet.pdf      all 92 solutions on paper
  nqueens trace 4 --method expand          a search, step by step

Exit status: 0 done; 1 no such solution, or a checked board is not one; 2 bad input or a failed write.";

/// Play, solve, browse and learn the N-Queens puzzle. With no command, opens the window.
#[derive(Debug, Parser)]
#[command(name = "nqueens", version, after_help = EXAMPLES, allow_negative_numbers = true)]
#[command(override_usage = "nqueens [OPTIONS] [BOARD]\n       nqueens [OPTIONS] <COMMAND>")]
pub struct Arguments {
    /// A size from 1 to 128, a file, or - for standard input
    pub board: Option<OsString>,
    #[command(subcommand)]
    pub command: Option<Command>,
    /// How many threads may work [default: one for each core]
    #[arg(long, global = true, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[command(flatten)]
    pub reading: ReadingFlags,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(flatten)]
    Solving(solving::Command),
    /// Judge the boards of each file; for several boards, also report missing and repeated solutions and the likely mistake
    Check(CheckArguments),
    /// Print the boards of a file in another form
    Convert(ConvertArguments),
    /// Print a position with exactly one solution
    Puzzle(PuzzleArguments),
    #[command(flatten)]
    Pictures(pictures::Command),
    #[command(flatten)]
    Learning(learning::Command),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}
