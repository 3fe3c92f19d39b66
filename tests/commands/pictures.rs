//! `export` and `worksheet`.

use std::{fs, path::Path};

use super::BINARY;

/// Exit status and standard error.
fn run_in(folder: &Path, arguments: &str, input: &str) -> (i32, String) {
    let mut command = assert_cmd::Command::new(BINARY);
    command.current_dir(folder).args(arguments.split(' '));
    let output = command.write_stdin(input).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    (output.status.code().unwrap(), error)
}

/// The SVG that these arguments make, and what is said meanwhile.
fn svg(arguments: &str, input: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let (status, notes) = run_in(folder.path(), &format!("{arguments} -o a.svg"), input);
    assert_eq!(status, 0, "{arguments}: {notes}");
    (
        fs::read_to_string(folder.path().join("a.svg")).unwrap(),
        notes,
    )
}

fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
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
        include_bytes!("../data/formats/game-v1.nqueens"),
    )
    .unwrap();
    assert!(in_folder("convert game").starts_with("........\nQ.......\n"));
}

#[test]
fn a_bad_flag_is_named_and_no_file_is_touched() {
    for (arguments, file, cause) in [
        ("export 8 --arrow a1-i9", "a.png", "i9 is off the 8×8 board"),
        ("export 8 --arrow a1", "a.png", "two squares"),
        ("export 8 --arrow a1-A1", "a.png", "different squares"),
        ("export 4 --all --circle e1", "a.pdf", "e1 is off the 4×4"),
        ("export 8 --highlight 44", "a.svg", "\"44\" is not a square"),
        ("export 8 --lines-of a1:red", "a.svg", "not an ink"),
        ("export 4 --trace expand --circle a1", "a.gif", "--circle"),
        ("export 8 --width 60", "a.pdf", "\"60\" needs a unit"),
        ("export 8 --width -6cm", "a.pdf", "not \"-6cm\""),
        ("export 8 --width 6cm", "a.gif", "--pixels"),
        (
            "export 8 --light #12345",
            "a.png",
            "\"#12345\" is not a colour",
        ),
        (
            "export 8 --background teal",
            "a.png",
            "\"teal\" is not a colour",
        ),
        (
            "export 8 --ink blue=#xyz",
            "a.png",
            "\"#xyz\" is not a colour",
        ),
        ("export 8 --text d4=Queen", "a.svg", "\"Queen\" is too long"),
        ("export 4 --text e1=1", "a.svg", "e1 is off the 4×4"),
        ("export 4 --text a1", "a.svg", "such as d4=1"),
        ("export 4 --text a1=", "a.svg", "no text"),
        ("export 8 --number", "a.png", "is a solution"),
        ("export 4 --figure", "a.png", "--all"),
        ("export 4 --all --figure", "a.gif", "a figure cannot"),
        ("export 4 --all --columns 2", "a.pdf", "--figure"),
        (
            "export 4 --trace while --steps 9-3",
            "a.pdf",
            "the smaller first",
        ),
        ("export 4 --trace while --step 999", "a.png", "no step 999"),
        (
            "export 8 --trace while --whole --figure",
            "a.png",
            "limit of",
        ),
        (
            "worksheet 6 --level easy --count 500",
            "a.pdf",
            "run out after",
        ),
        ("export 4 --all --delay 0", "a.gif", "not \"0\""),
        ("export 4 --all --delay 50", "a.pdf", "for a GIF"),
        ("export 4 --all --one-page", "a.gif", "a poster cannot"),
        (
            "export 4 --all --one-page --columns 0",
            "a.pdf",
            "--columns",
        ),
        ("export 4 --one-page", "a.pdf", "--all"),
        (
            "export 8 --all --one-page --width 200in",
            "a.pdf",
            "would fit",
        ),
        ("worksheet 5", "a.pdf", "6 to 20"),
        ("worksheet 8", "a.png", "use .pdf"),
        ("worksheet 8 --count 0", "a.pdf", "--count"),
        ("worksheet 8 --count 501", "a.pdf", "limit of 500"),
        ("worksheet 8 --seed 18446744073709551615", "a.pdf", "seeds"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(file);
        fs::write(&path, "old").unwrap();
        let (status, error) = run_in(folder.path(), &format!("{arguments} -o {file}"), "");
        assert!(status == 2 && error.contains(cause), "{arguments}: {error}");
        assert_eq!(fs::read_to_string(path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn each_flag_that_draws_changes_the_picture() {
    let mut pictures = [
        "--theme green",
        "--arrow a1-d4",
        "--arrow d4-a1",
        "--circle b2",
        "--circle b2 --circle c2",
        "--circle b2:blue",
        "--circle b2 --ink violet",
        "--highlight b2",
        "--lines-of b2",
        "--queen-color white",
        "--circle b2 --ink #cc0066",
        "--circle b2:blue --ink blue=#cc0067",
        "--light #ffffff",
        "--dark #b58863",
        "--background #101840",
        "--theme night",
        "--labels from-zero",
        "--mark-solver",
        "--number",
    ]
    .map(|flags| svg(&format!("export 4 --index 1 {flags}"), "").0)
    .to_vec();
    assert_eq!(
        pictures[5],
        svg("export 4 --index 1 --circle B2 --ink blue", "").0
    );
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), 19);
}

#[test]
fn a_file_of_several_boards_makes_a_sheet_of_those_boards() {
    let boards = ".Q..\n...Q\nQ...\n..Q.\n\nQ..Q\n....\n....\n....\n\n..Q.\nQ...\n...Q\n.Q..\n";
    let labels = |flags| texts(&svg(&format!("export - {flags}"), boards).0).split_off(1);
    assert_eq!(labels("--all"), ["1", "2 (1 clash)", "3"]);
    assert_eq!(labels("--all --unique"), ["1", "2 (1 clash)"]);
    assert_eq!(labels("--all --limit 1"), ["1"]);
    let (second, _) = svg("export - --index 2", boards);
    assert!(second.contains("Q..Q\n....\n"));

    let folder = tempfile::tempdir().unwrap();
    let mixed = "2 4 1 3\n1 3 5 2 4\n";
    let (status, error) = run_in(folder.path(), "export - --all --circle a1 -o a.svg", mixed);
    assert!(status == 2 && error.contains("several sizes"), "{error}");
}

#[test]
fn a_sign_that_no_font_has_gets_a_warning_and_the_file_is_made() {
    let (picture, notes) = svg("export 4 --caption A\u{50001}", "");
    assert!(notes.contains("U+50001") && picture.contains("A\u{50001}"));
    assert_eq!(svg("export 4 --caption Ферзь", "").1, "");
}

#[test]
fn a_worksheet_is_made_again_from_the_seed_that_it_names() {
    let folder = tempfile::tempdir().unwrap();
    let (_, note) = run_in(folder.path(), "worksheet 6 -o a.pdf", "");
    let seed = note.split_whitespace().last().unwrap();
    let again = format!("worksheet 6 --level medium --count 6 --seed {seed} -o b.pdf");
    assert_eq!(run_in(folder.path(), &again, ""), (0, String::new()));
    let [a, b] = ["a.pdf", "b.pdf"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert!(a == b);
}

#[test]
fn a_map_has_each_branch_and_an_estimate_says_that_it_is_one() {
    let exact = texts(&svg("export 8 --map", "").0);
    for said in ["8×8: 92 solutions", "d8 · 18", "Row 8"] {
        assert!(exact.iter().any(|text| text == said), "{said}: {exact:?}");
    }
    for (arguments, said) in [
        ("export 25 --map", "An estimate, give or take"),
        ("export 25 --heat-map", "Estimated share"),
    ] {
        assert!(
            texts(&svg(arguments, "").0).concat().contains(said),
            "{arguments}"
        );
    }
}

#[test]
fn a_text_on_a_square_stays_text() {
    let flags = "--no-coordinates --text b4=<&> --text a1=7 --text a1=1:2 --text d1=Ф:blue";
    let (picture, _) = svg(&format!("export 4 --index 1 {flags}"), "");
    assert_eq!(texts(&picture), ["<&>", "1:2", "Ф"]);
}

#[test]
fn the_flags_of_a_figure_and_of_a_search_choose_what_is_drawn() {
    let drawn = |flags: &str| texts(&svg(&format!("export {flags} --no-coordinates"), "").0);
    assert_eq!(drawn("6 --all --from 2 --limit 2 --figure"), ["2", "3"]);
    let lettered = drawn("4 --all --figure --numbering letters --caption Both");
    assert_eq!(lettered, ["Both", "(a)", "(b)"]);
    let nodes = |flags: &str| {
        let labels = drawn(&format!("4 --trace backtrack {flags}"));
        labels.iter().filter(|label| label.len() == 2).count()
    };
    // The search tries 60 squares, 26 of them before its first solution, and 16 are safe.
    let flags = [
        "--whole",
        "--width 125mm",
        "--whole --no-rejected",
        "--steps 0-3",
    ];
    assert_eq!(flags.map(nodes), [60, 26, 16, 3]);
    let strip = drawn("4 --trace backtrack --figure --no-sentence");
    assert_eq!(strip.last().unwrap(), "15");
    let step = drawn("4 --trace backtrack --step 1 --code --language java");
    assert!(step.iter().any(|line| line.contains("isSafe")));
}
