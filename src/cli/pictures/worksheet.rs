//! `worksheet`.

use std::{num::NonZeroUsize, path::PathBuf};

use clap::Args;

use super::page::{PageFlags, save};
use crate::{
    board::{Labels, Size},
    cli::{
        failure::Failure,
        output::note,
        progress::{Bar, watched},
    },
    coach::{Level, PuzzleName},
    diagram::BoardTheme,
    export::{Assignment, FileKind, Subject, Worksheet},
    random::fresh_seed,
};

#[derive(Debug, Args)]
pub struct Handout {
    /// From 6 to 20
    #[arg(value_name = "N", allow_negative_numbers = true)]
    side: Size,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// easy, medium or hard
    #[arg(long, default_value_t = Level::Medium)]
    level: Level,
    /// How many puzzles
    #[arg(
        long,
        value_name = "K",
        default_value = "6",
        allow_negative_numbers = true
    )]
    count: NonZeroUsize,
    /// Of the first puzzle; the others count upwards [default: a new one, which is printed as a note]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Leave out the pages of answers
    #[arg(long)]
    no_answers: bool,
    /// How rows and columns are labelled
    #[arg(long, value_enum, default_value_t)]
    labels: Labels,
    /// The colours of the boards
    #[arg(long, value_enum, default_value_t = BoardTheme::Print)]
    theme: BoardTheme,
    #[command(flatten)]
    page: PageFlags,
}

pub fn run(arguments: &Handout) -> Result<(), Failure> {
    FileKind::of(&arguments.output)?.check_among(Worksheet::KINDS, "a worksheet")?;
    let first = PuzzleName {
        size: arguments.side,
        level: arguments.level,
        seed: arguments.seed.unwrap_or_else(fresh_seed),
    };
    let assignment = Assignment {
        first,
        count: arguments.count.get(),
        answers: !arguments.no_answers,
        labels: arguments.labels,
    };
    let worksheet = watched(
        Bar::Shown,
        |_| Ok(0.0),
        |control| Worksheet::of(assignment, control),
    )?;
    let style = arguments.page.style(arguments.theme);
    save(&Subject::Worksheet(worksheet), &style, &arguments.output)?;
    if arguments.seed.is_none() {
        note(format_args!(
            "these puzzles start from --seed {}",
            first.seed
        ));
    }
    Ok(())
}
