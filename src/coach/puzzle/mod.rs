//! Puzzles with exactly one solution.
//!
//! A name stands for its puzzle for good. So every choice here is drawn from [`Random`], and the
//! solver is only ever asked whether a solution exists, never for one.

mod blocks;
mod choice;
mod course;
mod daily;
mod name;
mod regions;

use std::sync::Arc;

pub use choice::choose;
pub use course::{COURSE, Exercise};
pub use daily::{daily_puzzle, day_of};
pub use name::{Level, PuzzleCategory, PuzzleKind, PuzzleName};

use crate::{
    board::{Position, Regions, Size, Square},
    random::Random,
    work::{Control, Stopped},
};

/// A puzzle as it is set. The queens of its position are given.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleSetup {
    pub position: Position,
    pub regions: Option<Arc<Regions>>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("{}'s size must be from {} to {}, not {}", .0.noun(), .0.sizes().start(), .0.sizes().end(), .1.get())]
    SizeOutOfRange(PuzzleKind, Size),
    #[error("the level must be easy, medium, tricky or hard, not \"{0}\"")]
    UnknownLevel(String),
    #[error("the kind must be blocks or regions, not \"{0}\"")]
    UnknownKind(String),
    #[error("a region puzzle's level must be easy, medium or tricky, not {0}")]
    NoSuchLevel(Level),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Franz Nauck's puzzle of 1850: queens on b4 and d5. It has two solutions.
pub fn nauck() -> Position {
    Position::empty(Size::CHESS).with_queens([Square::new(4, 1), Square::new(3, 3)])
}

/// The puzzle of that name.
pub fn generate(name: PuzzleName, control: &Control) -> Result<PuzzleSetup, PuzzleError> {
    let PuzzleName {
        kind,
        size,
        level,
        seed,
    } = name;
    name.category().check()?;
    // The levels and kinds of one seed must not give away each other's solution.
    let salt = (kind as u64) << 16 | (size.get() as u64) << 8 | level.salt();
    let mut random = Random::new(Random::new(seed).next_u64() ^ salt);
    Ok(match kind {
        PuzzleKind::Blocks => PuzzleSetup {
            position: blocks::generate(size, level, &mut random, control)?,
            regions: None,
        },
        PuzzleKind::Regions => {
            let regions = regions::generate(size, level, &mut random, control)?;
            PuzzleSetup {
                position: Position::empty(size),
                regions: Some(Arc::new(regions.recolored())),
            }
        }
    })
}
