//! `check` and `convert`.

use std::io::{self, Write};

use clap::Subcommand;

use super::{
    failure::Failure,
    input::{self, BoardArgument},
    output::Output,
};
use crate::{
    board::Labels,
    marking::verdict::{Judgement, Verdict, as_list},
    notation::{Entries, Format, ReadOptions, Reading, Writer},
    words::{counted, grouped},
    work::{Control, Stopped},
};

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Judge each board of a file; for several, also report repeats, missing solutions and the likely mistake
    Check {
        #[command(flatten)]
        board: BoardArgument,
        /// Also fail if a solution is missing or repeated: for marking an exercise
        #[arg(long)]
        expect_all: bool,
        /// How squares are named
        #[arg(long, value_enum, default_value_t)]
        labels: Labels,
    },
    /// Print the boards of a file in another form
    Convert {
        #[command(flatten)]
        board: BoardArgument,
        #[command(flatten)]
        output: Output,
    },
}

pub fn run(command: Command, options: ReadOptions, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Check {
            board,
            expect_all,
            labels,
        } => {
            let verdict = check(&input::reading(&board, options)?, labels, out)?;
            mark(&verdict, expect_all)
        }
        Command::Convert { board, output } => convert(
            &input::reading(&board, options)?.entries,
            output.format,
            out,
        ),
    }
}

fn check(reading: &Reading, labels: Labels, out: &mut impl Write) -> Result<Verdict, Failure> {
    let entries = &reading.entries;
    let boards = entries.iter().map(|entry| entry.board.ok());
    let verdict = Verdict::of(boards, reading.stated_total, &Control::default())?;
    for (index, entry) in entries.iter().enumerate() {
        if entries.len() > 1 {
            write!(out, "board {} (line {}): ", index + 1, entry.line)?;
        }
        match &entry.board {
            Ok(board) => writeln!(out, "{}", verdict.describe(index, board, labels))?,
            Err(error) => writeln!(out, "damaged: {error}")?,
        }
    }
    if entries.len() > 1 {
        writeln!(out, "{}", verdict.summary())?;
        if let Some(sentence) = verdict.missing_sentence() {
            writeln!(out, "{sentence}")?;
        }
        for (number, solution) in verdict.missing.iter().flat_map(|missing| &missing.first) {
            let columns = as_list(solution, labels);
            writeln!(out, "missing number {}: {columns}", grouped(number))?;
        }
    }
    if let Some(diagnosis) = verdict.diagnosis {
        writeln!(out, "likely mistake: {diagnosis}")?;
    }
    Ok(verdict)
}

/// The exit status. What could not be read is bad input, and never a wrong answer.
fn mark(verdict: &Verdict, expect_all: bool) -> Result<(), Failure> {
    let wrong = verdict.count(Judgement::Partial) + verdict.count(Judgement::Clashing);
    let repeats = verdict.count(Judgement::Repeat);
    let cause = match (wrong, verdict.count(Judgement::Damaged)) {
        (1, _) => "1 board is not a solution".to_owned(),
        (2.., _) => format!("{} boards are not solutions", grouped(wrong)),
        (0, _) if expect_all && repeats > 0 => {
            format!("the list has {}", counted(repeats, "repeat"))
        }
        (0, 0) if !expect_all => return Ok(()),
        (0, 0) => match verdict.any_missing(&Control::default()) {
            Ok(None) => return Ok(()),
            Ok(Some(missing)) => missing.to_string(),
            Err(Stopped) => {
                return Err(Failure::refused(
                    "--expect-all needs the number of solutions, which would take too long to count",
                ));
            }
        },
        (0, damaged) => {
            let boards = counted(damaged, "board");
            return Err(Failure::Refused(format!("{boards} could not be read")));
        }
    };
    Err(Failure::NoSolution(cause))
}

fn convert(entries: &Entries, format: Format, out: &mut impl Write) -> Result<(), Failure> {
    // A dry run first, so that a refusal comes before any output.
    write_all(entries, Writer::new(io::sink(), format))?;
    write_all(entries, Writer::new(out, format))
}

fn write_all(entries: &Entries, mut writer: Writer<impl Write>) -> Result<(), Failure> {
    for entry in entries.iter() {
        writer.board(entry.board.as_ref().map_err(Failure::refused)?)?;
    }
    Ok(writer.finish()?)
}
