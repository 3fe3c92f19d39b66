//! The bar above the lesson: the size, the method, and the ways to teach it.

use eframe::egui::{Button, Frame, Margin, Popup, ScrollArea, Sides, Ui};
use strum::VariantArray;

use super::Screen;
use crate::{
    app::{
        controls::button,
        icon::Icon,
        style,
        tabs::learn::commands::LearnCommand,
        widgets::{self, ButtonKind, TextButton},
    },
    board::Labels,
    lesson::{Language, Method},
};

/// In a narrower bar the buttons lose their words.
const WIDTH_FOR_WORDS: f32 = 940.0;

pub fn show(ui: &mut Ui, screen: Screen) {
    let controls = screen.controls;
    let has_words = ui.available_width() >= WIDTH_FOR_WORDS;
    let left = |ui: &mut Ui| {
        controls.act(widgets::size_box(ui, screen.learn.preferences.size));
        method_menu(ui, screen);
    };
    let right = |ui: &mut Ui| {
        let more = TextButton::new("More", Some(Icon::More), ButtonKind::IconOnly);
        if !has_words {
            ui.spacing_mut().item_spacing.x = 0.0;
        }
        widgets::popover(ui, more, |ui| scrolled_menu(ui, |ui| more_menu(ui, screen)));
        for command in [
            LearnCommand::Present,
            LearnCommand::Compare,
            LearnCommand::Quiz,
        ] {
            let button = button(command);
            controls.add(
                ui,
                if has_words {
                    button
                } else {
                    button.icon_only()
                },
            );
        }
    };
    Sides::new().show(ui, left, right);
}

/// In a low window a menu scrolls.
pub fn scrolled_menu(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let height = 0.7 * ui.ctx().content_rect().height();
    ScrollArea::vertical()
        .min_scrolled_height(height)
        .max_height(height)
        .show(ui, |ui| {
            // The scroll bar floats over the content.
            let room_for_bar = Margin {
                right: 8,
                ..Margin::ZERO
            };
            Frame::new().inner_margin(room_for_bar).show(ui, content)
        });
}

fn method_menu(ui: &mut Ui, screen: Screen) {
    let chosen = screen.learn.preferences.method;
    let title = Button::new((chosen.title(), Icon::Down.text_of_size(13.0)));
    let response = ui.add(title).accessible_name(chosen.title());
    Popup::menu(&response)
        .style(style::menu)
        .gap(4.0)
        .show(|ui| {
            scrolled_menu(ui, |ui| {
                for &method in Method::VARIANTS {
                    let item = ui.selectable_label(method == chosen, method.title());
                    if item.on_hover_text(method.info().idea).clicked() {
                        screen.controls.send(LearnCommand::Method(method));
                    }
                }
            });
        });
}

fn more_menu(ui: &mut Ui, screen: Screen) {
    let controls = screen.controls;
    for command in [
        LearnCommand::SideBySide,
        LearnCommand::LargeTree,
        LearnCommand::AlwaysFold,
        LearnCommand::StartFromGame,
        LearnCommand::AnotherSeed,
    ] {
        controls.item(ui, command);
    }
    // The listing does not always have buttons of its own.
    ui.separator();
    ui.label(style::small("Code"));
    for &language in Language::VARIANTS {
        controls.item(ui, LearnCommand::Language(language));
    }
    ui.separator();
    ui.label(style::small("Rows and columns"));
    for labels in Labels::ALL {
        controls.item(ui, LearnCommand::Labels(labels));
    }
}
