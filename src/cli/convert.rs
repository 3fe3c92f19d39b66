//! `convert`: the boards of a file in another form.

use std::io::{self, Write};

use clap::Args;

use super::{
    failure::Failure,
    input::{self, BoardArgument, Content},
    output::Output,
};
use crate::notation::{Entries, ReadOptions, Writer, write_board};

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
    let format = arguments.output.format;
    let entries = match input::content(&arguments.board, options)? {
        Content::One(board) => {
            let text = write_board(&board.position, board.regions(), format)?;
            return Ok(out.write_all(text.as_bytes())?);
        }
        Content::Text(_, reading) => reading.entries,
    };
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
