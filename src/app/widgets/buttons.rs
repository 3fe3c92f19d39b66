use eframe::egui::{
    Atoms, Button, Color32, Frame, Popup, PopupCloseBehavior, RectAlign, Response, RichText, Role,
    Stroke, Ui, Widget, WidgetInfo, vec2,
};

use super::layout::evenly;
use crate::app::{
    icon::Icon,
    style::{self, CONTROL_HEIGHT, Palette, RADIUS},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ButtonKind {
    Normal,
    /// What the user most likely wants next. There is one at a time.
    Primary,
    /// Flat, with its text as a tooltip.
    IconOnly,
}

/// The window's button. Its text is always its name for screen readers.
pub struct TextButton<'a> {
    pub text: &'a str,
    pub icon: Option<Icon>,
    pub kind: ButtonKind,
    /// Whether a switch is on, and so stays down. `None` for a plain button.
    pub is_on: Option<bool>,
    /// Named in the tooltip.
    pub shortcut: Option<String>,
}

impl<'a> TextButton<'a> {
    pub fn new(text: &'a str, icon: Option<Icon>, kind: ButtonKind) -> Self {
        Self {
            text,
            icon,
            kind,
            is_on: None,
            shortcut: None,
        }
    }

    /// The least width in which its words stay on one line.
    pub fn narrowest(&self, ui: &Ui) -> f32 {
        const PADDING: f32 = 10.0;
        const ICON_AND_GAP: f32 = 26.0;
        let words = ui.painter().layout_no_wrap(
            self.text.to_owned(),
            style::bold(14.0),
            Color32::PLACEHOLDER,
        );
        let icon = self.icon.map_or(0.0, |_| ICON_AND_GAP);
        match self.kind {
            ButtonKind::IconOnly => CONTROL_HEIGHT,
            ButtonKind::Normal | ButtonKind::Primary => words.size().x + icon + PADDING,
        }
    }
}

impl Widget for TextButton<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let usual_style = ui.style().clone();
        let mut icon = self.icon.map(Icon::text);
        let mut text = Some(RichText::new(self.text));
        match self.kind {
            ButtonKind::Primary if ui.is_enabled() => {
                let widgets = &mut ui.visuals_mut().widgets;
                widgets.inactive.weak_bg_fill = palette.accent;
                widgets.active.weak_bg_fill = palette.accent;
                widgets.hovered.weak_bg_fill = palette.accent.lerp_to_gamma(palette.text, 0.2);
                icon = icon.map(|icon| icon.color(palette.on_color));
                text = text.map(|text| text.font(style::bold(14.0)).color(palette.on_color));
            }
            ButtonKind::IconOnly if icon.is_some() => {
                ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
                ui.visuals_mut().widgets.noninteractive.weak_bg_fill = Color32::TRANSPARENT;
                ui.spacing_mut().button_padding = vec2(8.0, 0.0);
                text = None;
            }
            ButtonKind::Normal | ButtonKind::Primary | ButtonKind::IconOnly => {}
        }
        let shows_text = text.is_some();
        let mut atoms = Atoms::default();
        for atom in [icon, text].into_iter().flatten() {
            atoms.push_right(atom);
        }
        let mut button = Button::new(atoms);
        if let Some(is_on) = self.is_on {
            button = button.selected(is_on);
        }
        let response = ui.add(button).accessible_name(self.text);
        ui.set_style(usual_style);
        match self.shortcut {
            Some(key) => response.on_hover_text(format!("{} ({key})", self.text)),
            None if shows_text => response,
            None => response.on_hover_text(self.text),
        }
    }
}

pub fn primary(ui: &mut Ui, text: &str) -> Response {
    ui.add(TextButton::new(text, None, ButtonKind::Primary))
}

/// An icon alone. `name` is its tooltip, and what a screen reader says.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    ui.add(TextButton::new(name, Some(icon), ButtonKind::IconOnly))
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
pub fn popover(ui: &mut Ui, button: TextButton, content: impl FnOnce(&mut Ui)) -> Response {
    let response = ui.add(button);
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
