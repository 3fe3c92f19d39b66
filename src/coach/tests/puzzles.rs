//! Puzzles: their levels, names and limits.

use super::*;

/// The level by its definition, with none of the coach's code.
fn plain_level(puzzle: &Position) -> Level {
    let (mut position, mut level) = (puzzle.clone(), Level::Easy);
    while !position.is_solved() {
        let lines = position
            .size()
            .lines()
            .map(|line| (line, safe_squares(&position, line)));
        let open: Vec<_> = lines.filter(|(_, squares)| !squares.is_empty()).collect();
        let empties = |square: &Square| {
            open.iter().any(|(_, line)| {
                line.iter()
                    .all(|other| other != square && in_line(*square, *other))
            })
        };
        if let Some((_, single)) = open.iter().find(|(_, squares)| squares.len() == 1) {
            position.place(single[0]);
        } else if let Some(square) = open
            .iter()
            .flat_map(|(_, squares)| squares.clone())
            .find(empties)
        {
            position.block(square);
            level = Level::Medium;
        } else {
            return Level::Hard;
        }
    }
    level
}

fn puzzle(side: usize, level: Level, seed: u64) -> Position {
    generate(
        PuzzleName {
            size: testing::size(side),
            level,
            seed,
        },
        &Control::default(),
    )
    .unwrap()
}

#[test]
fn every_puzzle_has_one_solution_and_its_level() {
    for (side, level) in PUZZLE_SIZES.flat_map(|side| Level::ALL.map(|level| (side, level))) {
        for seed in [0, 1, u64::MAX] {
            let mut puzzle = puzzle(side, level, seed);
            assert_eq!(slow_solutions(&puzzle).len(), 1, "{puzzle:?}");
            assert_eq!(plain_level(&puzzle), level, "{puzzle:?}");
            assert!(
                (2..=side * side / 4).contains(&puzzle.blocked().len()),
                "{puzzle:?}"
            );
            assert!(
                !puzzle.queens().is_empty() || (side, level) == (6, Level::Hard),
                "{puzzle:?}"
            );

            let (givens, mut deepest) = (puzzle.queens().clone(), Level::Easy);
            follow_hints(&mut puzzle, &givens, SquareSet::default(), |hint, _, _| {
                deepest = deepest.max(match hint.reason {
                    Reason::OnlySafeSquare(_) => Level::Easy,
                    Reason::SolutionPasses(_) => Level::Hard,
                    _ => Level::Medium,
                });
            });
            assert_eq!((deepest, puzzle.is_solved()), (level, true));
        }
    }
}

/// If this fails, saved games and shared seeds would no longer mean their puzzles.
#[test]
fn a_name_keeps_its_puzzle() {
    assert_eq!(
        puzzle(6, Level::Hard, 1),
        testing::position(6, "#c5 #a2 #c2")
    );
    assert_eq!(
        puzzle(8, Level::Easy, 1),
        testing::position(8, "a7 b4 g3 #d8 #h8 #d1")
    );
    assert_eq!(
        puzzle(10, Level::Medium, 1),
        testing::position(10, "a7 i6 #b5 #d5 #b4 #e4 #b3 #d3 #j3 #d2")
    );
    let mut digest = 0;
    for (side, level) in PUZZLE_SIZES.flat_map(|side| Level::ALL.map(|level| (side, level))) {
        let puzzle = puzzle(side, level, 1850);
        for square in puzzle.queens().iter().chain(puzzle.blocked().iter()) {
            digest =
                Random::new(digest ^ (square.row() * side + square.column()) as u64).next_u64();
        }
    }
    assert_eq!(digest, 0x8CF4_1B1D_3675_276F);
}

#[test]
fn seeds_name_different_puzzles() {
    for level in Level::ALL {
        assert_eq!(
            (0..20)
                .map(|seed| puzzle(9, level, seed))
                .collect::<BTreeSet<_>>()
                .len(),
            20
        );
    }
}

#[test]
fn a_puzzle_out_of_range_or_cancelled_is_refused() {
    let name = |side| PuzzleName {
        size: testing::size(side),
        level: Level::Easy,
        seed: 0,
    };
    let control = Control::default();
    for side in [5, 21] {
        let message = format!("a puzzle's size must be from 6 to 20, not {side}");
        assert_eq!(
            generate(name(side), &control).unwrap_err().to_string(),
            message
        );
    }
    control.cancel();
    assert_eq!(
        generate(name(8), &control),
        Err(PuzzleError::Stopped(Stopped))
    );
}

#[test]
fn levels_are_read_as_they_are_written() {
    for (level, word) in Level::ALL.into_iter().zip(["easy", "medium", "hard"]) {
        assert_eq!((level.to_string(), word.parse()), (word.into(), Ok(level)));
        assert_eq!(serde_json::to_value(level).unwrap(), word);
    }
    assert_eq!(
        "evil".parse::<Level>(),
        Err(PuzzleError::UnknownLevel("evil".into()))
    );
}

#[test]
fn naucks_puzzle_has_two_solutions() {
    assert_eq!(nauck(), testing::position(8, "b4 d5"));
    assert_eq!(slow_solutions(&nauck()).len(), 2);
}
