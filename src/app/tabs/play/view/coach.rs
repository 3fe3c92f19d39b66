//! The coach's card, and the buttons that ask it.

use eframe::egui::{Align2, Label, RichText, Sense, Ui, Vec2};

use super::Screen;
use crate::app::{
    controls::{CommandButton, button},
    icon::Icon,
    style::{self, Palette},
    tabs::play::{advice::Advice, commands::PlayCommand},
    widgets,
};

pub fn card(ui: &mut Ui, advice: &Advice) {
    if advice.steps.is_empty() {
        widgets::card(ui, advice.severity, &advice.headline, &advice.detail, 2);
        return;
    }
    let palette = Palette::of(ui);
    let content = |ui: &mut Ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().item_spacing.y = 6.0;
        let headline =
            ui.add(Label::new(RichText::new(&advice.headline).font(style::bold(15.0))).wrap());
        widgets::announce(&headline, &advice.headline);
        for (number, step) in (1..).zip(&advice.steps) {
            ui.horizontal(|ui| {
                badge(ui, number);
                ui.add(Label::new(RichText::new(step).size(13.0)).wrap());
            });
        }
        ui.add(
            Label::new(
                RichText::new(&advice.detail)
                    .size(13.0)
                    .color(palette.danger),
            )
            .wrap(),
        );
    };
    widgets::plate(ui, content);
}

/// The number that the step's queen has on the board.
fn badge(ui: &mut Ui, number: usize) {
    let (place, _) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
    let palette = Palette::of(ui);
    ui.painter()
        .circle_filled(place.center(), 11.0, palette.accent);
    ui.painter().text(
        place.center(),
        Align2::CENTER_CENTER,
        number,
        style::bold(12.5),
        palette.on_color,
    );
}

/// Hint, or once a hint is on show, its move.
pub fn hint_button(advice: &Advice) -> CommandButton<PlayCommand> {
    match &advice.hinted_move {
        Some(words) => button(PlayCommand::Hint)
            .text(words)
            .icon(Icon::Tick)
            .primary(),
        None => button(PlayCommand::Hint),
    }
}

/// Below Hint and Check, so that none comes under a pointer that has just pressed one of those.
pub fn ways_out(ui: &mut Ui, screen: Screen, advice: &Advice) {
    for buttons in advice.ways_out.chunks(2) {
        screen.controls.row(ui, buttons.iter().cloned());
    }
}
