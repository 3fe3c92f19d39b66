use eframe::egui::{
    Button, Color32, Frame, Popup, PopupCloseBehavior, RectAlign, Response, RichText, Role, Stroke,
    Ui, WidgetInfo,
};

use super::layout::evenly;
use crate::app::style::{self, CONTROL_HEIGHT, Palette, RADIUS};

/// What the user most likely wants next. There is one at a time.
pub fn primary(ui: &mut Ui, text: &str) -> Response {
    let palette = Palette::of(ui);
    let show = |ui: &mut Ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.weak_bg_fill = palette.accent;
        widgets.active.weak_bg_fill = palette.accent;
        widgets.hovered.weak_bg_fill = palette.accent.lerp_to_gamma(palette.text, 0.2);
        ui.button(
            RichText::new(text)
                .font(style::bold(14.0))
                .color(palette.on_color),
        )
    };
    ui.scope(show).inner
}

/// One of a few choices; gives the one that was clicked, if that is another. In a row it is as
/// wide as its words, and otherwise it takes the whole width.
pub fn segmented<T: Copy + PartialEq>(ui: &mut Ui, chosen: T, choices: &[(T, &str)]) -> Option<T> {
    const RIM: f32 = 3.0;
    let (palette, mut clicked) = (Palette::of(ui), None);
    let mut segment = |ui: &mut Ui, &(choice, text): &(T, &str)| {
        let is_chosen = choice == chosen;
        let button = match is_chosen {
            true => Button::new(RichText::new(text).font(style::bold(14.0))).fill(palette.hover),
            false => Button::new(RichText::new(text).color(palette.weak)),
        };
        let response = ui.add(button.corner_radius(RADIUS - 2));
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, text));
        if response.clicked() && !is_chosen {
            clicked = Some(choice);
        }
    };
    let well = Frame::new()
        .fill(palette.well)
        .stroke(Stroke::new(1.0, palette.hover))
        .corner_radius(RADIUS + 1)
        .inner_margin(RIM - 1.0);
    well.show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().interact_size.y = CONTROL_HEIGHT - 2.0 * RIM;
        ui.spacing_mut().button_padding.y = 0.0;
        ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
        ui.visuals_mut().widgets.hovered.weak_bg_fill = palette.card;
        if ui.layout().prefer_right_to_left() {
            choices.iter().rev().for_each(|choice| segment(ui, choice));
        } else if ui.layout().is_horizontal() {
            choices.iter().for_each(|choice| segment(ui, choice));
        } else {
            ui.spacing_mut().button_padding.x = 4.0;
            evenly(ui, choices, segment);
        }
    });
    clicked
}

/// A button that unfolds settings, which stay open until a click elsewhere or Esc.
pub fn popover(ui: &mut Ui, title: &str, content: impl FnOnce(&mut Ui)) -> Response {
    let button = Button::new((title, RichText::new("▼").size(7.0)));
    let response = ui.add(button).accessible_name(title);
    let align = if ui.layout().prefer_right_to_left() {
        RectAlign::BOTTOM_END
    } else {
        RectAlign::BOTTOM_START
    };
    Popup::menu(&response)
        .align(align)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .style(style::menu)
        .gap(4.0)
        .show(content);
    response
}
