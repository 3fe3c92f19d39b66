//! The commands that write pictures.

mod export;
mod flags;
mod style;
mod worksheet;

use clap::Subcommand;

use self::{flags::ExportFlags, worksheet::WorksheetFlags};
use super::failure::Failure;
use crate::notation::ReadOptions;

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Draw a position, solutions, a figure, a poster or a search as PNG, SVG, PDF or GIF
    Export(Box<ExportFlags>),
    /// Make a PDF of puzzles to hand out, with their answers
    Worksheet(Box<WorksheetFlags>),
}

pub fn run(command: Command, options: ReadOptions) -> Result<(), Failure> {
    match command {
        Command::Export(flags) => export::run(&flags, options),
        Command::Worksheet(flags) => worksheet::run(&flags),
    }
}
