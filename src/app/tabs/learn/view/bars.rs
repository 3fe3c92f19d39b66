//! Where the toolbar and the transport go: above and below the lesson, or over it while presenting.

use eframe::egui::{Align2, Area, CursorIcon, Frame, Id, Margin, Panel, Ui, Vec2};

use super::{Screen, toolbar, transport};
use crate::app::{style::Palette, widgets::focus};

const MARGIN: i8 = 14;
/// While presenting, the bars hide once the pointer has been still for this long.
const SECONDS_UNTIL_HIDDEN: f32 = 2.5;

fn frame(ui: &Ui, top: i8, bottom: i8) -> Frame {
    Frame::new()
        .fill(Palette::of(ui).stage)
        .inner_margin(Margin {
            top,
            bottom,
            ..Margin::same(MARGIN)
        })
}

/// The ground of the lesson itself.
pub fn stage_frame(ui: &Ui, is_presenting: bool) -> Frame {
    frame(ui, if is_presenting { MARGIN } else { 0 }, 0)
}

fn fixed(panel: Panel, frame: Frame) -> Panel {
    panel
        .frame(frame)
        .resizable(false)
        .show_separator_line(false)
}

pub fn docked(ui: &mut Ui, screen: Screen) {
    fixed(Panel::top("toolbar"), frame(ui, 10, 10)).show(ui, |ui| toolbar::show(ui, screen));
    fixed(Panel::bottom("transport"), frame(ui, 6, 8)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        transport::counters(ui, screen);
        transport::controls(ui, screen);
    });
}

/// Only the counters keep their room. The bars lie over the lesson, so that it holds still as they
/// come and go.
pub fn floating(ui: &mut Ui, screen: Screen) {
    fixed(Panel::bottom("counters"), frame(ui, 8, 8))
        .show(ui, |ui| transport::counters(ui, screen));
    let ctx = ui.ctx().clone();
    let seconds_still = ctx.input(|input| input.pointer.time_since_last_movement());
    let is_in_use = ctx.any_popup_open()
        || focus::is_on_a_control(&ctx)
        || focus::requested(&ctx).is_some()
        || focus::is_dialog_open(&ctx)
        || ctx.input(|input| {
            input.pointer.any_down() || input.pointer.time_since_last_click() < SECONDS_UNTIL_HIDDEN
        });
    if seconds_still >= SECONDS_UNTIL_HIDDEN && !is_in_use {
        ctx.set_cursor_icon(CursorIcon::None);
        return;
    }
    ctx.request_repaint_after_secs(0.25);
    let plate = frame(ui, 10, 10)
        .fill(Palette::of(ui).bar)
        .shadow(ui.visuals().popup_shadow);
    let width = ctx.content_rect().width() - 2.0 * f32::from(MARGIN);
    let bar = |name: &str, corner: Align2, content: fn(&mut Ui, Screen)| {
        Area::new(Id::unique(name))
            .anchor(corner, Vec2::ZERO)
            .show(&ctx, |ui| {
                plate.show(ui, |ui| {
                    ui.set_width(width);
                    content(ui, screen);
                });
            });
    };
    bar("floating toolbar", Align2::LEFT_TOP, toolbar::show);
    bar(
        "floating transport",
        Align2::LEFT_BOTTOM,
        transport::controls,
    );
}
