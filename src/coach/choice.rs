//! Which puzzle to offer. A seed names its puzzle for good, so all that can be chosen is the seed.

use chrono::{Datelike, NaiveDate, Weekday};

use super::{
    deduction::Candidates,
    puzzle::{Level, PuzzleError, PuzzleName, generate},
};
use crate::{
    board::{Position, Size},
    work::Control,
};

const SEEDS_TRIED: u64 = 20;

/// The puzzle of this seed or, if it is a hard one that opens with forced moves, of one soon after it.
pub fn choose(from: PuzzleName, control: &Control) -> Result<(PuzzleName, Position), PuzzleError> {
    let mut best = (from, generate(from, control)?);
    for later in 1..SEEDS_TRIED {
        if from.level != Level::Hard || forced_moves(&best.1) == 0 {
            break;
        }
        let name = PuzzleName {
            seed: from.seed.wrapping_add(later),
            ..from
        };
        let puzzle = generate(name, control)?;
        if forced_moves(&puzzle) < forced_moves(&best.1) {
            best = (name, puzzle);
        }
    }
    Ok(best)
}

/// What to choose from on that date. The week gets harder as it goes.
pub fn of_the_day(date: NaiveDate) -> PuzzleName {
    let (side, level) = match date.weekday() {
        Weekday::Mon => (8, Level::Easy),
        Weekday::Tue => (10, Level::Easy),
        Weekday::Wed => (8, Level::Medium),
        Weekday::Thu => (9, Level::Medium),
        Weekday::Fri => (10, Level::Medium),
        Weekday::Sat => (8, Level::Hard),
        Weekday::Sun => (9, Level::Hard),
    };
    let digits = u64::from(date.year_ce().1) * 10_000 + u64::from(date.month() * 100 + date.day());
    PuzzleName {
        size: Size::clamped(side),
        level,
        seed: digits * 100,
    }
}

/// How many queens can be placed at the start, each on the only safe square of a line.
fn forced_moves(puzzle: &Position) -> usize {
    let mut candidates = Candidates::of(puzzle);
    let mut moves = 0;
    while let Some((_, square)) = candidates.single() {
        candidates.place(square);
        moves += 1;
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{in_line, size, slow_solutions};

    fn has_a_forced_move(puzzle: &Position) -> bool {
        let is_safe = |&square: &_| {
            !puzzle.blocked().contains(square)
                && puzzle
                    .queens()
                    .iter()
                    .all(|queen| queen != square && !in_line(queen, square))
        };
        puzzle
            .size()
            .lines()
            .any(|line| line.squares(puzzle.size()).filter(is_safe).count() == 1)
    }

    #[test]
    fn a_chosen_hard_puzzle_opens_with_no_forced_move_and_is_the_one_its_seed_names() {
        let control = &Control::default();
        let mut passed_over = 0;
        for seed in (0..300).step_by(25) {
            let from = PuzzleName {
                size: size(9),
                level: Level::Hard,
                seed,
            };
            let (name, puzzle) = choose(from, control).unwrap();
            assert!(!has_a_forced_move(&puzzle), "{name:?}");
            assert_eq!(generate(name, control), Ok(puzzle));
            passed_over += usize::from(name != from);
        }
        assert!(passed_over > 0);
    }

    #[test]
    fn each_day_has_a_puzzle_of_its_own_from_the_date_alone() {
        let saturday = NaiveDate::from_ymd_opt(2026, 12, 26).unwrap();
        assert_eq!(
            of_the_day(saturday),
            PuzzleName {
                size: size(8),
                level: Level::Hard,
                seed: 2_026_122_600
            }
        );
        let puzzle_of = |date| choose(of_the_day(date), &Control::default()).unwrap().1;
        let puzzles: std::collections::BTreeSet<_> =
            saturday.iter_days().take(14).map(puzzle_of).collect();
        assert_eq!(puzzles.len(), 14);
        assert!(
            puzzles
                .iter()
                .all(|puzzle| slow_solutions(puzzle).len() == 1)
        );
    }
}
