//! The one thread that writes a window's state.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use super::{
    folder::{GAMES_SET_ASIDE, StateFolder, StoreEvent},
    settings::SettingsJson,
};
use crate::{
    files::WriteError,
    game::{Game, RecordEntry, Records},
};

/// How long changes gather before they are written.
const GATHER: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_secs(3);

/// The window as it was left.
#[derive(Default)]
pub struct RestoredState {
    pub game: Game,
    pub settings: SettingsJson,
    pub records: Records,
}

pub enum StoreUpdate {
    Game(Box<Game>),
    /// Only the keys that have changed.
    Settings(SettingsJson),
    Record(RecordEntry),
    /// Asks for the records as they are on disk.
    ReloadRecords,
}

/// Saves in the background, and finishes saving when dropped.
pub struct Store {
    folder: PathBuf,
    updates: Option<mpsc::Sender<StoreUpdate>>,
    reports: mpsc::Receiver<StoreEvent>,
    writer: Option<thread::JoinHandle<()>>,
}

impl Store {
    pub fn open(path: &Path, wake: impl Fn() + Send + 'static) -> (Self, RestoredState) {
        let mut folder = StateFolder::new(path);
        let (state, records) = (folder.read_state(), folder.read_records());
        let mut writer = StoreWriter {
            folder,
            game: None,
            settings: None,
            entries: None,
            is_failing: false,
        };
        if let Some(error) = state.as_ref().err().or(records.as_ref().err()) {
            writer.fail(error);
        }
        let (game, settings) = state.unwrap_or_default();
        let restored = RestoredState {
            game,
            settings,
            records: records.unwrap_or_default(),
        };

        let (updates, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let post = |outbox: &mpsc::Sender<StoreEvent>, report| {
            if let Err(unheard) = outbox.send(report) {
                log::warn!("{:?}", unheard.0);
            }
        };
        for report in writer.folder.reports.drain(..) {
            post(&outbox, report);
        }
        let own_outbox = outbox.clone();
        let tell = move |report| {
            post(&own_outbox, report);
            wake();
        };
        let writer = thread::Builder::new()
            .name("autosave".into())
            .spawn(move || writer.run(&inbox, tell));
        let writer = writer
            .inspect_err(|error| post(&outbox, StoreEvent::Failing(error.to_string())))
            .ok();
        (
            Self {
                folder: path.to_owned(),
                updates: Some(updates),
                reports,
                writer,
            },
            restored,
        )
    }

    pub fn save(&self, update: StoreUpdate) {
        if let Some(updates) = &self.updates
            && updates.send(update).is_err()
        {
            log::error!("a change is not saved: the thread that saves has ended");
        }
    }

    pub fn take_event(&self) -> Option<StoreEvent> {
        self.reports.try_recv().ok()
    }

    /// Where a game goes when another window's takes its place.
    pub fn games_set_aside(&self) -> PathBuf {
        self.folder.join(GAMES_SET_ASIDE)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.updates = None;
        if self
            .writer
            .take()
            .is_some_and(|writer| writer.join().is_err())
        {
            log::error!("the thread that saves has crashed");
        }
        for report in self.reports.try_iter() {
            if let StoreEvent::Failing(text) | StoreEvent::Problem(text) = report {
                log::error!("{text}");
            }
        }
    }
}

/// Holds what is not on disk yet.
struct StoreWriter {
    folder: StateFolder,
    game: Option<Box<Game>>,
    settings: Option<SettingsJson>,
    /// `Some`, even if empty, while a report on the records is due.
    entries: Option<Vec<RecordEntry>>,
    is_failing: bool,
}

impl StoreWriter {
    fn run(mut self, inbox: &mpsc::Receiver<StoreUpdate>, tell: impl Fn(StoreEvent)) {
        self.folder.clear_drafts();
        let mut due: Option<Instant> = None;
        loop {
            let wait = due.map_or(Duration::MAX, |due| {
                due.saturating_duration_since(Instant::now())
            });
            let received = inbox.recv_timeout(wait);
            let is_closed = matches!(received, Err(RecvTimeoutError::Disconnected));
            if let Ok(update) = received {
                self.queue(update);
                due = due.into_iter().chain([Instant::now() + GATHER]).min();
            }
            if is_closed || due.is_some_and(|due| Instant::now() >= due) {
                match self.write() {
                    Err(error) => self.fail(&error),
                    Ok(()) if self.is_failing => {
                        self.is_failing = false;
                        self.folder.reports.push(StoreEvent::Recovered);
                    }
                    Ok(()) => {}
                }
                self.folder.reports.drain(..).for_each(&tell);
                due = self.is_failing.then(|| Instant::now() + RETRY);
            }
            if is_closed {
                return;
            }
        }
    }

    fn fail(&mut self, error: &WriteError) {
        if !self.is_failing {
            self.folder
                .reports
                .push(StoreEvent::Failing(error.to_string()));
        }
        self.is_failing = true;
    }

    fn queue(&mut self, update: StoreUpdate) {
        match update {
            StoreUpdate::Game(game) => self.game = Some(game),
            StoreUpdate::Settings(changes) => self.settings.get_or_insert_default().merge(changes),
            StoreUpdate::Record(entry) => self.entries.get_or_insert_default().push(entry),
            StoreUpdate::ReloadRecords => _ = self.entries.get_or_insert_default(),
        }
    }

    /// Trouble with one file does not keep the other from being written.
    fn write(&mut self) -> Result<(), WriteError> {
        let state = self.write_state();
        if let Some(entries) = &self.entries {
            self.folder.write_records(entries)?;
            self.entries = None;
        }
        state
    }

    fn write_state(&mut self) -> Result<(), WriteError> {
        if self.game.is_some() || self.settings.is_some() {
            let game = self.game.as_deref();
            self.folder
                .write_state(self.settings.clone().unwrap_or_default(), game)?;
            self.game = None;
            self.settings = None;
        }
        Ok(())
    }
}
