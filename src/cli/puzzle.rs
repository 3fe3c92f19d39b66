//! `puzzle`.

use std::io::Write;

use clap::Args;

use super::{
    failure::Failure,
    output::{Output, note},
};
use crate::{
    board::Size,
    coach::{self, Level, PuzzleName},
    notation,
    random::fresh_seed,
    work::Control,
};

#[derive(Debug, Args)]
pub struct PuzzleArguments {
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
}

pub fn run(arguments: PuzzleArguments, out: &mut impl Write) -> Result<(), Failure> {
    let name = PuzzleName {
        size: arguments.side,
        level: arguments.level,
        seed: arguments.seed.unwrap_or_else(fresh_seed),
    };
    let position = coach::generate(name, &Control::default()).map_err(Failure::refused)?;
    let text = notation::write(&position, arguments.output.format)?;
    if arguments.seed.is_none() {
        note(format_args!(
            "this is puzzle {} --level {} --seed {}",
            name.size.get(),
            name.level,
            name.seed
        ));
    }
    Ok(out.write_all(text.as_bytes())?)
}
