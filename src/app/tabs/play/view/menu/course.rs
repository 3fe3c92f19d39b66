//! The course's lessons, as a list.

use eframe::egui::{Label, RichText, Sides, Ui};

use crate::{
    app::{
        icon::Icon,
        style::{self, Palette},
        tabs::play::{commands::Input, puzzle_menu::MenuPage, view::Screen},
        widgets::{self, ButtonKind, TextButton},
    },
    coach::{COURSE, Exercise},
    game::AnswerStatus,
};

fn is_done(exercise: &Exercise, screen: Screen) -> bool {
    screen
        .state
        .records
        .puzzles
        .attempt(&exercise.puzzle.into())
        .answer
        == AnswerStatus::Found
}

/// Points to the course, until it is done.
pub fn invitation(ui: &mut Ui, screen: Screen) {
    let done = COURSE
        .iter()
        .filter(|exercise| is_done(exercise, screen))
        .count();
    if done == COURSE.len() {
        return;
    }
    let detail = format!(
        "Small puzzles that teach one technique at a time. You have done {done} of {}.",
        COURSE.len()
    );
    let open = TextButton::new("Open", Some(Icon::Course), ButtonKind::Normal);
    if row(ui, RichText::new("Learn the techniques"), &detail, open) {
        screen.controls.send(Input::ShowPage(MenuPage::Course));
    }
}

pub fn show(ui: &mut Ui, screen: Screen) {
    ui.spacing_mut().item_spacing.y = 8.0;
    let next = COURSE
        .iter()
        .position(|exercise| !is_done(exercise, screen));
    for (index, exercise) in COURSE.iter().enumerate() {
        let title = RichText::new(format!("{}. {}", index + 1, exercise.title));
        let (title, button) = match next {
            _ if is_done(exercise, screen) => (
                title.color(Palette::of(ui).success),
                TextButton::new("Done", Some(Icon::Tick), ButtonKind::Normal),
            ),
            Some(next) if next == index => (
                title,
                TextButton::new("Start", Some(Icon::Play), ButtonKind::Primary),
            ),
            _ => (
                title,
                TextButton::new("Start", Some(Icon::Play), ButtonKind::Normal),
            ),
        };
        if row(ui, title, exercise.lesson, button) {
            screen.controls.send(Input::StartPuzzle(exercise.puzzle));
        }
    }
}

/// True if its button was clicked.
fn row(ui: &mut Ui, title: RichText, detail: &str, button: TextButton) -> bool {
    let text = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(title.font(style::bold(15.0))).wrap());
            ui.add(Label::new(style::small(detail)).wrap());
        });
    };
    widgets::plate(ui, |ui| {
        Sides::new()
            .shrink_left()
            .show(ui, text, |ui| ui.add(button))
            .1
            .clicked()
    })
}
