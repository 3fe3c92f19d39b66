use std::fs;

use eframe::egui::OutputCommand;

use super::*;
use crate::testing::position;

#[test]
fn copy_gives_the_board_as_a_grid() {
    let mut window = Window::new();
    window.paste("4x4: b4");
    window.harness.event(Event::Copy);
    window.harness.step();
    assert_eq!(
        window.harness.output().platform_output.commands,
        [OutputCommand::CopyText(".Q..\n....\n....\n....\n".into())]
    );
}

#[test]
fn a_paste_says_how_it_was_read_and_offers_the_other_reading() {
    let mut window = Window::new();
    window.paste("2 - 1 -");
    assert!(window.says("columns counted from 1"));
    window.click("Count from 0");
    window.wait_until(|window| window.position() == position(4, "c4 b2"));

    window.paste(".Q..\n...Q\nQ..\n..Q.");
    assert!(window.says("line 3 has 3 squares"));
    assert_eq!(window.position(), position(4, "c4 b2"));
}

#[test]
fn an_assumed_sign_is_changed_with_one_click() {
    let mut window = Window::new();
    window.paste("Reserved\n*...\n....\n..*.\n....");
    assert!(window.says("with * for a queen. Skipped line 1."));
    window.click("Read * as blocked");
    window.wait_until(|window| window.position() == position(4, "#a4 #c2"));
}

#[test]
fn a_pasted_list_has_its_likely_mistake_and_the_chosen_labels() {
    let mut window = Window::new();
    window.paste("1 1 1 1\n1 3 1 3\n2 4 1 3");
    window.wait_for("the column is probably never tested");
    assert!(window.says("(1, 1) and (2, 1) share a column"));
    window.click("From 0");
    window.wait_for("(0, 0) and (1, 0) share a column");
}

#[test]
fn an_export_takes_its_format_from_the_name_and_asks_before_replacing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    fs::write(&path, "old").unwrap();
    let mut window = Window::new();
    window.click_squares("c4");
    window.ctrl(Key::E);
    window.keys(&[Key::Enter]);
    window.type_path(&path);
    assert!(window.says("board.svg exists already"));
    window.click("Replace");
    window.wait_for("Saved");

    window.click("Clear");
    window.ctrl(Key::O);
    window.type_path(&path);
    window.wait_until(|window| window.position() == position(8, "c4"));

    window.ctrl(Key::E);
    window.keys(&[Key::Enter]);
    window.type_path(&folder.path().join("nowhere/board"));
    window.wait_for("board.png: its folder does not exist");
}

#[test]
fn a_dropped_file_is_opened() {
    #[derive(Debug)]
    struct Dropped;
    impl eframe::egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            Path::new(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/tests/data/positions/read/partial.fen"
            ))
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(self.path()).map_err(|error| error.to_string())
        }
    }
    let mut window = Window::new();
    window
        .harness
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped));
    window.wait_for("Read partial.fen as FEN");
    assert_eq!(window.position(), position(8, "b4 d5"));
}

#[test]
fn a_saved_game_opens_in_another_window_with_its_history() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new();
    window.click_squares("c4 h8");
    window.ctrl(Key::S);
    window.type_path(&folder.path().join("game"));
    window.wait_for("Saved");

    let mut other = Window::new();
    other.ctrl(Key::O);
    other.type_path(&folder.path().join("game.nqueens"));
    other.wait_for("Opened game.nqueens");
    other.ctrl(Key::Z);
    assert_eq!(other.position(), position(8, "c4"));
}

#[test]
fn the_path_field_has_the_keyboard_each_time_and_its_letters_are_no_shortcuts() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new();
    for name in ["first", "second"] {
        window.ctrl(Key::S);
        window.keys(&[Key::S, Key::B]);
        window.type_path(&folder.path().join(name));
        window.wait_for(&format!("{name}.nqueens"));
    }
    assert!(window.position().is_empty());
}
