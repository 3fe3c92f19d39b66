//! Hands the store what has changed, once a frame.

use std::path::PathBuf;

use crate::{
    app::preferences::Preferences,
    game::{Entry, Game},
    store::{Cause, Report, SettingsJson, Store, Update},
};

pub struct Saving {
    store: Option<Store>,
    /// As the store has it.
    preferences: Preferences,
    game_has_changed: Option<Cause>,
    is_failing: bool,
}

impl Saving {
    pub fn new(store: Option<Store>, preferences: Preferences) -> Self {
        Self {
            store,
            preferences,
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

    pub fn save(&mut self, game: &Game, preferences: &Preferences) {
        let Some(store) = &self.store else { return };
        if let Some(cause) = self.game_has_changed.take() {
            store.save(Update::Game(Box::new(game.clone()), cause));
        }
        if *preferences != self.preferences {
            let stored = SettingsJson::encode(&self.preferences);
            let changes = SettingsJson::encode(preferences).changes_since(&stored);
            store.save(Update::Settings(changes));
            self.preferences = preferences.clone();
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
