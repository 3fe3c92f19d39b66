//! The pen's tools and colours.

use eframe::egui::{Button, Rect, RichText, StrokeKind, Ui, vec2};
use strum::IntoEnumIterator;

use crate::{
    app::{
        action::{Action, Notice},
        controls::button,
        icon::Icon,
        state::AppState,
        style::{self, Palette, RADIUS},
        tabs::play::{
            commands::{PlayCommand, PlayControls},
            pen::{Pen, TEXT_FIELD, Tool},
        },
        widgets::{self, ButtonKind, TextButton},
    },
    board::{Drawing, Ink, Shape, Square},
    diagram::BoardTheme,
    game::{Board, Edit, Move},
};

pub fn show(ui: &mut Ui, pen: &Pen, state: &AppState, controls: &PlayControls) {
    ui.label(RichText::new("Draw").font(style::bold(27.0)));
    let tool = |tool| {
        button(PlayCommand::Tool(tool))
            .icon(icon_of(tool))
            .icon_only()
    };
    controls.row(ui, Tool::iter().map(tool));
    ui.label(pen.instruction());
    if let Some(square) = pen.text_square() {
        controls.act(text_field(ui, square, pen.ink, state.game.board()));
    }

    let theme = state.preferences.board_theme;
    widgets::evenly(ui, Ink::iter(), |ui, ink| {
        if swatch(ui, ink, ink == pen.ink, theme) {
            controls.send(PlayCommand::Ink(ink));
        }
    });
    ui.add_space(6.0);
    let erasing = match pen.tool {
        Tool::Text => "Empty the field to erase a text.",
        _ => "Draw the same again to erase it.",
    };
    let kept = "Drawings are saved with the game, and appear in its exports.";
    ui.label(style::small(format!("{erasing} {kept}")));
    ui.columns_const(|[left, right]| {
        let done = TextButton::new("Done", Some(Icon::Tick), ButtonKind::Primary);
        if left
            .vertical_centered_justified(|ui| ui.add(done))
            .inner
            .clicked()
        {
            controls.send(PlayCommand::Draw);
        }
        let erase = button(PlayCommand::EraseDrawings).text("Erase all");
        controls.row(right, [erase.icon(Icon::Eraser)]);
    });
}

fn icon_of(tool: Tool) -> Icon {
    match tool {
        Tool::Arrow => Icon::Arrow,
        Tool::Circle => Icon::Circle,
        Tool::Highlight => Icon::Highlight,
        Tool::Lines => Icon::Lines,
        Tool::Text => Icon::Text,
    }
}

/// Whether it was clicked.
fn swatch(ui: &mut Ui, ink: Ink, is_chosen: bool, theme: BoardTheme) -> bool {
    let (colors, name) = (theme.colors(), <&str>::from(ink));
    let swatch = Button::new("").selected(is_chosen);
    let response = ui.add(swatch.fill(style::color(colors.light)));
    // A sample of its line, since in black and white the inks differ by pattern.
    let (sample, line) = (
        colors.ink_style(ink),
        response.rect.shrink2(vec2(9.0, 12.0)),
    );
    let parts: &[_] = match sample.is_dashed {
        true => &[0.0..=0.38, 0.62..=1.0],
        false => &[0.0..=1.0],
    };
    for part in parts {
        let [left, right] =
            [part.start(), part.end()].map(|share| line.left() + share * line.width());
        let dash = Rect::from_x_y_ranges(left..=right, line.y_range());
        let casing = (1.5, style::color(sample.casing));
        ui.painter().rect(
            dash,
            5,
            style::color(sample.core),
            casing,
            StrokeKind::Outside,
        );
    }
    if is_chosen {
        let ring = (2.5, Palette::of(ui).accent);
        ui.painter()
            .rect_stroke(response.rect, RADIUS, ring, StrokeKind::Outside);
    }
    response.accessible_name(name).on_hover_text(name).clicked()
}

/// The square's text, and what comes of typing over it.
fn text_field(ui: &mut Ui, square: Square, ink: Ink, board: &Board) -> Option<Action> {
    let written = board
        .drawings
        .iter()
        .find_map(|&drawing| match drawing.shape {
            Shape::Text(place, text) if place == square => Some((drawing, text.to_string())),
            _ => None,
        });
    let (old, text) = written.map_or((None, String::new()), |(old, text)| (Some(old), text));
    let row = |ui: &mut Ui| {
        ui.label(format!("On {}", square.name(board.size())));
        widgets::field(ui, TEXT_FIELD, &text, 96.0)
    };
    let typed = ui.horizontal(row).inner?;
    // Drawing what is there already erases it.
    let drawing = match typed.parse() {
        _ if typed.trim().is_empty() => old,
        Ok(text) => {
            let shape = Shape::Text(square, text);
            Some(Drawing { shape, ink }).filter(|&new| Some(new) != old)
        }
        Err(error) => return Some(Notice::error(error).into()),
    };
    Some(Action::Play(Move::Edit(Edit::Draw(drawing?))))
}
