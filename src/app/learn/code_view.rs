//! The pseudocode with its running line, and the call stack or array beside it.

use eframe::egui::{Align2, FontId, Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use crate::{
    app::{
        style::{self, Palette, RADIUS},
        widgets,
    },
    board::{Labels, Size},
    lesson::{Method, Run},
};

const PADDING: f32 = 7.0;
const LEADING: f32 = 1.55;
const ENTRY_SIZE: f32 = 11.0;
const ENTRY_HEIGHT: f32 = 14.0;

pub fn height(method: Method, text_size: f32) -> f32 {
    method.code().len() as f32 * text_size * LEADING + 2.0 * PADDING
}

/// Room for a title and a full stack, on boards up to 8×8.
pub fn memory_height(size: Size) -> f32 {
    (size.get().clamp(3, 8) + 2) as f32 * ENTRY_HEIGHT + 2.0 * PADDING
}

pub fn well(ui: &Ui, place: Rect) {
    let palette = Palette::of(ui);
    ui.painter().rect(
        place,
        RADIUS,
        palette.well,
        Stroke::new(1.0, palette.card),
        StrokeKind::Inside,
    );
}

fn line_at(place: Rect, index: usize, text_size: f32) -> Rect {
    Rect::from_min_size(
        place.min + vec2(4.0, PADDING + index as f32 * text_size * LEADING),
        vec2(place.width() - 8.0, text_size * LEADING),
    )
}

pub fn code(ui: &mut Ui, place: Rect, run: &Run, text_size: f32) {
    let (palette, lines) = (Palette::of(ui), run.lesson().method().code());
    well(ui, place);
    // One size for all lines, at which the longest fits.
    let longest = lines.iter().map(|line| line.len()).max().unwrap_or(1) as f32;
    let font = FontId::monospace(
        (((place.width() - 20.0) / (longest * 0.605)).min(text_size) * 2.0).floor() / 2.0,
    );
    for (index, text) in lines.iter().enumerate() {
        let (line, is_running) = (line_at(place, index, text_size), index == run.code_line());
        if is_running {
            ui.painter().rect_filled(line, 4, palette.hover);
            ui.painter()
                .rect_filled(line.with_max_x(line.left() + 3.0), 1, palette.accent);
        }
        widgets::label(
            ui,
            line.with_min_x(line.left() + 7.0),
            Align2::LEFT_CENTER,
            text,
            font.clone(),
            if is_running {
                palette.text
            } else {
                palette.weak
            },
        );
    }
}

/// As many of the latest entries as there is room for.
pub fn memory(ui: &mut Ui, place: Rect, run: &Run, labels: Labels) {
    let (palette, (title, mut entries)) = (Palette::of(ui), run.memory(labels));
    well(ui, place);
    let room = (((place.height() - 2.0 * PADDING + 1.0) / ENTRY_HEIGHT) as usize)
        .saturating_sub(1)
        .max(2);
    if entries.len() > room {
        let hidden = entries.len() - room + 1;
        entries.splice(..hidden, [format!("{hidden} more")]);
    }
    let inset = |index| line_at(place, index, ENTRY_HEIGHT / LEADING).shrink2(vec2(4.0, 0.0));
    widgets::label(
        ui,
        inset(0),
        Align2::LEFT_CENTER,
        &title.to_uppercase(),
        style::bold(10.0),
        palette.weak,
    );
    let ui = &mut ui.new_child(
        UiBuilder::new()
            .id_salt(("memory", run.lesson().method()))
            .max_rect(place),
    );
    for (index, entry) in entries.iter().enumerate() {
        let ink = if index + 1 == entries.len() {
            palette.accent
        } else {
            palette.text
        };
        widgets::label(
            ui,
            inset(index + 1),
            Align2::LEFT_CENTER,
            entry,
            FontId::monospace(ENTRY_SIZE),
            ink,
        );
    }
}
