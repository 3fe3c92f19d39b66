//! Colours, type and spacing.

use std::sync::Arc;

use eframe::{
    egui::{
        Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak,
        Margin, RichText, Shadow, Stroke, Style, TextStyle, Theme, ThemePreference, Ui, Vec2,
        style::ScrollAnimation, vec2,
    },
    epaint::text::VariationCoords,
};

use super::icon;
use super::preferences::{Appearance, Preferences};
use crate::{
    diagram::{Color, PageColors},
    fonts,
};

pub const MOTION_SECONDS: f32 = 0.12;
pub const RADIUS: u8 = 7;
pub const CONTROL_HEIGHT: f32 = 34.0;

#[derive(Clone, Copy)]
pub struct Palette {
    pub inks: PageColors,
    pub bar: Color32,
    pub stage: Color32,
    pub panel: Color32,
    pub well: Color32,
    pub card: Color32,
    pub hover: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub danger: Color32,
    pub success: Color32,
    /// The gold of a streak.
    pub highlight: Color32,
    pub on_color: Color32,
}

pub fn color(Color([red, green, blue, alpha]): Color) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

impl Palette {
    pub fn of(ui: &Ui) -> Self {
        Self::new(Theme::from_dark_mode(ui.visuals().dark_mode))
    }

    fn new(theme: Theme) -> Self {
        let (inks, [bar, stage, panel, hover]) = match theme {
            Theme::Dark => (PageColors::DARK, [0x101217, 0x15181e, 0x1c2029, 0x353c4a]),
            Theme::Light => (
                PageColors {
                    card: Color::hex(0xe3e7ee),
                    ..PageColors::LIGHT
                },
                [0xe6e9ef, 0xffffff, 0xf4f6f9, 0xd7dde7],
            ),
        };
        let ground = |rgb| color(Color::hex(rgb));
        Self {
            inks,
            bar: ground(bar),
            stage: ground(stage),
            panel: ground(panel),
            hover: ground(hover),
            well: color(inks.paper),
            card: color(inks.card),
            line: color(inks.line),
            text: color(inks.text),
            weak: color(inks.weak),
            accent: color(inks.accent),
            danger: color(inks.danger),
            success: color(inks.success),
            highlight: ground(if theme == Theme::Dark {
                0xf2b632
            } else {
                0x855400
            }),
            on_color: color(inks.on_color),
        }
    }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).small().weak()
}

pub fn install(ctx: &Context) {
    let mut definitions = FontDefinitions::default();
    let fallbacks = definitions
        .families
        .get(&FontFamily::Proportional)
        .cloned()
        .unwrap_or_default();
    for (name, family, weight) in [
        ("text", FontFamily::Proportional, 430),
        ("bold", bold(0.0).family, fonts::BOLD_WEIGHT),
    ] {
        let tweak = FontTweak {
            coords: VariationCoords::new([(b"wght", f32::from(weight))]),
            ..FontTweak::default()
        };
        definitions.font_data.insert(
            name.into(),
            Arc::new(FontData::from_static(fonts::TEXT).tweak(tweak)),
        );
        definitions.families.insert(
            family,
            [name.to_owned()]
                .into_iter()
                .chain(fallbacks.clone())
                .collect(),
        );
    }
    definitions
        .font_data
        .insert("icons".into(), Arc::new(FontData::from_static(icon::FONT)));
    definitions
        .families
        .insert(icon::family(), vec!["icons".into(), "text".into()]);
    ctx.set_fonts(definitions);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| apply_palette(style, Palette::new(theme)));
    }
}

pub fn follow(ctx: &Context, preferences: &Preferences) {
    ctx.set_theme(match preferences.appearance {
        Appearance::System => ThemePreference::System,
        Appearance::Light => ThemePreference::Light,
        Appearance::Dark => ThemePreference::Dark,
    });
    let seconds = if preferences.motion {
        MOTION_SECONDS
    } else {
        0.0
    };
    if ctx.global_style().animation_time != seconds {
        ctx.all_styles_mut(|style| {
            style.animation_time = seconds;
            style.scroll_animation = ScrollAnimation::duration(seconds);
        });
    }
}

/// The tighter spacing of menus and popovers.
pub fn menu(style: &mut Style) {
    style.spacing.button_padding = vec2(8.0, 3.0);
    style.spacing.interact_size.y = 26.0;
    style.spacing.item_spacing = vec2(2.0, 2.0);
    style.visuals.widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
}

fn apply_palette(style: &mut Style, palette: Palette) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Heading, bold(20.0)),
        (TextStyle::Monospace, FontId::monospace(12.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(12.0, 6.0);
    spacing.interact_size = Vec2::splat(CONTROL_HEIGHT);
    spacing.icon_width = 16.0;
    spacing.icon_width_inner = 9.0;
    spacing.icon_spacing = 7.0;
    spacing.slider_rail_height = 4.0;
    spacing.menu_margin = Margin::same(6);
    spacing.combo_height = 420.0;
    // A bar that hides would not tell that there is more below.
    spacing.scroll.dormant_handle_opacity = 0.35;
    spacing.scroll.floating_width = 4.0;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.extreme_bg_color = palette.well;
    visuals.faint_bg_color = palette.well;
    visuals.hyperlink_color = palette.accent;
    visuals.weak_text_color = Some(palette.weak);
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(10);
    visuals.popup_shadow = Shadow {
        offset: [0, 4],
        blur: 16,
        spread: 0,
        color: Color32::from_black_alpha(60),
    };
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.45);
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    visuals.indent_has_left_vline = false;
    visuals.slider_trailing_fill = true;

    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (
            &mut widgets.noninteractive,
            palette.panel,
            Stroke::new(1.0, palette.hover),
        ),
        (&mut widgets.inactive, palette.card, Stroke::NONE),
        (&mut widgets.hovered, palette.hover, Stroke::NONE),
        (&mut widgets.open, palette.hover, Stroke::NONE),
        // Also the look of whatever has the keyboard.
        (
            &mut widgets.active,
            palette.hover,
            Stroke::new(2.0, palette.text),
        ),
    ] {
        widget.weak_bg_fill = fill;
        widget.bg_fill = palette.line;
        widget.bg_stroke = outline;
        widget.fg_stroke = Stroke::new(1.5, palette.text);
        widget.corner_radius = RADIUS.into();
        widget.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Rgba;

    use super::*;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b]
            .map(Rgba::from)
            .map(|linear| 0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_meets_wcag_aa_on_every_ground_in_both_themes() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        for p in [Theme::Dark, Theme::Light].map(Palette::new) {
            for ground in [p.bar, p.stage, p.panel, p.well, p.card] {
                for ink in [p.text, p.weak, p.accent, p.danger, p.success, p.highlight] {
                    assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
                }
            }
            for (ink, ground) in [
                (p.text, p.hover),
                (p.weak, p.hover),
                (p.on_color, p.accent),
                (p.on_color, p.danger),
                (p.on_color, p.success),
            ] {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }
}
