//! The bar at the top, with the menus and the tabs.

use eframe::egui::{
    Align, Color32, FocusDirection, Frame, Id, Key, Layout, Margin, MenuBar, Panel, Popup,
    Response, ScrollArea, Ui,
    containers::menu::{MenuButton, MenuConfig},
    style::StyleModifier,
    vec2,
};
use strum::IntoEnumIterator;

use super::command::{AnyCommand, ShellCommand};
use crate::app::{
    command::{Command, CommandState, Menu, grouped},
    controls::{Controls, button},
    style::{self, CONTROL_HEIGHT, Palette},
    tabs::TabId,
    widgets::{self, focus},
};

/// Names the first menu, for `Action::Focus`.
pub const MENUS: &str = "menus";
const TAB_WIDTH: f32 = 112.0;
const EXPORT_WIDTH: f32 = 100.0;

type ShellControls<'a> = Controls<'a, AnyCommand, AnyCommand>;

pub fn view(ui: &mut Ui, tab: TabId, controls: &ShellControls) {
    let frame = Frame::new()
        .fill(Palette::of(ui).bar)
        .inner_margin(Margin::symmetric(10, 7));
    Panel::top("top")
        .frame(frame)
        .show_separator_line(false)
        .show(ui, |ui| {
            let bar = MenuBar::new().style(StyleModifier::default());
            bar.ui(ui, |ui| {
                let middle = ui.max_rect().center().x;
                ui.scope(|ui| menus(ui, controls));
                tab_switch(ui, middle, tab, controls);
                ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let export = button(ShellCommand::Export.into()).text("Export");
                    let has_room = ui.available_width() >= EXPORT_WIDTH;
                    controls.add(ui, if has_room { export } else { export.icon_only() })
                });
            });
        });
}

fn menus(ui: &mut Ui, controls: &ShellControls) {
    style::menu(ui.style_mut());
    ui.spacing_mut().item_spacing.x = 0.0;
    for menu in Menu::iter() {
        let button =
            MenuButton::new(<&str>::from(menu)).config(MenuConfig::new().style(style::menu));
        let (button, shown) = button.ui(ui, |ui| {
            let height = ui.ctx().content_rect().height() - 70.0;
            let area = ScrollArea::vertical()
                .min_scrolled_height(height)
                .max_height(height);
            area.show(ui, |ui| items(ui, menu, controls)).inner
        });
        if menu == Menu::File {
            focus::claim(&button, Id::unique(MENUS));
        }
        // Down opens the menu and then enters it, where egui would go to whatever lies below.
        let is_entered = button.has_focus() && ui.input(|input| input.key_pressed(Key::ArrowDown));
        if is_entered {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        match shown {
            Some(shown) if is_entered => shown.inner.iter().for_each(Response::request_focus),
            None if is_entered => Popup::open_id(ui.ctx(), Popup::default_response_id(&button)),
            _ => {}
        }
    }
}

/// Gives the first that can be chosen.
fn items(ui: &mut Ui, menu: Menu, controls: &ShellControls) -> Option<Response> {
    let is_listed = |&command: &AnyCommand| {
        command.spec().group.menu == menu && controls.command_state(command) != CommandState::Hidden
    };
    let mut groups = grouped(AnyCommand::all().into_iter().filter(is_listed));
    groups.sort_by_key(|(group, _)| group.is_submenu);
    let (mut shown, mut follows_items) = (Vec::new(), false);
    for (group, commands) in groups {
        if follows_items {
            ui.separator();
        }
        follows_items = !group.is_submenu;
        let list = |ui: &mut Ui| {
            Vec::from_iter(
                commands
                    .iter()
                    .filter_map(|&command| controls.item(ui, command)),
            )
        };
        if group.is_submenu {
            shown.push(ui.menu_button(group.title, list).response);
        } else {
            shown.extend(list(ui));
        }
    }
    shown.into_iter().find(Response::enabled)
}

/// The switch between tabs, in the middle of the window or as near as the menus allow.
fn tab_switch(ui: &mut Ui, middle: f32, tab: TabId, controls: &ShellControls) {
    let tabs: Vec<_> = TabId::iter().map(|tab| (tab, tab.into())).collect();
    // In a narrow window, Export makes do with its icon.
    let room = ui.available_width() - CONTROL_HEIGHT - 2.0 * ui.spacing().item_spacing.x;
    let width = (TAB_WIDTH * tabs.len() as f32).min(room);
    let spare = room - width - (EXPORT_WIDTH - CONTROL_HEIGHT);
    ui.add_space(
        (middle - width / 2.0 - ui.cursor().left())
            .min(spare)
            .max(0.0),
    );
    let switch = |ui: &mut Ui| widgets::segmented(ui, tab, &tabs);
    if let Some(tab) = ui
        .allocate_ui_with_layout(
            vec2(width, CONTROL_HEIGHT),
            Layout::top_down(Align::Min),
            switch,
        )
        .inner
    {
        controls.send(ShellCommand::Show(tab));
    }
}
