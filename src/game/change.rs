use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Serialize};

use super::board::{Board, Puzzle, WhatIf};
use crate::board::{Drawing, Size, SquareSet};

/// A history that does not lead to its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("its history does not fit its boards")]
pub struct BrokenHistory;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum UndoDirection {
    Back,
    Forward,
}

/// How a change relates to the game that was on its board before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChangeKind {
    /// It continues that game.
    #[default]
    Move,
    /// It starts another: a cleared board, a puzzle, a pasted position or an opened file.
    NewGame,
    /// It takes up an earlier game of the history where that was left.
    Return,
}

/// One step of the history. It holds differences only, so that a long game stays small.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub from: Size,
    pub to: Size,
    pub kind: ChangeKind,
    pub boards: Box<[BoardChange]>,
}

impl Change {
    pub(super) fn sizes(&self) -> impl Iterator<Item = Size> {
        [self.from, self.to]
            .into_iter()
            .chain(self.boards.iter().map(|board| board.size))
    }

    /// What it does to the board of this size.
    pub(super) fn part(&self, size: Size) -> Option<&BoardChange> {
        self.boards.iter().find(|part| part.size == size)
    }

    /// Its one part, if it keeps to the board of this size and to that board's puzzle.
    pub(super) fn within(&self, size: Size) -> Option<&BoardChange> {
        let part = self.boards.first().filter(|part| part.puzzle.is_none())?;
        self.sizes().all(|other| other == size).then_some(part)
    }
}

/// What one board gains or loses.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardChange {
    pub size: Size,
    pub queens: SquareSet,
    pub blocked: SquareSet,
    pub marks: SquareSet,
    pub by_solver: SquareSet,
    pub drawings: BTreeSet<Drawing>,
    /// Before and after, where they differ.
    pub puzzle: Option<[Option<Arc<Puzzle>>; 2]>,
    /// Likewise.
    pub what_if: Option<[Option<Arc<WhatIf>>; 2]>,
}

impl BoardChange {
    pub(super) fn between(before: &Board, after: &Board) -> Option<Self> {
        (before != after).then(|| Self {
            size: after.size(),
            queens: before.position.queens().toggled(after.position.queens()),
            blocked: before.position.blocked().toggled(after.position.blocked()),
            marks: before.marks.toggled(&after.marks),
            by_solver: before.by_solver.toggled(&after.by_solver),
            drawings: &before.drawings ^ &after.drawings,
            puzzle: (before.puzzle != after.puzzle)
                .then(|| [before.puzzle.clone(), after.puzzle.clone()]),
            what_if: (before.what_if != after.what_if)
                .then(|| [before.what_if.clone(), after.what_if.clone()]),
        })
    }

    /// Changes the board in place, touching only the squares that change.
    pub(super) fn apply(
        &self,
        board: &mut Board,
        direction: UndoDirection,
    ) -> Result<(), BrokenHistory> {
        board
            .position
            .toggle(&self.queens, &self.blocked)
            .map_err(|_| BrokenHistory)?;
        board.marks.toggle(&self.marks);
        board.by_solver.toggle(&self.by_solver);
        for drawing in &self.drawings {
            if !board.drawings.remove(drawing) {
                board.drawings.insert(*drawing);
            }
        }
        let end = match direction {
            UndoDirection::Back => 0,
            UndoDirection::Forward => 1,
        };
        if let Some(puzzles) = &self.puzzle {
            board.puzzle.clone_from(&puzzles[end]);
        }
        if let Some(points) = &self.what_if {
            board.what_if.clone_from(&points[end]);
        }
        Ok(())
    }
}
