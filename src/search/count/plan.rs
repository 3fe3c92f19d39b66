//! Which method counts which node. It depends on the node alone, never on the machine, so that
//! parts counted in different places add up.

use super::{
    case::{OpeningPair, SymmetricCase},
    join::DiagonalLayout,
    node::{BranchingLine, ExtraConstraint, OpenRow, corners},
    symmetries::{Orbit, Symmetries},
};
use crate::board::{Attack, Square, Symmetry};

pub enum CountMethod {
    Join(Box<DiagonalLayout>),
    Backtrack,
    /// Place some queens, and think again.
    Divide(Vec<OpeningPair>),
}

impl SymmetricCase {
    /// Joins no more than `joined_rows` rows at once.
    pub fn method(&self, joined_rows: usize) -> CountMethod {
        let open = self.node.open();
        let Some(tightest) = self.node.tightest().filter(|_| is_roomy(open)) else {
            return CountMethod::Backtrack;
        };
        let middle = [open[(open.len() - 1) / 2], open[open.len() / 2]].map(BranchingLine::from);
        match self.node.demand() {
            ExtraConstraint::Nothing => {}
            ExtraConstraint::Corner => {
                return self.divide(corners(self.node.size()).map(|corner| [corner; 2]));
            }
            // Turned about, a solution is itself: the mirror is the only symmetry that tells cases apart.
            ExtraConstraint::HalfTurn | ExtraConstraint::QuarterTurn => {
                if !self.symmetry.contains(Symmetry::FlipLeftRight) {
                    return CountMethod::Backtrack;
                }
                let twins = |queen| [queen, Symmetry::HalfTurn.apply(queen, self.node.size())];
                return self.divide(middle[0].squares().map(twins));
            }
        }
        // A join can use a flip of top and bottom only if its halves are of one height.
        let lopsided = self.symmetry.exchanges_rows() && open.len() % 2 == 1;
        if open.len() <= joined_rows
            && !lopsided
            && let Some(layout) = DiagonalLayout::of(&self.node)
        {
            CountMethod::Join(Box::new(layout))
        } else if 4 * tightest.options() < middle[0].options() {
            let orbit = Orbit {
                images: Symmetries::IDENTITY,
                keeping: Symmetries::IDENTITY,
            };
            CountMethod::Divide(
                tightest
                    .squares()
                    .map(|queen| OpeningPair::new([queen; 2], orbit))
                    .collect(),
            )
        } else if lopsided && self.symmetry == Symmetries::ALL {
            self.divide_on_the_cross(middle[0])
        } else if self.symmetry.exchanges_rows() {
            self.divide_on_rows(middle)
        } else {
            self.divide_on_rows([middle[0]; 2])
        }
    }

    /// On the middle row of an odd board that has every symmetry. The queens of the middle row and
    /// column cannot be equally far from the centre, unless they are one. The transposition
    /// exchanges the two, so it is enough to count where the row's queen is the nearer.
    fn divide_on_the_cross(&self, middle_row: BranchingLine) -> CountMethod {
        let middle = self.node.size().get() / 2;
        let opening = |queen: Square| {
            let mut orbit = self
                .symmetry
                .orbit(|flip| flip.apply(queen, self.node.size()))?;
            let distance = middle - queen.column();
            // The more rows are left to the column's queen, the more there is to count.
            let mut weight = 0.25 + queen.column() as f64 / middle as f64;
            if distance == 0 {
                orbit.keeping = Symmetries::ALL;
                weight /= 2.0;
            } else {
                orbit.images = orbit.images.and_transposed();
            }
            Some(OpeningPair {
                queens: [queen; 2],
                orbit,
                aloof: distance,
                weight,
            })
        };
        CountMethod::Divide(middle_row.squares().filter_map(opening).collect())
    }

    /// On two rows that the symmetry keeps or exchanges, or on one row twice.
    fn divide_on_rows(&self, [upper, lower]: [BranchingLine; 2]) -> CountMethod {
        let pairs = upper
            .squares()
            .flat_map(|first| lower.squares().map(move |second| [first, second]));
        self.divide(pairs.filter(|&[first, second]| Attack::between(first, second).is_none()))
    }

    /// One opening of each orbit, among pairs of which every solution has exactly one.
    fn divide(&self, pairs: impl Iterator<Item = [Square; 2]>) -> CountMethod {
        let opening = |queens: [Square; 2]| {
            let orbit = self.symmetry.orbit(|flip| {
                let [first, second] = queens.map(|queen| flip.apply(queen, self.node.size()));
                [first.min(second), first.max(second)]
            })?;
            Some(OpeningPair::new(queens, orbit))
        };
        CountMethod::Divide(pairs.filter_map(opening).collect())
    }
}

/// Whether the typical row has enough safe squares for the join to beat backtracking. The join's
/// overhead grows with the rows, and the line was fitted to where the two take the same time.
fn is_roomy(open: &[OpenRow]) -> bool {
    let enough = 6.0 + open.len() as f64 / 4.0;
    open.iter()
        .map(|open| f64::from(open.safe.count_ones()) / enough)
        .product::<f64>()
        > 1.0
}
