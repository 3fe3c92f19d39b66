//! What the shell promises on every tab: above all, that no work is lost.

use std::fs;

use eframe::egui::{ViewportCommand, ViewportEvent, ViewportId};
use strum::IntoEnumIterator;

use super::*;
use crate::{
    app::{
        command::{Command, CommandState, Menu},
        preferences::Appearance,
        tabs::TabId,
    },
    testing::position,
};

const STATE_V1: &str = include_str!("../../../tests/data/formats/state-v1.json");

impl Window {
    /// As the title bar does. Gives whether the window lets it happen.
    pub(super) fn ask_to_close(&mut self) -> bool {
        let viewport = self
            .harness
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default();
        viewport.events.push(ViewportEvent::Close);
        self.harness.step();
        !self.has_sent(&ViewportCommand::CancelClose)
    }

    pub(super) fn has_sent(&self, command: &ViewportCommand) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT]
            .commands
            .contains(command)
    }

    /// Saves the game, and holds the finished task back. Gives the means to let it go.
    pub(super) fn save_slowly(&mut self, path: &Path) -> impl FnOnce() + use<> {
        self.rest();
        let gate = self.app().state.workers().gate.clone();
        gate.shut();
        self.ctrl(Key::S);
        self.type_path(path);
        gate.wait_for_a_job();
        move || gate.open()
    }
}

#[test]
fn a_version_1_state_opens_on_every_tab_and_a_bad_setting_costs_only_itself() {
    for (stored, appearance) in [("light", Appearance::Light), ("sepia", Appearance::System)] {
        let folder = tempfile::tempdir().unwrap();
        let state = STATE_V1
            .replace("light", stored)
            .replace("\"clock\": true", "\"clock\": false");
        fs::write(folder.path().join("state.json"), state).unwrap();
        let mut window = Window::in_folder(folder.path());
        let preferences = window.app().state.preferences.clone();
        assert_eq!(
            (preferences.appearance, preferences.clock),
            (appearance, false)
        );
        assert_eq!(window.position(), position(8, "a8"));
        assert!(!window.says("damaged"));

        let current_tab = |window: &mut Window| {
            let app = window.app();
            app.current_tab().diagram(&app.state).position
        };
        window.ctrl(Key::Num2);
        window.wait_until(|window| current_tab(window) == position(8, "a8 f7 h6 c5 g4 d3 b2 e1"));
        window.ctrl(Key::Num3);
        assert_eq!(current_tab(&mut window).size().get(), 5);
    }
}

#[test]
fn a_setting_in_one_window_leaves_the_game_of_another_and_two_games_are_both_kept() {
    let folder = tempfile::tempdir().unwrap();
    let [mut idle, mut first, mut second] = [(); 3].map(|()| Window::in_folder(folder.path()));
    first.click_squares("c4");
    drop(first);
    idle.run(ShellCommand::Motion);
    drop(idle);
    assert_eq!(
        Window::in_folder(folder.path()).position(),
        position(8, "c4")
    );

    second.click_squares("h8");
    second.wait_for("Another window has played too");
    second.click("Open it");
    second.wait_until(|window| window.position() == position(8, "c4"));
}

#[test]
fn exploring_changes_neither_the_game_nor_its_history() {
    let mut window = Window::new();
    window.click_squares("c4 h8");
    window.ctrl(Key::Z);
    let game = window.app().state.game.clone();
    for tab in [Key::Num2, Key::Num3] {
        window.ctrl(tab);
        window.keys(&[Key::Plus, Key::Minus, Key::Plus]);
        window.ctrl(Key::Z);
        window.ctrl(Key::Y);
    }
    assert_eq!(window.app().state.game, game);
}

#[test]
fn closing_during_a_save_waits_for_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new();
    assert!(window.ask_to_close());
    let let_go = window.save_slowly(&folder.path().join("game"));
    assert!(!window.ask_to_close());
    window.wait_for("still being written");
    let_go();
    window.harness.step();
    assert!(window.has_sent(&ViewportCommand::Close));
}

#[test]
fn a_cancel_that_comes_too_late_says_that_the_file_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new();
    let let_go = window.save_slowly(&folder.path().join("game"));
    window.keys(&[Key::Escape]);
    assert!(!window.says("No file was changed"));
    let_go();
    window.wait_for("Saved");
    assert!(folder.path().join("game.nqueens").exists());
}

#[test]
fn while_nothing_can_be_saved_the_window_says_so_and_asks_before_closing() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("home");
    fs::write(&obstacle, "").unwrap();
    let mut window = Window::in_folder(&obstacle.join("nqueens"));
    window.click_squares("c4");
    window.wait_for("not being saved");
    assert!(!window.ask_to_close());
    window.keys(&[Key::Escape]);
    fs::remove_file(&obstacle).unwrap();
    window.wait_until(|window| !window.says("not being saved"));
    assert!(window.ask_to_close());
}

#[test]
fn a_key_that_only_sits_where_minus_would_does_not_resize() {
    let mut window = Window::new();
    for (typed, side) in [("ß", 8), ("-", 7)] {
        let key = Event::Key {
            key: Key::Minus,
            physical_key: Some(Key::Minus),
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        window
            .harness
            .input_mut()
            .events
            .extend([key, Event::Text(typed.into())]);
        window.settle();
        assert_eq!(window.position().size().get(), side);
    }
}

#[test]
fn on_each_tab_a_key_has_one_meaning_and_the_menus_list_just_what_applies() {
    let mut window = Window::sized(Vec2::new(1280.0, 1600.0));
    for tab in TabId::iter() {
        window.run(ShellCommand::Show(tab));
        let (applying, hidden): (Vec<_>, Vec<_>) = AnyCommand::all()
            .into_iter()
            .partition(|&command| window.app().command_state(command) != CommandState::Hidden);
        let keys: Vec<_> = applying
            .iter()
            .flat_map(|command| command.spec().keys)
            .collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key:?} on {tab:?}");
        }
        for menu in Menu::iter() {
            let listed_as = |command: &AnyCommand| {
                let spec = command.spec();
                (spec.group.menu == menu).then_some(if spec.group.is_submenu {
                    spec.group.title
                } else {
                    spec.label
                })
            };
            let count =
                |window: &Window, label: &str| window.harness.query_all_by_label(label).count();
            let counts = |window: &Window| {
                Vec::from_iter(
                    applying
                        .iter()
                        .chain(&hidden)
                        .filter_map(listed_as)
                        .map(|label| (label, count(window, label))),
                )
            };
            let closed = counts(&window);
            window
                .harness
                .query_all_by_role_and_label(Role::Button, menu.into())
                .next()
                .unwrap()
                .click();
            window.settle();
            for ((label, before), (_, after)) in closed.into_iter().zip(counts(&window)) {
                let applies = applying
                    .iter()
                    .filter_map(listed_as)
                    .any(|other| other == label);
                assert_eq!(after > before, applies, "{label} on {tab:?}");
            }
            window.keys(&[Key::Escape]);
        }
    }
}

/// The harness fails on a missing glyph and on a control with no name.
#[test]
fn every_tab_and_dialog_fits_a_small_window() {
    use ShellCommand::{About, Cancel, Export, Keys, Save};
    for screen in [Vec2::new(800.0, 600.0), Vec2::new(640.0, 410.0)] {
        for tab in TabId::iter() {
            for dialog in [Cancel, Export, Keys, About, Save] {
                let mut window = Window::sized(screen);
                window.run(ShellCommand::Show(tab));
                window.run(dialog);
                for control in window.harness.query_all_by_role(Role::Button) {
                    let place = control.rect();
                    assert!(
                        place.left() >= 0.0 && place.right() <= screen.x,
                        "{control:?} on {tab:?} with {dialog:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn f10_and_the_down_arrow_lead_into_the_first_menu() {
    let mut window = Window::new();
    for key in [Key::F10, Key::ArrowDown, Key::ArrowDown, Key::ArrowDown] {
        window.keys(&[key]);
    }
    assert!(window.harness.get_by_label("Save the game…").is_focused());
}

#[test]
fn escape_cancels_what_was_typed_in_every_field() {
    let mut window = Window::new();
    let type_and_escape = |window: &mut Window, text: &str| {
        window.harness.event(Event::Text(text.into()));
        window.settle();
        window.keys(&[Key::Escape]);
    };
    window.keys(&[Key::N]);
    type_and_escape(&mut window, "12");
    assert_eq!(window.position().size().get(), 8);

    let on_show = |window: &mut Window| {
        let app = window.app();
        app.current_tab().diagram(&app.state).position
    };
    window.ctrl(Key::Num2);
    window.wait_for("92 solutions");
    window.wait_until(|window| on_show(window).is_solved());
    let first = on_show(&mut window);
    window.ctrl(Key::G);
    type_and_escape(&mut window, "46");
    window.harness.run_steps(20);
    assert_eq!(on_show(&mut window), first);
}

#[test]
fn a_covered_window_closes_once_its_file_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new();
    let let_go = window.save_slowly(&folder.path().join("game"));
    window.is_covered.set(true);
    assert!(!window.ask_to_close());
    let_go();
    window.harness.step();
    assert!(window.has_sent(&ViewportCommand::Close));
    assert!(window.ask_to_close());
}
