//! `solve` and `count`.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use nqueens::internals::random::Random;

use super::{BINARY, printed, run};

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

/// Kills the count at seeded moments, ever later, until one run gets to the end.
fn total_despite_kills(arguments: &str, random: &mut Random) -> u64 {
    let folder = tempfile::tempdir().unwrap();
    for round in 1.. {
        let mut child = Command::new(BINARY)
            .args(arguments.split_whitespace())
            .args(["--checkpoint", "progress"])
            .current_dir(&folder)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        thread::sleep(Duration::from_millis(random.below(100 * round) as u64));
        let status = child.try_wait().unwrap();
        child.kill().unwrap();
        let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        if let Some(status) = status {
            assert!(status.success());
            return printed.trim().parse().unwrap();
        }
    }
    unreachable!()
}

#[test]
fn a_count_with_a_checkpoint_survives_being_killed() {
    let random = &mut Random::new(17);
    assert_eq!(
        total_despite_kills("count 16 --threads 1", random),
        14_772_512
    );
    let parts =
        ["1/2", "2/2"].map(|part| total_despite_kills(&format!("count 15 --part {part}"), random));
    assert_eq!(parts[0] + parts[1], 2_279_184);
}

#[test]
fn a_checkpoint_that_does_not_fit_is_refused_by_name_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("eight.json");
    let count = |arguments: &str| {
        let output = Command::new(BINARY)
            .args(arguments.split_whitespace())
            .args(["--checkpoint", "eight.json"])
            .current_dir(&folder)
            .output()
            .unwrap();
        let text = [output.stdout, output.stderr].concat();
        (output.status.code(), String::from_utf8(text).unwrap())
    };
    fs::write(folder.path().join("queen.txt"), "8x8: d8").unwrap();
    for _ in 0..2 {
        assert_eq!(count("count 8"), (Some(0), "92\n".to_owned()));
    }
    let whole = fs::read_to_string(&path).unwrap();
    for (arguments, content, cause) in [
        ("count 9", whole.clone(), "another position"),
        ("count queen.txt", whole.clone(), "another position"),
        ("count 8 --part 1/2", whole.clone(), "part 1/1, not 1/2"),
        (
            "count 8",
            whole.replace("\"division\":", "\"division\":9"),
            "divides the work",
        ),
        (
            "count 8",
            whole.replace("\"found\":92", "\"found\":93"),
            "damaged",
        ),
        ("count 8", whole[..whole.len() / 2].to_owned(), "damaged"),
        ("count 8", "Shopping list".to_owned(), "other kind of file"),
    ] {
        fs::write(&path, &content).unwrap();
        let (status, message) = count(arguments);
        assert!(
            status == Some(2) && message.contains("eight.json") && message.contains(cause),
            "{message}"
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
    let (status, _, error) = run("count 8 --checkpoint nowhere/eight.json", "");
    assert!(
        status == 2 && error.contains("folder does not exist"),
        "{error}"
    );
}

#[test]
fn an_estimate_is_one_number_that_is_the_same_on_every_run() {
    let (status, out, error) = run("count 27 --estimate", "");
    assert!(
        status == 0 && error.contains("an estimate, give or take"),
        "{error}"
    );
    // The published count.
    assert!(
        (out.trim().parse::<f64>().unwrap() / 234_907_967_154_122_528.0 - 1.0).abs() < 0.02,
        "{out}"
    );
    assert_eq!(printed("count 27 --estimate --threads 1", ""), out);
    assert_eq!(printed("count - --estimate", "8x8: a1 b2"), "0\n");
    assert_eq!(printed("count 3 --estimate", ""), "0\n");
}

#[test]
fn an_estimate_by_square_is_near_the_count() {
    let numbers = |arguments| -> Vec<f64> {
        let table = printed(arguments, "13x13: c5");
        assert_eq!(table.lines().count(), 13);
        table
            .split_whitespace()
            .map(|it| it.parse().unwrap())
            .collect()
    };
    let (exact, estimated) = (
        numbers("count - --by-square"),
        numbers("count - --by-square --estimate"),
    );
    assert_eq!(estimated.len(), 169);
    for (exact, estimated) in exact.into_iter().zip(estimated) {
        assert!(
            (exact - estimated).abs() <= 0.05 * exact + 0.5,
            "{estimated} for {exact}"
        );
    }
}

#[test]
fn a_search_with_no_end_in_sight_says_so_though_nobody_watches() {
    let mut child = Command::new(BINARY)
        .args(["solve", "128", "--index", "1"])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let note = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(
        note.unwrap().unwrap(),
        "nqueens: still working, and there is no telling for how long"
    );
}
