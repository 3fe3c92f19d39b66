//! Counts families without building the images of each solution.

use super::{Selection, TurnSymmetry};
use crate::{
    board::{Position, Size, Solution, Square, Symmetry},
    search::count::{Count, Node, Symmetries, Tally, TallyDetail, Total},
    work::{Control, Stopped},
};

/// Images with other queens overlap in few solutions. Those with the same queens overlap in nearly
/// all, and past so many of them, weighing each solution is quicker than counting the overlaps.
const MOST_WITH_THE_SAME_QUEENS: usize = 2;

/// The least number that each of 1 to 8 divides.
const SHARES_PER_FAMILY: u64 = 840;

/// A position whose solutions are added so many times.
struct Term {
    position: Position,
    times: i128,
}

/// For a selection that asks for no turn. It takes from one to three counts.
pub fn count_families(
    position: &Position,
    selection: Selection,
    control: &Control,
) -> Result<u128, Stopped> {
    let has_the_same_queens = |image: &&Position| image.queens() == position.queens();
    if images(position).iter().filter(has_the_same_queens).count() <= MOST_WITH_THE_SAME_QUEENS {
        by_overlaps(position, selection, control)
    } else {
        by_weighing(position, selection, control)
    }
}

/// What any symmetry but the identity keeps, the half turn keeps too.
fn symmetric(selection: Selection) -> Selection {
    Selection {
        turn: TurnSymmetry::Half,
        ..selection
    }
}

/// The families of a position are those of all solutions of it and of its images. That set has every
/// symmetry, so by Burnside's lemma it has as many families as a symmetry keeps solutions on average.
/// It is counted by inclusion and exclusion, over the positions in which several images overlap.
fn by_overlaps(
    position: &Position,
    selection: Selection,
    control: &Control,
) -> Result<u128, Stopped> {
    let (mut kept, quiet) = (0, control.quiet());
    for (index, Term { position, times }) in terms(position).into_iter().enumerate() {
        // The first is the position itself, and most of the work.
        let control = if index == 0 { control } else { &quiet };
        let by_identity = total(selection.root(&position), Total, control)?;
        let by_others = total(symmetric(selection).root(&position), TimesKept, &quiet)?;
        kept += times * (by_identity + by_others).cast_signed();
    }
    Ok(kept.cast_unsigned() / Symmetry::ALL.len() as u128)
}

/// Each solution is its share of a family: the symmetries that keep it, over those that turn it into
/// a solution of the position.
fn by_weighing(
    position: &Position,
    selection: Selection,
    control: &Control,
) -> Result<u128, Stopped> {
    let blank = FamilyShares::new(position);
    let mut shares = 0;
    if let Some(root) = selection.root(position) {
        let tallies = Count::default().run(&root, blank.clone(), control)?.tallies;
        shares += tallies.iter().map(|tally| tally.shares).sum::<u128>();
    }
    let symmetric = symmetric(selection).root(position);
    shares += total(symmetric, FurtherShares(blank), &control.quiet())?;
    Ok(shares / u128::from(SHARES_PER_FAMILY))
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

/// Terms whose counts add up to the number of boards that solve any image. Terms that are images of
/// each other have equal counts, and are merged.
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
        images.count() * times_kept(columns)
    }
}

/// How many symmetries other than the identity keep the solution.
fn times_kept(columns: &[u8]) -> u64 {
    let solution = Solution::from_columns(columns);
    let others = Symmetry::ALL[1..].iter();
    others
        .filter(|&&symmetry| solution.is_kept_by(symmetry))
        .count() as u64
}

/// Adds up the shares of solutions as if only the identity kept each. A digest has a byte for each
/// symmetry, which counts the queens that it takes to a square that the position rules out.
#[derive(Clone)]
struct FamilyShares {
    size: Size,
    /// For each row, the columns that a solution may use.
    candidates: Vec<u128>,
    shares: u128,
}

impl FamilyShares {
    fn new(position: &Position) -> Self {
        Self {
            size: position.size(),
            candidates: position.candidates(),
            shares: 0,
        }
    }

    fn share_of(&self, columns: &[u8]) -> u64 {
        let queens = columns.iter().enumerate();
        let digests = queens.map(|(row, &column)| self.digest(Square::new(row, column.into())));
        Self::share_by_digest(digests.sum())
    }

    fn share_by_digest(digest: u64) -> u64 {
        let solving = digest
            .to_ne_bytes()
            .iter()
            .filter(|&&ruled_out| ruled_out == 0)
            .count();
        // The identity is always among them. A division of 32 bits is the quicker.
        (SHARES_PER_FAMILY as u32 / solving.max(1) as u32).into()
    }
}

impl Tally for FamilyShares {
    const SIGHT: TallyDetail = TallyDetail::Digest;

    fn digest(&self, queen: Square) -> u64 {
        u64::from_ne_bytes(Symmetry::ALL.map(|symmetry| {
            let image = symmetry.apply(queen, self.size);
            u8::from(self.candidates[image.row()] >> image.column() & 1 == 0)
        }))
    }

    fn add_digests(&mut self, solutions: &[u64], images: Symmetries) {
        let shares: u64 = solutions.iter().copied().map(Self::share_by_digest).sum();
        self.shares += u128::from(shares * images.count());
    }

    fn add(&mut self, columns: &[u8], images: Symmetries) -> u64 {
        self.shares += u128::from(self.share_of(columns) * images.count());
        images.count()
    }
}

/// Counts what `FamilyShares` leaves out of the shares of symmetric solutions.
#[derive(Clone)]
struct FurtherShares(FamilyShares);

impl Tally for FurtherShares {
    const SIGHT: TallyDetail = TallyDetail::Queens;

    fn add(&mut self, columns: &[u8], images: Symmetries) -> u64 {
        images.count() * times_kept(columns) * self.0.share_of(columns)
    }
}
