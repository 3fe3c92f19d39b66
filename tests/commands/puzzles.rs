use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd};

fn nqueens(arguments: &str, input: &str) -> Assert {
    cargo_bin_cmd!("nqueens")
        .args(arguments.split(' '))
        .write_stdin(input)
        .assert()
}

fn printed(arguments: &str, input: &str) -> String {
    String::from_utf8(
        nqueens(arguments, input)
            .success()
            .get_output()
            .stdout
            .clone(),
    )
    .unwrap()
}

fn refusal(arguments: &str, input: &str) -> String {
    String::from_utf8(
        nqueens(arguments, input)
            .code(2)
            .get_output()
            .stderr
            .clone(),
    )
    .unwrap()
}

#[test]
fn a_region_puzzle_is_solved_counted_converted_and_exported() {
    let puzzle = printed("puzzle 8 --kind regions --level tricky --seed 3", "");
    assert_eq!(printed("count -", &puzzle), "1\n");
    assert_eq!(printed("convert -", &puzzle), puzzle);
    let solution = printed("solve -", &puzzle);
    assert_eq!(printed("check -", &solution), "solved\n");
    let squares = puzzle.chars().skip("regions\n".len()).zip(solution.chars());
    let mut regions = Vec::from_iter(
        squares
            .filter(|&(_, sign)| sign == 'Q')
            .map(|(letter, _)| letter),
    );
    regions.sort();
    assert_eq!(String::from_iter(regions), "ABCDEFGH");

    let folder = tempfile::tempdir().unwrap();
    for name in ["puzzle.png", "puzzle.svg"] {
        let path = folder.path().join(name);
        cargo_bin_cmd!("nqueens")
            .args(["export", "-", "-o"])
            .arg(&path)
            .write_stdin(&*puzzle)
            .assert()
            .success();
        cargo_bin_cmd!("nqueens")
            .arg("convert")
            .arg(&path)
            .assert()
            .stdout(puzzle.clone());
    }
}

#[test]
fn regions_that_are_rows_leave_every_solution() {
    let rows = ('A'..='H').map(|letter| letter.to_string().repeat(8) + "\n");
    let puzzle = format!("regions\n{}", String::from_iter(rows));
    assert_eq!(printed("count -", &puzzle), "92\n");
    assert_eq!(
        printed("solve - --index 46", &puzzle),
        printed("solve 8 --index 46", "")
    );
}

#[test]
fn what_does_not_fit_a_region_puzzle_is_refused_by_name() {
    let puzzle = printed("puzzle 6 --kind regions --seed 1", "");
    assert!(refusal("puzzle 13 --kind regions", "").contains("from 6 to 12, not 13"));
    assert!(refusal("puzzle 8 --kind regions --level hard", "").contains("easy, medium or tricky"));
    assert!(refusal("count - --unique", &puzzle).contains("--unique"));
    assert!(refusal("convert - --format fen", &puzzle).contains("regions"));
    assert!(refusal("count -", "regions\nAABB\nAABB\nCCCC\nCCCC").contains("too few regions"));
}

#[test]
fn stored_files_of_earlier_releases_open() {
    let folder = tempfile::tempdir().unwrap();
    let checkpoint = folder.path().join("12.json");
    std::fs::write(
        &checkpoint,
        include_bytes!("../data/formats/checkpoint-v1.json"),
    )
    .unwrap();
    cargo_bin_cmd!("nqueens")
        .args(["count", "12", "--checkpoint"])
        .arg(checkpoint)
        .assert()
        .stdout("14200\n");
    let picture = include_str!("../data/formats/regions-v2.svg");
    assert!(printed("convert -", picture).starts_with("regions\nAAAABBBC\n"));
}
