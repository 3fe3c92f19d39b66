//! `check` and `convert`.

use super::{printed, run};

#[test]
fn every_format_prints_solution_1_of_4() {
    for (format, text) in [
        ("grid", ".Q..\n...Q\nQ...\n..Q.\n"),
        ("list", "2 4 1 3\n"),
        ("squares", "b4 d3 a2 c1\n"),
        ("fen", "1Q2/3Q/Q3/2Q1\n"),
        ("csv", "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n"),
        ("json", "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n"),
    ] {
        assert_eq!(
            printed(&format!("solve 4 --index 1 --format {format}"), ""),
            text
        );
        assert_eq!(printed("convert - --format list", text), "2 4 1 3\n");
    }
}

#[test]
fn check_judges_each_board_and_counts_the_missing() {
    let (status, out, _) = run("check -", "2 4 1 3\n2 4 1 3\n1 2 4 3\n");
    assert_eq!(status, 1);
    for said in [
        "repeats board 1",
        "a4 and b3 share a diagonal",
        "1 of the 2 solutions of 4×4 missing",
        "missing number 2: 3 1 4 2",
    ] {
        assert!(out.contains(said), "{said}: {out}");
    }
}
