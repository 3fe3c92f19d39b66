//! Hands the store what has changed, once a frame.

use std::{collections::VecDeque, path::PathBuf, time::Duration};

use crate::{
    app::{preferences::Preferences, state::AppState},
    game::{AttemptEvent, PuzzleKey, RecordEntry, Records},
    store::{SettingsJson, Store, StoreEvent, StoreUpdate},
};

/// A puzzle's clock runs in every frame, and is written this often.
const CLOCK_INTERVAL: Duration = Duration::from_secs(1);

pub struct Autosave {
    store: Option<Store>,
    /// The preferences that were last sent to the store.
    preferences: Preferences,
    has_game_changed: bool,
    /// Entries that the store has been sent, and has not yet reported as written.
    unconfirmed: VecDeque<RecordEntry>,
    /// Time on a puzzle's clock that the store has not been sent.
    unsent_time: Option<(PuzzleKey, Duration)>,
    is_failing: bool,
}

impl Autosave {
    pub fn new(store: Option<Store>, preferences: Preferences) -> Self {
        Self {
            store,
            preferences,
            has_game_changed: false,
            unconfirmed: VecDeque::new(),
            unsent_time: None,
            is_failing: false,
        }
    }

    pub fn mark_game_changed(&mut self) {
        self.has_game_changed = true;
    }

    pub fn record(&mut self, entry: RecordEntry) {
        let RecordEntry::Attempt(puzzle, AttemptEvent::Time(tick)) = entry else {
            self.send_time();
            return self.send(entry);
        };
        if self
            .unsent_time
            .as_ref()
            .is_some_and(|(earlier, _)| *earlier != puzzle)
        {
            self.send_time();
        }
        let (_, time) = self.unsent_time.get_or_insert((puzzle, Duration::ZERO));
        *time += tick;
        if *time >= CLOCK_INTERVAL {
            self.send_time();
        }
    }

    fn send_time(&mut self) {
        if let Some((puzzle, time)) = self.unsent_time.take() {
            self.send(RecordEntry::Attempt(puzzle, AttemptEvent::Time(time)));
        }
    }

    fn send(&mut self, entry: RecordEntry) {
        if let Some(store) = &self.store {
            store.save(StoreUpdate::Record(entry.clone()));
            self.unconfirmed.push_back(entry);
        }
    }

    /// Asks for what other windows have recorded.
    pub fn reload_records(&self) {
        if let Some(store) = &self.store {
            store.save(StoreUpdate::ReloadRecords);
        }
    }

    /// The records that the store has reported, with this window's later entries.
    pub fn current_records(&mut self, mut stored: Records, entries_written: usize) -> Records {
        self.unconfirmed
            .drain(..entries_written.min(self.unconfirmed.len()));
        for entry in &self.unconfirmed {
            stored.enter(entry.clone());
        }
        if let Some((puzzle, time)) = self.unsent_time.clone() {
            stored.enter(RecordEntry::Attempt(puzzle, AttemptEvent::Time(time)));
        }
        stored
    }

    pub fn save(&mut self, state: &AppState) {
        let Some(store) = &self.store else { return };
        if std::mem::take(&mut self.has_game_changed) {
            store.save(StoreUpdate::Game(Box::new(state.game.clone())));
        }
        if state.preferences != self.preferences {
            let stored = SettingsJson::encode(&self.preferences);
            let changes = SettingsJson::encode(&state.preferences).changes_since(&stored);
            store.save(StoreUpdate::Settings(changes));
            self.preferences = state.preferences.clone();
        }
    }

    pub fn take_event(&mut self) -> Option<StoreEvent> {
        let report = self.store.as_ref()?.take_event()?;
        match report {
            StoreEvent::Failing(_) => self.is_failing = true,
            StoreEvent::Recovered => self.is_failing = false,
            StoreEvent::Problem(_) | StoreEvent::GameSetAside(_) | StoreEvent::Records { .. } => {}
        }
        Some(report)
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// The folder of the games that other windows have displaced, if there are any.
    pub fn games_set_aside(&self) -> Option<PathBuf> {
        let folder = self.store.as_ref()?.games_set_aside();
        folder.read_dir().ok()?.next().map(|_| folder)
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.send_time();
    }
}
