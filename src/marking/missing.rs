//! The solutions that a list lacks.

use std::{collections::HashMap, fmt, ops::ControlFlow};

use crate::{
    board::{Position, Size, Solution},
    catalogue::{Catalogue, Selection},
    search::walk::Direction,
    words::{counted, grouped},
    work::{Control, Stopped},
};

/// How many missing solutions are named.
const MOST_NAMED: u128 = 10;
/// A count estimated to take longer is not even begun.
const HOPELESS_SECONDS: f64 = 10.0;

/// The solutions of a list, each with the index of its first board.
pub(super) type Listed = HashMap<Solution, usize>;

/// The solutions of one position that a list lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missing {
    pub size: Size,
    /// How many solutions the position has.
    pub total: u128,
    pub count: u128,
    /// The first few, with their numbers.
    pub first: Vec<(u128, Solution)>,
}

impl Missing {
    /// It is stopped at once where counting would take too long.
    pub(super) fn of(
        position: &Position,
        listed: &Listed,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let catalogue = Catalogue::new(position.clone(), Selection::ALL);
        if catalogue.estimate(control)?.seconds > HOPELESS_SECONDS {
            return Err(Stopped);
        }
        let total = catalogue.total(control)?;
        let present = listed.keys().filter(|solution| solution.solves(position));
        let count = total - present.count() as u128;
        Ok(Self {
            size: position.size(),
            total,
            count,
            first: first_unlisted(&catalogue, listed, count.min(MOST_NAMED), control),
        })
    }
}

/// Fewer than `wanted` if the time runs out: the count stands without their names.
fn first_unlisted(
    catalogue: &Catalogue,
    listed: &Listed,
    wanted: u128,
    control: &Control,
) -> Vec<(u128, Solution)> {
    let mut found = Vec::new();
    if wanted == 0 {
        return found;
    }
    let mut number = 0;
    let walk = catalogue.walk(None, Direction::Forward, control, |solution| {
        number += 1;
        if !listed.contains_key(solution) {
            found.push((number, solution.clone()));
        }
        if found.len() as u128 == wanted {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    walk.ok();
    found
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, total) = (grouped(self.count), counted(self.total, "solution"));
        write!(f, "{count} of the {total} of {} missing", self.size)
    }
}
