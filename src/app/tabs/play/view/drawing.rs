//! The pen's tools and colours.

use eframe::egui::{Button, Color32, Rect, RichText, Ui, vec2};
use strum::IntoEnumIterator;

use crate::{
    app::{
        controls::button,
        state::AppState,
        style::{self, Palette},
        tabs::play::{
            commands::{PlayCommand, PlayControls},
            pen::{Pen, Tool},
        },
        widgets,
    },
    board::Ink,
};

pub fn show(ui: &mut Ui, pen: &Pen, state: &AppState, controls: &PlayControls) {
    ui.label(RichText::new("Draw").font(style::bold(27.0)));
    let tools: Vec<_> = Tool::iter().map(|tool| (tool, tool.into())).collect();
    if let Some(tool) = widgets::segmented(ui, pen.tool, &tools) {
        controls.send(PlayCommand::Tool(tool));
    }
    widgets::evenly(ui, Ink::iter(), |ui, ink| {
        let (name, is_chosen) = (<&str>::from(ink), ink == pen.ink);
        let swatch = Button::new(
            RichText::new(name)
                .color(Color32::WHITE)
                .font(style::bold(13.0)),
        );
        let response = ui.add(
            swatch
                .selected(is_chosen)
                .fill(style::color(state.preferences.board_theme.ink(ink))),
        );
        if is_chosen {
            let underline = Rect::from_center_size(
                response.rect.center_bottom() + vec2(0.0, 4.0),
                vec2(28.0, 3.0),
            );
            ui.painter().rect_filled(underline, 2, Palette::of(ui).text);
        }
        if response.clicked() {
            controls.send(PlayCommand::Ink(ink));
        }
    });
    ui.add_space(6.0);
    ui.label(pen.instruction());
    ui.label(style::small("Draw the same again to erase it. Drawings are saved with the game, and appear in every export."));
    widgets::evenly(ui, [true, false], |ui, is_done| {
        if !is_done {
            controls.add(ui, button(PlayCommand::EraseDrawings).text("Erase all"));
        } else if widgets::primary(ui, "Done").clicked() {
            controls.send(PlayCommand::Draw);
        }
    });
}
