use super::settings::Settings;
use crate::{
    browse::Library,
    game::{Game, Records},
    store::Memory,
    work::Workers,
};

/// What the tabs share. They only read it; the shell changes it.
pub struct Desk {
    pub game: Game,
    pub records: Records,
    pub settings: Settings,
    /// All that is stored of the settings, with what each tab keeps under a key of its own.
    pub memory: Memory,
    pub library: Library,
}

impl Desk {
    pub fn workers(&self) -> &Workers {
        self.library.workers()
    }
}
