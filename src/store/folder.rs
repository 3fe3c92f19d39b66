//! The folder in which windows keep their state. Each write reads the file first, under a lock, and
//! changes only its own part, since another window may have written too.

use std::{
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, RandomState},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    saved_game::{GAME_EXTENSION, GameIn, GameOut, encode_game},
    saved_records,
    settings::SettingsJson,
};
use crate::{
    files::{DecodeError, StoredFormat, WriteError, write_atomically},
    game::{Game, RecordEntry, Records},
    words::io_cause,
};

const STATE_FILE: &str = "state.json";
const RECORDS_FILE: &str = "found.json";
const LOCK_FILE: &str = "found.lock";
const STATE_FORMAT: StoredFormat = StoredFormat {
    name: "nqueens-state",
    version: 2,
};
pub(super) const GAMES_SET_ASIDE: &str = "games-set-aside";

/// What the user should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreEvent {
    /// Nothing is saved for now, for this cause.
    Failing(String),
    Recovered,
    Problem(String),
    /// Another window's game had to make room, and is in this file.
    GameSetAside(PathBuf),
    /// The records as they now are on disk, with what other windows have added.
    Records {
        records: Records,
        /// How many more of this window's entries they hold than the last report's.
        entries_written: usize,
    },
}

#[derive(Default, Serialize, Deserialize)]
struct SavedState {
    #[serde(default)]
    settings: SettingsJson,
    /// The game as JSON text, since most writes only copy or replace it. None until a move is made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<Box<RawValue>>,
    /// The window that wrote the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    window: Option<u32>,
}

impl SavedState {
    fn game(&self) -> Result<Game, DecodeError> {
        let Some(text) = &self.game else {
            return Ok(Game::default());
        };
        let game: GameIn = serde_json::from_str(text.get()).map_err(DecodeError::damaged)?;
        game.into_game()
    }

    fn fingerprint(&self) -> Fingerprint {
        let text = self.game.as_ref().map(|game| game.get());
        Fingerprint(BuildHasherDefault::<DefaultHasher>::default().hash_one(text))
    }
}

/// A hash of a stored game.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Fingerprint(u64);

pub(super) struct StateFolder {
    path: PathBuf,
    window: u32,
    /// The stored game that this window's own goes on from.
    known: Fingerprint,
    pub reports: Vec<StoreEvent>,
}

impl StateFolder {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            window: RandomState::new().hash_one(()) as u32,
            known: SavedState::default().fingerprint(),
            reports: Vec::new(),
        }
    }

    pub fn read_state(&mut self) -> Result<(Game, SettingsJson), WriteError> {
        let decode = |bytes: &[u8]| {
            let state: SavedState = STATE_FORMAT.decode(bytes)?;
            Ok(Some((state.fingerprint(), state.game()?, state.settings)))
        };
        let Some((known, game, settings)) = self.load(STATE_FILE, decode)? else {
            return Ok(Default::default());
        };
        self.known = known;
        Ok((game, settings))
    }

    pub fn read_records(&mut self) -> Result<Records, WriteError> {
        self.load(RECORDS_FILE, saved_records::decode)
    }

    /// Reports the records as they then are, also if there are no entries to write.
    pub fn write_records(&mut self, entries: &[RecordEntry]) -> Result<(), WriteError> {
        let _lock = self.lock()?;
        let mut records = self.read_records()?;
        for entry in entries {
            records.enter(entry.clone());
        }
        if !entries.is_empty() {
            write_atomically(
                &self.path.join(RECORDS_FILE),
                &saved_records::encode(&records),
            )?;
        }
        self.reports.push(StoreEvent::Records {
            records,
            entries_written: entries.len(),
        });
        Ok(())
    }

    pub fn write_state(
        &mut self,
        settings: SettingsJson,
        game: Option<&Game>,
    ) -> Result<(), WriteError> {
        let _lock = self.lock()?;
        let known = self.known;
        let decode = |bytes: &[u8]| {
            let state: SavedState = STATE_FORMAT.decode(bytes)?;
            let is_displaced = game.is_some() && state.fingerprint() != known;
            let displaced = is_displaced.then(|| state.game()).transpose()?;
            Ok((state, displaced))
        };
        let (mut state, displaced): (SavedState, Option<Game>) = self.load(STATE_FILE, decode)?;
        if let Some(displaced) = displaced.filter(|game| *game != Game::default()) {
            self.set_game_aside(
                &displaced,
                state.window.unwrap_or(state.fingerprint().0 as u32),
            )?;
        }
        let path = self.path.join(STATE_FILE);
        state.settings.merge(settings);
        if let Some(game) = game {
            let text = serde_json::value::to_raw_value(&GameOut::of(game));
            state.game = Some(text.map_err(|error| WriteError::new(&path, &error.into()))?);
            state.window = Some(self.window);
        }
        write_atomically(&path, &STATE_FORMAT.encode(&state))?;
        if game.is_some() {
            self.known = state.fingerprint();
            // What another window set aside of this one's game is now out of date.
            remove(&self.aside(self.window));
        }
        Ok(())
    }

    /// Removes the drafts that a window killed in mid-write has left.
    pub fn clear_drafts(&self) {
        if !self.path.is_dir() {
            return;
        }
        let Ok(_lock) = self.lock() else { return };
        for folder in [self.path.clone(), self.path.join(GAMES_SET_ASIDE)] {
            for file in fs::read_dir(folder).into_iter().flatten().flatten() {
                if is_draft(&file.file_name().to_string_lossy()) {
                    remove(&file.path());
                }
            }
        }
    }

    fn aside(&self, window: u32) -> PathBuf {
        self.path
            .join(GAMES_SET_ASIDE)
            .join(format!("game-{window:08x}.{GAME_EXTENSION}"))
    }

    fn set_game_aside(&mut self, game: &Game, window: u32) -> Result<(), WriteError> {
        let path = self.aside(window);
        fs::create_dir_all(self.path.join(GAMES_SET_ASIDE))
            .map_err(|error| WriteError::new(&path, &error))?;
        write_atomically(&path, &encode_game(game))?;
        self.reports.push(StoreEvent::GameSetAside(path));
        Ok(())
    }

    fn lock(&self) -> Result<fs::File, WriteError> {
        let lock = fs::create_dir_all(&self.path)
            .and_then(|()| fs::File::create(self.path.join(LOCK_FILE)));
        let lock = lock.map_err(|error| WriteError::new(&self.path, &error))?;
        if let Err(error) = lock.lock() {
            // On a file system without locks, writing unguarded is better than not saving.
            log::warn!("{LOCK_FILE} cannot be locked: {error}");
        }
        Ok(lock)
    }

    /// The file's content, or the default if there is no file or a damaged one was set aside.
    /// An error if the file must be left as it is.
    fn load<T: Default>(
        &mut self,
        name: &str,
        decode: impl Fn(&[u8]) -> Result<T, DecodeError>,
    ) -> Result<T, WriteError> {
        let path = self.path.join(name);
        let cause = match fs::read(&path).map(|bytes| decode(&bytes)) {
            Ok(Ok(content)) => return Ok(content),
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                return Ok(T::default());
            }
            Err(error) => io_cause(&error),
            Ok(Err(newer @ DecodeError::Newer { .. })) => newer.to_string(),
            Ok(Err(damage)) => match rename_as_damaged(&path) {
                Ok(kept) => {
                    log::warn!("{}: {damage}", path.display());
                    let text = format!(
                        "{name} was damaged, so it has been set aside as {}.",
                        kept.display()
                    );
                    self.reports.push(StoreEvent::Problem(text));
                    return Ok(T::default());
                }
                Err(error) => format!(
                    "it is damaged, and cannot be set aside ({})",
                    io_cause(&error)
                ),
            },
        };
        Err(WriteError::new(&path, &io::Error::other(cause)))
    }
}

/// A draft is named as its file, between a dot and a random ending.
fn is_draft(name: &str) -> bool {
    let parts = name
        .strip_prefix('.')
        .and_then(|name| name.rsplit_once('.'));
    parts.is_some_and(|(file, _)| {
        [STATE_FILE, RECORDS_FILE].contains(&file) || file.ends_with(GAME_EXTENSION)
    })
}

fn remove(path: &Path) {
    if let Err(error) = fs::remove_file(path)
        && error.kind() != io::ErrorKind::NotFound
    {
        log::warn!("{} cannot be removed: {error}", path.display());
    }
}

/// Gives the file a name not yet taken.
fn rename_as_damaged(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u64| path.with_extension(format!("damaged-{number}.json")));
    let kept = names
        .find(|name| !name.exists())
        .ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &kept)?;
    Ok(kept)
}
