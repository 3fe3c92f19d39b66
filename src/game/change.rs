use std::sync::Arc;

use super::{Board, BrokenHistory, Puzzle};
use crate::board::{Position, Size, SquareSet};

/// One step of the history. It holds differences only, so that a long game stays small.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub from: Size,
    pub to: Size,
    pub boards: Vec<BoardChange>,
}

impl Change {
    pub(super) fn reversed(&self) -> Self {
        let mut reversed = Self {
            from: self.to,
            to: self.from,
            boards: self.boards.clone(),
        };
        reversed
            .boards
            .iter_mut()
            .filter_map(|board| board.puzzle.as_mut())
            .for_each(|puzzles| puzzles.reverse());
        reversed
    }

    pub(super) fn sizes(&self) -> impl Iterator<Item = Size> {
        [self.from, self.to]
            .into_iter()
            .chain(self.boards.iter().map(|board| board.size))
    }
}

/// The squares of one board that gain or lose something.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardChange {
    pub size: Size,
    pub queens: SquareSet,
    pub blocked: SquareSet,
    pub marks: SquareSet,
    pub by_solver: SquareSet,
    /// Before and after, where they differ.
    pub puzzle: Option<[Option<Arc<Puzzle>>; 2]>,
}

impl BoardChange {
    pub(super) fn between(before: &Board, after: &Board) -> Option<Self> {
        (before != after).then(|| Self {
            size: after.size(),
            queens: before.position.queens().toggled(after.position.queens()),
            blocked: before.position.blocked().toggled(after.position.blocked()),
            marks: before.marks.toggled(&after.marks),
            by_solver: before.by_solver.toggled(&after.by_solver),
            puzzle: (before.puzzle != after.puzzle)
                .then(|| [before.puzzle.clone(), after.puzzle.clone()]),
        })
    }

    pub(super) fn applied_to(&self, board: &Board) -> Result<Board, BrokenHistory> {
        let queens = board.position.queens().toggled(&self.queens);
        let blocked = board.position.blocked().toggled(&self.blocked);
        Ok(Board {
            position: Position::new(self.size, queens, blocked).map_err(|_| BrokenHistory)?,
            marks: board.marks.toggled(&self.marks),
            by_solver: board.by_solver.toggled(&self.by_solver),
            puzzle: self
                .puzzle
                .as_ref()
                .map_or(&board.puzzle, |[_, after]| after)
                .clone(),
        })
    }
}
