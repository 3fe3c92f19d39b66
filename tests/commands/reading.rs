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

#[test]
fn check_names_the_likely_mistake_of_each_faulty_solver() {
    for (name, status, said) in [
        ("never-unchooses", 0, "never taken back"),
        ("no-column-test", 1, "column is probably never tested"),
        ("no-upper-right-test", 1, "up to the right"),
        ("reports-none", 2, "no solutions, but 4×4 has some"),
        ("stops-a-row-early", 1, "stops a row early"),
        ("stores-no-copy", 1, "without a copy"),
    ] {
        let (found, out, error) = run(&format!("check tests/data/positions/buggy/{name}.txt"), "");
        assert_eq!(found, status, "{name}");
        assert!((out + &error).contains(said), "{name}: {error}");
    }
}

#[test]
fn the_status_of_check_tells_wrong_from_unreadable() {
    for (text, plain, expecting_all) in [
        ("2 4 1 3\n3 1 4 2", 0, 0),
        ("2 4 1 3", 0, 1),
        ("2 4 1 3\n3 1 4 2\n2 4 1 3", 0, 1),
        ("2 4 1 3\n3 1 4 2\n1 3 5 2 4", 0, 1),
        ("....\n....\n....\n....\n\n2 4 1 3\n3 1 4 2", 0, 0),
        ("2 4 1 3\n1 2 3 4\n2 4 9 3", 1, 1),
        ("2 4 1 3\n2 4 9 3", 2, 2),
        ("2 4 9 3\n2 4 9 3", 2, 2),
        ("[[], []]", 2, 2),
    ] {
        assert_eq!(run("check -", text).0, plain, "{text}");
        assert_eq!(run("check - --expect-all", text).0, expecting_all, "{text}");
    }
}

#[test]
fn check_speaks_in_the_chosen_labels() {
    let (_, out, _) = run("check - --labels from-zero", "1 3 0 2\n0 1 3 2");
    assert!(out.contains("(0, 0) and (1, 1) share a diagonal"), "{out}");
    assert!(out.contains("missing number 2: 2 0 3 1"), "{out}");
}

#[test]
fn an_assumed_sign_is_said_and_a_flag_says_otherwise() {
    let text = "Reserved\n*..\n...\n.o.";
    let (_, _, note) = run("convert -", text);
    assert!(
        note.contains("--blocked '*'") && note.contains("skipped line 1"),
        "{note}"
    );
    assert_eq!(
        printed("convert - --blocked * --queen o", text),
        "#..\n...\n.Q.\n"
    );
}
