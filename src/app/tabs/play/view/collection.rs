//! The solutions found by hand, as small boards.

use eframe::egui::{Ui, Vec2};

use super::Screen;
use crate::{
    app::{
        action::Action,
        style,
        widgets::{self, board::thumbnail},
    },
    diagram::Diagram,
    game::Move,
    words::{counted, grouped},
};

const GAP: f32 = 8.0;
/// Above this size there are hundreds of families, and the collection shows only once it has one.
const LARGEST_TO_COLLECT: usize = 10;

/// `room` is the height that it may fill without making the panel scroll.
pub fn show(ui: &mut Ui, screen: Screen, room: f32) {
    let (collection, state) = (&screen.play.collection, screen.state);
    let (size, mut places) = (state.game.size(), collection.places(state));
    let found = places.iter().flatten().count();
    if found == 0 && (!size.has_solutions() || size.get() > LARGEST_TO_COLLECT) {
        return;
    }
    let tally = match collection.total(size) {
        Some(1) => format!("{found} of 1 family"),
        Some(total) => format!("{found} of {} families", grouped(total)),
        None if found == 1 => "1 family".to_owned(),
        None => format!("{found} families"),
    };
    let top = ui.cursor().top();
    widgets::section(ui, "Your collection", &tally);
    if found == 0 {
        ui.label(style::small("Each solution that you find by hand is kept here. Its turns and mirror images are one family."));
    }
    let (room, width) = (room - (ui.cursor().top() - top), ui.available_width());
    let side = |across: usize| ((width + GAP) / across as f32 - GAP).floor();
    let fits =
        |&across: &usize| places.len().div_ceil(across) as f32 * (side(across) + GAP) <= room;
    // The empty places are shown only where there is room to spare.
    let across = [3, 4, 6].into_iter().find(fits).unwrap_or_else(|| {
        places.retain(Option::is_some);
        6
    });
    if places.is_empty() {
        return;
    }
    let theme = state.preferences.board_theme;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for (index, place) in places.into_iter().enumerate() {
            let Some((solution, members)) = place else {
                thumbnail(ui, side(across), None, "", false, theme)
                    .on_hover_text("A family that you have not found yet");
                continue;
            };
            let name = format!(
                "Family {}: {} found. Click to put it on the board.",
                index + 1,
                counted(members, "board")
            );
            let diagram = Diagram::new(solution.to_position());
            if thumbnail(ui, side(across), Some(&diagram), &name, false, theme).clicked() {
                screen
                    .controls
                    .act([Action::Play(Move::Set(diagram.position.into()))]);
            }
        }
    });
}
