//! The comparison of the methods.

use super::*;
use crate::work::Control;

fn comparison(side: usize) -> Comparison {
    Comparison::of(size(side), &Control::default()).unwrap()
}

fn value(amount: &Option<Amount>) -> u128 {
    u128::try_from(&amount.as_ref().unwrap().value).unwrap()
}

#[test]
fn figures_equal_the_published_ones() {
    use Method::*;
    for (side, boards, squares, to_first, calls) in [
        (4, [1820, 256, 24], 60, 26, [61, 17, 15]),
        (
            8,
            [4_426_165_368, 16_777_216, 40_320],
            15_720,
            876,
            [15_721, 2057, 1965],
        ),
        (
            12,
            [103_619_293_824_707_388, 12u128.pow(12), 479_001_600],
            10_103_868,
            3066,
            [10_103_869, 856_189, 841_989],
        ),
    ] {
        let comparison = comparison(side);
        let all = |method| comparison.row(method).unwrap().work(Until::End);
        let tried = |method| value(&all(method).tried);
        let tried_first = |method| value(&comparison.row(method).unwrap().first.tried);
        assert_eq!([BruteForce, OnePerColumn, Permutations].map(tried), boards);
        assert_eq!(
            [Backtrack, Checknode, Expand, While].map(tried),
            [squares; 4]
        );
        assert_eq!(
            [Backtrack, Checknode, While].map(tried_first),
            [to_first; 3]
        );
        assert_eq!(
            [Checknode, Backtrack, Expand].map(|method| value(&all(method).calls)),
            calls
        );
        assert_eq!(
            all(Checknode).tried.as_ref().unwrap().source,
            Provenance::Measured
        );
        if side == 8 {
            let by_depth: Vec<_> = comparison.safe_nodes.iter().map(Amount::text).collect();
            assert_eq!(by_depth.join(" "), "1 8 42 140 344 568 550 312 92");
            assert_eq!(
                all(BruteForce).tried.as_ref().unwrap().source,
                Provenance::Formula
            );
            assert_eq!(
                comparison.speed_up(OnePerColumn, Until::End).unwrap(),
                "264×"
            );
        }
    }
}

#[test]
fn the_speed_up_compares_squares_with_squares() {
    // 1,820 boards of four squares each, against 60 squares.
    let speed_up = comparison(4).speed_up(Method::Backtrack, Until::End);
    assert_eq!(speed_up.unwrap(), "121×");
}

#[test]
fn the_plot_marks_as_measured_what_the_table_does() {
    let (mut growth, table) = (Growth::default(), comparison(7));
    growth.add(table.clone());
    for until in [Until::FirstSolution, Until::End] {
        let curves = growth.chart(size(7), until).curves;
        for curve in &curves {
            let method = methods()
                .find(|method| method.title() == curve.name)
                .unwrap();
            let source = table
                .row(method)
                .unwrap()
                .work(until)
                .tried
                .as_ref()
                .unwrap()
                .source;
            assert_eq!(curve.dots[0].is_solid, source == Provenance::Measured);
        }
        assert!(curves.iter().any(|curve| curve.dots[0].is_solid));
        assert!(curves.iter().any(|curve| !curve.dots[0].is_solid));
    }
}

#[test]
fn estimates_are_marked_and_near_and_huge_figures_do_not_overflow() {
    let calls = comparison(18)
        .row(Method::Backtrack)
        .unwrap()
        .all
        .calls
        .clone()
        .unwrap();
    assert_eq!(calls.source, Provenance::Estimate);
    let error = calls.log10() - 59_365_844_491f64.log10();
    assert!(error.abs() < 0.05, "{}", calls.text());
    let boards = comparison(128)
        .row(Method::BruteForce)
        .unwrap()
        .all
        .tried
        .clone();
    assert_eq!(boards.unwrap().text(), "4.4 × 10³²³");
}

#[test]
fn leaving_methods_out_changes_no_figure_of_the_others() {
    let methods = Growth::plotted_methods(Until::End);
    let (some, all) = (
        Comparison::of_methods(size(7), &methods, &Control::default()).unwrap(),
        comparison(7),
    );
    assert_eq!(some.rows().len(), 5);
    assert!(
        some.rows()
            .iter()
            .all(|row| all.row(row.method) == Some(row))
    );
}

#[test]
fn the_comparison_counts_what_a_run_in_single_steps_does() {
    for side in 1..=5 {
        let comparison = comparison(side);
        for method in methods() {
            let row = comparison.row(method).unwrap();
            let end = first(method, side, Run::is_at_end).counters();
            assert_eq!(
                value(&row.all.tried),
                u128::from(end.tried),
                "{method} {side}"
            );
            assert_eq!(row.solutions, Some(end.solutions), "{method} {side}");
            if end.solutions > 0 {
                let found = first(method, side, |run| run.step() == Step::Solution).counters();
                assert_eq!(
                    value(&row.first.tried),
                    u128::from(found.tried),
                    "{method} {side}"
                );
            }
        }
    }
}
