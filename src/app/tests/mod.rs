//! The whole window, driven by accessible names and keys, with no display.

mod exporting;
mod files;
mod frame;
mod learning;
mod playing;
mod puzzles;
mod solutions;
mod solving;
mod storm;

use std::{
    path::Path,
    time::{Duration, Instant},
};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, accesskit::Role};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};

use super::{
    shell::{AnyCommand, App, Platform, ShellCommand},
    tabs::{TabCommand, play::PlayCommand},
};
use crate::{board::Position, store::Store};

/// Only a guard against a test that would hang.
const PATIENCE: Duration = Duration::from_secs(120);

struct Window(Harness<'static, Option<App>>);

impl Window {
    fn new() -> Self {
        Self::sized(Vec2::new(1280.0, 820.0))
    }

    fn sized(size: Vec2) -> Self {
        Self::open(size, None)
    }

    /// One that keeps its state there, and has finished saving once it is dropped.
    fn in_folder(folder: &Path) -> Self {
        Self::open(Vec2::new(1280.0, 820.0), Some(folder))
    }

    fn open(size: Vec2, folder: Option<&Path>) -> Self {
        let mut stored = folder.map(|folder| Store::open(folder, || ()));
        let show = move |ui: &mut eframe::egui::Ui, app: &mut Option<App>| match app {
            Some(app) => app.show(ui),
            // Its fonts are there from the next frame on.
            None => {
                let (store, restored) = stored.take().unzip();
                let platform = Platform {
                    store,
                    ..Platform::default()
                };
                *app = Some(App::new(
                    ui.ctx(),
                    2,
                    platform,
                    restored.unwrap_or_default(),
                ));
            }
        };
        let mut window = Self(
            Harness::builder()
                .with_size(size)
                .with_step_dt(0.02)
                .with_max_steps(60)
                .build_ui_state(show, None),
        );
        window.settle();
        window
    }

    fn app(&mut self) -> &mut App {
        self.0.state_mut().as_mut().unwrap()
    }

    fn position(&mut self) -> Position {
        self.app().state.game.position().clone()
    }

    fn settle(&mut self) {
        self.0.run_steps(3);
    }

    fn square<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.0.get_by(move |node| {
            node.role() == Role::GridCell
                && node
                    .label()
                    .is_some_and(|label| label.split(", ").next() == Some(name))
        })
    }

    fn square_says(&self, name: &str) -> String {
        self.square(name).accesskit_node().label().unwrap()
    }

    fn click_squares(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.square(name).click();
            self.settle();
        }
    }

    fn click(&mut self, label: &str) {
        self.0
            .get_by(|node| node.role() != Role::Label && node.label().as_deref() == Some(label))
            .click();
        self.settle();
    }

    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.0.event(Event::PointerMoved(pos));
        self.0.event(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.settle();
    }

    /// Presses on one square and moves to a point, without letting go.
    fn pull(&mut self, from: &str, to: Pos2, button: PointerButton) {
        self.button(self.square(from).rect().center(), button, true);
        self.0.event(Event::PointerMoved(to));
        self.settle();
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.0.key_press(key));
        self.settle();
    }

    fn ctrl(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    fn enter(&mut self, text: &str) {
        self.0.event(Event::Text(text.to_owned()));
        self.keys(&[Key::Enter]);
    }

    fn resize(&mut self, side: &str) {
        self.keys(&[Key::N]);
        self.enter(side);
    }

    fn paste(&mut self, text: &str) {
        self.0.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    fn run(&mut self, command: impl Into<AnyCommand>) {
        self.app().run(command.into());
        self.settle();
    }

    fn play(&mut self, command: PlayCommand) {
        self.run(AnyCommand::Tab(TabCommand::Play(command)));
    }

    fn type_path(&mut self, path: &Path) {
        self.wait_for("No file dialog service");
        self.ctrl(Key::A);
        self.enter(&path.display().to_string());
    }

    fn says(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn wait_until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(
                began.elapsed() < PATIENCE,
                "it never came:\n{:#?}",
                self.0.root()
            );
            std::thread::sleep(Duration::from_millis(2));
            self.0.step();
        }
        self.settle();
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        self.wait_until(|window| window.says(text));
    }
}
