use eframe::egui::{Button, Id, MenuBar, ScrollArea, Ui, vec2};

use super::{
    command::{Command, MenuItem, menus},
    desk::Desk,
    style, widgets,
};

/// Stands for the first menu in `Desk::field_to_focus`.
pub fn id() -> Id {
    Id::unique("menus")
}

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(7.0, 2.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        for (title, items) in menus() {
            let menu = ui.menu_button(title, |ui| {
                ScrollArea::vertical()
                    .max_height(ui.ctx().content_rect().height() - 60.0)
                    .show(ui, |ui| {
                        items.into_iter().for_each(|item| show_item(ui, item, desk));
                    });
            });
            if desk
                .field_to_focus
                .take_if(|wanted| *wanted == id())
                .is_some()
            {
                menu.response.request_focus();
            }
            widgets::focus_ring(ui, &menu.response);
        }
    });
}

fn show_item(ui: &mut Ui, item: MenuItem, desk: &mut Desk) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().button_padding = vec2(8.0, 4.0);
    match item {
        MenuItem::Rule => drop(ui.separator()),
        MenuItem::Submenu(title, commands) => {
            let menu = ui.menu_button(title, |ui| {
                commands
                    .into_iter()
                    .for_each(|command| show_item(ui, MenuItem::Do(command), desk))
            });
            widgets::focus_ring(ui, &menu.response);
        }
        MenuItem::Do(command) => {
            let is_chosen = match command {
                Command::Flip(switch) => Some(*desk.settings.switch(switch)),
                Command::SetAppearance(appearance) => Some(desk.settings.appearance == appearance),
                Command::SetBoardTheme(theme) => Some(desk.settings.board_theme == theme),
                _ => None,
            };
            let response = match is_chosen {
                Some(mut on) if matches!(command, Command::Flip(_)) => {
                    ui.checkbox(&mut on, command.label())
                }
                Some(on) => ui.radio(on, command.label()),
                None => {
                    let key = command
                        .keys()
                        .first()
                        .map(|key| style::key_name(ui.ctx(), key))
                        .unwrap_or_default();
                    let button = Button::new(command.label()).shortcut_text(format!("    {key}"));
                    ui.add_enabled(desk.available.contains(&command), button)
                        .accessible_name(command.label())
                }
            };
            widgets::focus_ring(ui, &response);
            if response.clicked() {
                desk.commands.push(command);
                ui.close();
            }
        }
    }
}
