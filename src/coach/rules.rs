//! What a puzzle adds to the plain rules, and the searches that respect it.

use std::time::Duration;

use super::candidates::Candidates;
use crate::{
    board::{Position, Regions, Size, Solution, Square, SquareSet},
    search::{complete, regions},
    work::{Control, Stopped},
};

/// Up to this side every search is quick, so none is cut short and answers never depend on the clock.
const LARGEST_EXACT_SIDE: usize = 10;

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    /// The queens that the player cannot take off.
    pub givens: &'a SquareSet,
    pub regions: Option<&'a Regions>,
}

impl<'a> Rules<'a> {
    /// A solution that has the position's queens.
    pub fn complete(
        self,
        position: &Position,
        control: &Control,
    ) -> Result<Option<Solution>, Stopped> {
        match self.regions {
            Some(regions) => Ok(regions::up_to(position, regions, 1, control)?.pop()),
            None => complete::first(position, control),
        }
    }

    pub(super) fn can_be_completed(
        self,
        position: &Position,
        control: &Control,
    ) -> Result<bool, Stopped> {
        Ok(self.complete(position, control)?.is_some())
    }

    pub(super) fn candidates(self, position: &Position) -> Candidates<'a> {
        Candidates::new(position, self.regions)
    }

    /// The queens that the player may take off.
    pub(super) fn own_queens(self, position: &Position) -> Vec<Square> {
        position.queens().without(self.givens).collect()
    }
}

/// Runs a search that the answer can do without. `None` if it would take longer than `limit`.
pub(super) fn optional_search<T>(
    size: Size,
    limit: Duration,
    control: &Control,
    search: impl FnOnce(&Control) -> Result<T, Stopped>,
) -> Result<Option<T>, Stopped> {
    if size.get() <= LARGEST_EXACT_SIDE {
        search(&control.quiet()).map(Some)
    } else {
        control.for_at_most(limit, search)
    }
}
