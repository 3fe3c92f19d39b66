//! The `.nqueens` format, as `docs/file-formats.md` describes it.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize, Serializer};

use super::{saved_board::SavedBoard, upgrade};
use crate::{
    board::Size,
    files::{DecodeError, StoredFormat},
    game::{AnswerStatus, Attempt, Change, ChangeKind, Game, History, PuzzleKey},
};

pub const GAME_EXTENSION: &str = "nqueens";
const FORMAT: StoredFormat = StoredFormat {
    name: "nqueens-game",
    version: 2,
};

pub fn encode_game(game: &Game) -> Vec<u8> {
    FORMAT.encode(GameOut::of(game))
}

pub fn decode_game(bytes: &[u8]) -> Result<Game, DecodeError> {
    FORMAT.decode::<GameIn>(bytes)?.into_game()
}

pub(super) type GameIn = SavedGame<Vec<ChangeIn>>;
pub(super) type GameOut<'a> = SavedGame<HistoryOut<'a>>;

/// The changes are converted one at a time, so that a long history is never in memory twice.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "H: Default + Deserialize<'de>"))]
pub(super) struct SavedGame<H> {
    size: Size,
    boards: Vec<SavedBoard>,
    #[serde(default)]
    undo: H,
    #[serde(default)]
    redo: H,
    /// Seconds, by puzzle.
    #[serde(default)]
    clocks: BTreeMap<PuzzleKey, u64>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    attempts: BTreeMap<PuzzleKey, SavedAttempt>,
}

#[derive(Deserialize)]
#[serde(try_from = "SavedChange")]
pub(super) struct ChangeIn(Change);

pub(super) struct HistoryOut<'a>(&'a History);

impl Serialize for HistoryOut<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|change| SavedChange::of(change)))
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedAttempt {
    moves: u32,
    hints: u32,
    answer: AnswerStatus,
}

#[derive(Serialize, Deserialize)]
struct SavedChange {
    from: Size,
    to: Size,
    /// Version 1 has none.
    #[serde(default)]
    kind: Option<ChangeKind>,
    #[serde(default)]
    boards: Vec<SavedBoard>,
}

impl<'a> GameOut<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        let (mut clocks, mut attempts) = (BTreeMap::new(), BTreeMap::new());
        for (puzzle, attempt) in game.attempts() {
            let Attempt {
                time,
                moves,
                hints,
                answer,
            } = *attempt;
            clocks.insert(puzzle.clone(), time.as_secs());
            attempts.insert(
                puzzle.clone(),
                SavedAttempt {
                    moves,
                    hints,
                    answer,
                },
            );
        }
        Self {
            size: game.size(),
            boards: game.boards().map(SavedBoard::of).collect(),
            undo: HistoryOut(game.undo_stack()),
            redo: HistoryOut(game.redo_stack()),
            clocks,
            attempts,
        }
    }
}

impl GameIn {
    pub(super) fn into_game(self) -> Result<Game, DecodeError> {
        let boards: Vec<_> = self
            .boards
            .iter()
            .map(SavedBoard::to_board)
            .collect::<Result<_, _>>()?;
        let [undo, redo] = [self.undo, self.redo]
            .map(|changes| Vec::from_iter(changes.into_iter().map(|change| change.0)));
        let mut attempts = BTreeMap::new();
        for (puzzle, seconds) in self.clocks {
            let SavedAttempt {
                moves,
                hints,
                answer,
            } = self.attempts.get(&puzzle).copied().unwrap_or_default();
            let time = Duration::from_secs(seconds);
            attempts.insert(
                puzzle,
                Attempt {
                    time,
                    moves,
                    hints,
                    answer,
                },
            );
        }
        upgrade::rekey_attempts(&mut attempts, &boards, undo.iter().chain(&redo));
        Game::restore(self.size, boards, undo, redo, attempts).map_err(DecodeError::damaged)
    }
}

impl SavedChange {
    fn of(change: &Change) -> Self {
        Self {
            from: change.from,
            to: change.to,
            kind: Some(change.kind),
            boards: change.boards.iter().map(SavedBoard::of_change).collect(),
        }
    }
}

impl TryFrom<SavedChange> for ChangeIn {
    type Error = String;

    fn try_from(saved: SavedChange) -> Result<Self, String> {
        let boards: Result<Box<[_]>, _> = saved.boards.iter().map(SavedBoard::to_change).collect();
        let boards = boards.map_err(|error| match error {
            DecodeError::Damaged(cause) => cause,
            other => other.to_string(),
        })?;
        let kind = saved
            .kind
            .unwrap_or_else(|| upgrade::kind_of_change(&boards));
        Ok(Self(Change {
            from: saved.from,
            to: saved.to,
            kind,
            boards,
        }))
    }
}
