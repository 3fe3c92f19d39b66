use std::{fs, path::Path};

use eframe::egui::OutputCommand;

use super::*;
use crate::{
    app::{
        files::Loaded,
        settings::{Appearance, Settings},
    },
    notation::{Base, ReadOptions},
    store::Store,
    testing::{position, size},
    work::Control,
};

impl Window {
    fn type_path(&mut self, path: &Path) {
        self.wait_for("No file dialog service");
        self.ctrl(Key::A);
        self.enter(&path.display().to_string());
    }
}

#[test]
fn copy_gives_the_board_as_a_grid() {
    let mut window = Window::new();
    window.paste("4x4: b4");
    window.0.event(Event::Copy);
    window.0.step();
    assert_eq!(
        window.0.output().platform_output.commands,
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
fn a_long_text_offers_the_other_reading_only_if_it_has_one() {
    let prose = "still searching\n".repeat(20_000);
    for (text, other_base) in [
        ("2 - 1 -\n".repeat(40_000), Some(Base::Zero)),
        (prose + "2 - 1 -\n", Some(Base::Zero)),
        ("2 4 1 3\n".repeat(40_000), None),
    ] {
        let loaded = Loaded::decode(
            "log",
            text.as_bytes().into(),
            ReadOptions::default(),
            &Control::default(),
        );
        assert_eq!(
            loaded.unwrap().other_reading.map(|other| other.base),
            other_base
        );
    }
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
        .0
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
fn a_version_1_state_opens_with_its_settings() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("state.json"),
        include_bytes!("../../../tests/data/formats/state-v1.json"),
    )
    .unwrap();
    let (_, restored) = Store::<Settings>::open(folder.path(), || ());
    assert_eq!(restored.problems, [""; 0]);
    assert_eq!(*restored.game.position(), position(8, "a8"));
    let settings = restored.settings;
    assert_eq!(
        (
            settings.appearance,
            settings.lesson.size,
            settings.gallery.shown.len()
        ),
        (Appearance::Light, size(5), 8)
    );
}

/// The harness fails on a missing glyph and on a control with no name.
#[test]
fn every_tab_and_dialog_fits_a_small_window() {
    let screen = Vec2::new(800.0, 600.0);
    for tab in [Key::Num1, Key::Num2, Key::Num3] {
        for dialog in [
            Command::Cancel,
            Command::Export,
            Command::NewPuzzle,
            Command::Compare,
            Command::Keys,
            Command::About,
            Command::Save,
        ] {
            let mut window = Window::sized(screen);
            window.ctrl(tab);
            window.run(dialog);
            for control in window.0.query_all_by_role(Role::Button) {
                assert!(
                    control.rect().left() >= 0.0 && control.rect().right() <= screen.x,
                    "{control:?} with {dialog:?}"
                );
            }
        }
    }
}
