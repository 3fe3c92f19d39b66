//! Solving by a person's steps alone, which is what defines the levels.

use super::{
    candidates::Candidates,
    chain::{Chain, shortest_chains},
    confinement::confined_squares,
};
use crate::board::Square;

/// The most forced queens in a chain that a tricky puzzle may need.
const LONGEST_FAIR_CHAIN: usize = 3;

/// The steps short of a chain, from the simplest. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    /// A unit has one square left.
    Single,
    /// A queen on a square would leave a unit with none.
    Discard,
    /// Some regions lie within as many rows or columns.
    Confinement,
}

/// Whether these steps place every queen, which also proves that there is just one solution.
pub fn is_solved_by(mut candidates: Candidates, technique: Technique) -> bool {
    apply_steps(&mut candidates, technique)
}

/// Takes steps until none is left. Returns whether they have placed every queen.
pub fn apply_steps(candidates: &mut Candidates, technique: Technique) -> bool {
    loop {
        candidates.fill_singles();
        if candidates.is_complete() {
            return true;
        }
        if !rule_out(candidates, technique) {
            return false;
        }
    }
}

/// Rules out squares by the simplest step that finds any.
fn rule_out(candidates: &mut Candidates, technique: Technique) -> bool {
    if technique >= Technique::Discard && candidates.discard_all(candidates.discardable()) {
        return true;
    }
    technique >= Technique::Confinement && candidates.discard_all(confined_squares(candidates))
}

/// Lower for an elimination that brings some unit closer to a single square.
pub fn progress(candidates: &Candidates, squares: &[Square]) -> Vec<usize> {
    let mut after = candidates.clone();
    for &square in squares {
        after.discard(square);
    }
    let mut counts = Vec::from_iter(after.open_units().map(|unit| after.count(unit)));
    counts.sort_unstable();
    counts
}

/// Of the shortest chains, the one after which the simpler steps get furthest.
pub fn most_useful_chain(candidates: &Candidates) -> Option<Chain> {
    /// A large board can have hundreds, of which the most promising are enough.
    const MOST_TRIED: usize = 24;
    let mut chains = shortest_chains(candidates);
    chains.sort_by_cached_key(|chain| progress(candidates, &[chain.supposed]));
    chains.into_iter().take(MOST_TRIED).min_by_key(|chain| {
        let mut after = candidates.clone();
        after.discard(chain.supposed);
        apply_steps(&mut after, Technique::Confinement);
        after.squares().count()
    })
}

/// Whether the hints would solve it with at most `most` chains, none of them unfairly long.
pub fn is_solved_with_few_chains(mut candidates: Candidates, most: usize) -> bool {
    let mut chains_left = most;
    while !apply_steps(&mut candidates, Technique::Confinement) {
        match most_useful_chain(&candidates) {
            Some(chain) if chains_left > 0 && chain.forced.len() <= LONGEST_FAIR_CHAIN => {
                candidates.discard(chain.supposed)
            }
            _ => return false,
        }
        chains_left -= 1;
    }
    true
}
