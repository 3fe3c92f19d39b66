//! The panel beside the wall: the board on show, and what can be done with it.

use eframe::egui::{Context, Id, RichText, Sides, Ui, UiBuilder, vec2};

use super::{Screen, button, main_board, related, wording};
use crate::app::{
    action::Severity,
    icon::Icon,
    style::{self, CONTROL_HEIGHT},
    tabs::solutions::{
        commands::{ExplorerCommand, GO_TO, WallCommand},
        update::Input,
    },
    widgets::{self, ButtonKind, TextButton, focus},
};

/// The board leaves this much height to the controls below it.
const CONTROLS_HEIGHT: f32 = 264.0;
/// Rather than make the board smaller than this, the panel scrolls.
const LEAST_BOARD: f32 = 240.0;

/// Whether the go-to field has the keyboard, or is about to.
pub fn is_typing(ctx: &Context) -> bool {
    let field = Id::unique(GO_TO);
    focus::requested(ctx) == Some(field) || ctx.memory(|memory| memory.has_focus(field))
}

pub fn show(ui: &mut Ui, screen: Screen) {
    let Screen { tab, controls, .. } = screen;
    let explorer = &tab.explorer;
    let title = match explorer.heat.map() {
        Some(_) => "Heat map".to_owned(),
        None => wording::title(&explorer.browser),
    };
    let title = |ui: &mut Ui| title_row(ui, &title, screen);
    frame(
        ui,
        screen,
        title,
        |ui| use_board_button(ui, screen),
        |ui| {
            let (headline, detail) = match tab.comparison() {
                Some((shown, other)) => {
                    wording::comparison(shown, other, explorer.numbers.of(other))
                }
                None => wording::description(&explorer.browser),
            };
            if let Some(remark) = explorer.heat.remark() {
                ui.label(style::small(remark));
            }
            widgets::card(ui, Severity::Info, &headline, &detail, 1);
            paging(ui, &wording::place_in_field(&explorer.browser), screen);
            controls.row(
                ui,
                [
                    button(ExplorerCommand::HeatMap),
                    button(WallCommand::Compare),
                ],
            );
            related::nearest(ui, screen);
            related::images(ui, screen);
        },
    );
}

/// Every side panel of the tab: a title, the board, details that scroll, and a button at the foot.
pub fn frame(
    ui: &mut Ui,
    screen: Screen,
    title: impl FnOnce(&mut Ui),
    main_button: impl FnOnce(&mut Ui),
    details: impl FnOnce(&mut Ui),
) {
    let foot = CONTROL_HEIGHT + 2.0 * ui.spacing().item_spacing.y;
    ui.allocate_ui(ui.available_size() - vec2(0.0, foot), |ui| {
        let mut room = ui.available_size();
        room.y = (room.y - CONTROLS_HEIGHT).max(LEAST_BOARD);
        widgets::scrolled(ui, |ui| {
            let (_, top) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
            if !screen.is_enlarged {
                main_board(ui, room, screen);
            }
            // After the board, so that Tab goes there first.
            title(&mut ui.new_child(UiBuilder::new().max_rect(top)));
            details(ui);
        });
    });
    main_button(ui);
}

pub fn use_board_button(ui: &mut Ui, screen: Screen) {
    screen
        .controls
        .row(ui, [button(WallCommand::UseThisBoard).primary()]);
}

/// The name of the board on show, with the buttons that star it and enlarge it.
pub fn title_row(ui: &mut Ui, title: &str, screen: Screen) {
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        enlarge_button(ui, screen);
        screen
            .controls
            .add(ui, button(WallCommand::Star).icon_only());
    };
    let room = ui.available_width() - 2.0 * CONTROL_HEIGHT;
    // A long number is set smaller, since it must not be cut short.
    let size = (1.7 * room / title.chars().count() as f32)
        .clamp(12.0, 20.0)
        .floor();
    let title = RichText::new(title).font(style::bold(size));
    title_beside(ui, |ui| _ = ui.label(title), buttons);
}

pub fn title_beside(ui: &mut Ui, title: impl FnOnce(&mut Ui), buttons: impl FnOnce(&mut Ui)) {
    Sides::new()
        .height(CONTROL_HEIGHT)
        .shrink_left()
        .truncate()
        .show(ui, title, buttons);
}

/// Not the command's own button: that gives up its key, and so its state, to a focused board.
pub fn enlarge_button(ui: &mut Ui, screen: Screen) {
    let (name, icon) = match screen.tab.is_enlarged {
        true => ("Go back", Icon::Shrink),
        false => ("Enlarge", Icon::Enlarge),
    };
    if ui
        .add(TextButton::new(name, Some(icon), ButtonKind::IconOnly))
        .clicked()
    {
        screen.controls.send(WallCommand::Enlarge);
    }
}

/// The go-to field, which shows `place`, among the buttons that lead to other boards.
pub fn paging(ui: &mut Ui, place: &str, Screen { controls, .. }: Screen) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        controls.add(ui, button(WallCommand::Previous).icon_only());
        let width = ui.available_width() - 3.0 * CONTROL_HEIGHT - 2.0;
        if let Some(typed) = widgets::field(ui, GO_TO, place, width) {
            controls.send(Input::GoTo(typed));
        }
        for command in [
            WallCommand::Next,
            WallCommand::Random,
            WallCommand::Slideshow,
        ] {
            controls.add(ui, button(command).icon_only());
        }
    });
}
