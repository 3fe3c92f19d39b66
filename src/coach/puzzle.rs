//! Puzzles with exactly one solution.
//!
//! A name stands for its puzzle for good. So every choice here is drawn from [`Random`], and the
//! solver is only ever asked whether a solution exists, never for one.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{can_be_completed, deduction::Candidates};
use crate::{
    board::{Line, Position, Size, Square},
    random::Random,
    work::{Control, Stopped},
};

pub const PUZZLE_SIZES: RangeInclusive<usize> = 6..=20;

/// After this many puzzles of the wrong level, the next are tried with one given queen fewer.
const ATTEMPTS_PER_NUMBER_OF_GIVENS: usize = 40;
const FEWEST_BLOCKS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// There is always a row or column with a single safe square.
    Easy,
    /// Some squares must be ruled out because their queen would at once empty a row or column.
    Medium,
    /// Those two steps are not enough.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The reasoning that a position takes. Anything below `Hard` proves that it has one solution.
    fn of(position: &Position) -> Self {
        let mut candidates = Candidates::of(position);
        let mut level = Self::Easy;
        while !candidates.fill_singles() {
            if !candidates.apply_discards(|_| true) {
                return Self::Hard;
            }
            level = Self::Medium;
        }
        level
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

impl FromStr for Level {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let named = Self::ALL
            .into_iter()
            .find(|level| level.to_string().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| PuzzleError::UnknownLevel(text.to_owned()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PuzzleName {
    pub size: Size,
    pub level: Level,
    pub seed: u64,
}

/// "Easy puzzle, 8×8, seed 5". Stored records are kept under this text.
impl fmt::Display for PuzzleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = crate::words::capitalised(&self.level.to_string());
        write!(f, "{level} puzzle, {}, seed {}", self.size, self.seed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("a puzzle's size must be from {} to {}, not {}", PUZZLE_SIZES.start(), PUZZLE_SIZES.end(), .0.get())]
    SizeOutOfRange(Size),
    #[error("the level must be easy, medium or hard, not \"{0}\"")]
    UnknownLevel(String),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Franz Nauck's puzzle of 1850: queens on b4 and d5. It has two solutions.
pub fn nauck() -> Position {
    Position::empty(Size::CHESS).with_queens([Square::new(4, 1), Square::new(3, 3)])
}

/// The puzzle of that name. Its queens are the givens.
pub fn generate(name: PuzzleName, control: &Control) -> Result<Position, PuzzleError> {
    let PuzzleName { size, level, seed } = name;
    if !PUZZLE_SIZES.contains(&size.get()) {
        return Err(PuzzleError::SizeOutOfRange(size));
    }
    // The three levels of one seed must not give away each other's solution.
    let mut random =
        Random::new(Random::new(seed).next_u64() ^ ((size.get() as u64) << 8 | level as u64));
    let mut givens = (size.get() - 3) * 2 / 5 + usize::from(level == Level::Easy);
    loop {
        for _ in 0..ATTEMPTS_PER_NUMBER_OF_GIVENS {
            let solution = random_solution(size, &mut random, control)?;
            let puzzle = carve(
                size,
                &solution[..givens],
                &solution[givens..],
                level,
                &mut random,
                control,
            )?;
            if Level::of(&puzzle) == level && puzzle.blocked().len() >= FEWEST_BLOCKS {
                return Ok(puzzle);
            }
        }
        givens = givens.saturating_sub(1);
    }
}

/// The queens of a solution, in random order.
fn random_solution(
    size: Size,
    random: &mut Random,
    control: &Control,
) -> Result<Vec<Square>, Stopped> {
    let mut position = Position::empty(size);
    let mut rows: Vec<_> = (0..size.get()).map(Line::Row).collect();
    random.shuffle(&mut rows);
    for row in rows {
        let mut squares: Vec<_> = Candidates::of(&position).on(row).collect();
        random.shuffle(&mut squares);
        for square in squares {
            position.place(square);
            if can_be_completed(&position, control)? {
                break;
            }
            position.clear(square);
        }
    }
    let mut queens: Vec<_> = position.queens().iter().collect();
    random.shuffle(&mut queens);
    Ok(queens)
}

/// Blocks every safe square but those of the hidden queens, then lifts each block that the puzzle
/// can do without, keeping its one solution and getting no harder than `level`.
fn carve(
    size: Size,
    givens: &[Square],
    hidden: &[Square],
    level: Level,
    random: &mut Random,
    control: &Control,
) -> Result<Position, Stopped> {
    let mut puzzle = Position::empty(size).with_queens(givens.iter().copied());
    let mut blocks: Vec<_> = Candidates::of(&puzzle)
        .squares()
        .filter(|square| !hidden.contains(square))
        .collect();
    blocks.iter().for_each(|&square| puzzle.block(square));
    random.shuffle(&mut blocks);
    for square in blocks {
        let is_needed = if level == Level::Hard {
            // A second solution would have to use the square.
            puzzle.place(square);
            can_be_completed(&puzzle, control)?
        } else {
            control.check()?;
            puzzle.clear(square);
            Level::of(&puzzle) > level
        };
        if is_needed {
            puzzle.block(square)
        } else {
            puzzle.clear(square)
        }
    }
    Ok(puzzle)
}
