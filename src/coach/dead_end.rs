//! Whether a game is lost, why, and the ways back.

use std::{cmp::Reverse, time::Duration};

use super::{Reason, can_be_completed, deduction::Candidates, own_queens, side_search};
use crate::{
    board::{Line, Position, Square, SquareSet, Threats},
    work::{Control, Stopped},
};

/// How long the search for each way back may take.
const PATIENCE: Duration = Duration::from_millis(400);

/// A position that cannot be completed. What is stated is proved; what is `None` may be unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    pub reason: Option<Reason>,
    /// A queen, not a given one, without which the position can be completed.
    pub remove: Option<Square>,
    /// The fewest last moves to take back.
    pub take_back: Option<usize>,
}

/// A row or column with no queen and no safe square. It needs no search.
pub fn empty_line(position: &Position) -> Option<Line> {
    Candidates::of(position).empty_line()
}

/// `None` if the position can be completed. `earlier` holds the positions before the last moves,
/// the most recent first.
pub fn dead_end(
    position: &Position,
    givens: &SquareSet,
    earlier: &[Position],
    control: &Control,
) -> Result<Option<DeadEnd>, Stopped> {
    let reason = short_reason(position);
    if reason.is_none() && can_be_completed(position, control)? {
        return Ok(None);
    }
    let take_back = side_search(position.size(), PATIENCE, control, |control| {
        moves_back(earlier, control)
    })?
    .flatten();
    let remove = queen_to_remove(position, givens, earlier, control)?;
    Ok(Some(DeadEnd {
        reason,
        remove,
        take_back,
    }))
}

/// Why the position has no solution, if that can be seen at most one move ahead.
pub(super) fn short_reason(position: &Position) -> Option<Reason> {
    if let Some(&clash) = Threats::of(position).clashes().first() {
        return Some(Reason::Clash(clash));
    }
    let candidates = Candidates::of(position);
    candidates
        .empty_line()
        .map(Reason::EmptyLine)
        .or_else(|| cornered_line(&candidates))
}

/// The shortest line all of whose safe squares would empty another.
fn cornered_line(candidates: &Candidates) -> Option<Reason> {
    let discards: Vec<_> = candidates.discards().collect();
    let emptied_by = |square| {
        discards
            .iter()
            .find(|discard| discard.squares.contains(&square))
            .map(|found| found.line)
    };
    let (line, mut emptied) = candidates
        .open_lines()
        .filter_map(|(line, _)| {
            Some((
                line,
                candidates
                    .on(line)
                    .map(emptied_by)
                    .collect::<Option<Vec<_>>>()?,
            ))
        })
        .min_by_key(|(_, emptied)| emptied.len())?;
    emptied.sort_unstable();
    emptied.dedup();
    Some(Reason::Cornered { line, emptied })
}

fn moves_back(earlier: &[Position], control: &Control) -> Result<Option<usize>, Stopped> {
    for (moves, position) in (1..).zip(earlier) {
        if can_be_completed(position, control)? {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}

/// The most recently placed of the queens whose removal reopens the game.
pub(super) fn queen_to_remove(
    position: &Position,
    givens: &SquareSet,
    earlier: &[Position],
    control: &Control,
) -> Result<Option<Square>, Stopped> {
    let age = |queen| {
        earlier
            .iter()
            .take_while(|before| before.queens().contains(queen))
            .count()
    };
    let threats = Threats::of(position);
    let mut queens = own_queens(position, givens);
    queens.retain(|&queen| threats.is_clashing(queen) || !threats.has_clash());
    queens.sort_by_cached_key(|&queen| (age(queen), Reverse(queen)));
    let found = side_search(position.size(), PATIENCE, control, |control| {
        for queen in queens {
            let mut without = position.clone();
            // Blocking loses nothing, as no solution has all the queens, and it shortens the search.
            without.block(queen);
            if can_be_completed(&without, control)? {
                return Ok(Some(queen));
            }
        }
        Ok(None)
    });
    Ok(found?.flatten())
}
