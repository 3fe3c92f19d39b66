//! How far the game has got.

use eframe::egui::{Rect, RichText, Sense, Sides, Ui, vec2};

use crate::{
    app::{
        state::AppState,
        style::{self, Palette},
        tabs::play::puzzles::clock_face,
    },
    board::Threats,
    game::Board,
    words::{counted, grouped},
};

pub fn show(ui: &mut Ui, board: &Board, state: &AppState, is_roomy: bool) {
    let (placed, side) = (board.position.queens().len(), board.size().get());
    let tally = match placed.saturating_sub(side) {
        0 => format!("{placed} of {}", counted(side, "queen")),
        extra => format!("{} too many", counted(grouped(extra), "queen")),
    };
    let attempt = state.attempt();
    let clock = attempt.filter(|_| state.preferences.clock).map(|attempt| {
        RichText::new(clock_face(attempt.time))
            .monospace()
            .size(17.0)
            .weak()
    });
    let tally = RichText::new(tally).font(style::bold(if is_roomy { 27.0 } else { 21.0 }));
    let sides = Sides::new()
        .height(if is_roomy { 40.0 } else { 26.0 })
        .shrink_left()
        .truncate();
    sides.show(
        ui,
        |ui| ui.label(tally),
        |ui| clock.map(|clock| ui.label(clock)),
    );
    pips(ui, board, state);
    if let (Some(puzzle), Some(attempt)) = (&board.puzzle, attempt) {
        let event = format!(
            "{}, {}",
            counted(attempt.moves, "move"),
            counted(attempt.hints, "hint")
        );
        ui.label(style::small(format!("{}\n{event}", puzzle.title)));
    } else if is_roomy {
        ui.add_space(4.0);
    }
}

/// A bar with a piece for each queen that is needed.
fn pips(ui: &mut Ui, board: &Board, state: &AppState) {
    let (queens, side, palette) = (board.position.queens(), board.size().get(), Palette::of(ui));
    let threats = Threats::of(&board.position);
    let at_peace = queens
        .iter()
        .filter(|&queen| !state.preferences.clashes || !threats.is_clashing(queen))
        .count();
    let is_solved = board.position.is_solved();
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
        let pip = Rect::from_min_size(
            bar.min + vec2(index as f32 * step, 0.0),
            vec2(step - gap, bar.height()),
        );
        ui.painter().rect_filled(pip, radius, color);
    }
}
