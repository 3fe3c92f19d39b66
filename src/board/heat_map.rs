use std::sync::Arc;

use super::{Line, Size, Square};

/// How many solutions of a position have a queen on each square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeatMap {
    size: Size,
    /// In reading order.
    counts: Arc<[u128]>,
}

impl HeatMap {
    pub fn from_fn(size: Size, through: impl FnMut(Square) -> u128) -> Self {
        let counts = size.squares().map(through).collect();
        Self { size, counts }
    }

    /// 0 off the board.
    pub fn get(&self, square: Square) -> u128 {
        if self.size.contains(square) {
            self.counts[square.index(self.size)]
        } else {
            0
        }
    }

    pub fn solutions(&self) -> u128 {
        Line::Row(0)
            .squares(self.size)
            .map(|square| self.get(square))
            .sum()
    }

    /// Leaves out the squares that every solution uses, beside which all others would look cold.
    pub fn hottest(&self) -> u128 {
        let solutions = self.solutions();
        let counts = self.counts.iter().copied();
        counts
            .filter(|&through| through < solutions)
            .max()
            .unwrap_or(0)
    }
}
