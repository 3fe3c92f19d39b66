//! The whole window, driven by accessible names and keys, with no display.

mod exporting;
mod files;
mod frame;
mod learning;
mod macos;
mod playing;
mod puzzles;
mod saved_games;
mod screens;
mod solutions;
mod solutions_map;
mod solving;
mod storm;

use std::{
    cell::Cell,
    path::Path,
    rc::Rc,
    time::{Duration, Instant},
};

use eframe::egui::{
    Event, Id, Key, Modifiers, PointerButton, Pos2, Ui, UiBuilder, Vec2, accesskit::Role,
    os::OperatingSystem,
};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};

use super::{
    shell::{AnyCommand, App, DateSource, Platform, ShellCommand},
    tabs::{TabCommand, play::PlayCommand},
};
use crate::{board::Position, store::Store};

/// Only a guard against a test that would hang.
const PATIENCE: Duration = Duration::from_secs(120);

/// A Saturday, whose puzzle is a tricky one of regions.
const TODAY: chrono::NaiveDate = chrono::NaiveDate::from_ymd_opt(2027, 1, 16).unwrap();

struct Window {
    harness: Harness<'static, Option<App>>,
    painter: screens::SoftwarePainter,
    /// eframe draws no window that is out of sight, and only runs its logic.
    is_covered: Rc<Cell<bool>>,
}

impl Window {
    fn new() -> Self {
        Self::sized(Vec2::new(1280.0, 820.0))
    }

    fn sized(size: Vec2) -> Self {
        Self::open(size, None, OperatingSystem::Nix)
    }

    /// One that keeps its state there, and has finished saving once it is dropped.
    fn in_folder(folder: &Path) -> Self {
        Self::open(Vec2::new(1280.0, 820.0), Some(folder), OperatingSystem::Nix)
    }

    fn on(system: OperatingSystem) -> Self {
        Self::open(Vec2::new(1280.0, 820.0), None, system)
    }

    fn open(size: Vec2, folder: Option<&Path>, system: OperatingSystem) -> Self {
        let mut stored = folder.map(|folder| Store::open(folder, || ()));
        let is_covered = Rc::new(Cell::new(false));
        let skips_drawing = is_covered.clone();
        let show = move |ui: &mut Ui, app: &mut Option<App>| match app {
            Some(app) if skips_drawing.get() => app.keep_up(),
            Some(app) => {
                // The harness puts a margin around its `Ui`, which the real window lacks.
                let whole = UiBuilder::new().max_rect(ui.ctx().content_rect());
                app.show(&mut Ui::new(ui.ctx().clone(), Id::unique("window"), whole));
            }
            // Its fonts are there from the next frame on.
            None => {
                let (store, restored) = stored.take().unzip();
                let platform = Platform {
                    store,
                    date: DateSource::Fixed(TODAY),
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
        let painter = screens::SoftwarePainter::default();
        let harness = Harness::builder()
            .with_size(size)
            .with_os(system)
            .with_step_dt(0.02)
            .with_max_steps(60)
            .renderer(painter.clone())
            .build_ui_state(show, None);
        let mut window = Self {
            harness,
            painter,
            is_covered,
        };
        window.settle();
        window
    }

    fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn position(&mut self) -> Position {
        self.app().state.game.position().clone()
    }

    fn settle(&mut self) {
        self.harness.run_steps(3);
    }

    fn square<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.harness.get_by(move |node| {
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
        self.harness
            .get_by(|node| node.role() != Role::Label && node.label().as_deref() == Some(label))
            .click();
        self.settle();
    }

    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.harness.event(Event::PointerMoved(pos));
        self.harness.event(Event::PointerButton {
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
        self.harness.event(Event::PointerMoved(to));
        self.settle();
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.harness.key_press(key));
        self.settle();
    }

    fn ctrl(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    fn enter(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.keys(&[Key::Enter]);
    }

    fn resize(&mut self, side: &str) {
        self.keys(&[Key::N]);
        self.enter(side);
    }

    fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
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
        self.harness
            .query_all_by_label_contains(text)
            .next()
            .is_some()
    }

    #[track_caller]
    fn wait_until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(
                began.elapsed() < PATIENCE,
                "it never came:\n{:#?}",
                self.harness.root()
            );
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
        }
        self.settle();
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        self.wait_until(|window| window.says(text));
    }
}
