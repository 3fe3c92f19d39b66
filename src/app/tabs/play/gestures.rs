//! What a gesture on the board does to the game.

use super::pen::Pen;
use crate::{
    app::widgets::board::{BoardView, Gesture},
    board::Square,
    game::{Board, Edit},
};

/// Whether a drag from a square takes hold of something. With the pen, it may start anywhere.
pub fn movable(pen: &Pen, board: &Board) -> impl Fn(Square) -> bool + use<> {
    let (anywhere, queens) = (pen.is_in_hand, board.movable());
    move |square| anywhere || queens.contains(square)
}

pub fn edit_for(gesture: Gesture, pen: &Pen, board: &Board) -> Option<Edit> {
    Some(match gesture {
        // The first square decides whether the stroke lays crosses or rubs them out.
        Gesture::Stroke(squares) if board.marks.contains(*squares.first()?) => {
            Edit::Unmark(squares)
        }
        Gesture::Stroke(squares) => Edit::Mark(squares),
        Gesture::ShiftClick(square) => Edit::ToggleBlock(square),
        _ if pen.is_in_hand => Edit::Draw(pen.drawing_for(&gesture)?),
        Gesture::Click(square)
        | Gesture::Move {
            from: square,
            to: None,
        } => Edit::ToggleQueen(square),
        Gesture::Move { from, to: Some(to) } => Edit::MoveQueen { from, to },
    })
}

/// The board as it would be if what is held were let go.
pub fn previewed_board(view: &BoardView, pen: &Pen, board: &Board) -> Board {
    let edit = view
        .pending()
        .and_then(|gesture| edit_for(gesture, pen, board));
    edit.and_then(|edit| board.edited(edit).ok())
        .unwrap_or_else(|| board.clone())
}
