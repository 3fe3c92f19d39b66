//! How many solutions have a queen on each square.

use std::sync::Arc;

use super::{Line, Quantity, Size, Solution, Square};

/// How many solutions of a position have a queen on each square, counted or estimated.
#[derive(Clone, Debug, PartialEq)]
pub struct HeatMap {
    size: Size,
    solutions: Quantity,
    /// For each square in reading order, its share of the solutions.
    shares: Arc<[f32]>,
    accuracy: Accuracy,
    /// The lowest and the highest share, other than none and all.
    range: Option<(f32, f32)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Accuracy {
    /// With each square's count.
    Exact(Arc<[u128]>),
    /// With the mean error of a square, as a share of its value.
    Estimated(f64),
}

impl HeatMap {
    pub fn counted(size: Size, through: impl FnMut(Square) -> u128) -> Self {
        let counts: Arc<[u128]> = size.squares().map(through).collect();
        let total: u128 = counts[..size.get()].iter().sum();
        let share = |&count: &u128| (count as f64 / total.max(1) as f64) as f32;
        let shares = counts.iter().map(share).collect();
        Self::new(
            size,
            Quantity::Exact(total),
            shares,
            Accuracy::Exact(counts),
        )
    }

    /// From each square's share of the solutions, in reading order. Only a square that is proved
    /// to have no solution may have a share of 0.
    pub fn estimated(size: Size, solutions: Quantity, shares: Vec<f32>, mean_error: f64) -> Self {
        Self::new(
            size,
            solutions,
            shares.into(),
            Accuracy::Estimated(mean_error),
        )
    }

    fn new(size: Size, solutions: Quantity, shares: Arc<[f32]>, accuracy: Accuracy) -> Self {
        let between = shares.iter().filter(|&&share| 0.0 < share && share < 1.0);
        let range = between
            .map(|&share| (share, share))
            .reduce(|(low, high), (share, _)| (low.min(share), high.max(share)));
        Self {
            size,
            solutions,
            shares,
            accuracy,
            range,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn solutions(&self) -> Quantity {
        self.solutions
    }

    /// The share of the solutions that have a queen on the square. 0 off the board.
    pub fn share(&self, square: Square) -> f32 {
        if self.size.contains(square) {
            self.shares[square.index(self.size)]
        } else {
            0.0
        }
    }

    /// The share of each square, in reading order.
    pub fn shares(&self) -> &[f32] {
        &self.shares
    }

    /// The solutions that have a queen on the square.
    pub fn get(&self, square: Square) -> Quantity {
        /// A margin of nineteen in twenty is this many mean errors, if errors are normal.
        const MEAN_ERRORS: f64 = 2.5;
        let share = f64::from(self.share(square));
        match &self.accuracy {
            _ if share == 0.0 => Quantity::NONE,
            Accuracy::Exact(counts) => Quantity::Exact(counts[square.index(self.size)]),
            Accuracy::Estimated(error) => Quantity::Estimated {
                value: share * self.solutions.value(),
                margin: self.solutions.margin().hypot(MEAN_ERRORS * error),
            },
        }
    }

    /// For an estimate, the mean error of a square as a share of its value.
    pub fn mean_error(&self) -> Option<f64> {
        match self.accuracy {
            Accuracy::Exact(_) => None,
            Accuracy::Estimated(error) => Some(error),
        }
    }

    /// The lowest and the highest share of a square. It leaves out the squares that no solution
    /// uses, and those that all do, beside which the others would look cold.
    pub fn range(&self) -> Option<(f32, f32)> {
        self.range
    }

    /// The solution, if there is exactly one.
    pub fn only_solution(&self) -> Option<Solution> {
        if self.solutions != Quantity::Exact(1) {
            return None;
        }
        let column = |row| {
            Line::Row(row)
                .squares(self.size)
                .position(|square| self.share(square) > 0.0)
        };
        let columns = (0..self.size.get()).map(|row| column(row).map(|column| column as u8));
        Some(Solution::from_columns(
            &columns.collect::<Option<Vec<_>>>()?,
        ))
    }
}
