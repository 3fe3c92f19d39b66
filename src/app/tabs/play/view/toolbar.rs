//! The row of tools above the board.

use eframe::egui::{Align, Layout, TextWrapMode, Ui};
use strum::IntoEnumIterator;

use super::Screen;
use crate::app::{
    command::CommandState,
    controls::button,
    icon::Icon,
    style,
    tabs::play::{
        commands::{Assist, PlayCommand},
        state::PlayMode,
    },
    widgets::{self, ButtonKind, TextButton},
};

/// In less width, the tools that the menus also have make way.
const WIDTH_FOR_ALL_TOOLS: f32 = 336.0;

pub fn show(ui: &mut Ui, screen: Screen) {
    let Screen {
        play,
        state,
        controls,
        ..
    } = screen;
    let has_room = ui.available_width() >= WIDTH_FOR_ALL_TOOLS;
    let is_puzzle = state.game.board().puzzle.is_some();
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    ui.spacing_mut().item_spacing.x = 2.0;
    if is_puzzle {
        let back = button(PlayCommand::ShowPuzzles).icon(Icon::Back);
        controls.add(ui, if has_room { back } else { back.icon_only() });
    } else {
        controls.act(widgets::size_box(ui, state.game.size()));
    }
    if play.mode == PlayMode::Paused {
        return;
    }
    if has_room {
        ui.add_space(8.0);
    }
    controls.add(ui, button(PlayCommand::Undo).icon_only());
    controls.add(ui, button(PlayCommand::Redo).icon_only());
    if is_puzzle {
        controls.add(
            ui,
            button(PlayCommand::Clear)
                .text("Restart")
                .icon(Icon::Restart)
                .icon_only(),
        );
    } else if has_room {
        controls.add(ui, button(PlayCommand::Clear).icon_only());
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        assists(ui, screen);
        if controls.command_state(PlayCommand::WhatIf) != CommandState::Hidden {
            controls.add(ui, button(PlayCommand::WhatIf).icon_only());
        } else if has_room && !is_puzzle {
            controls.add(ui, button(PlayCommand::Draw).icon_only());
        }
    });
}

fn assists(ui: &mut Ui, screen: Screen) {
    let opener = TextButton::new("Assists", Some(Icon::Sliders), ButtonKind::IconOnly);
    widgets::popover(ui, opener, |ui| {
        for assist in Assist::iter() {
            screen.controls.item(ui, PlayCommand::Assist(assist));
        }
        if screen.state.game.board().puzzle.is_some() {
            ui.label(style::small("Checking and the heat map count as a hint."));
        }
    });
}
