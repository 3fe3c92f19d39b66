//! `worksheet`.

use std::{num::NonZeroUsize, path::PathBuf};

use clap::Args;

use super::style::{LookFlags, PaperFlags, save};
use crate::{
    cli::{failure::Failure, output::note, puzzle::CategoryFlags},
    export::{Request, Worksheet},
};

#[derive(Debug, Args)]
pub struct WorksheetFlags {
    #[command(flatten)]
    category: CategoryFlags,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many puzzles
    #[arg(
        long,
        value_name = "K",
        default_value = "6",
        allow_negative_numbers = true
    )]
    count: NonZeroUsize,
    /// Of the first puzzle; the others count upwards, passing over repeats [default: a new one, which is printed as a note]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Leave out the pages of answers
    #[arg(long)]
    no_answers: bool,
    #[command(flatten)]
    look: LookFlags,
    #[command(flatten)]
    paper: PaperFlags,
}

pub fn run(flags: &WorksheetFlags) -> Result<(), Failure> {
    let first = flags.category.with_seed(flags.seed);
    let mut request = Request::new(Worksheet {
        first,
        count: flags.count.get(),
        answers: !flags.no_answers,
    });
    flags.look.apply(&mut request.style);
    flags.paper.apply(&mut request.style);
    save(&request, &flags.output)?;
    if flags.seed.is_none() {
        note(format_args!(
            "these puzzles start from --seed {}",
            first.seed
        ));
    }
    Ok(())
}
