//! The keys that differ on macOS. egui is told which system it is on, so these run on any.

use eframe::egui::{Shape, ViewportCommand};

use super::*;

impl Window {
    /// How many of the painted texts hold this. A menu's keys are in no accessible name.
    fn times_painted(&self, text: &str) -> usize {
        let shapes = self.harness.output().shapes.iter();
        shapes
            .filter(|it| matches!(&it.shape, Shape::Text(it) if it.galley.text().contains(text)))
            .count()
    }
}

#[test]
fn the_status_bar_the_menu_and_the_sheet_name_a_key_that_presents() {
    for (system, key) in [
        (OperatingSystem::Mac, Key::F5),
        (OperatingSystem::Windows, Key::F11),
        (OperatingSystem::Nix, Key::F11),
    ] {
        let mut window = Window::on(system);
        window.ctrl(Key::Num3);
        assert_eq!(window.times_painted(key.name()), 1, "{system:?}: the bar");
        window.click("View");
        assert_eq!(window.times_painted(key.name()), 2, "{system:?}: the menu");
        window.keys(&[Key::Escape]);
        window.keys(&[Key::F1]);
        assert!(
            window.times_painted(key.name()) > 1,
            "{system:?}: the sheet"
        );
        assert_eq!(window.times_painted("F11") > 0, key == Key::F11);
        window.keys(&[Key::Escape]);

        window.keys(&[key]);
        assert!(window.app().current_tab().is_presenting());
    }
}

#[test]
fn comparing_is_not_said_to_take_the_click_that_is_a_right_click_on_macos() {
    for (system, click) in [
        (OperatingSystem::Mac, "Cmd+click"),
        (OperatingSystem::Nix, "Ctrl+click"),
    ] {
        let mut window = Window::on(system);
        window.ctrl(Key::Num2);
        window.wait_for("Solution 12:");
        assert_eq!(window.times_painted(click), 1, "{system:?}");
    }
}

#[test]
fn cmd_q_asks_first_while_a_file_is_being_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on(OperatingSystem::Mac);
    let let_go = window.save_slowly(&folder.path().join("game"));

    window.harness.event(Event::Key {
        key: Key::Q,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::MAC_CMD | Modifiers::COMMAND,
    });
    window.harness.step();
    assert!(window.has_sent(&ViewportCommand::Close));
    assert!(!window.ask_to_close());
    window.wait_for("still being written");
    let_go();
}
