use std::{thread, time::Duration};

use super::{case::SymmetricCase, plan::CountMethod, *};
use crate::{
    board::{Size, Solution, Square, Symmetry},
    random::Random,
    testing::{self, empty, position, slow_solutions},
};

/// A level that the processor lacks falls to the best that it has.
const LEVELS: [SimdLevel; 3] = [SimdLevel::Portable, SimdLevel::Avx2, SimdLevel::Avx512];

fn total(position: &Position, count: Count) -> u128 {
    Node::root(position).map_or(0, |root| {
        count.run(&root, Total, &Control::default()).unwrap().total
    })
}

#[derive(Clone, Default)]
struct Collect(Vec<Solution>);

impl Tally for Collect {
    const SIGHT: TallyDetail = TallyDetail::Queens;

    fn add(&mut self, columns: &[u8], images: Symmetries) -> u64 {
        self.0.extend(
            images
                .iter()
                .map(|flip| Solution::from_columns(columns).transformed(flip)),
        );
        images.count()
    }
}

/// Counts only the boards that really are solutions.
#[derive(Clone)]
struct OnlySolutions;

impl Tally for OnlySolutions {
    const SIGHT: TallyDetail = TallyDetail::Queens;

    fn add(&mut self, columns: &[u8], images: Symmetries) -> u64 {
        let mut taken = [0u64; 3];
        for (row, &column) in columns.iter().enumerate() {
            taken[0] |= 1 << column;
            taken[1] |= 1 << (usize::from(column) + row);
            taken[2] |= 1 << (usize::from(column) + columns.len() - row);
        }
        let is_solution = taken
            .iter()
            .all(|lines| lines.count_ones() as usize == columns.len());
        u64::from(is_solution) * images.count()
    }
}

fn collected(position: &Position, count: Count) -> Vec<Solution> {
    let Some(root) = Node::root(position) else {
        return Vec::new();
    };
    let tallies = count
        .run(&root, Collect::default(), &Control::default())
        .unwrap()
        .tallies;
    let mut solutions: Vec<_> = tallies.into_iter().flat_map(|tally| tally.0).collect();
    solutions.sort();
    solutions
}

/// A position with a few blocks that the symmetry keeps, and without one, perhaps a queen.
fn roomy_position(random: &mut Random, symmetry: Symmetry) -> Position {
    let mut position = empty(10 + random.below(2));
    let size = position.size();
    for _ in 0..random.below(6) {
        let square = testing::random_square(random, size);
        position.block(square);
        position.block(symmetry.apply(square, size));
    }
    if symmetry == Symmetry::Identity && size.get() > 10 {
        position.place(testing::random_square(random, size));
    }
    position
}

fn is_backtracked(position: &Position) -> bool {
    Node::root(position).is_none_or(|root| {
        matches!(
            SymmetricCase::new(root).method(join::MAX_ROWS),
            CountMethod::Backtrack
        )
    })
}

/// A solution of any size that is 1 or 5 past a multiple of six: a knight's move from row to row.
fn staircase(size: Size) -> impl Iterator<Item = Square> {
    (0..size.get()).map(move |row| Square::new(row, 2 * row % size.get()))
}

#[test]
fn every_level_matches_the_published_totals() {
    for row in testing::published_counts().filter(|row| row.side <= 14) {
        for simd in LEVELS {
            assert_eq!(
                total(
                    &empty(row.side),
                    Count {
                        simd,
                        ..Count::default()
                    }
                ),
                row.solutions,
                "{simd:?}"
            );
        }
    }
    assert_eq!(count(&empty(16), &Control::default()), Ok(14_772_512));
}

#[test]
fn every_level_finds_what_the_slow_solver_finds() {
    let mut random = Random::new(1);
    let mut positions: Vec<_> = (0..200)
        .map(|_| testing::random_position(&mut random, 10))
        .collect();
    positions.extend(
        Symmetry::ALL
            .repeat(4)
            .into_iter()
            .map(|symmetry| roomy_position(&mut random, symmetry)),
    );
    // Those that the transposition keeps, with blocks and without.
    positions.extend([empty(11), empty(12), position(13, "g7")]);
    positions.extend([(12, "b4"), (11, "c6"), (11, "f6")].map(|(side, name)| {
        let mut position = empty(side);
        let block = Square::from_name(name, position.size()).unwrap();
        for symmetry in Symmetry::ALL {
            position.block(symmetry.apply(block, position.size()));
        }
        position
    }));
    assert!(
        positions
            .iter()
            .filter(|position| !is_backtracked(position))
            .count()
            > 20
    );
    for position in positions {
        let expected = slow_solutions(&position);
        for simd in LEVELS {
            let count = Count {
                simd,
                ..Count::default()
            };
            assert_eq!(
                total(&position, count.clone()),
                expected.len() as u128,
                "{simd:?} {position:?}"
            );
            assert_eq!(
                collected(&position, count),
                expected,
                "{simd:?} {position:?}"
            );
        }
    }
}

#[test]
fn large_boards_with_many_queens_match_the_slow_solver() {
    let mut random = Random::new(2);
    for side in [25, 35, 65, 127] {
        let mut queens: Vec<_> = staircase(testing::size(side)).collect();
        random.shuffle(&mut queens);
        let position = empty(side).with_queens(queens.split_off(13));
        assert_eq!(
            collected(&position, Count::default()),
            slow_solutions(&position)
        );
    }
}

#[test]
fn nauck_has_two_completions_and_a_clash_has_none() {
    assert_eq!(count(&position(8, "b4 d5"), &Control::default()), Ok(2));
    assert_eq!(
        count(&position(128, "a1 dx128"), &Control::default()),
        Ok(0)
    );
}

#[test]
fn a_contradiction_on_a_large_board_is_found_at_once() {
    let mut position = empty(60);
    for square in position
        .size()
        .squares()
        .filter(|square| square.row() < 3 && square.column() > 2)
    {
        position.block(square);
    }
    assert_eq!(count(&position, &Control::default()), Ok(0));
}

#[test]
fn a_board_too_large_to_join_is_divided_first_whatever_its_symmetry() {
    let count = |joined_rows| Count {
        joined_rows,
        ..Count::default()
    };
    assert_eq!(total(&empty(15), count(12)), 2_279_184);
    assert_eq!(total(&empty(14), count(12)), 365_596);
    for blocks in ["", "#c4", "#a1 #l1", "#b2 #b11", "#b3 #k10"] {
        let position = position(12, blocks);
        assert_eq!(
            collected(&position, count(10)),
            slow_solutions(&position),
            "{blocks}"
        );
    }
    assert_eq!(
        Part::all(5)
            .map(|part| total(&empty(14), Count { part, ..count(12) }))
            .sum::<u128>(),
        365_596
    );
}

#[test]
fn a_join_among_placed_queens_matches_the_slow_solver() {
    let position = position(17, "a1 b3 c15 q2");
    assert!(!is_backtracked(&position));
    assert_eq!(
        collected(&position, Count::default()),
        slow_solutions(&position)
    );
}

#[test]
fn parts_add_up_on_any_mix_of_levels_and_threads() {
    let pools = [1, 3].map(|threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
    });
    for position in [
        empty(1),
        empty(6),
        empty(11),
        empty(12),
        position(11, "#c3"),
        position(15, "a2 c8 h10 k14"),
    ] {
        let expected = slow_solutions(&position).len() as u128;
        for parts in [2, 7, 50] {
            let count = |(index, part): (usize, Part)| {
                pools[index % 2].install(|| {
                    total(
                        &position,
                        Count {
                            part,
                            simd: LEVELS[index % 3],
                            ..Count::default()
                        },
                    )
                })
            };
            assert_eq!(
                Part::all(parts).enumerate().map(count).sum::<u128>(),
                expected,
                "{position:?} in {parts}"
            );
        }
    }
}

#[test]
fn parts_are_of_about_one_size() {
    for position in [empty(14), position(19, "a2 c8 h10 k14 p3")] {
        let parts: Vec<_> = Part::all(4)
            .map(|part| {
                total(
                    &position,
                    Count {
                        part,
                        ..Count::default()
                    },
                )
            })
            .collect();
        let mean = parts.iter().sum::<u128>() / 4;
        assert!(
            parts.iter().all(|part| part.abs_diff(mean) < mean / 5),
            "{parts:?}"
        );
    }
}

#[test]
fn a_count_that_is_stopped_again_and_again_finds_each_solution_once() {
    for (position, joined_rows, parts) in [
        (empty(12), join::MAX_ROWS, 1),
        (empty(13), 10, 2),
        (position(19, "a2 c8 h10 k14 p3"), join::MAX_ROWS, 1),
        (position(19, "a2 c8 h10 k14 p3"), join::MAX_ROWS, 3),
    ] {
        let (root, mut found, mut stints) = (Node::root(&position).unwrap(), Vec::new(), 0);
        for part in Part::all(parts) {
            let (mut progress, mut stint) = (Progress::default(), Duration::ZERO);
            while !progress.is_finished() {
                let count = Count {
                    part,
                    joined_rows,
                    stint,
                    ..Count::default()
                };
                let stored = serde_json::to_string(&progress).unwrap();
                progress = serde_json::from_str(&stored).unwrap();
                let counted = count.resume(
                    &root,
                    Collect::default(),
                    &mut progress,
                    &Control::default(),
                );
                let before = found.len();
                found.extend(counted.tallies.into_iter().flat_map(|tally| tally.0));
                assert_eq!(counted.total, (found.len() - before) as u128);
                stint += Duration::from_micros(100);
                stints += 1;
            }
        }
        found.sort();
        assert_eq!(found, collected(&position, Count::default()));
        assert!(stints > parts, "{position:?} was never stopped");
    }
}

#[test]
fn a_bookmark_that_is_cut_short_or_endlessly_deep_is_refused() {
    for text in ["", "(#", "#)", "##", "(x)", &"(".repeat(100_000)] {
        assert!(bookmark::FinishedWork::try_from(text.to_owned()).is_err());
    }
}

/// These are no known answers, but a record of how the work is divided. If they change, stored
/// bookmarks no longer fit, and `DIVISION` must be raised.
#[test]
fn the_division_of_the_work_is_the_one_that_its_number_names() {
    let part = Part::new(2, 7).unwrap();
    let totals = [
        (empty(12), join::MAX_ROWS),
        (empty(13), join::MAX_ROWS),
        (empty(14), 12),
        (position(19, "a2 c8 h10 k14 p3"), join::MAX_ROWS),
    ]
    .map(|(position, joined_rows)| {
        total(
            &position,
            Count {
                part,
                joined_rows,
                ..Count::default()
            },
        )
    });
    assert_eq!((DIVISION, totals), (1, [2004, 11260, 52330, 488]));
}

/// These boards have lists long enough to cut, and 18 and 20 have more diagonals than a word has
/// bits. The totals are from an earlier join, which held each placement in one 64-bit word.
#[test]
fn every_level_finds_the_solutions_of_a_part_of_a_large_board() {
    for (side, parts, expected) in [
        (18, 300, 1_532_096),
        (19, 900, 5_508_084),
        (20, 4000, 6_553_686),
    ] {
        let root = Node::root(&empty(side)).unwrap();
        for simd in LEVELS {
            let count = Count {
                part: Part::new(2, parts).unwrap(),
                simd,
                ..Count::default()
            };
            let checked = count.run(&root, OnlySolutions, &Control::default());
            assert_eq!(checked.unwrap().total, expected, "{side} {simd:?}");
            assert_eq!(total(&empty(side), count), expected, "{side} {simd:?}");
        }
    }
}

#[test]
fn one_symmetry_after_another_is_what_they_do_to_a_square() {
    let size = testing::size(5);
    let (square, flipped) = (
        Square::new(0, 1),
        Symmetries::keeping(&Node::root(&position(5, "#a1 #e1")).unwrap()),
    );
    let images: Vec<_> = flipped
        .and_transposed()
        .iter()
        .map(|image| image.apply(square, size))
        .collect();
    assert_eq!(
        images,
        [(0, 1), (0, 3), (1, 0), (3, 0)].map(|(row, column)| Square::new(row, column))
    );
}

#[test]
fn a_limit_ends_a_count_that_would_take_years() {
    for limit in [1, 5000] {
        assert_eq!(
            total(
                &empty(30),
                Count {
                    limit,
                    ..Count::default()
                }
            ),
            limit
        );
    }
    assert_eq!(
        total(
            &empty(8),
            Count {
                limit: 93,
                ..Count::default()
            }
        ),
        92
    );
}

#[test]
fn an_endless_count_reports_progress_and_can_be_cancelled() {
    for side in [19, 40, 128] {
        let control = Control::default();
        thread::scope(|scope| {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(2)
                .build()
                .unwrap();
            let control = &control;
            let counting = scope.spawn(move || pool.install(|| count(&empty(side), control)));
            while control.fraction() == 0.0 {
                thread::sleep(Duration::from_millis(1));
            }
            control.cancel();
            assert_eq!(counting.join().unwrap(), Err(Stopped));
        });
        assert!(control.fraction() < 0.5);
    }
}

#[test]
fn a_part_or_a_level_is_read_or_refused_with_its_cause() {
    assert_eq!("3/16".parse(), Part::new(3, 16));
    let refusal = |text: &str| text.parse::<Part>().unwrap_err().to_string();
    assert!(refusal("0/4").contains("from 1 to 4") && refusal("5/4").contains("no part 5"));
    assert!(refusal("1/0").contains("0 parts"));
    for text in ["", "3", "a/b", "-1/4", "1/2/3", "1.5/4"] {
        assert!(refusal(text).contains("I/K"), "{text}");
    }
    assert_eq!("avx2".parse(), Ok(SimdLevel::Avx2));
    assert!(
        "sse"
            .parse::<SimdLevel>()
            .unwrap_err()
            .to_string()
            .contains("avx512, avx2 or portable")
    );
}
