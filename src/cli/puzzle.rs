//! `puzzle`.

use std::io::Write;

use clap::Args;

use super::{
    failure::Failure,
    output::{Output, note},
};
use crate::{
    board::Size,
    coach::{self, Level, PuzzleKind, PuzzleName},
    notation,
    random::fresh_seed,
    work::Control,
};

/// What names a puzzle, beside its seed.
#[derive(Debug, Args)]
pub struct CategoryFlags {
    /// From 6 to 20, or to 12 for regions
    #[arg(value_name = "N", allow_negative_numbers = true)]
    side: Size,
    /// blocks (given queens and blocked squares) or regions (a queen in each region)
    #[arg(long, default_value_t)]
    kind: PuzzleKind,
    /// easy, medium, tricky or, for blocks, hard
    #[arg(long, default_value_t = Level::Medium)]
    level: Level,
}

impl CategoryFlags {
    pub fn with_seed(&self, seed: Option<u64>) -> PuzzleName {
        PuzzleName {
            kind: self.kind,
            size: self.side,
            level: self.level,
            seed: seed.unwrap_or_else(fresh_seed),
        }
    }
}

#[derive(Debug, Args)]
pub struct PuzzleArguments {
    #[command(flatten)]
    category: CategoryFlags,
    /// With size, kind and level, it names the puzzle [default: a new one, which is printed as a note]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: PuzzleArguments, out: &mut impl Write) -> Result<(), Failure> {
    let name = arguments.category.with_seed(arguments.seed);
    let puzzle = coach::generate(name, &Control::default()).map_err(Failure::refused)?;
    let text = notation::write_board(
        &puzzle.position,
        puzzle.regions.as_deref(),
        arguments.output.format,
    )?;
    if arguments.seed.is_none() {
        let kind = match name.kind {
            PuzzleKind::Blocks => "",
            PuzzleKind::Regions => " --kind regions",
        };
        note(format_args!(
            "this is puzzle {}{kind} --level {} --seed {}",
            name.size.get(),
            name.level,
            name.seed
        ));
    }
    Ok(out.write_all(text.as_bytes())?)
}
