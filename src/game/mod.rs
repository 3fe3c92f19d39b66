//! The player's game: a board for each size, moves, and unlimited undo.

mod attempt;
mod board;
mod change;
mod records;

use std::{collections::BTreeMap, sync::Arc};

pub use attempt::{Answer, Attempt, AttemptEvent};
pub use board::{Board, Edit, Puzzle, Refusal};
pub use change::{BoardChange, BrokenHistory, Change};

pub use records::{Discovery, Entry, Records};

use self::change::Way;
use crate::board::{Position, Size};

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Edit(Edit),
    Resize(Size),
    /// Puts this board in place of the one of its size, and goes there.
    Set(Board),
    /// Goes back to free play as it was left.
    LeavePuzzle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    board: Board,
    /// What lies on the boards of other sizes. None of them is blank.
    shelf: BTreeMap<Size, Board>,
    undo: Vec<Arc<Change>>,
    redo: Vec<Arc<Change>>,
    /// By the puzzle's title.
    attempts: BTreeMap<String, Attempt>,
}

impl Default for Game {
    fn default() -> Self {
        Self::blank(Size::CHESS)
    }
}

impl Game {
    fn blank(size: Size) -> Self {
        let board = Board::blank(size);
        Self {
            board,
            shelf: BTreeMap::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            attempts: BTreeMap::new(),
        }
    }

    /// A game from its stored parts. The whole history is tried once, so that undo cannot fail later.
    pub fn restore(
        size: Size,
        boards: Vec<Board>,
        undo: Vec<Change>,
        redo: Vec<Change>,
        attempts: BTreeMap<String, Attempt>,
    ) -> Result<Self, BrokenHistory> {
        let mut game = Self::blank(size);
        boards.into_iter().for_each(|board| game.put(board));
        let (mut past, mut future) = (game.clone(), game.clone());
        undo.iter()
            .rev()
            .try_for_each(|change| past.apply(change, Way::Back))?;
        redo.iter()
            .rev()
            .try_for_each(|change| future.apply(change, Way::Forward))?;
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
    pub fn undo_stack(&self) -> &[Arc<Change>] {
        &self.undo
    }

    /// The changes undone, the next to redo last.
    pub fn redo_stack(&self) -> &[Arc<Change>] {
        &self.redo
    }

    pub fn attempts(&self) -> &BTreeMap<String, Attempt> {
        &self.attempts
    }

    /// At the puzzle on the board.
    pub fn attempt(&self) -> Option<Attempt> {
        let title = &self.board.puzzle.as_ref()?.title;
        Some(self.attempts.get(title).copied().unwrap_or_default())
    }

    /// Counts towards the puzzle on the board, if there is one.
    pub fn record_attempt(&mut self, event: AttemptEvent) {
        if let Some(puzzle) = &self.board.puzzle {
            self.attempts
                .entry(puzzle.title.clone())
                .or_default()
                .record_attempt(event);
        }
    }

    /// Whether the move changed anything.
    pub fn play(&mut self, a_move: Move) -> Result<bool, Refusal> {
        let board = match a_move {
            Move::Edit(Edit::Unsolve) if self.has_just_solved() => return Ok(self.undo()),
            // However many solutions were looked at, they are one step of the history.
            Move::Edit(edit @ Edit::Solve(_)) if self.has_just_solved() => {
                let board = self.board.edited(edit)?;
                self.undo();
                board
            }
            Move::Edit(edit) => self.board.edited(edit)?,
            Move::Resize(size) => self.board_of(size),
            Move::Set(board) => board,
            Move::LeavePuzzle => return Ok(self.leave_puzzle()),
        };
        Ok(self.record(board.size(), vec![board]))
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

    /// The board as it last stood in a puzzle of that kind, unless it was solved.
    pub fn unfinished(&self, is_it: impl Fn(&Puzzle) -> bool) -> Option<Board> {
        let past = self.latest(|past| past.board.puzzle.as_deref().is_some_and(&is_it))?;
        Some(past.board).filter(|board| !board.position.is_solved())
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
        self.record(left_at.map_or(self.size(), |past| past.size()), boards)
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
            past.apply(changes.next()?, Way::Back).ok()?;
        }
        Some(past)
    }

    /// Continues with a saved game. Undo leads back through its history, and then to this game.
    pub fn adopt(&mut self, saved: Self) {
        let mut start = saved.clone();
        while start.undo() {}
        let touched = saved
            .undo
            .iter()
            .chain(&saved.redo)
            .flat_map(|change| change.sizes());
        let sizes = touched.chain(saved.boards().map(Board::size));
        let boards: BTreeMap<_, _> = sizes.map(|size| (size, start.board_of(size))).collect();
        self.record(start.size(), boards.into_values().collect());
        self.redo = start.redo;
        for _ in 0..saved.undo.len() {
            self.redo();
        }
        self.attempts.extend(saved.attempts);
    }

    /// Whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(change) = self.undo.pop() else {
            return false;
        };
        let applied = self.apply(&change, Way::Back).is_ok();
        self.redo.push(change);
        applied
    }

    pub fn redo(&mut self) -> bool {
        let Some(change) = self.redo.pop() else {
            return false;
        };
        let applied = self.apply(&change, Way::Forward).is_ok();
        self.undo.push(change);
        applied
    }

    /// The positions before the last moves on this board, the most recent first.
    pub fn earlier_positions(&self, at_most: usize) -> Vec<Position> {
        let undo_one = |board: &mut Board, change: &Arc<Change>| {
            change.within(board.size())?.apply(board, Way::Back).ok()?;
            Some(board.position.clone())
        };
        let changes = self.undo.iter().rev().take(at_most);
        changes.scan(self.board.clone(), undo_one).collect()
    }

    fn record(&mut self, to: Size, boards: Vec<Board>) -> bool {
        let changed = boards
            .iter()
            .filter_map(|board| BoardChange::between(&self.board_of(board.size()), board));
        let change = Change {
            from: self.size(),
            to,
            boards: changed.collect(),
        };
        let has_changed = change.from != change.to || !change.boards.is_empty();
        if has_changed {
            boards.into_iter().for_each(|board| self.put(board));
            self.go_to(to);
            self.undo.push(Arc::new(change));
            self.redo.clear();
        }
        has_changed
    }

    fn apply(&mut self, change: &Change, way: Way) -> Result<(), BrokenHistory> {
        let (from, to) = match way {
            Way::Forward => (change.from, change.to),
            Way::Back => (change.to, change.from),
        };
        if from != self.size() {
            return Err(BrokenHistory);
        }
        for part in &change.boards {
            self.go_to(part.size);
            part.apply(&mut self.board, way)?;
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

#[cfg(test)]
pub mod tests;
