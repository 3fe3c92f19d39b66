//! Counts families without looking at each solution.
//!
//! The families of a position are those of all solutions of it and of its images. That set has every
//! symmetry, so by Burnside's lemma it has as many families as a symmetry keeps solutions on average.
//! It is counted by inclusion and exclusion, over the positions in which several images overlap.

use super::{Selection, TurnSymmetry};
use crate::{
    board::{Position, Solution, Symmetry},
    search::count::{Count, Node, Symmetries, Tally, TallyDetail, Total},
    work::{Control, Stopped},
};

/// Images with other queens overlap in few solutions. Those with the same queens overlap in nearly
/// all, and past so many of them, looking at each solution is quicker.
const MOST_WITH_THE_SAME_QUEENS: usize = 2;

/// A position whose solutions are added so many times.
struct Term {
    position: Position,
    times: i128,
}

/// Whether `count_families` takes no more than two counts or so.
pub fn is_quick(position: &Position) -> bool {
    let is_rival = |image: &&Position| image.queens() == position.queens();
    images(position).iter().filter(is_rival).count() <= MOST_WITH_THE_SAME_QUEENS
}

/// For a selection that asks for no turn.
pub fn count_families(
    position: &Position,
    selection: Selection,
    control: &Control,
) -> Result<u128, Stopped> {
    // What any symmetry but the identity keeps, the half turn keeps too.
    let symmetric = Selection {
        turn: TurnSymmetry::Half,
        ..selection
    };
    let (mut kept, quiet) = (0, control.quiet());
    for (index, Term { position, times }) in terms(position).into_iter().enumerate() {
        // The first is the position itself, and most of the work.
        let control = if index == 0 { control } else { &quiet };
        let by_identity = total(selection.root(&position), Total, control)?;
        let by_others = total(symmetric.root(&position), TimesKept, &quiet)?;
        kept += times * (by_identity + by_others).cast_signed();
    }
    Ok(kept.cast_unsigned() / Symmetry::ALL.len() as u128)
}

fn total(root: Option<Node>, tally: impl Tally, control: &Control) -> Result<u128, Stopped> {
    root.map_or(Ok(0), |root| {
        Ok(Count::default().run(&root, tally, control)?.total)
    })
}

/// The distinct ones, from the position itself.
fn images(position: &Position) -> Vec<Position> {
    let mut images = Vec::new();
    for image in Symmetry::ALL.map(|symmetry| position.transformed(symmetry)) {
        if !images.contains(&image) {
            images.push(image);
        }
    }
    images
}

/// Terms that add up to each solution of any image once, or to as many. Those that are images of
/// each other are merged.
fn terms(position: &Position) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    for image in images(position) {
        let overlaps: Vec<_> = terms
            .iter()
            .filter_map(|term| {
                Some(Term {
                    position: overlap(&term.position, &image)?,
                    times: -term.times,
                })
            })
            .collect();
        terms.push(Term {
            position: image,
            times: 1,
        });
        terms.extend(overlaps);
    }

    let mut merged: Vec<Term> = Vec::new();
    for term in terms {
        let images = images(&term.position);
        match merged
            .iter_mut()
            .find(|other| images.contains(&other.position))
        {
            Some(other) => other.times += term.times,
            None => merged.push(term),
        }
    }
    merged.retain(|term| term.times != 0);
    merged
}

/// The position that has the solutions of both, unless there are plainly none.
fn overlap(one: &Position, other: &Position) -> Option<Position> {
    let queens = one.queens().iter().chain(other.queens().iter()).collect();
    let blocked = one.blocked().iter().chain(other.blocked().iter()).collect();
    let both = Position::new(one.size(), queens, blocked).ok()?;
    Node::root(&both).map(|_| both)
}

/// Counts a solution once for each symmetry that keeps it, other than the identity.
#[derive(Clone)]
struct TimesKept;

impl Tally for TimesKept {
    const SIGHT: TallyDetail = TallyDetail::Queens;

    fn add(&mut self, columns: &[u8], images: Symmetries) -> u64 {
        let solution = Solution::from_columns(columns);
        let keeping = Symmetry::ALL[1..]
            .iter()
            .filter(|&&symmetry| solution.is_kept_by(symmetry));
        images.count() * keeping.count() as u64
    }
}
