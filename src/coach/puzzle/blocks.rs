//! Makes puzzles of given queens and blocked squares.

use super::Level;
use crate::{
    board::{Line, Position, Size, Square},
    coach::{
        Unit,
        candidates::Candidates,
        reasoning::{Technique, is_solved_by, is_solved_with_few_chains},
    },
    random::Random,
    search::complete,
    work::{Control, Stopped},
};

/// After this many puzzles of the wrong level, the next are tried with one given queen fewer.
const ATTEMPTS_PER_NUMBER_OF_GIVENS: usize = 40;
const FEWEST_BLOCKS: usize = 2;

pub fn generate(
    size: Size,
    level: Level,
    random: &mut Random,
    control: &Control,
) -> Result<Position, Stopped> {
    let mut givens = (size.get() - 3) * 2 / 5 + usize::from(level == Level::Easy);
    loop {
        for _ in 0..ATTEMPTS_PER_NUMBER_OF_GIVENS {
            let solution = random_solution(size, random, control)?;
            let (shown, hidden) = solution.split_at(givens);
            let start = Position::empty(size).with_queens(shown.iter().copied());
            let puzzle = carve(start, hidden, level, random, control)?;
            if !is_too_easy(&puzzle, level) && puzzle.blocked().len() >= FEWEST_BLOCKS {
                return Ok(puzzle);
            }
        }
        givens = givens.saturating_sub(1);
    }
}

fn is_too_easy(puzzle: &Position, level: Level) -> bool {
    let simpler = match level {
        Level::Easy => return false,
        Level::Medium => Technique::Single,
        Level::Tricky | Level::Hard => Technique::Discard,
    };
    is_solved_by(Candidates::new(puzzle, None), simpler)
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
        let mut squares: Vec<_> = Candidates::new(&position, None)
            .on(Unit::Line(row))
            .collect();
        random.shuffle(&mut squares);
        for square in squares {
            position.place(square);
            if complete::first(&position, control)?.is_some() {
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
    mut puzzle: Position,
    hidden: &[Square],
    level: Level,
    random: &mut Random,
    control: &Control,
) -> Result<Position, Stopped> {
    let safe = Candidates::new(&puzzle, None);
    let mut blocks: Vec<_> = safe
        .squares()
        .filter(|square| !hidden.contains(square))
        .collect();
    for &square in &blocks {
        puzzle.block(square);
    }
    random.shuffle(&mut blocks);
    for &square in &blocks {
        control.check()?;
        puzzle.clear(square);
        if is_block_needed(&puzzle, square, level, control)? {
            puzzle.block(square);
        }
    }
    if level == Level::Tricky {
        lift_for_chains(&mut puzzle, &blocks);
    }
    Ok(puzzle)
}

/// Lifts blocks of a medium puzzle for as long as a few chains make up for them. Lifting all that
/// chains allow would ask for dozens, which makes a puzzle long and no more interesting.
fn lift_for_chains(puzzle: &mut Position, blocks: &[Square]) {
    let most_chains = puzzle.size().get() / 2;
    let mut lifts_left = puzzle.size().get() / 3;
    for &square in blocks {
        if lifts_left == 0 || !puzzle.blocked().contains(square) {
            continue;
        }
        puzzle.clear(square);
        if is_solved_with_few_chains(Candidates::new(puzzle, None), most_chains) {
            lifts_left -= 1;
        } else {
            puzzle.block(square);
        }
    }
}

/// Whether the puzzle, from which this block has been lifted, is now beyond its level.
fn is_block_needed(
    puzzle: &Position,
    square: Square,
    level: Level,
    control: &Control,
) -> Result<bool, Stopped> {
    let technique = match level {
        Level::Easy => Technique::Single,
        // A tricky puzzle starts as a medium one.
        Level::Medium | Level::Tricky => Technique::Discard,
        Level::Hard => {
            // A second solution would have to use the square.
            let mut with_queen = puzzle.clone();
            with_queen.place(square);
            return Ok(complete::first(&with_queen, control)?.is_some());
        }
    };
    Ok(!is_solved_by(Candidates::new(puzzle, None), technique))
}
