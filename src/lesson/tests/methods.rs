//! What the methods do, against references and the slow solver.

use super::*;
use crate::{
    board::{Solution, Square},
    random::Random,
    testing::{empty, in_line, random_position, slow_solutions},
};

fn solutions(lesson: Lesson) -> Vec<Solution> {
    let mut found = lines(lesson, |run| {
        (run.step() == Step::Solution).then(|| Solution::of(&run.position()).unwrap())
    });
    found.sort();
    found
}

#[test]
fn traces_equal_the_reference() {
    macro_rules! trace {
        ($name:literal) => {
            include_str!(concat!("../../../tests/data/trace-", $name, ".txt"))
        };
    }
    for (method, side, reference) in [
        (Method::Backtrack, 4, trace!("4-backtrack")),
        (Method::Checknode, 4, trace!("4-checknode")),
        (Method::Expand, 4, trace!("4-expand")),
        (Method::While, 4, trace!("4-while")),
        // A stored lesson is a seed and a step's number, so these two may not change either.
        (Method::FewestFirst, 6, trace!("6-fewest-first")),
        (Method::MinConflicts, 6, trace!("6-min-conflicts")),
    ] {
        let numbered = |run: &Run| run.trace_line().filter(|_| run.step().is_numbered());
        assert_eq!(
            lines(Lesson::new(method, size(side)), numbered),
            reference.lines().collect::<Vec<_>>()
        );
    }
}

#[test]
fn skimming_arrives_where_going_line_by_line_does() {
    for method in methods() {
        let lesson = Lesson::new(method, size(4));
        let mut forwarded = Run::new(lesson.clone());
        lines(lesson, |run| {
            run.step().is_numbered().then(|| {
                forwarded.advance();
                assert_eq!(forwarded, *run);
            })
        });
        assert_eq!(forwarded.advance(), None);
    }
}

#[test]
fn calls_returns_and_dead_ends_are_the_published_ones() {
    for (side, calls, dead_ends) in [(4, 17, 4), (8, 2057, 644)] {
        let count = |method, word: &str| {
            let is_wanted = |run: &Run| run.trace_line().filter(|line| line.starts_with(word));
            lines(Lesson::new(method, size(side)), is_wanted).len()
        };
        assert_eq!(count(Method::Backtrack, "call "), calls);
        assert_eq!(count(Method::Backtrack, "return "), calls);
        use Method::{Backtrack, Checknode, Expand, While};
        for method in [Backtrack, Checknode, Expand, While] {
            assert_eq!(count(method, "dead-end "), dead_ends, "{method}");
        }
    }
}

#[test]
fn the_exhaustive_methods_agree_with_the_slow_solver() {
    for method in methods().filter(|method| method.is_exhaustive()) {
        for side in 1..=if method == Method::BruteForce { 5 } else { 6 } {
            assert_eq!(
                solutions(Lesson::new(method, size(side))),
                slow_solutions(&empty(side)),
                "{method} {side}"
            );
        }
    }
}

#[test]
fn the_backtracking_methods_complete_a_position() {
    let mut random = Random::new(8);
    for position in (0..150).map(|_| random_position(&mut random, 7)) {
        for method in methods().filter(|method| method.backtracks()) {
            let found = Lesson::starting_from(method, position.clone())
                .map(solutions)
                .unwrap_or_default();
            assert_eq!(found, slow_solutions(&position), "{method} {position:?}");
        }
    }
}

#[test]
fn a_local_search_finds_one_solution_and_gives_up_only_where_there_is_none() {
    for method in methods().filter(|method| method.uses_seed()) {
        for (side, seed) in (1..=12).flat_map(|side| (0..4).map(move |seed| (side, seed))) {
            let found = solutions(Lesson::new(method, size(side)).seeded(seed));
            assert_eq!(found.len(), usize::from(!matches!(side, 2 | 3)));
        }
    }
    assert_eq!(
        solutions(Lesson::new(Method::MinConflicts, size(128))).len(),
        1
    );
}

fn attacking_pairs(queens: &[Square]) -> usize {
    let before = |index: usize| {
        queens[..index]
            .iter()
            .filter(move |&&other| in_line(other, queens[index]))
    };
    (0..queens.len()).flat_map(before).count()
}

#[test]
fn a_local_search_moves_to_a_least_weight_and_plots_its_attacking_pairs() {
    for method in methods().filter(|method| method.uses_seed()) {
        let (mut weighed, mut moves) = (Vec::new(), 0);
        lines(Lesson::new(method, size(7)), |run| {
            match run.step() {
                Step::Weigh => weighed = run.search.machine().candidates(&run.state),
                Step::Remove(_) if run.queens().len() < 6 => weighed.clear(),
                Step::Place(square) if !weighed.is_empty() => {
                    let least = weighed.iter().map(|&(_, weight)| weight).min().unwrap();
                    assert!(weighed.contains(&(square, least)));
                    let plotted = run.state.progress.back().unwrap().pairs;
                    assert_eq!(plotted, attacking_pairs(run.queens()));
                    moves += 1;
                }
                _ => {}
            }
            None::<()>
        });
        assert!(moves > 0);
    }
}

#[test]
fn min_conflicts_weighs_a_square_by_the_queens_that_attack_it() {
    let weighings = lines(Lesson::new(Method::MinConflicts, size(7)), |run| {
        let candidates = run.search.machine().candidates(&run.state);
        for &(square, weight) in &candidates {
            let attacks = |&&queen: &&Square| queen.row() != square.row() && in_line(queen, square);
            assert_eq!(weight, run.queens().iter().filter(attacks).count());
        }
        (candidates.len() == 7).then_some(())
    });
    assert!(!weighings.is_empty());
}

#[test]
fn hill_climbing_weighs_a_move_by_the_pairs_that_it_leaves() {
    let weighings = lines(Lesson::new(Method::HillClimbing, size(7)), |run| {
        let candidates = run.search.machine().candidates(&run.state);
        for &(square, weight) in &candidates {
            let mut queens = run.queens().to_vec();
            queens.retain(|queen| queen.column() != square.column());
            queens.push(square);
            assert_eq!(weight, attacking_pairs(&queens));
        }
        (candidates.len() == 7 * 6).then_some(())
    });
    assert!(!weighings.is_empty());
}

#[test]
fn fewest_first_takes_the_tightest_line_on_boards_with_more_than_128_diagonals() {
    for side in [65, 128] {
        let mut run = Run::new(Lesson::new(Method::FewestFirst, size(side)));
        for _ in 0..40 {
            let before = run.queens().to_vec();
            let Some(Step::Place(square)) = run.advance() else {
                continue;
            };
            let is_safe = |square: &Square| {
                before
                    .iter()
                    .all(|&queen| queen != *square && !in_line(queen, *square))
            };
            let safe_counts = size(side).lines().filter_map(|line| {
                let is_open = line
                    .squares(size(side))
                    .all(|square| !before.contains(&square));
                is_open.then(|| (line, line.squares(size(side)).filter(is_safe).count()))
            });
            let (tightest, _) = safe_counts.min_by_key(|&(_, count)| count).unwrap();
            assert_eq!(tightest.squares(size(side)).find(is_safe), Some(square));
        }
    }
}
