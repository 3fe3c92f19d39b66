use eframe::egui::{
    CentralPanel, Color32, Context, Frame, Id, Margin, Modal, Panel, ScrollArea, Sides, Ui, vec2,
};

use super::buttons::icon_button;
use crate::app::{icon::Icon, style::Palette};

/// Side by side, each centred in an equal share of the width.
pub fn evenly<T>(
    ui: &mut Ui,
    items: impl IntoIterator<Item = T>,
    mut show: impl FnMut(&mut Ui, T),
) {
    let items = Vec::from_iter(items);
    if items.is_empty() {
        return;
    }
    ui.columns(items.len(), |columns| {
        for (ui, item) in columns.iter_mut().zip(items) {
            ui.spacing_mut().button_padding.x = 4.0;
            ui.vertical_centered_justified(|ui| show(ui, item));
        }
    });
}

/// Divides a tab into what it is about, and a panel on its right. The Tab key visits them in that order.
pub fn stage_and_side(
    ui: &mut Ui,
    side_width: f32,
    stage: impl FnOnce(&mut Ui),
    side: impl FnOnce(&mut Ui),
) {
    let palette = Palette::of(ui);
    let margin = if side_width < 330.0 { 12 } else { 24 };
    let padded = |fill| {
        Frame::new().fill(fill).inner_margin(Margin {
            left: margin,
            right: margin,
            top: 14,
            bottom: 6,
        })
    };
    Panel::left("stage")
        .exact_size((ui.available_width() - side_width).round())
        .resizable(false)
        .show_separator_line(false)
        .frame(padded(palette.stage))
        .show(ui, stage);
    CentralPanel::no_frame()
        .frame(padded(palette.panel))
        .show(ui, side);
}

/// Scrolls if it must.
pub fn scrolled(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    with_bar_in_margin(ui, ScrollArea::vertical().auto_shrink(false), content);
}

fn with_bar_in_margin<T>(ui: &mut Ui, area: ScrollArea, content: impl FnOnce(&mut Ui) -> T) -> T {
    const MARGIN: i8 = 10;
    let wider = Frame::new().outer_margin(Margin::symmetric(-MARGIN, 0));
    let padded = Frame::new().inner_margin(Margin::symmetric(MARGIN, 0));
    wider
        .show(ui, |ui| {
            area.show(ui, |ui| padded.show(ui, content).inner).inner
        })
        .inner
}

/// A titled box over the window. `None` once the user closes it.
pub fn dialog<T>(
    ctx: &Context,
    title: &str,
    width: f32,
    content: impl FnOnce(&mut Ui) -> T,
) -> Option<T> {
    let room = ctx.content_rect().size() - vec2(64.0, 100.0);
    let frame = Frame::popup(&ctx.global_style())
        .inner_margin(18)
        .corner_radius(12);
    let modal = Modal::new(Id::unique(title))
        .frame(frame)
        .backdrop_color(Color32::from_black_alpha(130));
    let modal = modal.show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        let (_, close) = Sides::new().show(
            ui,
            |ui| ui.heading(title),
            |ui| icon_button(ui, Icon::Close, "Close"),
        );
        let area = ScrollArea::vertical()
            .min_scrolled_height(room.y)
            .max_height(room.y);
        let answer = with_bar_in_margin(ui, area, content);
        (!close.clicked()).then_some(answer)
    });
    if modal.should_close() {
        None
    } else {
        modal.inner
    }
}
