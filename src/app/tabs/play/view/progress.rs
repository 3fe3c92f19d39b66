//! How many queens stand, in words and as a bar.

use eframe::egui::{Rect, Sense, Ui, vec2};

use crate::{
    app::{state::AppState, style::Palette},
    board::Threats,
    game::Board,
    words::{counted, grouped},
};

/// "3 of 8 queens".
pub fn queen_count(board: &Board) -> String {
    let (placed, side) = (board.position.queens().len(), board.size().get());
    match placed.saturating_sub(side) {
        0 => format!("{placed} of {}", counted(side, "queen")),
        extra => format!("{} too many", counted(grouped(extra), "queen")),
    }
}

/// A piece for each queen that is needed.
pub fn bar(ui: &mut Ui, board: &Board, state: &AppState) {
    let (queens, side, palette) = (board.position.queens(), board.size().get(), Palette::of(ui));
    let threats = Threats::of(&board.position);
    let is_at_peace = |&queen: &_| !state.preferences.clashes || !threats.is_clashing(queen);
    let at_peace = queens.iter().filter(is_at_peace).count();
    let is_solved = board.is_solved();
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    let (gap, radius) = if side <= 32 { (3.0, 3) } else { (0.0, 0) };
    let step = (bar.width() + gap) / side as f32;
    for index in 0..side {
        let color = match index {
            _ if is_solved => palette.success,
            _ if index < at_peace => palette.accent,
            _ if index < queens.len() => palette.danger,
            _ => palette.hover,
        };
        let piece = Rect::from_min_size(
            bar.min + vec2(index as f32 * step, 0.0),
            vec2(step - gap, bar.height()),
        );
        ui.painter().rect_filled(piece, radius, color);
    }
}
