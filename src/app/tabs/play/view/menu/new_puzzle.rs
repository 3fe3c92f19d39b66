//! The kind, level and size of a new puzzle.

use eframe::egui::{Id, Label, Ui};

use crate::{
    app::{
        controls::button,
        icon::Icon,
        style,
        tabs::play::{
            commands::{Input, PlayCommand},
            puzzle_menu::START_BUTTON,
            view::Screen,
            wording::{self, clock_face},
        },
        widgets::{self, ButtonKind, TextButton, focus},
    },
    coach::{PuzzleCategory, PuzzleKind},
    words::capitalised,
};

pub fn show(ui: &mut Ui, screen: Screen) {
    let (category, controls) = (screen.play.menu.category, screen.controls);
    let best = match screen.state.records.puzzles.best_times.get(&category) {
        Some(&time) => format!("Best time {}", clock_face(time)),
        None => "No best time yet".to_owned(),
    };
    widgets::plate(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        widgets::section(ui, "New puzzle", &best);
        if let Some(kind) = choose(ui, category.kind, &PuzzleKind::ALL) {
            controls.send(Input::SetCategory(PuzzleCategory { kind, ..category }));
        }
        ui.add(Label::new(style::small(wording::rules(category.kind))).wrap());
        if let Some(level) = choose(ui, category.level, category.kind.levels()) {
            controls.send(Input::SetCategory(PuzzleCategory { level, ..category }));
        }
        ui.add(Label::new(style::small(wording::level_description(category))).wrap());
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            controls.act(widgets::size_box_within(
                ui,
                category.size,
                category.kind.sizes(),
            ));
            let start = controls.add(
                ui,
                button(PlayCommand::NextPuzzle)
                    .text("Start")
                    .icon(Icon::Play)
                    .primary(),
            );
            focus::claim(&start, Id::unique(START_BUTTON));
            widgets::popover(
                ui,
                TextButton::new("More", Some(Icon::More), ButtonKind::IconOnly),
                |ui| more(ui, screen),
            );
        });
    });
}

fn choose<T: Copy + PartialEq + ToString>(ui: &mut Ui, chosen: T, all: &[T]) -> Option<T> {
    let names = Vec::from_iter(all.iter().map(|one| capitalised(&one.to_string())));
    let choices = Vec::from_iter(all.iter().copied().zip(names.iter().map(String::as_str)));
    widgets::segmented(ui, chosen, &choices)
}

fn more(ui: &mut Ui, screen: Screen) {
    ui.label(style::small("The same seed gives anyone the same puzzle."));
    ui.horizontal(|ui| {
        ui.label("Seed, then Enter");
        if let Some(typed) = widgets::field(ui, "Seed of a puzzle to start", "", 120.0) {
            screen.controls.send(Input::StartSeed(typed));
        }
    });
    ui.separator();
    screen.controls.item(ui, PlayCommand::ClassicPuzzle);
}
