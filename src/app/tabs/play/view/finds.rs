//! The collection, as boards and empty places.

use eframe::egui::{Ui, Vec2};

use crate::{
    app::{
        action::Action,
        state::AppState,
        tabs::play::{
            collection::{ACROSS, Collection},
            state::PlayControls,
        },
        widgets::{self, board::thumbnail},
    },
    diagram::Diagram,
    game::Move,
    words::{counted, grouped},
};

/// At the foot of the panel, if there is room.
pub fn show(ui: &mut Ui, collection: &Collection, state: &AppState, controls: &PlayControls) {
    const GAP: f32 = 8.0;
    let (size, places) = (state.game.size(), collection.places(state));
    if !size.has_solutions() {
        return;
    }
    let side = ((ui.available_width() + GAP) / ACROSS as f32 - GAP).floor();
    let height = 34.0
        + 2.0 * ui.spacing().item_spacing.y
        + places.len().div_ceil(ACROSS) as f32 * (side + GAP);
    ui.add_space((ui.clip_rect().bottom() - ui.cursor().top() - height).max(0.0));
    ui.separator();
    let found = places.iter().flatten().count();
    let tally = match collection.total(size) {
        Some(1) => format!("{found} of 1 family"),
        Some(total) => format!("{found} of {} families", grouped(total)),
        None if found == 1 => "1 family".to_owned(),
        None => format!("{found} families"),
    };
    widgets::section(ui, "Your collection", &tally);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    ui.horizontal_wrapped(|ui| {
        for (index, place) in places.into_iter().enumerate() {
            let Some((solution, members)) = place else {
                thumbnail(ui, side, None, "", false, state.preferences.board_theme)
                    .on_hover_text("A family that you have not found yet");
                continue;
            };
            let name = format!(
                "Family {}: {} found. Click to put it on the board.",
                index + 1,
                counted(members, "board")
            );
            let diagram = Diagram::new(solution.to_position());
            if thumbnail(
                ui,
                side,
                Some(&diagram),
                &name,
                false,
                state.preferences.board_theme,
            )
            .clicked()
            {
                controls.act([Action::Play(Move::Set(diagram.position.into()))]);
            }
        }
    });
}
