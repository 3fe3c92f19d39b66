use eframe::egui::{
    Frame, Label, Margin, ProgressBar, Response, RichText, Role, Sense, Sides, Stroke, Ui,
    WidgetInfo, accesskit::Live,
};

use crate::app::{
    action::Severity,
    style::{self, Palette, RADIUS},
};

/// A small heading, with a remark at the far end.
pub fn section(ui: &mut Ui, title: &str, remark: &str) {
    let title = RichText::new(title).font(style::bold(14.5));
    both_ends(ui, title, style::small(remark));
}

/// A name at the left and its value at the right.
pub fn fact(ui: &mut Ui, name: &str, value: &str) {
    both_ends(
        ui,
        style::small(name),
        RichText::new(value).font(style::bold(12.5)),
    );
}

fn both_ends(ui: &mut Ui, left: RichText, right: RichText) {
    let add_right = |ui: &mut Ui| (!right.is_empty()).then(|| ui.label(right));
    Sides::new()
        .height(17.0)
        .shrink_left()
        .wrap()
        .show(ui, |ui| ui.label(left), add_right);
}

/// A rounded ground as wide as there is room, on which controls stand out.
pub fn plate<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let palette = Palette::of(ui);
    let frame = Frame::new()
        .fill(palette.card)
        .corner_radius(RADIUS + 2)
        .inner_margin(13);
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.weak_bg_fill = palette.hover;
        widgets.hovered.weak_bg_fill = palette.line;
        content(ui)
    });
    shown.inner
}

/// A verdict, which screen readers announce when it changes. It has room for `lines` of detail
/// even when it needs fewer, so that what is below it stays put.
pub fn card(ui: &mut Ui, severity: Severity, headline: &str, detail: &str, lines: u8) -> Response {
    let palette = Palette::of(ui);
    let (sign, edge) = match severity {
        Severity::Info => ("", palette.card),
        Severity::Success => ("✓ ", palette.success),
        Severity::Error => ("", palette.danger),
    };
    let frame = Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, edge))
        .corner_radius(RADIUS + 2)
        .inner_margin(Margin::symmetric(15, 11));
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        ui.set_min_height(22.0 + 16.0 * f32::from(lines));
        ui.spacing_mut().item_spacing.y = 4.0;
        let ink = if severity == Severity::Info {
            palette.text
        } else {
            edge
        };
        let lines = [
            RichText::new([sign, headline].concat())
                .font(style::bold(15.0))
                .color(ink),
            RichText::new(detail).size(13.0).weak(),
        ];
        for line in lines {
            // They are read out as one, below.
            let id = ui.add(Label::new(line).wrap()).id;
            ui.ctx()
                .accesskit_node_builder(id, |node| node.set_hidden());
        }
    });
    let response = ui.interact(
        shown.response.rect,
        shown.response.id.with("verdict"),
        Sense::hover(),
    );
    announce(&response, &format!("{headline}. {detail}"));
    response
}

pub fn announce(response: &Response, text: &str) {
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

pub fn problem(ui: &mut Ui, text: &str) {
    let label = Label::new(RichText::new(text).color(Palette::of(ui).danger)).wrap();
    announce(&ui.add(label), text);
}

/// A progress bar as wide as there is room.
pub fn progress(ui: &mut Ui, fraction: f64) {
    let bar = ProgressBar::new(fraction as f32)
        .desired_height(6.0)
        .fill(Palette::of(ui).accent);
    ui.scope(|ui| {
        ui.visuals_mut().extreme_bg_color = Palette::of(ui).line;
        ui.add(bar).accessible_name("Progress");
    });
}
