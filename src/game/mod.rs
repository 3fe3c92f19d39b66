//! The player's game: a board for each size, moves, and unlimited undo.

mod board;
mod change;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

pub use board::{Board, Edit, Puzzle, Refusal};
pub use change::{BoardChange, Change};

use crate::board::{Position, Size};

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Edit(Edit),
    Resize(Size),
    /// Puts this board in place of the one of its size, and goes there.
    Set(Board),
}

/// A history that does not lead to its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("its history does not fit its boards")]
pub struct BrokenHistory;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    board: Board,
    /// What lies on the boards of other sizes. None of them is blank.
    shelf: BTreeMap<Size, Board>,
    undo: Vec<Arc<Change>>,
    redo: Vec<Arc<Change>>,
    /// Time spent, by the puzzle's title. Undo does not turn a clock back.
    pub clocks: BTreeMap<String, Duration>,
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
            clocks: BTreeMap::new(),
        }
    }

    /// A game from its stored parts. The whole history is tried once, so that undo cannot fail later.
    pub fn restore(
        size: Size,
        boards: Vec<Board>,
        undo: Vec<Change>,
        redo: Vec<Change>,
    ) -> Result<Self, BrokenHistory> {
        let mut game = Self::blank(size);
        boards.into_iter().for_each(|board| game.put(board));
        let (mut past, mut future) = (game.clone(), game.clone());
        undo.iter()
            .rev()
            .try_for_each(|change| past.apply(&change.reversed()))?;
        redo.iter()
            .rev()
            .try_for_each(|change| future.apply(change))?;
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

    pub fn play(&mut self, a_move: Move) -> Result<(), Refusal> {
        let board = match a_move {
            Move::Edit(edit) => self.board.edited(edit)?,
            Move::Resize(size) => self.board_of(size),
            Move::Set(board) => board,
        };
        self.record(board.size(), vec![board]);
        Ok(())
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
        self.clocks.extend(saved.clocks);
    }

    /// Whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(change) = self.undo.pop() else {
            return false;
        };
        let applied = self.apply(&change.reversed()).is_ok();
        self.redo.push(change);
        applied
    }

    pub fn redo(&mut self) -> bool {
        let Some(change) = self.redo.pop() else {
            return false;
        };
        let applied = self.apply(&change).is_ok();
        self.undo.push(change);
        applied
    }

    /// The positions before the last moves on this board, the most recent first.
    pub fn earlier_positions(&self, at_most: usize) -> Vec<Position> {
        let size = self.size();
        let on_this_board = |change: &&Arc<Change>| change.sizes().all(|other| other == size);
        let undo_one = |board: &mut Board, change: &Arc<Change>| {
            *board = change.reversed().boards.first()?.applied_to(board).ok()?;
            (board.puzzle == self.board.puzzle).then(|| board.position.clone())
        };
        self.undo
            .iter()
            .rev()
            .take_while(on_this_board)
            .take(at_most)
            .scan(self.board.clone(), undo_one)
            .collect()
    }

    fn record(&mut self, to: Size, boards: Vec<Board>) {
        let changed = boards
            .iter()
            .filter_map(|board| BoardChange::between(&self.board_of(board.size()), board));
        let change = Change {
            from: self.size(),
            to,
            boards: changed.collect(),
        };
        if change.from != change.to || !change.boards.is_empty() {
            boards.into_iter().for_each(|board| self.put(board));
            self.go_to(to);
            self.undo.push(Arc::new(change));
            self.redo.clear();
        }
    }

    fn apply(&mut self, change: &Change) -> Result<(), BrokenHistory> {
        if change.from != self.size() {
            return Err(BrokenHistory);
        }
        for board_change in &change.boards {
            self.put(board_change.applied_to(&self.board_of(board_change.size))?);
        }
        self.go_to(change.to);
        Ok(())
    }

    fn board_of(&self, size: Size) -> Board {
        self.boards()
            .find(|board| board.size() == size)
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
