//! Tells the games in a history apart. One history runs through every board that the player has
//! had, while a saved file holds a single game.

use std::sync::Arc;

use super::{
    Game, History,
    board::Board,
    change::{BoardChange, Change, ChangeKind, UndoDirection},
};
use crate::board::Size;

/// How many of the latest games on a board are compared with one that is opened.
const GAMES_COMPARED: usize = 32;

impl Game {
    /// The game on show alone: its board, and the moves that were made and undone in it.
    pub fn current_game(&self) -> Self {
        let size = self.size();
        let as_change = |part: &BoardChange| {
            Arc::new(Change {
                from: size,
                to: size,
                kind: ChangeKind::Move,
                boards: Box::new([part.clone()]),
            })
        };
        let (_, moves) = own_moves(&self.undo, self.undo.len(), self.board.clone());
        let undone = self.redo.iter().rev().map_while(|change| {
            change
                .within(size)
                .filter(|_| change.kind == ChangeKind::Move)
        });
        let undone = Vec::from_iter(undone);
        Self {
            board: self.board.clone(),
            undo: moves.into_iter().map(as_change).collect(),
            redo: undone.into_iter().rev().map(as_change).collect(),
            ..Self::default()
        }
    }

    /// Continues with a saved game. Undo leads back through those of its moves that were not here
    /// already, and then to the board that was. Gives the number of those moves.
    pub fn adopt(&mut self, saved: &Self) -> usize {
        let mut rewound = saved.clone();
        while rewound.undo() {}
        let known = self.known_moves(saved, &rewound);
        for _ in 0..known {
            rewound.redo();
        }
        let changes = saved.undo.iter().chain(&saved.redo);
        let mut sizes = Vec::from_iter(saved.boards().map(Board::size));
        for size in changes.flat_map(|change| change.sizes()) {
            if !sizes.contains(&size) {
                sizes.push(size);
            }
        }
        let boards = sizes
            .into_iter()
            .map(|size| rewound.board_of(size))
            .collect();
        let kind = if known > 0 {
            ChangeKind::Return
        } else {
            ChangeKind::NewGame
        };
        self.record(rewound.size(), boards, kind);
        if !rewound.redo.is_empty() {
            self.redo = rewound.redo;
        }
        let added = saved.undo.len() - known;
        for _ in 0..added {
            self.redo();
        }
        added
    }

    /// How many of a saved game's first moves this history has too. `start` is that game before them.
    fn known_moves(&self, saved: &Self, start: &Self) -> usize {
        // A file with a whole history, as another window leaves it, may have been here from its start.
        let starts = (0..self.undo.len())
            .filter(|&index| index == 0 || self.undo[index - 1].kind == ChangeKind::NewGame);
        let as_whole = starts.map(|first| {
            let ours = (first..self.undo.len()).map(|index| &self.undo[index]);
            ours.zip(&saved.undo)
                .take_while(|(ours, theirs)| ours == theirs)
                .count()
        });
        let as_whole = as_whole.filter(|_| start.boards().all(Board::is_blank));

        let size = start.size();
        let as_one_game = self.ends_of_games(size).into_iter().map(|(end, board)| {
            let (first_board, moves) = own_moves(&self.undo, end, board);
            let pairs = moves.into_iter().zip(&saved.undo);
            let shared = pairs.take_while(|(ours, theirs)| Some(*ours) == theirs.within(size));
            if first_board == start.board {
                shared.count()
            } else {
                0
            }
        });
        as_whole.chain(as_one_game).max().unwrap_or(0)
    }

    /// Where in the history the latest games on this size were left, each with its board then.
    fn ends_of_games(&self, size: Size) -> Vec<(usize, Board)> {
        let mut board = self.board_of(size);
        let mut ends = vec![(self.undo.len(), board.clone())];
        for (index, change) in self.undo.iter().enumerate().rev() {
            let Some(part) = change.part(size) else {
                continue;
            };
            if part.apply(&mut board, UndoDirection::Back).is_err() || ends.len() == GAMES_COMPARED
            {
                break;
            }
            if change.kind != ChangeKind::Move {
                ends.push((index, board.clone()));
            }
        }
        ends
    }
}

/// The game that `board` was in after `end` changes: its first board, and its moves in order.
fn own_moves(history: &History, end: usize, mut board: Board) -> (Board, Vec<&BoardChange>) {
    let mut moves = Vec::new();
    // While other games are passed over, the board with which this one was taken up again.
    let mut resumed: Option<Board> = None;
    for change in (0..end).rev().map(|index| &history[index]) {
        let Some(part) = change.part(board.size()) else {
            continue;
        };
        match change.kind {
            _ if resumed.is_some() => {}
            ChangeKind::Move => moves.push(part),
            ChangeKind::NewGame => break,
            ChangeKind::Return => resumed = Some(board.clone()),
        }
        if part.apply(&mut board, UndoDirection::Back).is_err() {
            break;
        }
        resumed.take_if(|resumed| *resumed == board);
    }
    moves.reverse();
    (resumed.unwrap_or(board), moves)
}
