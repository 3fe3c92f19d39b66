//! Whether a game is lost, why, and the ways back.

use std::{cmp::Reverse, time::Duration};

use super::{Reason, Rules, Unit, candidates::Candidates, rules::optional_search};
use crate::{
    board::{Position, Regions, Square, Threats},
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

/// A unit with no queen and no safe square. It needs no search.
pub fn empty_unit(position: &Position, regions: Option<&Regions>) -> Option<Unit> {
    Candidates::new(position, regions).empty_unit()
}

/// `None` if the position can be completed. `earlier` holds the positions before the last moves,
/// the most recent first.
pub fn dead_end(
    position: &Position,
    rules: Rules,
    earlier: &[Position],
    control: &Control,
) -> Result<Option<DeadEnd>, Stopped> {
    let reason = short_reason(position, rules);
    if reason.is_none() && rules.can_be_completed(position, control)? {
        return Ok(None);
    }
    let take_back = optional_search(position.size(), PATIENCE, control, |control| {
        moves_back(earlier, rules, control)
    })?
    .flatten();
    let remove = queen_to_remove(position, rules, earlier, control)?;
    Ok(Some(DeadEnd {
        reason,
        remove,
        take_back,
    }))
}

/// Why the position has no solution, if that can be seen at most one move ahead.
pub(super) fn short_reason(position: &Position, rules: Rules) -> Option<Reason> {
    if let Some(&clash) = Threats::of(position).clashes().first() {
        return Some(Reason::Clash(clash));
    }
    if let Some(regions) = rules.regions
        && let Some(&(first, second)) = regions.clashes(position).first()
    {
        return Some(Reason::SharedRegion(
            first,
            second,
            Unit::Region(regions.at(first)),
        ));
    }
    let candidates = rules.candidates(position);
    candidates
        .empty_unit()
        .map(Reason::EmptyUnit)
        .or_else(|| cornered_unit(&candidates))
}

/// The smallest unit all of whose safe squares would empty another.
fn cornered_unit(candidates: &Candidates) -> Option<Reason> {
    let discards: Vec<_> = candidates.discards().collect();
    let emptied_by = |square| {
        let discard = discards
            .iter()
            .find(|discard| discard.squares.contains(&square))?;
        Some(discard.unit)
    };
    let cornered = candidates.open_units().filter_map(|unit| {
        let emptied: Option<Vec<_>> = candidates.on(unit).map(emptied_by).collect();
        Some((unit, emptied?))
    });
    let (unit, mut emptied) = cornered.min_by_key(|(_, emptied)| emptied.len())?;
    emptied.sort_unstable();
    emptied.dedup();
    Some(Reason::Cornered { unit, emptied })
}

fn moves_back(
    earlier: &[Position],
    rules: Rules,
    control: &Control,
) -> Result<Option<usize>, Stopped> {
    for (moves, position) in (1..).zip(earlier) {
        if rules.can_be_completed(position, control)? {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}

/// The most recently placed of the queens whose removal reopens the game.
pub(super) fn queen_to_remove(
    position: &Position,
    rules: Rules,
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
    let mut queens = rules.own_queens(position);
    queens.retain(|&queen| threats.is_clashing(queen) || !threats.has_clash());
    queens.sort_by_cached_key(|&queen| (age(queen), Reverse(queen)));
    let found = optional_search(position.size(), PATIENCE, control, |control| {
        for queen in queens {
            let mut without = position.clone();
            // Blocking loses nothing, as no solution has all the queens, and it shortens the search.
            without.block(queen);
            if rules.can_be_completed(&without, control)? {
                return Ok(Some(queen));
            }
        }
        Ok(None)
    });
    Ok(found?.flatten())
}
