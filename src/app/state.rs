use super::settings::Settings;
use crate::{
    browse::CatalogueCache,
    game::{Game, Records},
    store::Memory,
    work::Workers,
};

/// What the tabs share. They only read it; the shell changes it.
pub struct AppState {
    pub game: Game,
    pub records: Records,
    pub settings: Settings,
    /// All that is stored of the settings, with what each tab keeps under a key of its own.
    pub memory: Memory,
    pub catalogues: CatalogueCache,
}

impl AppState {
    pub fn workers(&self) -> &Workers {
        self.catalogues.workers()
    }
}
