//! The square under the pointer or the cursor, and what the board shows about it.

use super::state::Play;
use crate::{
    app::{state::AppState, widgets::board::BoardView},
    board::{Attack, Square},
    diagram::{Annotation, Emphasis},
    game::Board,
};

/// More lines than this to one square would be a tangle.
const MOST_ATTACKS_SHOWN: usize = 4;

/// What is under the pointer or the cursor.
pub enum PointedSquare {
    Queen(Square),
    Safe(Square),
    /// A free square, with the queens that rule it out, the nearest first.
    Attacked(Square, Vec<Square>),
}

impl PointedSquare {
    pub fn at(play: &Play, view: &BoardView, board: &Board, state: &AppState) -> Option<Self> {
        let (square, queens) = (view.pointed()?, board.position.queens());
        let previews =
            state.preferences.preview && !play.pen.is_in_hand && view.pending().is_none();
        if !previews || board.position.blocked().contains(square) {
            return None;
        }
        if queens.contains(square) {
            return Some(Self::Queen(square));
        }
        let shares_region = |queen| {
            board
                .regions()
                .is_some_and(|regions| regions.at(queen) == regions.at(square))
        };
        let mut attackers = Vec::from_iter(
            queens
                .iter()
                .filter(|&queen| Attack::between(queen, square).is_some() || shares_region(queen)),
        );
        attackers.sort_by_key(|queen| {
            queen
                .row()
                .abs_diff(square.row())
                .max(queen.column().abs_diff(square.column()))
        });
        Some(if attackers.is_empty() {
            Self::Safe(square)
        } else {
            Self::Attacked(square, attackers)
        })
    }

    pub fn notes(self, coach_points: bool) -> Vec<Annotation> {
        match self {
            Self::Queen(_) if coach_points => Vec::new(),
            Self::Queen(queen) => vec![Annotation::Reach(queen)],
            Self::Safe(square) if coach_points => vec![Annotation::Ghost(square, Emphasis::Plain)],
            Self::Safe(square) => vec![
                Annotation::Ghost(square, Emphasis::Plain),
                Annotation::Reach(square),
            ],
            Self::Attacked(target, attackers) => {
                let links = attackers
                    .into_iter()
                    .take(MOST_ATTACKS_SHOWN)
                    .map(|attacker| Annotation::Attack { attacker, target });
                links
                    .chain([Annotation::Ghost(target, Emphasis::Danger)])
                    .collect()
            }
        }
    }
}
