//! `export`.

use std::fs;

use super::BINARY;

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
