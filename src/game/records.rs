//! What a player keeps from game to game: solutions found by hand, stars, and puzzles.

use std::collections::{BTreeMap, BTreeSet};

use super::{Attempt, AttemptEvent, PuzzleKey, PuzzleRecords, Solved};
use crate::board::{Size, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discovery {
    NewFamily,
    /// A rotation or reflection of one found before.
    NewImage,
    Known,
}

/// One change to the records. Two windows can apply theirs in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordEntry {
    Found(Solution),
    Star(Solution),
    Unstar(Solution),
    Attempt(PuzzleKey, AttemptEvent),
    /// What a saved game says went into a puzzle.
    SavedAttempt(PuzzleKey, Attempt),
    Solved(PuzzleKey, Solved),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The solutions found by hand, by size and then by family.
    found: BTreeMap<Size, BTreeMap<Solution, BTreeSet<Solution>>>,
    stars: BTreeSet<Solution>,
    pub puzzles: PuzzleRecords,
}

impl Records {
    pub fn enter(&mut self, entry: RecordEntry) {
        match entry {
            RecordEntry::Found(solution) => {
                let families = self.found.entry(solution.size()).or_default();
                families
                    .entry(solution.family())
                    .or_default()
                    .insert(solution);
            }
            RecordEntry::Star(solution) => _ = self.stars.insert(solution),
            RecordEntry::Unstar(solution) => _ = self.stars.remove(&solution),
            RecordEntry::Attempt(puzzle, event) => self.puzzles.attempt_mut(puzzle).record(event),
            RecordEntry::SavedAttempt(puzzle, attempt) => {
                self.puzzles.attempt_mut(puzzle).merge(attempt)
            }
            RecordEntry::Solved(puzzle, solved) => self.puzzles.solve(puzzle, solved),
        }
    }

    pub fn all_found(&self) -> impl Iterator<Item = &Solution> {
        self.found.values().flat_map(BTreeMap::values).flatten()
    }

    pub fn all_stars(&self) -> impl Iterator<Item = &Solution> {
        self.stars.iter()
    }

    /// What finding this solution now would be.
    pub fn discovery(&self, solution: &Solution) -> Discovery {
        let families = self.found.get(&solution.size());
        match families.and_then(|families| families.get(&solution.family())) {
            None => Discovery::NewFamily,
            Some(members) if members.contains(solution) => Discovery::Known,
            Some(_) => Discovery::NewImage,
        }
    }

    /// For each family of this size, its first member and the members found.
    pub fn families(&self, size: Size) -> impl Iterator<Item = (&Solution, &BTreeSet<Solution>)> {
        self.found.get(&size).into_iter().flatten()
    }

    /// The starred solutions of a size, in number order.
    pub fn stars(&self, size: Size) -> impl Iterator<Item = &Solution> {
        self.stars.iter().filter(move |star| star.size() == size)
    }

    pub fn is_starred(&self, solution: &Solution) -> bool {
        self.stars.contains(solution)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::solution;

    #[test]
    fn a_reflection_is_told_from_a_new_family() {
        let mut records = Records::default();
        records.enter(RecordEntry::Found(solution("2 4 1 3")));
        assert_eq!(records.discovery(&solution("2 4 1 3")), Discovery::Known);
        assert_eq!(records.discovery(&solution("3 1 4 2")), Discovery::NewImage);
        assert_eq!(
            records.discovery(&solution("1 3 5 2 4")),
            Discovery::NewFamily
        );
    }
}
