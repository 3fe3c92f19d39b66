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
        "(1, 1) and (2, 2) share a diagonal",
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

#[test]
fn blocks_survive_a_pipe_however_many_there_are() {
    let grid = "#Q##\n###Q\nQ###\n####\n";
    for format in ["grid", "csv", "json"] {
        let text = printed(&format!("convert - --format {format}"), grid);
        assert_eq!(printed("count -", &text), "0\n", "{text}");
    }
}

#[test]
fn missing_solutions_lead_the_verdict_and_the_status_stays() {
    let all = printed("solve 8 --all --format list", "");
    let most: String = all.split_inclusive('\n').skip(4).collect();
    let out = printed("check -", &most);
    let verdict: Vec<_> = out.lines().skip(88).collect();
    assert_eq!(verdict[0], "4 of the 92 solutions of 8×8 missing");
    assert!(out.contains("skips the first column"), "{out}");
}

#[test]
fn check_names_squares_as_the_text_does() {
    for (text, said) in [
        ("[1, 3, 0, 3]", "(1, 3) and (3, 3)"),
        ("(1,2) (2,4) (3,1) (4,1)", "(3, 1) and (4, 1)"),
        ("b4 d3 a2 a1", "a2 and a1"),
    ] {
        let (_, out, _) = run("check -", text);
        assert!(out.contains(said), "{text}: {out}");
    }
}

#[test]
fn a_summary_has_a_line_for_each_file_and_the_worst_status() {
    let [right, wrong, unreadable] = ["read/many-lists", "buggy/no-column-test", "refuse/prose"]
        .map(|name| format!("tests/data/positions/{name}.txt"));
    let (status, out, _) = run(&format!("check {unreadable} {wrong} {right} --summary"), "");
    let lines: Vec<_> = out.lines().collect();
    assert_eq!((status, lines.len()), (2, 3), "{out}");
    assert!(lines[0].starts_with(&format!("{unreadable}: unreadable")));
    assert!(lines[1].contains("22 wrong boards") && lines[1].contains("never tested"));
    assert!(lines[2].starts_with(&format!("{right}: every solution of 6×6")));

    let (status, out, _) = run(&format!("check {wrong} {right}"), "");
    assert_eq!((status, out.matches("==> ").count()), (1, 2), "{out}");
    assert_eq!(run(&format!("check {right} {right} --summary"), "").0, 0);
}

#[cfg(windows)]
#[test]
fn check_expands_the_wildcards_that_the_shells_of_windows_leave_alone() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("année [2]");
    std::fs::create_dir(&class).unwrap();
    for name in ["ann.txt", "BOB.TXT", "notes.md"] {
        std::fs::write(class.join(name), "2 4 1 3").unwrap();
    }
    let check = |pattern: &str| {
        let mut command = assert_cmd::Command::new(super::BINARY);
        command
            .args(["check", "--summary"])
            .arg(class.join(pattern));
        let output = command.output().unwrap();
        (
            output.status.code(),
            String::from_utf8(output.stdout).unwrap(),
        )
    };

    let (status, out) = check("*.txt");
    assert_eq!((status, out.lines().count()), (Some(0), 2), "{out}");
    assert!(
        out.contains("ann.txt: ") && out.contains("BOB.TXT: "),
        "{out}"
    );
    let (status, out) = check("*.csv");
    assert_eq!(status, Some(2));
    assert!(out.contains("nor a file that exists"), "{out}");
}
