//! The solutions that the player has found by hand.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{DecodeError, saved_game::Names, versioned};
use crate::board::{Position, Size, Solution};

const FORMAT: &str = "nqueens-found";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discovery {
    NewFamily,
    /// A rotation or reflection of one found before.
    NewImage,
    Known,
}

/// By size, then by family.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found(BTreeMap<Size, BTreeMap<Solution, BTreeSet<Solution>>>);

#[derive(Serialize, Deserialize)]
struct SavedFound {
    solutions: Vec<SavedSolution>,
}

#[derive(Serialize, Deserialize)]
struct SavedSolution {
    size: Size,
    queens: Names,
}

impl Found {
    pub fn add(&mut self, solution: Solution) -> Discovery {
        let family = self
            .0
            .entry(solution.size())
            .or_default()
            .entry(solution.family())
            .or_default();
        match (family.insert(solution), family.len()) {
            (false, _) => Discovery::Known,
            (true, 1) => Discovery::NewFamily,
            (true, _) => Discovery::NewImage,
        }
    }

    /// For each family of this size, the members found.
    pub fn families(&self, size: Size) -> impl Iterator<Item = &BTreeSet<Solution>> {
        self.0.get(&size).into_iter().flat_map(BTreeMap::values)
    }

    fn solutions(&self) -> impl Iterator<Item = &Solution> {
        self.0.values().flat_map(BTreeMap::values).flatten()
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for solution in other.solutions() {
            self.add(solution.clone());
        }
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        let save = |solution: &Solution| SavedSolution {
            size: solution.size(),
            queens: Names::of(&solution.squares().collect(), solution.size()),
        };
        versioned::encode(
            FORMAT,
            SavedFound {
                solutions: self.solutions().map(save).collect(),
            },
        )
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut found = Self::default();
        for saved in versioned::decode::<SavedFound>(FORMAT, bytes)?.solutions {
            let position =
                Position::empty(saved.size).with_queens(saved.queens.squares(saved.size)?.iter());
            found.add(
                Solution::of(&position)
                    .ok_or_else(|| DecodeError::damaged("a board is not a solution"))?,
            );
        }
        Ok(found)
    }
}
