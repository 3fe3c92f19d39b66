//! The bar at the foot of the window: what the pointer and the keys do now, and work that goes on
//! in another tab.

use eframe::egui::{
    Align, Frame, Layout, Margin, Panel, TextStyle, TextWrapMode, Ui, WidgetText, vec2,
};

use crate::app::{
    style::{self, Palette},
    tabs::{BackgroundWork, KeyHint, TabId},
    widgets,
};

const HEIGHT: f32 = 28.0;
const HINT_GAP: f32 = 22.0;

/// Gives the tab whose work the user has cancelled.
pub fn view(
    ui: &mut Ui,
    hints: &[KeyHint],
    work: Option<(TabId, BackgroundWork)>,
) -> Option<TabId> {
    let frame = Frame::new()
        .fill(Palette::of(ui).bar)
        .inner_margin(Margin::symmetric(16, 2));
    let bar = Panel::bottom("status")
        .frame(frame)
        .exact_size(HEIGHT)
        .resizable(false)
        .show_separator_line(false);
    let content = |ui: &mut Ui| {
        let cancelled = work.and_then(|(tab, work)| background_work(ui, &work).then_some(tab));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            key_hints(ui, hints)
        });
        cancelled
    };
    bar.show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding = vec2(8.0, 0.0);
        ui.with_layout(Layout::right_to_left(Align::Center), content)
            .inner
    })
    .inner
}

/// True if Cancel was clicked.
fn background_work(ui: &mut Ui, work: &BackgroundWork) -> bool {
    let cancel = ui
        .button(style::small("Cancel"))
        .accessible_name(format!("Cancel: {}", work.label));
    ui.allocate_ui(vec2(80.0, 22.0), |ui| widgets::progress(ui, work.fraction));
    ui.label(style::small(&work.label));
    ui.ctx().request_repaint_after_secs(0.25);
    cancel.clicked()
}

/// As many whole hints as fit. The last, which leads to all the others, goes last.
fn key_hints(ui: &mut Ui, hints: &[KeyHint]) {
    let mut galleys = Vec::from_iter(hints.iter().map(|(how, what)| {
        let text = WidgetText::from(style::small(format!("{how}: {what}")));
        text.into_galley(
            ui,
            Some(TextWrapMode::Extend),
            f32::INFINITY,
            TextStyle::Small,
        )
    }));
    let mut width: f32 = galleys
        .iter()
        .map(|galley| galley.size().x + HINT_GAP)
        .sum();
    while width - HINT_GAP > ui.available_width() && !galleys.is_empty() {
        width -= galleys.remove(galleys.len().saturating_sub(2)).size().x + HINT_GAP;
    }
    ui.spacing_mut().item_spacing.x = HINT_GAP;
    for galley in galleys {
        ui.label(galley);
    }
}
