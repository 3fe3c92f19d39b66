//! A random walk among the solutions of a position, by swapping the columns of two queens.
//!
//! A swap and its reverse are equally likely, so a walk that starts from an evenly drawn solution
//! stays evenly drawn. That turns one costly sample into many cheap ones.

use super::count::{Node, OpenRow};
use crate::{board::Size, random::Random};

const DIAGONALS: usize = 2 * Size::MAX.get();

pub struct SwapWalk<'a> {
    /// The rows whose queens may move, with the columns that each may take.
    open: &'a [OpenRow],
    columns: Vec<u8>,
    has_rising: [bool; DIAGONALS],
    has_falling: [bool; DIAGONALS],
}

impl<'a> SwapWalk<'a> {
    /// Starts from a solution below the root, and stays below it.
    pub fn new(root: &'a Node, columns: &[u8]) -> Self {
        let mut walk = Self {
            open: root.open(),
            columns: columns.to_vec(),
            has_rising: [false; _],
            has_falling: [false; _],
        };
        for (row, &column) in columns.iter().enumerate() {
            walk.set_diagonals(row, column, true);
        }
        walk
    }

    /// The solution that the walk has come to.
    pub fn columns(&self) -> &[u8] {
        &self.columns
    }

    /// Picks so many pairs of queens, and swaps each pair that can be swapped.
    pub fn advance(&mut self, tries: usize, random: &mut Random) {
        if self.open.is_empty() {
            return;
        }
        for _ in 0..tries {
            let [one, other] = [(); 2].map(|()| &self.open[random.below(self.open.len())]);
            let (from, to) = (self.columns[one.row], self.columns[other.row]);
            // The two new squares share no diagonal with the old ones, or with each other.
            let is_attacked =
                self.is_on_a_diagonal(one.row, to) | self.is_on_a_diagonal(other.row, from);
            if is_attacked || one.safe >> to & other.safe >> from & 1 == 0 {
                continue;
            }
            self.set_diagonals(one.row, from, false);
            self.set_diagonals(other.row, to, false);
            self.set_diagonals(one.row, to, true);
            self.set_diagonals(other.row, from, true);
            self.columns.swap(one.row, other.row);
        }
    }

    fn is_on_a_diagonal(&self, row: usize, column: u8) -> bool {
        let (rising, falling) = diagonals(row, column);
        self.has_rising[rising] | self.has_falling[falling]
    }

    fn set_diagonals(&mut self, row: usize, column: u8, has_queen: bool) {
        let (rising, falling) = diagonals(row, column);
        self.has_rising[rising] = has_queen;
        self.has_falling[falling] = has_queen;
    }
}

fn diagonals(row: usize, column: u8) -> (usize, usize) {
    let row = row as u8;
    (
        row.wrapping_add(column).into(),
        row.wrapping_sub(column).into(),
    )
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{board::Solution, search::complete, testing::position, work::Control};

    #[test]
    fn a_walk_meets_many_solutions_and_nothing_else() {
        let position = position(40, "c3 k20 #a1 #b9 #t30 #u12");
        let root = Node::root(&position).unwrap();
        let start = complete::first(&position, &Control::default())
            .unwrap()
            .unwrap();
        let (mut walk, mut random) = (SwapWalk::new(&root, start.columns()), Random::new(1));
        let mut met = HashSet::new();
        for _ in 0..500 {
            walk.advance(200, &mut random);
            let solution = Solution::from_columns(walk.columns());
            assert!(solution.solves(&position) && solution.to_position().is_solved());
            met.insert(solution);
        }
        assert!(met.len() > 200, "{}", met.len());
    }
}
