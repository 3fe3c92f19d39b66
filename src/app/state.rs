use super::preferences::Preferences;
use crate::{
    browse::CatalogueCache,
    game::{Game, Records},
    work::Workers,
};

/// What the tabs share. They only read it; the shell changes it.
pub struct AppState {
    pub game: Game,
    pub records: Records,
    pub preferences: Preferences,
    pub catalogues: CatalogueCache,
}

impl AppState {
    pub fn workers(&self) -> &Workers {
        self.catalogues.workers()
    }
}
