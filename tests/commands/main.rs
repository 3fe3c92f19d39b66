//! The commands, run as a script would run them.

mod learning;
mod pictures;
mod puzzles;
mod reading;
mod solving;

use std::{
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
        (
            "export 64 --trace hill-climbing -o climb.svg",
            "",
            "beyond the limit",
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
fn a_puzzle_has_one_solution_and_its_seed_names_it() {
    let puzzle = printed("puzzle 10 --level hard --seed 7", "");
    assert_eq!(printed("count -", &puzzle), "1\n");
    assert_eq!(printed("puzzle 10 --level hard --seed 7", ""), puzzle);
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
