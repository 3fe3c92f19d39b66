//! Hands the store what has changed, once a frame.

use std::path::PathBuf;

use crate::{
    game::{Entry, Game},
    store::{Cause, Memory, Report, Store, Update},
};

pub struct Saving {
    store: Option<Store>,
    /// As the store has it.
    memory: Memory,
    game_has_changed: Option<Cause>,
    is_failing: bool,
}

impl Saving {
    pub fn new(store: Option<Store>, memory: Memory) -> Self {
        Self {
            store,
            memory,
            game_has_changed: None,
            is_failing: false,
        }
    }

    pub fn note(&mut self, cause: Cause) {
        self.game_has_changed = self.game_has_changed.max(Some(cause));
    }

    pub fn record(&self, entry: Entry) {
        if let Some(store) = &self.store {
            store.save(Update::Record(entry));
        }
    }

    pub fn save(&mut self, game: &Game, memory: &Memory) {
        let Some(store) = &self.store else { return };
        if let Some(cause) = self.game_has_changed.take() {
            store.save(Update::Game(Box::new(game.clone()), cause));
        }
        if let Some(changes) = memory.changes_since(&self.memory) {
            self.memory = memory.clone();
            store.save(Update::Settings(changes));
        }
    }

    pub fn take_report(&mut self) -> Option<Report> {
        let report = self.store.as_ref()?.take_report()?;
        match report {
            Report::Failing(_) => self.is_failing = true,
            Report::Recovered => self.is_failing = false,
            Report::Problem(_) | Report::GameSetAside(_) | Report::Records(_) => {}
        }
        Some(report)
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Their folder, if there are any.
    pub fn games_set_aside(&self) -> Option<PathBuf> {
        let folder = self.store.as_ref()?.games_set_aside();
        folder.read_dir().ok()?.next().map(|_| folder)
    }
}
