use std::{collections::BTreeSet, time::Duration};

use super::*;
use crate::{
    board::{Square, SquareSet},
    testing,
};

fn assert_solves(solution: &Solution, position: &Position) {
    assert!(
        solution.solves(position) && solution.to_position().is_solved(),
        "{solution:?} for {position:?}"
    );
}

fn all(position: &Position) -> Vec<Solution> {
    let mut solutions = up_to(position, usize::MAX, &Control::default()).unwrap();
    solutions.sort();
    solutions
}

#[test]
fn it_finds_what_the_slow_solver_finds() {
    let (mut random, control) = (Random::new(5), Control::default());
    for seed in 0..600 {
        let position = testing::random_position(&mut random, 9);
        let expected = testing::slow_solutions(&position);
        assert_eq!(all(&position), expected, "{position:?}");
        assert_eq!(
            up_to(&position, 3, &control).unwrap().len(),
            expected.len().min(3)
        );
        for found in [
            first(&position, &control),
            sample(&position, seed, &control),
        ] {
            assert!(
                found
                    .unwrap()
                    .map_or(expected.is_empty(), |solution| expected.contains(&solution))
            );
        }
    }
}

#[test]
fn it_finds_the_published_number_of_solutions() {
    for counts in testing::published_counts().filter(|counts| (1..=11).contains(&counts.side)) {
        assert_eq!(
            all(&testing::empty(counts.side)).len() as u128,
            counts.solutions
        );
    }
}

#[test]
fn it_solves_every_size_from_four() {
    for position in (4..=128).map(testing::empty) {
        assert_solves(
            &first(&position, &Control::default()).unwrap().unwrap(),
            &position,
        );
    }
}

#[test]
fn it_finds_as_many_as_are_asked_for_on_the_largest_board() {
    let position = testing::position(128, "a1 dx127 #b3");
    for limit in [0, 1000] {
        let solutions = BTreeSet::from_iter(up_to(&position, limit, &Control::default()).unwrap());
        assert_eq!(solutions.len(), limit);
        solutions
            .iter()
            .for_each(|solution| assert_solves(solution, &position));
    }
}

#[test]
fn a_seed_picks_one_solution_and_another_seed_a_different_one() {
    let pick = |seed| {
        sample(&testing::empty(40), seed, &Control::default())
            .unwrap()
            .unwrap()
    };
    assert_eq!(pick(0), pick(0));
    for seed in 0..20 {
        let (one, next) = (pick(seed), pick(seed + 1));
        assert!(one.squares().filter(|&queen| next.contains(queen)).count() < 10);
    }
}

#[test]
fn an_endless_search_can_be_stopped() {
    let control = Control::default().within(Duration::from_millis(20));
    assert_eq!(
        up_to(&testing::empty(60), usize::MAX, &control),
        Err(Stopped)
    );
}

/// Blocks the diagonals that `is_blocked` picks, by a number from 0 to 4n − 3.
fn without_diagonals(side: usize, is_blocked: impl Fn(usize) -> bool) -> Position {
    let mut position = testing::empty(side);
    let squares = position
        .size()
        .squares()
        .filter(|&square| diagonals(square, side).into_iter().any(&is_blocked));
    squares.for_each(|square| position.block(square));
    position
}

fn diagonals(square: Square, side: usize) -> [usize; 2] {
    [
        square.row() + square.column(),
        3 * side - 2 + square.row() - square.column(),
    ]
}

/// These boards are large enough for cells to be weighed.
#[test]
fn weighing_loses_no_solution() {
    let (mut random, mut solvable) = (Random::new(6), 0);
    for round in 0..60 {
        let side = 12 + random.below(2);
        let blocked: Vec<_> = (0..[13, 6, 0][round % 3])
            .map(|_| random.below(4 * side - 2))
            .collect();
        let mut position = without_diagonals(side, |diagonal| blocked.contains(&diagonal));
        for _ in 0..[0, 50, 110][round % 3] {
            position.block(testing::random_square(&mut random, position.size()));
        }
        let expected = testing::slow_solutions(&position);
        assert_eq!(all(&position), expected, "{position:?}");
        solvable += usize::from(!expected.is_empty());
    }
    assert!(
        (15..55).contains(&solvable),
        "both verdicts are met: {solvable}"
    );
}

#[test]
fn a_solution_is_found_when_no_diagonal_is_to_spare() {
    for (seed, side) in (0..).zip(11..=18) {
        let hidden = sample(&testing::empty(side), seed, &Control::default())
            .unwrap()
            .unwrap();
        let used: Vec<_> = hidden
            .squares()
            .flat_map(|queen| diagonals(queen, side))
            .collect();
        assert!(
            all(&without_diagonals(side, |diagonal| !used.contains(&diagonal))).contains(&hidden)
        );
    }
}

#[test]
fn a_solution_is_found_among_the_few_free_squares_of_a_large_board() {
    let mut random = Random::new(7);
    for side in [30, 64, 97, 128] {
        let hidden = sample(&testing::empty(side), 1, &Control::default())
            .unwrap()
            .unwrap();
        let blocks = hidden
            .size()
            .squares()
            .filter(|&square| !hidden.contains(square) && random.below(side) >= 3);
        let position =
            Position::new(hidden.size(), SquareSet::default(), blocks.collect()).unwrap();
        assert!(all(&position).contains(&hidden));
    }
}

/// Trying queens would never end on any of these.
#[test]
fn it_sees_what_counting_and_summing_prove() {
    for side in [40, 128] {
        let rising = 0..2 * side - 1;
        // Fewer diagonals than queens are left.
        let too_few = without_diagonals(side, |diagonal| {
            rising.contains(&diagonal) && diagonal % 2 == 0
        });
        // The queens' rising diagonals add up to n(n − 1), and the n lowest that are left to more.
        let too_high = without_diagonals(side, |diagonal| diagonal < side / 2 + 2);
        // Ten rows share nine columns.
        let squares = testing::size(side)
            .squares()
            .filter(|square| square.row() < 10 && square.column() % 4 != 0);
        let mut crowded =
            Position::new(testing::size(side), SquareSet::default(), squares.collect()).unwrap();
        (0..10)
            .for_each(|row| (36..side).for_each(|column| crowded.block(Square::new(row, column))));
        for position in [too_few, too_high, crowded] {
            assert_eq!(first(&position, &Control::default()), Ok(None));
        }
    }
}
