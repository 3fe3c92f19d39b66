//! The panel in free play.

use eframe::egui::{RichText, Ui};

use super::{
    Screen, auto_solve, board::ShownBoard, coach, collection, daily, mode_switch, progress,
};
use crate::app::{
    controls::button,
    icon::Icon,
    style,
    tabs::play::{advice::Advice, commands::PlayCommand},
    widgets,
};

const SECTION_GAP: f32 = 14.0;

pub fn show(ui: &mut Ui, screen: Screen, ShownBoard { board, advice }: &ShownBoard) {
    let gap = if screen.is_roomy { SECTION_GAP } else { 2.0 };
    mode_switch(ui, screen);
    ui.add_space(gap / 2.0);
    let heading = style::bold(if screen.is_roomy { 27.0 } else { 21.0 });
    ui.label(RichText::new(progress::queen_count(board)).font(heading));
    progress::bar(ui, board, screen.state);
    ui.add_space(gap / 3.0);
    coach::card(ui, advice);
    if let Some(map) = screen.play.heat_map.map() {
        widgets::heat_legend(ui, map, screen.state.preferences.board_theme);
    }
    if let Some(remark) = screen.play.heat_map.remark() {
        ui.label(style::small(remark));
    }
    match screen.play.browser() {
        Some(browser) => auto_solve::show(ui, screen, browser),
        None if screen.state.game.board().is_solved() => {
            let again = button(PlayCommand::Clear)
                .text("Find another")
                .icon(Icon::Restart)
                .primary();
            screen.controls.row(
                ui,
                [again, button(PlayCommand::SeeAll).text("See it among all")],
            );
        }
        None => next_steps(ui, screen, advice, gap),
    }
    ui.add_space(gap);
    let room_for_collection =
        ui.clip_rect().bottom() - ui.cursor().top() - daily::SMALL_CARD_HEIGHT - 2.0 * SECTION_GAP;
    collection::show(ui, screen, room_for_collection);
    // At the foot of the panel, where there is room.
    ui.add_space(
        (ui.clip_rect().bottom() - ui.cursor().top() - daily::SMALL_CARD_HEIGHT - SECTION_GAP)
            .max(0.0),
    );
    daily::small_card(ui, screen);
}

fn next_steps(ui: &mut Ui, screen: Screen, advice: &Advice, gap: f32) {
    screen
        .controls
        .row(ui, [coach::hint_button(advice), button(PlayCommand::Check)]);
    coach::ways_out(ui, screen, advice);
    ui.add_space(gap);
    widgets::section(ui, "Auto-solve", "");
    if screen.is_roomy {
        ui.label(style::small("Keeps your queens and fills in the rest."));
    }
    let solve = button(PlayCommand::Solve).primary_if(advice.hinted_move.is_none());
    screen
        .controls
        .row(ui, [solve, button(PlayCommand::WatchSearch)]);
}
