//! `convert`: the boards of a file in another form.

use std::io::{self, Write};

use clap::Args;

use super::{
    failure::Failure,
    input::{self, BoardArgument},
    output::Output,
};
use crate::notation::{Entries, ReadOptions, Writer};

#[derive(Debug, Args)]
pub struct ConvertArguments {
    #[command(flatten)]
    board: BoardArgument,
    #[command(flatten)]
    output: Output,
}

pub fn run(
    arguments: ConvertArguments,
    options: ReadOptions,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let entries = input::reading(&arguments.board, options)?.entries;
    let format = arguments.output.format;
    // A dry run first, so that a refusal comes before any output.
    write_all(&entries, Writer::new(io::sink(), format))?;
    write_all(&entries, Writer::new(out, format))
}

fn write_all(entries: &Entries, mut writer: Writer<impl Write>) -> Result<(), Failure> {
    for entry in entries.iter() {
        writer.board(entry.board.as_ref().map_err(Failure::refused)?)?;
    }
    Ok(writer.finish()?)
}
