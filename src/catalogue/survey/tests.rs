use std::collections::BTreeMap;

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::*;
use crate::{
    board::Segment,
    catalogue::{Corners, TurnSymmetry, nearest},
    random::Random,
    testing::{empty, position, published_counts, random_position, random_square, slow_solutions},
};

fn counted<T: Survey>(subtree: &Subtree) -> T {
    T::count(subtree, &Control::default()).unwrap()
}

fn estimator_after<T: Survey>(subtree: &Subtree, runs: usize) -> Estimator {
    let mut estimator = T::estimator(subtree.clone());
    estimator.refine(runs, &Control::default()).unwrap();
    estimator
}

fn whole(position: Position) -> Subtree {
    Filter::from(position).into()
}

#[track_caller]
fn assert_heat(heat: &HeatMap, solutions: &[&Solution]) {
    for square in heat.size().squares() {
        let through = solutions.iter().filter(|it| it.contains(square)).count();
        assert_eq!(heat.get(square), Quantity::Exact(through as u128));
    }
}

#[track_caller]
fn assert_segments(segments: &[Segment], solutions: &[&Solution], rows: &[usize]) {
    if segments.is_empty() {
        return;
    }
    let groups = solutions
        .iter()
        .copied()
        .into_group_map_by(|it| it.columns()[rows[0]]);
    assert_eq!(segments.len(), groups.len());
    for (segment, (column, group)) in segments.iter().zip(BTreeMap::from_iter(groups)) {
        assert_eq!(
            (segment.column, segment.share),
            (column, group.len() as f32 / solutions.len() as f32)
        );
        assert_segments(&segment.segments, &group, &rows[1..]);
    }
}

/// Checks the map against the solutions that it should have, and then one branch's own map.
fn check_map(subtree: &Subtree, solutions: &[&Solution], random: &mut Random) {
    let map: SolutionMap = counted(subtree);
    assert_eq!(
        map.solutions,
        Quantity::Exact(solutions.len() as u128),
        "{subtree:?}"
    );
    assert_heat(map.heat.as_ref().unwrap(), solutions);
    assert_heat(&counted(subtree), solutions);
    let followed = random.below(map.branches.len().max(1));
    for (index, branch) in map.branches.iter().enumerate() {
        let below = Vec::from_iter(
            solutions
                .iter()
                .copied()
                .filter(|it| it.contains(branch.square)),
        );
        assert_eq!(branch.solutions, Quantity::Exact(below.len() as u128));
        assert_eq!(
            branch
                .heat
                .as_ref()
                .and_then(|heat| heat.only_solution())
                .as_ref(),
            below.iter().copied().exactly_one().ok()
        );
        assert_segments(&branch.segments, &below, &map.open_rows()[1..]);
        if let Some(heat) = &branch.heat {
            assert_heat(heat, &below);
        }
        if index == followed {
            let inner = Subtree {
                filter: subtree.filter.clone(),
                path: map.path_to(branch),
            };
            check_map(&inner, &below, random);
        }
    }
}

#[test]
fn exact_maps_agree_with_the_slow_solver_under_every_filter() {
    let mut random = Random::new(26);
    let mut positions = vec![
        empty(1),
        empty(3),
        empty(5),
        empty(8),
        empty(9),
        position(9, "e5"),
        position(8, "a1 b2"),
        position(8, "#a1 #h1"),
    ];
    positions.extend((0..25).map(|_| random_position(&mut random, 9)));
    for position in positions {
        let all = slow_solutions(&position);
        for (one_per_family, turn, corners, pattern) in itertools::iproduct!(
            [false, true],
            TurnSymmetry::iter(),
            Corners::iter(),
            Pattern::iter()
        ) {
            let filter = Filter {
                position: position.clone(),
                selection: Selection {
                    one_per_family,
                    turn,
                    corners,
                },
                pattern,
            };
            let expected = Vec::from_iter(all.iter().filter(|it| filter.holds(it)));
            check_map(&filter.into(), &expected, &mut random);
        }
    }
}

#[test]
fn a_map_that_is_counted_by_joining_halves_agrees_with_the_slow_solver() {
    for position in [empty(11), position(12, "#a1 #l1 #a12 #l12")] {
        let all = slow_solutions(&position);
        check_map(&whole(position), &Vec::from_iter(&all), &mut Random::new(1));
    }
}

#[test]
fn the_margin_of_a_total_covers_the_published_count() {
    let mut misses = 0;
    for row in published_counts().filter(|row| row.side >= 12) {
        let mut estimator = Estimator::of_total(whole(empty(row.side)));
        estimator.refine(16, &Control::default()).unwrap();
        let total = estimator.total();
        let error = (row.solutions as f64 / total.value() - 1.0).abs();
        assert!(
            total.margin() < 0.1 && error < 2.0 * total.margin(),
            "{}: {total:?}",
            row.side
        );
        misses += usize::from(error > total.margin());
    }
    assert!(misses <= 2, "{misses}");
}

/// A board with fourteen rows to fill, a few queens and up to thirty blocked squares.
fn crowded(random: &mut Random) -> Position {
    let mut position = empty(14 + random.below(5));
    while position.queens().len() + 14 < position.size().get() {
        let square = random_square(random, position.size());
        if position
            .queens()
            .iter()
            .all(|queen| !crate::testing::in_line(queen, square))
        {
            position.place(square);
        }
    }
    for _ in 0..random.below(30) {
        let square = random_square(random, position.size());
        if !position.queens().contains(square) {
            position.block(square);
        }
    }
    position
}

/// The mean error of a square in fourteen open rows, and what the estimate says that it is.
fn error_and_stated(truth: &HeatMap, guess: &HeatMap) -> (f64, f64) {
    let squares = truth.size().squares();
    assert!(
        squares
            .clone()
            .all(|it| guess.share(it) > 0.0 || truth.share(it) == 0.0)
    );
    let errors = squares.map(|it| f64::from(truth.share(it) - guess.share(it)).abs());
    (errors.sum::<f64>() / 14.0, guess.mean_error().unwrap())
}

#[test]
fn margins_cover_exact_counts_on_positions_with_queens_and_blocks() {
    let mut random = Random::new(7);
    let (mut covered, mut tried) = (0, 0);
    for round in 0..16 {
        let mut subtree = whole(crowded(&mut random));
        subtree.filter.selection.one_per_family = round % 8 == 7;
        let exact: SolutionMap = counted(&subtree);
        let estimate = estimator_after::<SolutionMap>(&subtree, 8).solution_map();
        let pairs = exact
            .branches
            .iter()
            .zip(&estimate.branches)
            .map(|(one, other)| (one.solutions, other.solutions));
        for (truth, guess) in pairs.chain([(exact.solutions, estimate.solutions)]) {
            match guess {
                Quantity::Exact(count) => assert_eq!((count, truth), (0, Quantity::NONE)),
                Quantity::Estimated { value, margin } => {
                    tried += 1;
                    covered += usize::from(
                        margin >= 1.0 || (truth.value() - value).abs() <= margin * value + 0.5,
                    );
                }
            }
        }

        let cards = exact
            .branches
            .iter()
            .zip(&estimate.branches)
            .filter_map(|(one, other)| {
                Some(error_and_stated(one.heat.as_ref()?, other.heat.as_ref()?))
            });
        let (error, stated) =
            cards.fold((0.0, 0.0), |sums, card| (sums.0 + card.0, sums.1 + card.1));
        assert!(
            error < 1.3 * stated + 1e-3,
            "cards: {error} against {stated}"
        );
        let (error, stated) = error_and_stated(&exact.heat.unwrap(), &estimate.heat.unwrap());
        assert!(
            error < 1.5 * stated + 1e-4 && stated < 0.1,
            "{error} against {stated}: {subtree:?}"
        );
    }
    assert!(covered as f64 >= 0.9 * tried as f64, "{covered} of {tried}");
}

#[test]
fn an_estimate_is_the_same_on_any_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap()
            .install(|| estimator_after::<HeatMap>(&whole(position(20, "c3")), 4).heat_map())
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn the_largest_board_has_a_card_for_every_column_and_calls_none_empty() {
    let map =
        estimator_after::<SolutionMap>(&whole(empty(128)), Estimator::FIRST_RUNS).solution_map();
    // Simkin: the total is (c n)^n, where c falls towards 0.143.
    assert!((0.143..0.155).contains(&(map.solutions.value().powf(1.0 / 128.0) / 128.0)));
    assert_eq!(map.branches.len(), 128);
    assert!(map.has_cards() && map.branches.iter().all(|it| it.solutions.value() > 1e150));
}

#[test]
fn patterns_have_their_published_counts() {
    let count = |pattern: Pattern, side| {
        pattern
            .solutions(&empty(side), &Control::default())
            .unwrap()
            .len()
    };
    // OEIS A051906.
    assert_eq!(
        [1, 5, 6, 7, 9, 11, 13].map(|side| count(Pattern::Toroidal, side)),
        [1, 10, 0, 28, 0, 88, 4524]
    );
    for side in 1..=11 {
        let in_line = |[a, b, c]: [Square; 3]| {
            let step = |to: Square| {
                (
                    to.row() as i32 - a.row() as i32,
                    to.column() as i32 - a.column() as i32,
                )
            };
            step(b).0 * step(c).1 == step(b).1 * step(c).0
        };
        let mut expected = slow_solutions(&empty(side));
        expected.retain(|it| !it.squares().array_combinations().any(in_line));
        assert_eq!(count(Pattern::NoThreeInLine, side), expected.len());
        assert!(expected.iter().all(|it| Pattern::NoThreeInLine.holds(it)));
    }
}

#[test]
fn the_nearest_solutions_are_those_that_a_search_of_all_finds() {
    for position in [
        empty(1),
        empty(4),
        empty(6),
        empty(8),
        position(9, "c3 #a1 #e5"),
    ] {
        let all = slow_solutions(&position);
        for solution in &all {
            let distance =
                |other: &&Solution| other.squares().filter(|&it| !solution.contains(it)).count();
            let expected = all
                .iter()
                .filter(|other| *other != solution)
                .min_set_by_key(distance);
            let found = nearest(solution, &position, &Control::default()).unwrap();
            assert_eq!(
                found.as_ref().map(|it| it.moved),
                expected.first().map(distance)
            );
            assert_eq!(
                Vec::from_iter(found.iter().flat_map(|it| &it.solutions)),
                expected
            );
        }
    }
}
