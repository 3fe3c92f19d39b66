//! The choice of puzzles, which takes the board's place.

mod calendar;
mod course;
mod new_puzzle;
mod statistics;

use eframe::egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::{Screen, daily, mode_switch, progress};
use crate::{
    app::{
        controls::button,
        style,
        tabs::play::{
            commands::{Input, PlayCommand},
            puzzle_menu::MenuPage,
            wording::{self, clock_face},
        },
        widgets,
    },
    game::Board,
};

const WIDEST_PAGE: f32 = 900.0;
/// In less width, cards stand below each other.
const WIDTH_FOR_TWO_CARDS: f32 = 680.0;

pub fn stage(ui: &mut Ui, screen: Screen) {
    let page = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = if screen.is_roomy { 14.0 } else { 8.0 };
        let pages = [
            (MenuPage::Puzzles, "Choose"),
            (MenuPage::Course, "Course"),
            (MenuPage::Statistics, "Statistics"),
        ];
        if let Some(page) = ui
            .horizontal(|ui| widgets::segmented(ui, screen.play.menu.page, &pages))
            .inner
        {
            screen.controls.send(Input::ShowPage(page));
        }
        match screen.play.menu.page {
            MenuPage::Puzzles => puzzles(ui, screen),
            MenuPage::Course => course::show(ui, screen),
            MenuPage::Statistics => statistics::show(ui, screen),
        }
    };
    widgets::scrolled(ui, |ui| {
        let (room, width) = (ui.available_width(), ui.available_width().min(WIDEST_PAGE));
        ui.horizontal_top(|ui| {
            ui.add_space((room - width) / 2.0);
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), page);
        });
    });
}

pub fn panel(ui: &mut Ui, screen: Screen) {
    mode_switch(ui, screen);
    ui.add_space(4.0);
    calendar::show(ui, screen);
}

fn puzzles(ui: &mut Ui, screen: Screen) {
    let side = if screen.is_roomy { 170.0 } else { 96.0 };
    match screen.play.menu.unfinished.as_ref() {
        Some(board) if ui.available_width() >= WIDTH_FOR_TWO_CARDS => ui.columns(2, |columns| {
            daily::card(&mut columns[0], screen, side);
            unfinished(&mut columns[1], screen, board, side);
        }),
        board => {
            daily::card(ui, screen, side);
            board.inspect(|board| unfinished(ui, screen, board, side));
        }
    }
    new_puzzle::show(ui, screen);
    course::invitation(ui, screen);
}

fn unfinished(ui: &mut Ui, screen: Screen, board: &Board, side: f32) {
    let Some(puzzle) = &board.puzzle else { return };
    let (title, subtitle) = wording::heading(puzzle, screen.state.today);
    let time = screen.state.records.puzzles.attempt(&puzzle.key()).time;
    daily::picture_card(
        ui,
        screen,
        (Some(board), side),
        PlayCommand::ResumePuzzle,
        |ui| {
            ui.label(RichText::new(format!("{title}, unfinished")).font(style::bold(15.0)));
            ui.add(Label::new(style::small(subtitle)).wrap());
            ui.label(style::small(format!(
                "{} · {}",
                progress::queen_count(board),
                clock_face(time)
            )));
            ui.add_space(8.0);
            screen
                .controls
                .add(ui, button(PlayCommand::ResumePuzzle).text("Continue"));
        },
    );
}
