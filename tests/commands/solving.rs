//! `solve` and `count`.

use super::{printed, run};

#[test]
fn counts_and_lists_agree_with_published_figures() {
    assert_eq!(printed("count 12 --threads 1", ""), "14200\n");
    assert_eq!(printed("count 8 --unique", ""), "12\n");
    assert_eq!(printed("count - --size 8", "b4 d5"), "2\n");
    assert_eq!(printed("count - --unique", "8x8: d8"), "12\n");
    assert_eq!(printed("count 3", ""), "0\n");
    assert_eq!(
        printed("count 8 --by-square", ""),
        include_str!("../data/by-square-8.txt")
    );
    let parts = (1..=3).map(|part| {
        printed(&format!("count 11 --part {part}/3"), "")
            .trim()
            .parse::<u32>()
            .unwrap()
    });
    assert_eq!(parts.sum::<u32>(), 2680);
    assert_eq!(
        printed("solve 8 --all --limit 2 --format list", ""),
        "1 5 8 6 3 7 2 4\n1 6 8 3 7 4 2 5\n"
    );
    assert_eq!(
        printed("solve 14 --index 100,000 --format list", ""),
        "5 10 13 7 2 8 3 14 4 11 9 6 12 1\n"
    );
    assert_eq!(printed("check -", &printed("solve 128", "")), "solved\n");
}

#[test]
fn no_such_solution_exits_1_and_prints_no_board() {
    for (arguments, input, cause) in [
        ("solve 3", "", "3×3 board has no solution"),
        ("solve 2 --all --format json", "", "no solution"),
        ("solve 8 --index 93", "", "92 solutions"),
        ("solve -", "8x8: a1 c3", "c3 and a1 share a diagonal"),
    ] {
        let (status, out, error) = run(arguments, input);
        assert!(
            status == 1 && out.is_empty() && error.contains(cause),
            "{arguments}: {status} {error}"
        );
    }
}
