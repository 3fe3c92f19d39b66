//! Which method counts which node. It depends on the node alone, never on the machine, so that
//! parts counted in different places add up.

use super::{
    flips::{Flips, Orbit},
    join::Layout,
    node::{Choice, Demand, Node, OpenRow, corners},
};
use crate::board::{Attack, Square, Symmetry};

/// A node to count, and the symmetry that has been and can still be used on it.
#[derive(Clone)]
pub struct Case {
    pub node: Node,
    /// The flips that turn its solutions into those that they stand for.
    pub images: Flips,
    /// The flips that keep the node.
    pub symmetry: Flips,
}

pub enum Method {
    Join(Box<Layout>),
    Backtrack,
    /// Place some queens, and think again.
    Divide(Vec<Opening>),
}

/// Queens on two squares, which may be the same.
#[derive(Clone, Copy)]
pub struct Opening {
    queens: [Square; 2],
    orbit: Orbit,
}

impl Case {
    pub fn new(node: Node) -> Self {
        Self {
            images: Flips::IDENTITY,
            symmetry: Flips::keeping(&node),
            node,
        }
    }

    /// Joins no more than `joined_rows` rows at once.
    pub fn method(&self, joined_rows: usize) -> Method {
        let open = self.node.open();
        let Some(tightest) = self.node.tightest().filter(|_| is_roomy(open)) else {
            return Method::Backtrack;
        };
        let middle = [open[(open.len() - 1) / 2], open[open.len() / 2]].map(Choice::from);
        match self.node.demand() {
            Demand::Nothing => {}
            Demand::Corner => {
                return self.divide(corners(self.node.size()).map(|corner| [corner; 2]));
            }
            // Turned about, a solution is itself: the mirror is the only symmetry that tells cases apart.
            Demand::HalfTurn | Demand::QuarterTurn => {
                if !self.symmetry.contains(Symmetry::FlipLeftRight) {
                    return Method::Backtrack;
                }
                let twins = |queen| [queen, Symmetry::HalfTurn.apply(queen, self.node.size())];
                return self.divide(middle[0].squares().map(twins));
            }
        }
        // A join can use a flip of top and bottom only if its halves are of one height.
        let lopsided = self.symmetry.exchanges_rows() && open.len() % 2 == 1;
        if open.len() <= joined_rows && !lopsided {
            Layout::of(&self.node)
                .map_or(Method::Backtrack, |layout| Method::Join(Box::new(layout)))
        } else if 4 * tightest.options() < middle[0].options() {
            let orbit = Orbit {
                images: Flips::IDENTITY,
                keeping: Flips::IDENTITY,
            };
            Method::Divide(
                tightest
                    .squares()
                    .map(|queen| Opening {
                        queens: [queen; 2],
                        orbit,
                    })
                    .collect(),
            )
        } else if self.symmetry.exchanges_rows() {
            self.divide_on_rows(middle)
        } else {
            self.divide_on_rows([middle[0]; 2])
        }
    }

    /// On two rows that the symmetry keeps or exchanges, or on one row twice.
    fn divide_on_rows(&self, [upper, lower]: [Choice; 2]) -> Method {
        let pairs = upper
            .squares()
            .flat_map(|first| lower.squares().map(move |second| [first, second]));
        self.divide(pairs.filter(|&[first, second]| Attack::between(first, second).is_none()))
    }

    /// One opening of each orbit, among pairs of which every solution has exactly one.
    fn divide(&self, pairs: impl Iterator<Item = [Square; 2]>) -> Method {
        let opening = |queens: [Square; 2]| {
            let orbit = self.symmetry.orbit(|flip| {
                let [first, second] = queens.map(|queen| flip.apply(queen, self.node.size()));
                [first.min(second), first.max(second)]
            })?;
            Some(Opening { queens, orbit })
        };
        Method::Divide(pairs.filter_map(opening).collect())
    }

    /// The case after an opening, unless that is a dead end.
    pub fn after(
        &self,
        Opening {
            queens: [first, second],
            orbit,
        }: Opening,
    ) -> Option<Self> {
        let node = self.node.with_queen(first)?.with_queen(second)?;
        Some(Self {
            node,
            images: self.images.after(orbit.images),
            symmetry: orbit.keeping,
        })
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
