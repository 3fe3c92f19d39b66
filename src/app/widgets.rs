//! The controls that the panels are made of.

use std::ops::RangeInclusive;

use eframe::egui::{
    Align2, Color32, Context, EventFilter, FontId, Frame, Id, Key, Label, Margin, Modal, Rect,
    Response, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui, WidgetInfo,
    accesskit::{Action, Live},
    lerp, pos2, remap_clamp,
    text::CCursor,
    text::CCursorRange,
    vec2,
};

use super::style::{self, CONTROL_HEIGHT, Palette, RADIUS};

/// In `row`, a place that shares what the others leave.
pub const REST: f32 = 0.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Primary,
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Good,
    Bad,
}

/// Places of these widths across the whole width.
pub fn row<const N: usize>(ui: &mut Ui, height: f32, widths: [f32; N]) -> [Rect; N] {
    split(
        ui.allocate_space(vec2(ui.available_width(), height)).1,
        widths,
    )
}

pub fn split<const N: usize>(area: Rect, widths: [f32; N]) -> [Rect; N] {
    const GAP: f32 = 6.0;
    let sharing = widths.iter().filter(|&&width| width == REST).count().max(1);
    let rest = ((area.width() - widths.iter().sum::<f32>() - GAP * (N - 1) as f32)
        / sharing as f32)
        .max(0.0);
    let mut left = area.left();
    widths.map(|width| {
        let place = Rect::from_min_size(
            pos2(left, area.top()),
            vec2(if width == REST { rest } else { width }, area.height()),
        );
        left = place.right() + GAP;
        place
    })
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            RADIUS + 1,
            Stroke::new(2.0, Palette::of(ui).text),
            StrokeKind::Outside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// One line, in smaller type if that is what it takes to fit.
pub fn paint_fitted(
    ui: &Ui,
    place: Rect,
    align: Align2,
    text: &str,
    mut font: FontId,
    color: Color32,
) {
    let width = ui
        .painter()
        .layout_no_wrap(text.to_owned(), font.clone(), color)
        .size()
        .x;
    if width > place.width() {
        font.size = (font.size * place.width() / width * 2.0).floor().max(12.0) / 2.0;
    }
    ui.painter()
        .text(align.pos_in_rect(&place), align, text, font, color);
}

/// As `paint_fitted`, and read out.
pub fn label(ui: &mut Ui, place: Rect, align: Align2, text: &str, font: FontId, color: Color32) {
    interact(ui, place, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    paint_fitted(ui, place, align, text, font, color);
}

fn interact(ui: &mut Ui, place: Rect, sense: Sense) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    ui.interact(place, id, sense)
}

pub fn button(ui: &mut Ui, place: Rect, text: &str, emphasis: Emphasis, enabled: bool) -> Response {
    let response = interact(
        ui,
        place,
        if enabled {
            Sense::click()
        } else {
            Sense::hover()
        },
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, text));
    let (palette, is_hot) = (Palette::of(ui), enabled && response.hovered());
    let (fill, ink) = match emphasis {
        Emphasis::Link if !enabled => (Color32::TRANSPARENT, palette.weak.gamma_multiply(0.6)),
        _ if !enabled => (
            palette.card.gamma_multiply(0.55),
            palette.weak.gamma_multiply(0.6),
        ),
        Emphasis::Primary => (
            palette
                .accent
                .lerp_to_gamma(palette.text, if is_hot { 0.2 } else { 0.0 }),
            palette.on_color,
        ),
        Emphasis::Plain => (
            if is_hot { palette.hover } else { palette.card },
            palette.text,
        ),
        Emphasis::Link => (
            if is_hot {
                palette.card
            } else {
                Color32::TRANSPARENT
            },
            palette.accent,
        ),
    };
    ui.painter().rect_filled(place, RADIUS, fill);
    let size = if text.chars().count() == 1 {
        18.0
    } else if place.height() < 30.0 {
        13.0
    } else {
        14.0
    };
    let font = if emphasis == Emphasis::Primary {
        style::bold(size)
    } else {
        FontId::proportional(size)
    };
    paint_fitted(
        ui,
        place.shrink2(vec2(5.0, 0.0)),
        Align2::CENTER_CENTER,
        text,
        font,
        ink,
    );
    focus_ring(ui, &response);
    response
}

/// A label with a switch at the far end. True if it was flipped.
pub fn toggle(ui: &mut Ui, on: &mut bool, text: &str) -> bool {
    let (place, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::click());
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, *on, text));
    let palette = Palette::of(ui);
    let [words, track] = split(place, [REST, 38.0]);
    let (track, along) = (
        track.shrink2(vec2(0.0, 2.0)),
        ui.ctx().animate_bool_responsive(response.id, *on),
    );
    paint_fitted(
        ui,
        words,
        Align2::LEFT_CENTER,
        text,
        FontId::proportional(14.0),
        palette.text,
    );
    ui.painter()
        .rect_filled(track, 10, palette.line.lerp_to_gamma(palette.accent, along));
    ui.painter().circle_filled(
        pos2(
            lerp(track.left() + 10.0..=track.right() - 10.0, along),
            track.center().y,
        ),
        7.5,
        Color32::WHITE,
    );
    focus_ring(ui, &response);
    response.clicked()
}

/// One of a few choices. True if another was chosen.
pub fn segmented<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: &[(T, &str)],
    height: f32,
) -> bool {
    let ([whole], palette, before) = (row(ui, height, [REST]), Palette::of(ui), *value);
    ui.painter().rect(
        whole,
        RADIUS + 1,
        palette.well,
        Stroke::new(1.0, palette.card),
        StrokeKind::Inside,
    );
    let inner = whole.shrink(3.0);
    let width = inner.width() / choices.len() as f32;
    for (index, &(choice, text)) in choices.iter().enumerate() {
        let place = Rect::from_min_size(
            inner.min + vec2(index as f32 * width, 0.0),
            vec2(width, inner.height()),
        );
        let response = interact(ui, place, Sense::click());
        response
            .widget_info(|| WidgetInfo::selected(Role::RadioButton, true, before == choice, text));
        if response.clicked() {
            *value = choice;
        }
        let size = if height < 32.0 { 13.0 } else { 14.0 };
        let (font, ink) = if before == choice {
            ui.painter().rect_filled(place, RADIUS - 1, palette.hover);
            (style::bold(size), palette.text)
        } else {
            (
                FontId::proportional(size),
                if response.hovered() {
                    palette.text
                } else {
                    palette.weak
                },
            )
        };
        paint_fitted(
            ui,
            place.shrink2(vec2(3.0, 0.0)),
            Align2::CENTER_CENTER,
            text,
            font,
            ink,
        );
        focus_ring(ui, &response);
    }
    *value != before
}

/// A small heading, with a remark at the far end.
pub fn section(ui: &mut Ui, title: &str, remark: &str) {
    let ([place], weak) = (row(ui, 20.0, [REST]), Palette::of(ui).weak);
    label(
        ui,
        place,
        Align2::LEFT_CENTER,
        &title.to_uppercase(),
        style::bold(11.5),
        weak,
    );
    if !remark.is_empty() {
        label(
            ui,
            place,
            Align2::RIGHT_CENTER,
            remark,
            FontId::proportional(12.5),
            weak,
        );
    }
}

/// A name at the left and its value at the right.
pub fn fact(ui: &mut Ui, name: &str, value: &str) {
    let ([place], palette) = (row(ui, 17.0, [REST]), Palette::of(ui));
    interact(ui, place, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
    let taken = ui.painter().text(
        place.right_center(),
        Align2::RIGHT_CENTER,
        value,
        style::bold(12.5),
        palette.text,
    );
    paint_fitted(
        ui,
        place.with_max_x(taken.left() - 6.0),
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(12.5),
        palette.weak,
    );
}

/// A verdict, which screen readers announce when it changes.
pub fn card(ui: &mut Ui, mood: Mood, headline: &str, detail: &str, least_height: f32) {
    let palette = Palette::of(ui);
    let badge = match mood {
        Mood::Calm => None,
        Mood::Good => Some(("✓", palette.success)),
        Mood::Bad => Some(("!", palette.danger)),
    };
    let indent = if badge.is_some() { 52.0 } else { 14.0 };
    let width = ui.available_width() - indent - 12.0;
    let headline_text =
        ui.painter()
            .layout(headline.to_owned(), style::bold(15.0), palette.text, width);
    let detail_text = ui.painter().layout(
        detail.to_owned(),
        FontId::proportional(13.0),
        palette.weak,
        width,
    );
    let height = headline_text.size().y + 3.0 + detail_text.size().y;
    let (place, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), least_height.max(height + 14.0)),
        Sense::hover(),
    );
    announce(&response, &format!("{headline}. {detail}"));

    ui.painter().rect_filled(place, RADIUS + 2, palette.card);
    if let Some((sign, color)) = badge {
        let centre = place.left_center() + vec2(27.0, 0.0);
        ui.painter().circle_filled(centre, 13.0, color);
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            sign,
            style::bold(15.0),
            palette.on_color,
        );
    }
    let corner = place.left_center() + vec2(indent, -height / 2.0);
    ui.painter().galley(
        corner + vec2(0.0, headline_text.size().y + 3.0),
        detail_text,
        palette.weak,
    );
    ui.painter().galley(corner, headline_text, palette.text);
}

pub fn announce(response: &Response, text: &str) {
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

pub fn progress(ui: &mut Ui, place: Rect, fraction: f64) {
    let (palette, track) = (
        Palette::of(ui),
        Rect::from_center_size(place.center(), vec2(place.width(), 5.0)),
    );
    let info = || WidgetInfo {
        value: Some(fraction * 100.0),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, "Progress")
    };
    interact(ui, place, Sense::hover()).widget_info(info);
    ui.painter().rect_filled(track, 3, palette.line);
    ui.painter().rect_filled(
        track.with_max_x(lerp(track.x_range(), fraction as f32)),
        3,
        palette.accent,
    );
}

/// A place among the whole numbers of a range, however long. Gives the new one if it was moved.
pub fn slider(
    ui: &mut Ui,
    place: Rect,
    name: &str,
    value: u128,
    range: RangeInclusive<u128>,
) -> Option<u128> {
    const KNOB: f32 = 8.0;
    let ((first, last), palette) = (range.into_inner(), Palette::of(ui));
    let (span, rail) = (last.saturating_sub(first), place.x_range().shrink(KNOB));
    let response = interact(
        ui,
        place,
        if span > 0 {
            Sense::click_and_drag()
        } else {
            Sense::hover()
        },
    );
    response.widget_info(|| WidgetInfo::slider(span > 0, value as f64, name));

    let mut moved = value;
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = f64::from(remap_clamp(pointer.x, rail, 0.0..=1.0));
        moved = if share == 1.0 {
            last
        } else {
            first + (share * span as f64).round() as u128
        };
    }
    ui.memory_mut(|memory| {
        memory.set_focus_lock_filter(
            response.id,
            EventFilter {
                horizontal_arrows: true,
                ..EventFilter::default()
            },
        )
    });
    ui.ctx().accesskit_node_builder(response.id, |node| {
        [Action::Increment, Action::Decrement].map(|action| node.add_action(action))
    });
    let (has_focus, stride) = (response.has_focus(), (span / 100).max(1));
    let presses = |key, action| {
        ui.input(|input| {
            (usize::from(has_focus) * input.num_presses(key)
                + input.num_accesskit_action_requests(response.id, action)) as u128
        })
    };
    moved = (moved + stride * presses(Key::ArrowRight, Action::Increment))
        .saturating_sub(stride * presses(Key::ArrowLeft, Action::Decrement));
    let moved = (moved != value)
        .then(|| moved.clamp(first, last.max(first)))
        .filter(|&moved| moved != value);

    let share = (moved.unwrap_or(value).saturating_sub(first) as f32 / span.max(1) as f32).min(1.0);
    let (track, knob) = (
        Rect::from_center_size(place.center(), vec2(place.width(), 4.0)),
        pos2(lerp(rail, share), place.center().y),
    );
    ui.painter().rect_filled(track, 2, palette.hover);
    if span > 0 {
        ui.painter()
            .rect_filled(track.with_max_x(knob.x), 2, palette.accent);
        ui.painter().circle_filled(
            knob,
            if response.hovered() { KNOB } else { KNOB - 1.0 },
            palette.accent,
        );
    }
    focus_ring(ui, &response);
    moved
}

/// A field that shows a value until it is typed over.
#[derive(Default)]
pub struct Field {
    typed: Option<String>,
}

impl Field {
    /// Gives what was typed, once Enter or a click elsewhere has ended the typing.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        place: Rect,
        id: Id,
        name: &str,
        value: &str,
    ) -> Option<String> {
        let mut text = self.typed.clone().unwrap_or_else(|| value.to_owned());
        if self.typed.is_none() {
            // Selected whole, so that the first key replaces it.
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(text.chars().count()),
            )));
            state.store(ui.ctx(), id);
        }
        let size = (place.width() / text.chars().count().max(1) as f32 * 1.55)
            .clamp(9.0, 14.0)
            .floor();
        let response = text_field(
            ui,
            place,
            name,
            TextEdit::singleline(&mut text)
                .id(id)
                .font(style::bold(size))
                .align(Align2::CENTER_CENTER),
        );
        if response.changed() {
            self.typed = Some(text);
        }
        if response.has_focus() {
            return None;
        }
        self.typed
            .take()
            .filter(|_| !ui.input(|input| input.key_pressed(Key::Escape)))
    }
}

pub fn text_field(ui: &mut Ui, place: Rect, name: &str, edit: TextEdit<'_>) -> Response {
    let palette = Palette::of(ui);
    let frame = Frame::new()
        .fill(palette.well)
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(6, 2));
    let response = ui
        .place(
            place,
            edit.frame(frame)
                .min_size(place.size())
                .desired_width(place.width()),
        )
        .accessible_name(name);
    let outline = if response.has_focus() {
        Stroke::new(2.0, palette.accent)
    } else {
        Stroke::new(1.0, palette.line)
    };
    ui.painter()
        .rect_stroke(place, RADIUS, outline, StrokeKind::Inside);
    response
}

pub fn problem(ui: &mut Ui, text: &str) {
    announce(
        &ui.add(Label::new(RichText::new(text).color(Palette::of(ui).danger)).wrap()),
        text,
    );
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
        .backdrop_color(Color32::from_black_alpha(130))
        .show(ctx, |ui| {
            ui.set_width(width.min(room.x));
            let [heading, close] = row(ui, CONTROL_HEIGHT, [REST, CONTROL_HEIGHT]);
            label(
                ui,
                heading,
                Align2::LEFT_CENTER,
                title,
                style::bold(20.0),
                Palette::of(ui).text,
            );
            let padded = Frame::new().inner_margin(3);
            let scrolled = ScrollArea::vertical()
                .min_scrolled_height(room.y)
                .max_height(room.y)
                .show(ui, |ui| padded.show(ui, content).inner);
            let closed = button(ui, close, "×", Emphasis::Plain, true)
                .accessible_name("Close")
                .clicked();
            (!closed).then_some(scrolled.inner)
        });
    if modal.should_close() {
        None
    } else {
        modal.inner
    }
}

/// Whether Enter was pressed with no control there to take it.
pub fn enter_pressed(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(Key::Enter))
        && ui.memory(|memory| memory.focused().is_none())
}
