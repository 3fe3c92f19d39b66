mod finished_work;

use std::{collections::HashSet, fs, time::Duration};

use strum::IntoEnumIterator;

use super::{numbering::NEAR, *};
use crate::{
    board::Symmetry,
    search::count::Part,
    testing::{self, empty, position, slow_solutions},
};

const HALF_TURN: Selection = Selection {
    turn: TurnSymmetry::Half,
    ..Selection::ALL
};
const QUARTER_TURN: Selection = Selection {
    turn: TurnSymmetry::Quarter,
    ..Selection::ALL
};

fn selections() -> impl Iterator<Item = Selection> {
    let pairs =
        TurnSymmetry::iter().flat_map(|turn| Corners::iter().map(move |corners| (turn, corners)));
    pairs.flat_map(|(turn, corners)| {
        [false, true].map(|one_per_family| Selection {
            one_per_family,
            turn,
            corners,
        })
    })
}

/// Those of all a position's solutions that are selected.
fn slow_selection(solutions: &[Solution], selection: Selection) -> Vec<Solution> {
    let turn = match selection.turn {
        TurnSymmetry::Any => Symmetry::Identity,
        TurnSymmetry::Half => Symmetry::HalfTurn,
        TurnSymmetry::Quarter => Symmetry::QuarterTurn,
    };
    let mut families = HashSet::new();
    let mut solutions = solutions.to_vec();
    solutions.retain(|solution| {
        let columns = solution.columns();
        let last = columns.len() - 1;
        let is_at_an_end = |row: usize| [0, last].contains(&columns[row].into());
        let ruled_out = if is_at_an_end(0) || is_at_an_end(last) {
            Corners::Free
        } else {
            Corners::Taken
        };
        selection.corners != ruled_out
            && solution.transformed(turn) == *solution
            && (!selection.one_per_family || families.insert(solution.family()))
    });
    solutions
}

/// Small seeded positions, and some with each kind of symmetry that are roomy enough to be joined.
fn positions() -> Vec<Position> {
    let mut random = Random::new(3);
    let mut positions: Vec<_> = (0..120)
        .map(|_| testing::random_position(&mut random, 9))
        .collect();
    positions.extend((1..=11).map(empty));
    positions.extend(
        ["#c4", "#a1 #j1", "#b2 #b9", "#b3 #i8", "#a1 #a10 #j1 #j10"]
            .map(|blocks| position(10, blocks)),
    );
    positions.extend(["f6", "c6", "f2"].map(|queen| position(11, queen)));
    positions
}

fn cancelled() -> Control {
    let control = Control::default();
    control.cancel();
    control
}

fn listed(catalogue: &Catalogue, after: Option<&Solution>, direction: Direction) -> Vec<Solution> {
    let mut listed = Vec::new();
    let listener = |solution: &Solution| {
        listed.push(solution.clone());
        ControlFlow::Continue(())
    };
    catalogue
        .walk(after, direction, &Control::default(), listener)
        .unwrap();
    listed
}

#[test]
fn totals_numbers_and_walks_agree_with_the_slow_solver_cold_and_prepared() {
    let control = Control::default();
    // The smallest boards on which a quarter turn has a choice.
    let turning = [empty(12), position(12, "e12"), position(13, "#a2 c13")];
    for position in positions().into_iter().chain(turning) {
        let solutions = slow_solutions(&position);
        for selection in selections() {
            let expected = slow_selection(&solutions, selection);
            let held = |solution: &&Solution| selection.holds(solution, &position);
            assert!(solutions.iter().filter(held).eq(&expected));
            match sample(&position, selection, 1, &control).unwrap() {
                Some(solution) => assert!(expected.contains(&solution)),
                None => assert_eq!(expected, []),
            }
            let cold = || Catalogue::new(position.clone(), selection);
            let (prepared, total) = (cold(), expected.len() as u128);
            prepared.prepare(&control).unwrap();
            assert_eq!(
                cold().total(&control),
                Ok(total),
                "{position:?} {selection:?}"
            );
            assert_eq!(
                prepared.total(&control),
                Ok(total),
                "{position:?} {selection:?}"
            );
            assert_eq!(listed(&cold(), None, Direction::Forward), expected);
            assert!(
                listed(&cold(), None, Direction::Backward)
                    .iter()
                    .eq(expected.iter().rev())
            );
            for (index, solution) in expected
                .iter()
                .enumerate()
                .rev()
                .step_by(1 + expected.len() / 5)
            {
                for catalogue in [&cold(), &prepared] {
                    assert_eq!(
                        catalogue.nth(index as u128 + 1, &control),
                        Ok(Some(solution.clone()))
                    );
                    assert_eq!(
                        catalogue.number_of(solution, &control),
                        Ok(Some(index as u128 + 1))
                    );
                }
                assert_eq!(
                    listed(&prepared, Some(solution), Direction::Forward),
                    expected[index + 1..]
                );
            }
            let page: Vec<_> = expected.iter().skip(2).take(4).cloned().collect();
            let numbers = (3..).map(Some).take(page.len()).collect();
            assert_eq!(prepared.numbers_of(&page, &control), Ok(numbers));
            assert_eq!(prepared.page(3, 4, &control), Ok(page));
            for number in [0, total + 1, u128::MAX] {
                assert_eq!(cold().nth(number, &control), Ok(None));
            }
        }
    }
}

#[test]
fn families_and_symmetric_solutions_match_the_published_tables() {
    for row in testing::published_counts().filter(|row| row.side <= 17) {
        let total =
            |selection| Catalogue::new(empty(row.side), selection).total(&Control::default());
        assert_eq!(total(HALF_TURN), Ok(row.half_turn), "{}", row.side);
        if row.side <= 13 {
            assert_eq!(total(Selection::UNIQUE), Ok(row.families), "{}", row.side);
        }
    }
}

#[test]
fn quarter_turn_solutions_match_the_published_table_and_are_numbered_in_order() {
    let control = Control::default();
    for row in testing::published_counts() {
        let catalogue = Catalogue::new(empty(row.side), QUARTER_TURN);
        assert_eq!(catalogue.total(&control), Ok(row.quarter_turn));
        let solutions = listed(&catalogue, None, Direction::Forward);
        assert!(solutions.is_sorted() && solutions.len() as u128 == row.quarter_turn);
        for (number, solution) in (1..).zip(solutions).step_by(97) {
            assert_eq!(catalogue.number_of(&solution, &control), Ok(Some(number)));
            assert_eq!(catalogue.nth(number, &control), Ok(Some(solution)));
        }
    }
}

#[test]
fn the_largest_boards_are_sampled_under_every_selection_that_has_solutions() {
    for position in [position(100, "b7 #c9"), empty(101), empty(126), empty(128)] {
        for selection in selections() {
            let is_impossible = selection.turn != TurnSymmetry::Any
                && selection.corners == Corners::Taken
                || selection.turn == TurnSymmetry::Quarter && position.size().get() == 126;
            let found = sample(&position, selection, 5, &Control::default()).unwrap();
            assert_eq!(found.is_none(), is_impossible, "{selection:?}");
            if let Some(solution) = found {
                assert!(
                    solution.to_position().is_solved() && selection.holds(&solution, &position)
                );
            }
        }
    }
    let picked = |seed| sample(&empty(100), QUARTER_TURN, seed, &Control::default());
    assert!(picked(1) == picked(1) && picked(1) != picked(2));
}

#[test]
fn a_queen_on_d8_has_18_solutions_in_12_families() {
    let total = |selection| Catalogue::new(position(8, "d8"), selection).total(&Control::default());
    assert_eq!(
        [total(Selection::ALL), total(Selection::UNIQUE)],
        [Ok(18), Ok(12)]
    );
}

#[test]
fn families_are_counted_as_the_slow_solver_finds_them_whatever_the_queens_and_blocks() {
    let mut positions: Vec<_> = [9, 10]
        .into_iter()
        .flat_map(|side| {
            testing::size(side)
                .squares()
                .map(move |queen| empty(side).with_queens([queen]))
        })
        .collect();
    // A quarter turn keeps the queens of the first, and a half turn those of the others.
    positions.extend(
        [(12, "e12 l8 h1 a5"), (10, "d10 g1"), (10, "d10 g1 #c3")]
            .map(|(side, squares)| position(side, squares)),
    );
    // These have many images with the same queens, and the first three are roomy enough to be joined.
    positions.extend(
        [
            (12, "#c4 #h9"),
            (12, "#a2 #l11 #e5"),
            (13, "g7 #b3"),
            (8, "#c4 #d8"),
        ]
        .map(|(side, squares)| position(side, squares)),
    );
    for position in positions {
        let families = slow_selection(&slow_solutions(&position), Selection::UNIQUE);
        assert_eq!(
            count_families(&position, Selection::UNIQUE, &Control::default()),
            Ok(families.len() as u128),
            "{position:?}"
        );
    }
}

/// The answers are those of plain backtracking, which takes seconds over them.
#[test]
fn low_numbers_are_reached_on_boards_that_are_full_of_dead_ends() {
    for (number, columns) in [
        (
            500,
            "1 3 5 2 4 9 11 13 15 17 22 26 21 29 27 25 30 28 16 12 7 18 8 6 14 19 10 23 20 24",
        ),
        (
            1,
            "1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22",
        ),
        (
            1,
            "1 3 5 2 4 9 11 13 15 6 8 25 27 33 31 23 28 26 29 32 30 16 18 12 10 17 7 14 21 19 24 22 20",
        ),
    ] {
        let expected = testing::solution(columns);
        let catalogue = Catalogue::new(Position::empty(expected.size()), Selection::ALL);
        assert_eq!(
            catalogue.nth(number, &Control::default()),
            Ok(Some(expected))
        );
    }
}

#[test]
fn numbers_match_the_reference_even_where_a_count_is_out_of_reach() {
    let control = Control::default();
    for (number, solution) in
        testing::numbered_solutions().filter(|&(number, _)| number < 1_000_000)
    {
        let cold = || Catalogue::new(Position::empty(solution.size()), Selection::ALL);
        assert_eq!(cold().nth(number, &control), Ok(Some(solution.clone())));
        assert_eq!(cold().number_of(&solution, &control), Ok(Some(number)));
    }
}

#[test]
fn a_number_reached_by_sampling_is_the_one_that_a_walk_reaches() {
    for selection in [Selection::ALL, Selection::UNIQUE] {
        let (catalogue, control) = (Catalogue::new(empty(16), selection), Control::default());
        let (number, mut seen, mut last) = (NEAR + 5000, 0, None);
        let listener = |solution: &Solution| {
            (seen, last) = (seen + 1, Some(solution.clone()));
            if seen < number {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        catalogue
            .walk(None, Direction::Forward, &control, listener)
            .unwrap();
        assert_eq!(catalogue.nth(number, &control), Ok(last));
    }
}

#[test]
fn what_is_not_selected_has_no_number() {
    let number = |position, selection, list| {
        Catalogue::new(position, selection).number_of(&testing::solution(list), &Control::default())
    };
    assert_eq!(number(empty(4), Selection::UNIQUE, "3 1 4 2"), Ok(None));
    assert_eq!(number(empty(5), HALF_TURN, "1 3 5 2 4"), Ok(None));
    assert_eq!(
        number(position(4, "#b4"), Selection::ALL, "2 4 1 3"),
        Ok(None)
    );
    assert_eq!(number(empty(8), Selection::ALL, "2 4 1 3"), Ok(None));
}

#[test]
fn jobs_that_prepare_at_once_or_are_cut_short_enter_each_solution_once() {
    let catalogue = Catalogue::new(empty(13), Selection::ALL);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                let allowed = |doublings: u32| {
                    Control::default().within(Duration::from_micros(100 << doublings))
                };
                (0..).find(|&doublings| catalogue.prepare(&allowed(doublings)).is_ok())
            });
        }
    });
    assert_eq!(catalogue.total(&cancelled()), Ok(73_712));
}

#[test]
fn remembered_subtotals_are_bounded_and_keep_the_costliest() {
    let mut subtotals = Subtotals::default();
    subtotals.remember(&[1], 7);
    for path in 0..100_000u32 {
        subtotals.remember(&path.to_le_bytes(), 1);
    }
    assert_eq!(
        [subtotals.below(&[1]), subtotals.below(&[0; 4])],
        [Some(7), None]
    );
}

#[test]
fn estimates_follow_the_selection() {
    let row = testing::published_counts()
        .find(|row| row.side == 20)
        .unwrap();
    for (selection, total) in [Selection::ALL, Selection::UNIQUE, HALF_TURN]
        .into_iter()
        .zip([row.solutions, row.families, row.half_turn])
    {
        let estimate = Catalogue::new(empty(20), selection)
            .estimate(&Control::default())
            .unwrap();
        assert!(
            (0.7..1.4).contains(&(estimate.solutions / total as f64)),
            "{selection:?}: {estimate:?}"
        );
    }
}

#[test]
fn a_heat_map_counts_the_solutions_through_each_square() {
    for position in positions() {
        let solutions = slow_solutions(&position);
        for selection in selections() {
            let selected = slow_selection(&solutions, selection);
            let catalogue = Catalogue::new(position.clone(), selection);
            let map = catalogue.heat_map(&Control::default()).unwrap();
            for square in position.size().squares() {
                let through = selected.iter().filter(|one| one.contains(square));
                assert_eq!(
                    map.get(square).exact(),
                    Some(through.count() as u128),
                    "{selection:?}"
                );
            }
        }
    }
}

#[test]
fn the_heat_map_of_the_chessboard_matches_the_reference() {
    let map = heat_map(&empty(8), &Control::default()).unwrap();
    let expected = include_str!("../../tests/data/by-square-8.txt")
        .split_whitespace()
        .map(|count| count.parse());
    assert!(
        testing::size(8)
            .squares()
            .map(|square| Ok(map.get(square).exact().unwrap()))
            .eq(expected)
    );
}

#[test]
fn a_prepared_walk_skips_only_what_holds_no_family() {
    let position = position(13, "#c4");
    let (cold, prepared) = (
        Catalogue::new(position.clone(), Selection::UNIQUE),
        Catalogue::new(position, Selection::UNIQUE),
    );
    let total = prepared.total(&Control::default()).unwrap();
    let families = listed(&prepared, None, Direction::Backward);
    assert_eq!(families.len() as u128, total);
    assert_eq!(families, listed(&cold, None, Direction::Backward));
}

#[test]
fn the_way_to_a_number_is_long_if_it_is_high_and_unknown_if_the_board_is_huge() {
    let seconds = |side, number| {
        Catalogue::new(empty(side), Selection::ALL)
            .seconds_to_reach(number, &Control::default())
            .unwrap()
    };
    // The first solution of this size is met at once, however busy the machine.
    assert!(1000.0 * seconds(25, 1000).unwrap() < seconds(25, 1 << 50).unwrap());
    assert_eq!(seconds(128, 1), None);
}
