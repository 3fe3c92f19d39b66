use eframe::egui::os::OperatingSystem;

use super::preferences::Preferences;
use crate::{
    browse::CatalogueCache,
    game::{Attempt, Game, Records},
    work::Workers,
};

/// What the tabs share. They only read it; the shell changes it.
pub struct AppState {
    pub game: Game,
    pub records: Records,
    pub preferences: Preferences,
    /// The local date.
    pub today: chrono::NaiveDate,
    /// Decides which keys are named.
    pub system: OperatingSystem,
    pub catalogues: CatalogueCache,
}

impl AppState {
    /// What has gone into the puzzle on the board.
    pub fn attempt(&self) -> Option<Attempt> {
        let puzzle = self.game.board().puzzle.as_ref()?;
        Some(self.records.puzzles.attempt(&puzzle.key()))
    }

    pub fn workers(&self) -> &Workers {
        self.catalogues.workers()
    }
}
