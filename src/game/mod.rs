//! The player's game: a board for each size, moves, and unlimited undo.

mod attempt;
mod board;
mod change;
mod history;
mod puzzle_records;
mod records;

use std::{collections::BTreeMap, sync::Arc};

pub use attempt::{AnswerStatus, Attempt, AttemptEvent};
pub use board::{Board, Edit, IllegalMove, Puzzle, PuzzleKey, WhatIf};
pub use change::{BoardChange, BrokenHistory, Change, ChangeKind};
pub use puzzle_records::{PuzzleRecord, PuzzleRecords, Solved};

pub use records::{Discovery, RecordEntry, Records};

use self::change::UndoDirection;
use crate::board::{Position, Size};

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Edit(Edit),
    Resize(Size),
    /// Puts this board in place of the one of its size, and goes there.
    Set(Board),
    /// The same with a board that the history has had, whose game goes on.
    Resume(Board),
    /// Goes back to free play as it was left.
    LeavePuzzle,
}

/// A stack of changes. Clones share it, so that handing a long game to the thread that saves it is quick.
pub type History = rpds::VectorSync<Arc<Change>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    board: Board,
    /// What lies on the boards of other sizes. None of them is blank.
    shelf: BTreeMap<Size, Board>,
    undo: History,
    redo: History,
    /// What its file says went into its puzzles. The window keeps the running totals in its `Records`.
    attempts: BTreeMap<PuzzleKey, Attempt>,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Board::blank(Size::CHESS))
    }
}

impl Game {
    /// A game with no history.
    fn new(board: Board) -> Self {
        Self {
            board,
            shelf: BTreeMap::new(),
            undo: History::new_sync(),
            redo: History::new_sync(),
            attempts: BTreeMap::new(),
        }
    }

    /// A game from its stored parts. The whole history is tried once, so that undo cannot fail later.
    pub fn restore(
        size: Size,
        boards: Vec<Board>,
        undo: Vec<Change>,
        redo: Vec<Change>,
        attempts: BTreeMap<PuzzleKey, Attempt>,
    ) -> Result<Self, BrokenHistory> {
        let mut game = Self::new(Board::blank(size));
        boards.into_iter().for_each(|board| game.put(board));
        let (mut past, mut future) = (game.clone(), game.clone());
        undo.iter()
            .rev()
            .try_for_each(|change| past.apply(change, UndoDirection::Back))?;
        redo.iter()
            .rev()
            .try_for_each(|change| future.apply(change, UndoDirection::Forward))?;
        game.attempts = attempts;
        game.undo = undo.into_iter().map(Arc::new).collect();
        game.redo = redo.into_iter().map(Arc::new).collect();
        Ok(game)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn position(&self) -> &Position {
        &self.board.position
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        [&self.board].into_iter().chain(self.shelf.values())
    }

    /// The changes made, the latest last.
    pub fn undo_stack(&self) -> &History {
        &self.undo
    }

    /// The changes undone, the next to redo last.
    pub fn redo_stack(&self) -> &History {
        &self.redo
    }

    pub fn attempts(&self) -> &BTreeMap<PuzzleKey, Attempt> {
        &self.attempts
    }

    pub fn with_attempt(mut self, attempt: Option<Attempt>) -> Self {
        let key = self.board.puzzle.as_ref().map(|puzzle| puzzle.key());
        self.attempts.extend(key.zip(attempt));
        self
    }

    /// Whether the move changed anything.
    pub fn play(&mut self, a_move: Move) -> Result<bool, IllegalMove> {
        let (board, kind) = match a_move {
            Move::Edit(Edit::Unsolve) if self.has_just_solved() => return Ok(self.undo()),
            // However many solutions were looked at, they are one step of the history.
            Move::Edit(edit @ Edit::Solve(_)) if self.has_just_solved() => {
                let board = self.board.edited(edit)?;
                self.undo();
                (board, ChangeKind::Move)
            }
            Move::Edit(Edit::Clear) => (self.board.edited(Edit::Clear)?, ChangeKind::NewGame),
            Move::Edit(edit) => (self.board.edited(edit)?, ChangeKind::Move),
            Move::Resize(size) => (self.board_of(size), ChangeKind::Move),
            Move::Set(board) => (board, ChangeKind::NewGame),
            Move::Resume(board) => (board, ChangeKind::Return),
            Move::LeavePuzzle => return Ok(self.leave_puzzle()),
        };
        Ok(self.record(board.size(), vec![board], kind))
    }

    /// Whether the last move was the one that set the puzzle up.
    pub fn is_at_start_of_puzzle(&self) -> bool {
        let sets_it_up = |part: &BoardChange| part.size == self.size() && part.puzzle.is_some();
        self.board.puzzle.is_some()
            && self
                .undo
                .last()
                .is_some_and(|change| change.boards.iter().any(sets_it_up))
    }

    /// The board as it last stood in a puzzle for which `is_it` holds.
    pub fn last_puzzle_board(&self, is_it: impl Fn(&Puzzle) -> bool) -> Option<Board> {
        let past = self.latest(|past| past.board.puzzle.as_deref().is_some_and(&is_it))?;
        Some(past.board)
    }

    fn has_just_solved(&self) -> bool {
        let last = self
            .undo
            .last()
            .and_then(|change| change.within(self.size()));
        last.is_some_and(|part| !part.by_solver.is_empty())
            && self.board.solvers_solution().is_some()
    }

    fn leave_puzzle(&mut self) -> bool {
        let free = |size| {
            let past = self.latest(|past| {
                past.look_at(size)
                    .is_none_or(|board| board.puzzle.is_none())
            });
            past.map_or_else(|| Board::blank(size), |past| past.board_of(size))
        };
        let puzzles = self.boards().filter(|board| board.puzzle.is_some());
        let boards = puzzles.map(Board::size).map(free).collect();
        let left_at = self.latest(|past| past.board.puzzle.is_none());
        self.record(
            left_at.map_or(self.size(), |past| past.size()),
            boards,
            ChangeKind::Return,
        )
    }

    /// The boards as they were when this last held.
    fn latest(&self, holds: impl Fn(&Self) -> bool) -> Option<Self> {
        let mut past = Self {
            board: self.board.clone(),
            shelf: self.shelf.clone(),
            ..Self::default()
        };
        let mut changes = self.undo.iter().rev();
        while !holds(&past) {
            past.apply(changes.next()?, UndoDirection::Back).ok()?;
        }
        Some(past)
    }

    /// Whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(change) = pop(&mut self.undo) else {
            return false;
        };
        let applied = self.apply(&change, UndoDirection::Back).is_ok();
        self.redo.push_back_mut(change);
        applied
    }

    pub fn redo(&mut self) -> bool {
        let Some(change) = pop(&mut self.redo) else {
            return false;
        };
        let applied = self.apply(&change, UndoDirection::Forward).is_ok();
        self.undo.push_back_mut(change);
        applied
    }

    /// The positions before the last moves on this board, the most recent first.
    pub fn earlier_positions(&self, at_most: usize) -> Vec<Position> {
        let undo_one = |board: &mut Board, change: &Arc<Change>| {
            change
                .within(board.size())?
                .apply(board, UndoDirection::Back)
                .ok()?;
            Some(board.position.clone())
        };
        let changes = self.undo.iter().rev().take(at_most);
        changes.scan(self.board.clone(), undo_one).collect()
    }

    fn record(&mut self, to: Size, boards: Vec<Board>, kind: ChangeKind) -> bool {
        let changed = boards
            .iter()
            .filter_map(|board| BoardChange::between(&self.board_of(board.size()), board));
        let change = Change {
            from: self.size(),
            to,
            kind,
            boards: changed.collect(),
        };
        let has_changed = change.from != change.to || !change.boards.is_empty();
        if has_changed {
            boards.into_iter().for_each(|board| self.put(board));
            self.go_to(to);
            self.undo.push_back_mut(Arc::new(change));
            self.redo = History::new_sync();
        }
        has_changed
    }

    fn apply(&mut self, change: &Change, direction: UndoDirection) -> Result<(), BrokenHistory> {
        let (from, to) = match direction {
            UndoDirection::Forward => (change.from, change.to),
            UndoDirection::Back => (change.to, change.from),
        };
        if from != self.size() {
            return Err(BrokenHistory);
        }
        for part in &change.boards {
            self.go_to(part.size);
            part.apply(&mut self.board, direction)?;
        }
        self.go_to(to);
        Ok(())
    }

    fn look_at(&self, size: Size) -> Option<&Board> {
        self.boards().find(|board| board.size() == size)
    }

    fn board_of(&self, size: Size) -> Board {
        self.look_at(size)
            .cloned()
            .unwrap_or_else(|| Board::blank(size))
    }

    fn put(&mut self, board: Board) {
        if board.size() == self.size() {
            self.board = board;
        } else if board.is_blank() {
            self.shelf.remove(&board.size());
        } else {
            self.shelf.insert(board.size(), board);
        }
    }

    fn go_to(&mut self, size: Size) {
        if size != self.size() {
            let next = self
                .shelf
                .remove(&size)
                .unwrap_or_else(|| Board::blank(size));
            let left = std::mem::replace(&mut self.board, next);
            self.put(left);
        }
    }
}

fn pop(history: &mut History) -> Option<Arc<Change>> {
    let last = history.last()?.clone();
    history.drop_last_mut();
    Some(last)
}

#[cfg(test)]
pub mod tests;
