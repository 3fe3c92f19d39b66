//! Some selected solution, on a board of any size.

use super::{Corners, Selection, TurnSymmetry};
use crate::{
    board::{Position, Solution},
    random::Random,
    search::{
        complete,
        count::{Node, corners},
    },
    work::{Control, Stopped},
};

/// How many dead ends the shortest try may meet.
const FIRST_DEAD_END_LIMIT: u64 = 200;
/// After so many tries, it is worth asking whether the position has any solution at all.
const TRIES_BEFORE_PROOF: u64 = 64;

/// A selected solution picked by the seed, though not with equal chances for all. `None` is a
/// proof that there is none.
pub fn sample(
    position: &Position,
    selection: Selection,
    seed: u64,
    control: &Control,
) -> Result<Option<Solution>, Stopped> {
    let (Some(root), Some(restricted)) = (selection.root(position), selection.restrict(position))
    else {
        return Ok(None);
    };
    let found = match (selection.turn, selection.corners) {
        (TurnSymmetry::Any, Corners::Any | Corners::Free) => {
            complete::sample(&restricted, seed, control)?
        }
        (TurnSymmetry::Any, Corners::Taken) => with_a_corner(position, seed, control)?,
        (TurnSymmetry::Half | TurnSymmetry::Quarter, _) => by_restarts(&root, seed, control)?,
    };
    Ok(found.and_then(|solution| selection.stand_in(solution, position)))
}

fn with_a_corner(
    position: &Position,
    seed: u64,
    control: &Control,
) -> Result<Option<Solution>, Stopped> {
    let mut open: Vec<_> = corners(position.size())
        .filter(|&corner| !position.blocked().contains(corner))
        .collect();
    Random::new(seed).shuffle(&mut open);
    for corner in open {
        let mut cornered = position.clone();
        cornered.place(corner);
        if let Some(solution) = complete::sample(&cornered, seed, control)? {
            return Ok(Some(solution));
        }
    }
    Ok(None)
}

/// Backtracks in a random order, and starts again when a try drags on. Most tries are short, but
/// ever longer ones come round, so that one of them ends in a proof if there is no solution.
fn by_restarts(root: &Node, seed: u64, control: &Control) -> Result<Option<Solution>, Stopped> {
    let mut search = RandomBacktracker {
        random: Random::new(seed),
        dead_ends_left: 0,
        control,
    };
    let mut spares = root.spares();
    for tries in 1u64.. {
        control.check()?;
        search.dead_ends_left = FIRST_DEAD_END_LIMIT << tries.trailing_zeros();
        match search.below(root, &mut spares)? {
            SearchOutcome::Found(solution) => return Ok(Some(solution)),
            SearchOutcome::NoSolution => break,
            SearchOutcome::GaveUp => {}
        }
        if tries == TRIES_BEFORE_PROOF && complete::first(&root.to_position(), control)?.is_none() {
            break;
        }
    }
    Ok(None)
}

/// How one try of the random search ended.
enum SearchOutcome {
    Found(Solution),
    NoSolution,
    GaveUp,
}

/// Backtracking in a random order, which gives up after so many dead ends.
struct RandomBacktracker<'a> {
    random: Random,
    /// How many more dead ends this try may meet.
    dead_ends_left: u64,
    control: &'a Control,
}

impl RandomBacktracker<'_> {
    fn below(&mut self, node: &Node, spares: &mut [Node]) -> Result<SearchOutcome, Stopped> {
        let (Some(choice), Some((child, spares))) = (node.tightest(), spares.split_first_mut())
        else {
            return Ok(SearchOutcome::Found(Solution::from_columns(node.columns())));
        };
        let mut squares: Vec<_> = choice.squares().collect();
        self.random.shuffle(&mut squares);
        for square in squares {
            if node.place(square, child) {
                match self.below(child, spares)? {
                    SearchOutcome::NoSolution => continue,
                    outcome @ (SearchOutcome::Found(_) | SearchOutcome::GaveUp) => {
                        return Ok(outcome);
                    }
                }
            }
            self.dead_ends_left -= 1;
            if self.dead_ends_left == 0 {
                return Ok(SearchOutcome::GaveUp);
            }
            if self.dead_ends_left.is_multiple_of(1024) {
                self.control.check()?;
            }
        }
        Ok(SearchOutcome::NoSolution)
    }
}
