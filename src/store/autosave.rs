//! The folder in which the window keeps its state, and the one thread that writes there.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{DecodeError, Found, WriteError, saved_game::SavedGame, versioned, write_atomically};
use crate::{game::Game, words::io_cause};

const STATE_FILE: &str = "state.json";
const FOUND_FILE: &str = "found.json";
const STATE_FORMAT: &str = "nqueens-state";
/// How long changes gather before they are written.
const GATHER: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
struct SavedState<S> {
    settings: S,
    game: SavedGame,
}

/// The window as it was left. `S` is whatever else it wants remembered.
#[derive(Default)]
pub struct Restored<S> {
    pub game: Game,
    pub settings: S,
    pub found: Found,
    /// What the user should be told about the files.
    pub problems: Vec<String>,
}

enum Update<S> {
    State(Box<Game>, S),
    Found(Found),
}

/// Saves in the background, and finishes saving when dropped.
pub struct Store<S> {
    updates: Option<mpsc::Sender<Update<S>>>,
    problems: mpsc::Receiver<String>,
    writer: Option<thread::JoinHandle<()>>,
}

impl<S: Default + Serialize + DeserializeOwned + Send + 'static> Store<S> {
    pub fn open(folder: &Path, wake: impl Fn() + Send + 'static) -> (Self, Restored<S>) {
        let mut restored = Restored::default();
        let mut report = |problem| restored.problems.push(problem);
        let decode_state = |bytes: &[u8]| {
            let state: SavedState<S> = versioned::decode(STATE_FORMAT, bytes)?;
            Ok((state.game.into_game()?, state.settings))
        };
        let state = load(&folder.join(STATE_FILE), decode_state, &mut report);
        let found = load(&folder.join(FOUND_FILE), Found::decode, &mut report);

        let (updates, inbox) = mpsc::channel();
        let (outbox, problems) = mpsc::channel();
        let writer = Writer {
            folder: folder.to_owned(),
            may_write_state: state.is_some(),
            state: None,
            found: None,
        };
        let report = move |problem| {
            if outbox.send(problem).is_ok() {
                wake();
            }
        };
        let writer = thread::Builder::new()
            .name("autosave".into())
            .spawn(move || writer.run(&inbox, report));
        let writer = writer
            .inspect_err(|error| restored.problems.push(unsaved(error)))
            .ok();

        (restored.game, restored.settings) = state.unwrap_or_default();
        restored.found = found.unwrap_or_default();
        (
            Self {
                updates: Some(updates),
                problems,
                writer,
            },
            restored,
        )
    }

    pub fn save_state(&self, game: &Game, settings: S) {
        self.send(Update::State(Box::new(game.clone()), settings));
    }

    pub fn save_found(&self, found: &Found) {
        self.send(Update::Found(found.clone()));
    }

    pub fn take_problem(&self) -> Option<String> {
        self.problems.try_recv().ok()
    }

    fn send(&self, update: Update<S>) {
        // Without a writer there is nobody to tell, and `open` has said so.
        self.updates.as_ref().map(|updates| updates.send(update));
    }
}

impl<S> Drop for Store<S> {
    fn drop(&mut self) {
        self.updates = None;
        self.writer.take().map(thread::JoinHandle::join);
    }
}

fn unsaved(cause: &impl std::fmt::Display) -> String {
    format!("Your game is not being saved: {cause}. You can play on.")
}

/// The file's content, or the default if there is no file or a damaged one was set aside.
/// `None` if the file must be left as it is.
fn load<T: Default>(
    path: &Path,
    decode: impl Fn(&[u8]) -> Result<T, DecodeError>,
    report: &mut impl FnMut(String),
) -> Option<T> {
    let name = path.display();
    let cause = match fs::read(path).map(|bytes| decode(&bytes)) {
        Ok(Ok(content)) => return Some(content),
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            return Some(T::default());
        }
        Err(error) => io_cause(&error),
        Ok(Err(newer @ DecodeError::Newer(_))) => newer.to_string(),
        Ok(Err(_)) => match set_aside(path) {
            Ok(kept) => {
                report(format!(
                    "{name} was damaged, so it has been set aside as {}.",
                    kept.display()
                ));
                return Some(T::default());
            }
            Err(error) => format!(
                "it is damaged, and cannot be set aside ({})",
                io_cause(&error)
            ),
        },
    };
    report(format!(
        "{name} is left untouched, and nothing is saved to it: {cause}."
    ));
    None
}

/// Renames the file to a name not yet taken, and gives that name.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u64| path.with_extension(format!("damaged-{number}.json")));
    let kept = names
        .find(|name| !name.exists())
        .ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &kept)?;
    Ok(kept.file_name().map_or_else(|| kept.clone(), PathBuf::from))
}

/// Holds what is not on disk yet.
struct Writer<S> {
    folder: PathBuf,
    may_write_state: bool,
    state: Option<(Box<Game>, S)>,
    found: Option<Found>,
}

impl<S: Serialize> Writer<S> {
    fn run(mut self, inbox: &mpsc::Receiver<Update<S>>, mut report: impl FnMut(String)) {
        let mut due: Option<Instant> = None;
        let mut failing = false;
        loop {
            let wait = due.map_or(Duration::MAX, |due| {
                due.saturating_duration_since(Instant::now())
            });
            let received = inbox.recv_timeout(wait);
            let closed = matches!(received, Err(RecvTimeoutError::Disconnected));
            if let Ok(update) = received {
                self.take(update);
                due = due.into_iter().chain([Instant::now() + GATHER]).min();
            }
            if closed || due.is_some_and(|due| Instant::now() >= due) {
                let outcome = self.write(&mut report);
                if let (Err(error), false) = (&outcome, failing) {
                    report(unsaved(error));
                }
                failing = outcome.is_err();
                due = failing.then(|| Instant::now() + RETRY);
            }
            if closed {
                return;
            }
        }
    }

    fn take(&mut self, update: Update<S>) {
        match update {
            Update::State(game, settings) => {
                self.state = self.may_write_state.then_some((game, settings))
            }
            Update::Found(found) => self.found = Some(found),
        }
    }

    fn write(&mut self, report: &mut impl FnMut(String)) -> Result<(), WriteError> {
        if self.state.is_some() || self.found.is_some() {
            fs::create_dir_all(&self.folder)
                .map_err(|error| WriteError::new(&self.folder, &error))?;
        }
        if let Some(found) = &self.found {
            self.write_found(found, report)?;
            self.found = None;
        }
        if let Some((game, settings)) = &self.state {
            let bytes = versioned::encode(
                STATE_FORMAT,
                SavedState {
                    settings,
                    game: SavedGame::of(game),
                },
            );
            write_atomically(&self.folder.join(STATE_FILE), &bytes)?;
            self.state = None;
        }
        Ok(())
    }

    /// Adds to what is on disk, under a lock: another window may have found solutions too.
    fn write_found(
        &self,
        found: &Found,
        report: &mut impl FnMut(String),
    ) -> Result<(), WriteError> {
        let path = self.folder.join(FOUND_FILE);
        let lock = fs::File::create(path.with_extension("lock"))
            .map_err(|error| WriteError::new(&path, &error))?;
        // On a file system without locks, merging unguarded is better than not saving.
        lock.lock().ok();
        let Some(mut all) = load(&path, Found::decode, report) else {
            return Ok(());
        };
        all.merge(found);
        write_atomically(&path, &all.encode())
    }
}
