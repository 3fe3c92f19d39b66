//! `check`, `convert` and `puzzle`.

use std::io::{self, Write};

use clap::Subcommand;

use super::{
    failure::Failure,
    input::{self, BoardArgument},
    output::{Output, note},
};
use crate::{
    board::Size,
    catalogue::verdict::Verdict,
    coach::{self, Level, PuzzleName},
    notation::{self, Entry, Format, ReadOptions, Writer},
    random::fresh_seed,
    words::grouped,
    work::Control,
};

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Judge each board of a file; for several, also report repeats and missing solutions
    Check(BoardArgument),
    /// Print the boards of a file in another form
    Convert {
        #[command(flatten)]
        board: BoardArgument,
        #[command(flatten)]
        output: Output,
    },
    /// Print a position with exactly one solution
    Puzzle {
        /// From 6 to 20
        #[arg(value_name = "N", allow_negative_numbers = true)]
        side: Size,
        /// easy, medium or hard
        #[arg(long, default_value_t = Level::Medium)]
        level: Level,
        /// With size and level, it names the puzzle [default: a new one, which is printed as a note]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        #[command(flatten)]
        output: Output,
    },
}

pub fn run(command: Command, options: ReadOptions, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Check(board) => check(&input::entries(&board, options)?, out),
        Command::Convert { board, output } => {
            convert(&input::entries(&board, options)?, output.format, out)
        }
        Command::Puzzle {
            side,
            level,
            seed,
            output,
        } => puzzle(side, level, seed, output.format, out),
    }
}

pub fn check(entries: &[Entry], out: &mut impl Write) -> Result<(), Failure> {
    let verdict = Verdict::of(
        entries.iter().map(|entry| entry.board.as_ref().ok()),
        &Control::default(),
    )?;
    for (index, (entry, judgement)) in entries.iter().zip(&verdict.judgements).enumerate() {
        if entries.len() > 1 {
            write!(out, "board {} (line {}): ", index + 1, entry.line)?;
        }
        match &entry.board {
            Ok(board) => writeln!(out, "{}", judgement.describe(board))?,
            Err(error) => writeln!(out, "damaged: {error}")?,
        }
    }
    if entries.len() > 1 {
        writeln!(out, "{}\n{}", verdict.summary(), verdict.missing_sentence())?;
        for (number, solution) in verdict.missing.iter().flat_map(|missing| &missing.first) {
            write!(
                out,
                "missing number {}: {}",
                grouped(number),
                notation::write(&solution.to_position(), Format::List)?
            )?;
        }
    }
    match verdict
        .judgements
        .iter()
        .filter(|judgement| !judgement.is_solution())
        .count()
    {
        0 => Ok(()),
        1 => Err(Failure::NoSolution("1 board is not a solution".into())),
        wrong => Err(Failure::NoSolution(format!(
            "{} boards are not solutions",
            grouped(wrong)
        ))),
    }
}

pub fn convert(entries: &[Entry], format: Format, out: &mut impl Write) -> Result<(), Failure> {
    // A dry run first, so that a refusal comes before any output.
    write_all(entries, Writer::new(io::sink(), format))?;
    write_all(entries, Writer::new(out, format))
}

fn write_all(entries: &[Entry], mut writer: Writer<impl Write>) -> Result<(), Failure> {
    for entry in entries {
        writer.board(entry.board.as_ref().map_err(Failure::refused)?)?;
    }
    Ok(writer.finish()?)
}

pub fn puzzle(
    size: Size,
    level: Level,
    seed: Option<u64>,
    format: Format,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let name = PuzzleName {
        size,
        level,
        seed: seed.unwrap_or_else(fresh_seed),
    };
    let position = coach::generate(name, &Control::default()).map_err(Failure::refused)?;
    let text = notation::write(&position, format)?;
    if seed.is_none() {
        note(format_args!(
            "this is puzzle {} --level {level} --seed {}",
            size.get(),
            name.seed
        ));
    }
    Ok(out.write_all(text.as_bytes())?)
}
