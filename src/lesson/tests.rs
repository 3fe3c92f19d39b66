use std::time::{Duration, Instant};

use super::*;
use crate::{
    board::{Labels, Solution},
    random::Random,
    testing::{empty, random_position, size, slow_solutions},
    work::Control,
};

fn steps<T>(lesson: Lesson, look: impl Fn(&Run) -> Option<T>) -> Vec<T> {
    let mut run = Run::new(lesson);
    std::iter::from_fn(|| run.advance().map(|_| look(&run)))
        .flatten()
        .collect()
}

fn solutions(lesson: Lesson) -> Vec<Solution> {
    let mut found = steps(lesson, |run| {
        (run.step() == Some(Step::Solution)).then(|| Solution::of(&run.position()).unwrap())
    });
    found.sort();
    found
}

fn reach(timeline: &mut Timeline, goal: Goal) {
    assert!(timeline.pursue(goal, Instant::now() + Duration::from_secs(3600)));
}

#[test]
fn traces_equal_the_reference() {
    for (method, reference) in [
        (
            Method::Backtrack,
            include_str!("../../tests/data/trace-4-backtrack.txt"),
        ),
        (
            Method::Checknode,
            include_str!("../../tests/data/trace-4-checknode.txt"),
        ),
        (
            Method::Expand,
            include_str!("../../tests/data/trace-4-expand.txt"),
        ),
        (
            Method::While,
            include_str!("../../tests/data/trace-4-while.txt"),
        ),
    ] {
        assert_eq!(
            steps(Lesson::new(method, size(4)), Run::trace_line),
            reference.lines().collect::<Vec<_>>()
        );
    }
}

#[test]
fn the_exhaustive_methods_agree_with_the_slow_solver() {
    for method in Method::ALL
        .into_iter()
        .filter(|&method| method != Method::MinConflicts)
    {
        for side in 1..=if method == Method::BruteForce { 5 } else { 6 } {
            assert_eq!(
                solutions(Lesson::new(method, size(side))),
                slow_solutions(&empty(side)),
                "{method:?} {side}"
            );
        }
    }
}

#[test]
fn the_backtracking_methods_complete_a_position() {
    let mut random = Random::new(8);
    for position in (0..150).map(|_| random_position(&mut random, 7)) {
        for method in Method::ALL.into_iter().filter(|method| method.backtracks()) {
            let found = Lesson::starting_from(method, position.clone())
                .map(solutions)
                .unwrap_or_default();
            assert_eq!(found, slow_solutions(&position), "{method:?} {position:?}");
        }
    }
}

#[test]
fn min_conflicts_finds_one_solution_and_gives_up_only_where_there_is_none() {
    for side in (1..=12).chain([128]) {
        for seed in 0..4 {
            let found = solutions(Lesson::new(Method::MinConflicts, size(side)).seeded(seed));
            assert_eq!(found.len(), usize::from(!matches!(side, 2 | 3)));
        }
    }
}

#[test]
fn steps_on_and_back_equal_their_difference() {
    let mut random = Random::new(9);
    for method in Method::ALL {
        for grain in [Grain::EverySquare, Grain::MovesOnly] {
            let lesson = Lesson::new(method, size(6));
            let mut timeline = Timeline::new(lesson.clone());
            let on = (0..random.below(900))
                .map_while(|_| timeline.step_on(grain))
                .count();
            reach(&mut timeline, Goal::Step(0));
            (0..on).for_each(|_| assert!(timeline.step_on(grain).is_some()));
            let back = random.below(on.min(60) + 1);
            for _ in 0..back {
                let goal = timeline.step_back(grain);
                reach(&mut timeline, goal);
            }
            let mut direct = Timeline::new(lesson);
            (0..on - back).for_each(|_| assert!(direct.step_on(grain).is_some()));
            assert_eq!(timeline.run(), direct.run(), "{method:?}");
        }
    }
}

#[test]
fn seeking_after_checkpoints_have_thinned_lands_on_the_same_run() {
    let lesson = Lesson::new(Method::Backtrack, size(10));
    let mut timeline = Timeline::new(lesson.clone());
    reach(&mut timeline, Goal::End);
    assert_eq!(timeline.run().counters().solutions, 724);
    let mut direct = Run::new(lesson);
    for number in [1, 5000, 300_001] {
        reach(&mut timeline, Goal::Step(number));
        while direct.number() < number {
            direct.advance();
        }
        assert_eq!(*timeline.run(), direct);
    }
}

#[test]
fn every_step_has_a_sentence_a_line_of_code_and_a_node() {
    for method in Method::ALL {
        for side in [1, 2, 4] {
            steps(Lesson::new(method, size(side)), |run| {
                assert!(run.code_line() < method.code().len());
                assert!(!run.sentence(Labels::FromZero).detail.is_empty());
                assert!(!run.memory(Labels::Chess).1.is_empty() || run.queens().is_empty());
                assert_eq!(run.diagram(Labels::Chess).size(), size(side));
                let figure = run.tree_figure(Labels::Chess, Folding::WhenLarge);
                assert!(figure.key_at(figure.current()).unwrap() <= run.number());
                Some(())
            });
        }
    }
}

#[test]
fn sentences_follow_the_labels() {
    let mut timeline = Timeline::new(Lesson::new(Method::Backtrack, size(4)));
    reach(&mut timeline, Goal::Step(6));
    assert_eq!(
        timeline.run().sentence(Labels::Chess).detail,
        "The queen on c3 attacks it along a diagonal."
    );
    assert_eq!(
        timeline.run().sentence(Labels::FromZero).headline,
        "(2, 1) is rejected"
    );
    assert_eq!(
        timeline.run().memory(Labels::FromZero).1,
        ["solve(0)", "solve(1)", "solve(2)"]
    );
}

#[test]
fn figures_equal_the_published_ones() {
    use Method::*;
    let published: [(usize, [u128; 8]); 3] = [
        (4, [1820, 256, 24, 60, 26, 61, 17, 15]),
        (
            8,
            [
                4_426_165_368,
                16_777_216,
                40_320,
                15_720,
                876,
                15_721,
                2057,
                1965,
            ],
        ),
        (
            12,
            [
                103_619_293_824_707_388,
                12u128.pow(12),
                479_001_600,
                10_103_868,
                3066,
                10_103_869,
                856_189,
                841_989,
            ],
        ),
    ];
    for (
        side,
        [
            brute,
            columns,
            orders,
            squares,
            to_first,
            checknode,
            backtrack,
            expand,
        ],
    ) in published
    {
        let comparison = Comparison::of(size(side), Effort::Thorough, &Control::default()).unwrap();
        let row = |method| {
            comparison
                .rows
                .iter()
                .find(|row| row.method == method)
                .unwrap()
        };
        let value =
            |figure: &Option<Figure>| u128::try_from(&figure.as_ref().unwrap().value).unwrap();
        assert_eq!(
            [BruteForce, OnePerColumn, Permutations].map(|method| value(&row(method).all.tried)),
            [brute, columns, orders]
        );
        assert_eq!(
            [Backtrack, Checknode, Expand, While].map(|method| value(&row(method).all.tried)),
            [squares; 4]
        );
        assert_eq!(
            [Backtrack, Checknode, While].map(|method| value(&row(method).first.tried)),
            [to_first; 3]
        );
        assert_eq!(
            [Checknode, Backtrack, Expand].map(|method| value(&row(method).all.calls)),
            [checknode, backtrack, expand]
        );
        assert_eq!(
            row(Checknode).all.tried.as_ref().unwrap().source,
            Source::Measured
        );
        if side == 8 {
            let by_depth: Vec<_> = comparison.safe_nodes.iter().map(Figure::text).collect();
            assert_eq!(
                by_depth,
                ["1", "8", "42", "140", "344", "568", "550", "312", "92"]
            );
            assert_eq!(
                row(BruteForce).all.tried.as_ref().unwrap().source,
                Source::Formula
            );
            assert_eq!(
                comparison.speed_up(row(OnePerColumn), Reach::All).unwrap(),
                "264"
            );
        }
    }
}

#[test]
fn estimates_are_marked_and_near_and_huge_figures_do_not_overflow() {
    let of = |side| Comparison::of(size(side), Effort::Brief, &Control::default()).unwrap();
    let calls = of(18).rows[0].all.calls.clone().unwrap();
    assert_eq!(calls.source, Source::Estimate);
    assert!(
        (calls.log10() - 59_365_844_491f64.log10()).abs() < 0.05,
        "{}",
        calls.text()
    );
    assert_eq!(
        of(128).rows[1].all.tried.as_ref().unwrap().text(),
        "4.4 × 10³²³"
    );
}
