//! The commands that write pictures.

mod export;
mod flags;
mod page;
mod worksheet;

use clap::Subcommand;

use self::{flags::Export, worksheet::Handout};
use super::failure::Failure;
use crate::notation::ReadOptions;

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Draw a position, solutions, a poster or a search as PNG, SVG, PDF or GIF
    Export(Box<Export>),
    /// Make a PDF of puzzles to hand out, with their answers
    Worksheet(Handout),
}

pub fn run(command: Command, options: ReadOptions) -> Result<(), Failure> {
    match command {
        Command::Export(arguments) => export::run(&arguments, options),
        Command::Worksheet(arguments) => worksheet::run(&arguments),
    }
}
