//! The commands, run as a script would run them.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
};

const BINARY: &str = env!("CARGO_BIN_EXE_nqueens");

/// Exit status, standard output and standard error.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(BINARY);
    command
        .args(arguments.split_whitespace())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    let output = command.write_stdin(input).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn printed(arguments: &str, input: &str) -> String {
    let (status, out, error) = run(arguments, input);
    assert_eq!(status, 0, "{arguments}: {error}");
    out
}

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
fn counts_and_lists_agree_with_published_figures() {
    assert_eq!(printed("count 12 --threads 1", ""), "14200\n");
    assert_eq!(printed("count 8 --unique", ""), "12\n");
    assert_eq!(printed("count - --size 8", "b4 d5"), "2\n");
    assert_eq!(printed("count - --unique", "8x8: d8"), "12\n");
    assert_eq!(printed("count 3", ""), "0\n");
    assert_eq!(
        printed("count 8 --by-square", ""),
        include_str!("data/by-square-8.txt")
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

#[test]
fn bad_input_exits_2_and_names_its_cause() {
    for (arguments, input, cause) in [
        ("solve 0", "", "from 1 to 128, not 0"),
        ("count -3", "", "not -3"),
        ("129", "", "not 129"),
        ("solve abc", "", "neither a size"),
        ("solve 8 --index 0", "", "counted from 1"),
        ("solve 8 --index 1 --all", "", "cannot be used with"),
        ("count 8 --unique --part 1/2", "", "cannot be used with"),
        ("count 8 --size 9", "", "--size asks for 9×9"),
        ("count -", "2 4 1 3\n3 1 4 2", "2 boards"),
        ("convert - --format list", "Q.Q.\n....\n....\n....", "list"),
        ("puzzle 5", "", "6 to 20"),
        ("export 8 -o board.bmp", "", ".png"),
        ("export 8 -o nowhere/board.png", "", "folder does not exist"),
        ("export 8 -o board.png --pixels 15", "", "16 to 16,384"),
        ("export 30 --all -o sheet.pdf", "", "limit of 10,000"),
        (
            "export 8 --trace brute-force -o steps.gif",
            "",
            "limit of 5,000",
        ),
        #[cfg(target_os = "linux")]
        ("8", "", "no display"),
    ] {
        let (status, out, error) = run(arguments, input);
        assert!(
            status == 2 && out.is_empty() && error.contains(cause),
            "{arguments}: {status} {error}"
        );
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
fn trace_and_compare_print_the_published_steps_and_figures() {
    assert_eq!(
        printed("trace 4 --method expand", ""),
        include_str!("data/trace-4-expand.txt")
    );
    assert!(printed("trace 8 --method while --first", "").ends_with("solution 3 6 4 2 8 5 7 1\n"));
    let figures: serde_json::Value =
        serde_json::from_str(&printed("compare 6 --json", "")).unwrap();
    assert_eq!(figures["backtrack"]["calls"], 153);
    assert_eq!(figures["permutations"]["tried"], 720);
    assert_eq!(figures["while"]["calls"], serde_json::Value::Null);
    assert_eq!(figures["brute-force"]["measured"], true);
}

#[test]
fn a_puzzle_has_one_solution_and_its_seed_names_it() {
    let puzzle = printed("puzzle 10 --level hard --seed 7", "");
    assert_eq!(printed("count -", &puzzle), "1\n");
    assert_eq!(printed("puzzle 10 --level hard --seed 7", ""), puzzle);
}

#[test]
fn exports_and_saved_games_are_read_by_the_commands() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = |arguments: &str| {
        let output = assert_cmd::Command::new(BINARY)
            .current_dir(&folder)
            .args(arguments.split(' '))
            .assert()
            .success();
        String::from_utf8(output.get_output().stdout.clone()).unwrap()
    };
    assert_eq!(
        in_folder("export 8 --index 46 --pixels 64 --threats -o a.png"),
        ""
    );
    assert_eq!(
        in_folder("convert a.png --format list"),
        "4 8 5 3 1 7 2 6\n"
    );
    fs::write(
        folder.path().join("game"),
        include_bytes!("data/formats/game-v1.nqueens"),
    )
    .unwrap();
    assert!(in_folder("convert game").starts_with("........\nQ.......\n"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = std::process::Command::new(BINARY);
    let mut child = command
        .args(["solve", "16", "--all"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
