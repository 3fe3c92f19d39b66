//! Chains: suppose a queen, follow the queens that it forces one unit at a time, and end at a unit
//! with no square left.

use std::collections::HashSet;

use super::{
    Unit,
    candidates::{Candidates, MOST_ATTACKED_IN_A_LINE, UnitScan},
};
use crate::board::{Square, SquareSet};

/// The search for the shortest chain looks at no more boards than this. Only chains far longer
/// than anyone would follow take so many.
const MOST_BOARDS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub supposed: Square,
    /// Each unit that is left with one square, and that square.
    pub forced: Vec<(Unit, Square)>,
    pub emptied: Unit,
}

impl Chain {
    /// The supposed queen, and then the forced ones.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        [self.supposed]
            .into_iter()
            .chain(self.forced.iter().map(|&(_, queen)| queen))
    }
}

/// Some chain from the square, of any length. Whether there is one does not depend on the order
/// in which forced queens are placed.
pub fn any_chain(candidates: &Candidates, supposed: Square) -> Option<Chain> {
    let (mut after, mut forced) = (candidates.clone(), Vec::new());
    after.place(supposed);
    loop {
        match after.scan() {
            UnitScan::Empty(emptied) => {
                return Some(Chain {
                    supposed,
                    forced,
                    emptied,
                });
            }
            UnitScan::Singles(singles) => {
                let &(unit, square) = singles.first()?;
                after.place(square);
                forced.push((unit, square));
            }
        }
    }
}

/// All the shortest chains, one for each square that has one so short.
pub fn shortest_chains(candidates: &Candidates) -> Vec<Chain> {
    let fewest = candidates
        .tightest_unit()
        .map_or(0, |unit| candidates.count(unit));
    if candidates.regions().is_none() && fewest > MOST_ATTACKED_IN_A_LINE + 1 {
        return Vec::new();
    }
    let mut any = Vec::from_iter(
        candidates
            .squares()
            .filter_map(|square| any_chain(candidates, square)),
    );
    // Breadth first, from all of their squares at once.
    let mut starts = Vec::from_iter(
        any.iter()
            .map(|chain| PartialChain::new(candidates, chain.supposed)),
    );
    let mut seen = HashSet::new();
    while !starts.is_empty() && seen.len() < MOST_BOARDS {
        let (mut chains, mut longer) = (Vec::<Chain>::new(), Vec::new());
        for start in starts {
            match start.after.scan() {
                UnitScan::Empty(emptied) => chains.push(Chain {
                    supposed: start.supposed,
                    forced: start.forced,
                    emptied,
                }),
                UnitScan::Singles(singles) => {
                    let next = singles.into_iter().map(|single| start.with(single));
                    longer.extend(
                        next.filter(|next| seen.insert((next.supposed, next.forced_squares()))),
                    );
                }
            }
        }
        if !chains.is_empty() {
            chains.dedup_by_key(|chain| chain.supposed);
            return chains;
        }
        starts = longer;
    }
    any.sort_by_key(|chain| chain.forced.len());
    any.truncate(1);
    any
}

/// The start of a chain that has not reached an empty unit yet.
#[derive(Clone)]
struct PartialChain<'a> {
    supposed: Square,
    forced: Vec<(Unit, Square)>,
    after: Candidates<'a>,
}

impl<'a> PartialChain<'a> {
    fn new(candidates: &Candidates<'a>, supposed: Square) -> Self {
        let mut after = candidates.clone();
        after.place(supposed);
        Self {
            supposed,
            forced: Vec::new(),
            after,
        }
    }

    fn with(&self, (unit, square): (Unit, Square)) -> Self {
        let mut next = self.clone();
        next.after.place(square);
        next.forced.push((unit, square));
        next
    }

    fn forced_squares(&self) -> SquareSet {
        self.forced.iter().map(|&(_, square)| square).collect()
    }
}
