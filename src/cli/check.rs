//! `check`: the verdict on each file.

use std::{ffi::OsString, io::Write};

use clap::Args;

use super::{
    failure::Failure,
    input::{self, BoardArgument},
    output::note,
    progress::watched_blindly,
};
use crate::{
    board::Labels,
    marking::verdict::{Judgement, Outcome, Verdict},
    notation::{ReadOptions, Reading},
    words::{counted, grouped},
    work::Stopped,
};

#[derive(Debug, Args)]
pub struct CheckArguments {
    /// Files, or - for standard input
    #[arg(value_name = "FILE", required = true, allow_negative_numbers = true, value_hint = clap::ValueHint::FilePath)]
    files: Vec<OsString>,
    /// Print one line for each file
    #[arg(long)]
    summary: bool,
    /// Also fail if a solution is missing or repeated: for marking an exercise
    #[arg(long)]
    expect_all: bool,
    /// How squares are named [default: as the text names them, else chess]
    #[arg(long, value_enum)]
    labels: Option<Labels>,
}

/// Why a file does not pass.
enum Shortfall {
    Wrong(String),
    Unreadable(String),
}

pub fn run(
    arguments: CheckArguments,
    options: ReadOptions,
    out: &mut impl Write,
) -> Result<(), Failure> {
    #[cfg(windows)]
    let arguments = CheckArguments {
        files: arguments.files.iter().flat_map(expand_wildcards).collect(),
        ..arguments
    };
    let mut shortfalls = Vec::new();
    for (index, file) in arguments.files.iter().enumerate() {
        let argument = BoardArgument {
            source: file.clone(),
        };
        let has_heading = arguments.files.len() > 1 && !arguments.summary;
        if has_heading {
            let gap = if index > 0 { "\n" } else { "" };
            writeln!(out, "{gap}==> {} <==", file.display())?;
            // Notes go to standard error, and belong under this heading.
            out.flush()?;
        }
        let shortfall = match arguments.summary {
            true => summarise(&argument, &arguments, options, out)?,
            false => check_in_full(&argument, &arguments, options, out)?,
        };
        out.flush()?;
        if has_heading && let Some(shortfall) = &shortfall {
            note(shortfall.cause());
        }
        shortfalls.extend(shortfall);
    }
    exit_status(shortfalls, arguments.files.len())
}

/// The files that match, or else the argument itself. cmd and PowerShell leave this to the program.
#[cfg(windows)]
fn expand_wildcards(argument: &OsString) -> Vec<OsString> {
    let options = glob::MatchOptions {
        case_sensitive: false,
        ..glob::MatchOptions::new()
    };
    let matches: Vec<OsString> = argument
        .to_str()
        .filter(|text| text.contains(['*', '?']))
        // On Windows a bracket is an ordinary sign in a name.
        .and_then(|text| glob::glob_with(&text.replace('[', "[[]"), options).ok())
        .map(|paths| paths.flatten().map(OsString::from).collect())
        .unwrap_or_default();
    if matches.is_empty() {
        vec![argument.clone()]
    } else {
        matches
    }
}

impl Shortfall {
    fn cause(&self) -> &str {
        match self {
            Self::Wrong(cause) | Self::Unreadable(cause) => cause,
        }
    }
}

/// The worst status of all the files.
fn exit_status(shortfalls: Vec<Shortfall>, files: usize) -> Result<(), Failure> {
    let cause = match &shortfalls[..] {
        [] => return Ok(()),
        [only] if files == 1 => only.cause().to_owned(),
        all => format!("{} of {} did not pass", all.len(), counted(files, "file")),
    };
    let is_unreadable = |it: &Shortfall| matches!(it, Shortfall::Unreadable(_));
    match shortfalls.iter().any(is_unreadable) {
        true => Err(Failure::Refused(cause)),
        false => Err(Failure::NoSolution(cause)),
    }
}

fn verdict_on(reading: &Reading) -> Result<Verdict, Stopped> {
    let boards = reading.entries.iter().map(|entry| entry.board.ok());
    watched_blindly(|control| Verdict::of(boards, reading.stated_total, control))
}

/// Prints a line for each board, and then the verdict on them all.
fn check_in_full(
    file: &BoardArgument,
    arguments: &CheckArguments,
    options: ReadOptions,
    out: &mut impl Write,
) -> Result<Option<Shortfall>, Failure> {
    let reading = match input::reading(file, options) {
        Err(Failure::Refused(cause)) => return Ok(Some(Shortfall::Unreadable(cause))),
        reading => reading?,
    };
    let verdict = verdict_on(&reading)?;
    let labels = arguments.labels.unwrap_or(reading.labels);
    let is_list = reading.entries.len() > 1;
    for (index, entry) in reading.entries.iter().enumerate() {
        if is_list {
            write!(out, "board {} (line {}): ", index + 1, entry.line)?;
        }
        writeln!(out, "{}", verdict.describe_entry(index, &entry, labels))?;
    }
    let mut lines = Vec::new();
    if is_list {
        let has_problems = matches!(
            verdict.outcome(),
            Outcome::Incomplete | Outcome::Faulty | Outcome::Unreadable
        );
        lines.extend(has_problems.then(|| verdict.headline()));
        lines.push(verdict.tally());
        // The headline has said so where some are missing.
        if verdict.missing.as_ref().is_none_or(|it| it.count == 0) {
            lines.extend(verdict.missing_sentence());
        }
        lines.extend(verdict.missing_lines(labels));
    }
    lines.extend(verdict.total_remark());
    lines.extend(verdict.diagnosis.map(|it| format!("likely mistake: {it}")));
    for line in lines {
        writeln!(out, "{line}")?;
    }
    Ok(shortfall(&verdict, arguments.expect_all))
}

/// Prints one line for the file, whether or not it can be read.
fn summarise(
    file: &BoardArgument,
    arguments: &CheckArguments,
    options: ReadOptions,
    out: &mut impl Write,
) -> Result<Option<Shortfall>, Failure> {
    let name = file.source.display();
    let reading = match input::reading_without_notes(file, options) {
        Err(Failure::Refused(cause)) => {
            let said = cause.strip_prefix(&format!("{name}: ")).unwrap_or(&cause);
            writeln!(out, "{name}: unreadable: {said}")?;
            return Ok(Some(Shortfall::Unreadable(cause)));
        }
        reading => reading?,
    };
    let verdict = verdict_on(&reading)?;
    let shortfall = shortfall(&verdict, arguments.expect_all);
    write!(out, "{name}: ")?;
    // Only --expect-all fails a list whose headline finds no fault.
    if let Some(shortfall) = &shortfall
        && matches!(verdict.outcome(), Outcome::Complete | Outcome::Correct)
    {
        write!(out, "{} ({})", shortfall.cause(), verdict.detail())?;
    } else {
        write!(out, "{}", verdict.summary())?;
    }
    if let Some(diagnosis) = verdict.diagnosis {
        write!(out, "; likely mistake: {diagnosis}")?;
    }
    writeln!(out)?;
    Ok(shortfall)
}

/// What could not be read is bad input, and never a wrong answer.
fn shortfall(verdict: &Verdict, expect_all: bool) -> Option<Shortfall> {
    let repeats = verdict.count(Judgement::Repeat);
    let damaged = verdict.count(Judgement::Damaged);
    let wrong = |cause: String| Some(Shortfall::Wrong(cause));
    let unreadable = |cause: String| Some(Shortfall::Unreadable(cause));
    match verdict.wrong() {
        0 => {}
        1 => return wrong("1 board is not a solution".to_owned()),
        many => return wrong(format!("{} boards are not solutions", grouped(many))),
    }
    if expect_all && repeats > 0 {
        return wrong(format!("the list has {}", counted(repeats, "repeat")));
    }
    if damaged > 0 {
        return unreadable(format!("{} could not be read", counted(damaged, "board")));
    }
    if !expect_all {
        return None;
    }
    match watched_blindly(|control| verdict.any_missing(control)) {
        Ok(missing) => wrong(missing?.to_string()),
        Err(Stopped) => unreadable(
            "--expect-all needs the number of solutions, which would take too long to count".into(),
        ),
    }
}
