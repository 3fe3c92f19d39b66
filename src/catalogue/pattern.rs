//! Solutions that obey a stricter rule than chess has, and the search for them.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use crate::{
    board::{Position, Size, Solution, Square, ones},
    work::{Control, Stopped},
};

/// With more rows to fill than this, a search for a pattern takes more than a few seconds.
const MOST_OPEN_ROWS: usize = 17;

/// A further rule for the queens. It holds for a whole family, or for none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    #[default]
    Any,
    /// No straight line, at any angle, passes through the centres of three queens' squares.
    NoThreeInLine,
    /// No two queens attack each other even if the diagonals wrap round the board's edges.
    Toroidal,
}

impl Pattern {
    pub fn holds(self, solution: &Solution) -> bool {
        let side = solution.size().get();
        let queens = solution.squares();
        match self {
            Self::Any => true,
            Self::NoThreeInLine => queens.clone().all(|queen| {
                let later = queens.clone().skip(queen.row() + 1);
                later.map(|other| direction(queen, other)).all_unique()
            }),
            Self::Toroidal => {
                let rising = queens
                    .clone()
                    .map(|queen| (queen.row() + queen.column()) % side);
                let falling = queens.map(|queen| (side + queen.row() - queen.column()) % side);
                { rising }.all_unique() && { falling }.all_unique()
            }
        }
    }

    /// Whether a theorem rules it out: by Pólya's, a torus needs a side that 2 and 3 do not divide.
    pub fn is_impossible_on(self, size: Size) -> bool {
        self == Self::Toroidal && (size.get().is_multiple_of(2) || size.get().is_multiple_of(3))
    }

    pub(super) fn queens_to_pin(self, position: &Position) -> usize {
        if self == Self::Any || self.is_impossible_on(position.size()) {
            return 0;
        }
        position
            .size()
            .get()
            .saturating_sub(position.queens().len() + MOST_OPEN_ROWS)
    }

    /// Every solution of the position that has the pattern, in number order.
    pub fn solutions(
        self,
        position: &Position,
        control: &Control,
    ) -> Result<Vec<Solution>, Stopped> {
        let size = position.size();
        if self.is_impossible_on(size) {
            return Ok(Vec::new());
        }
        // The tightest rows first, so that pinned queens do their pruning at once. Then from the
        // middle, where a queen's lines cross most of the board.
        let safe = position.candidates();
        let mut rows: Vec<_> = (0..size.get()).collect();
        rows.sort_by_key(|&row| (safe[row].count_ones(), (2 * row).abs_diff(size.get() - 1)));
        let shared_row = rows
            .iter()
            .copied()
            .find(|&row| safe[row].count_ones() != 1)
            .unwrap_or(0);
        let tasks: Vec<_> = ones(safe[shared_row]).collect();
        let finished = AtomicUsize::new(0);
        let search_column = |&column: &usize| {
            let mut search = PatternSearch::new(self, &rows, control);
            let mut safe = safe.clone();
            safe[shared_row] = 1 << column;
            search.below(&safe, &mut vec![safe.clone(); rows.len()])?;
            control.report((finished.fetch_add(1, Relaxed) + 1) as f64 / tasks.len() as f64);
            Ok(search.found)
        };
        let found: Result<Vec<_>, Stopped> = tasks.par_iter().map(search_column).collect();
        let mut found = found?.concat();
        found.sort();
        Ok(found)
    }
}

/// The shortest step, in rows down and columns right, along the line through two squares of
/// different rows.
fn direction(one: Square, other: Square) -> (isize, isize) {
    let (upper, lower) = (one.min(other), one.max(other));
    shortest_step(
        lower.row() - upper.row(),
        lower.column() as isize - upper.column() as isize,
    )
}

fn shortest_step(down: usize, right: isize) -> (isize, isize) {
    let (mut divisor, mut rest) = (down as u8, right.unsigned_abs() as u8);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (
        down as isize / isize::from(divisor),
        right / isize::from(divisor),
    )
}

/// Backtracking that strikes out every square which would break the pattern.
struct PatternSearch<'a> {
    pattern: Pattern,
    /// In the order in which they are filled.
    rows: &'a [usize],
    queens: Vec<Square>,
    found: Vec<Solution>,
    nodes: u64,
    control: &'a Control,
}

impl<'a> PatternSearch<'a> {
    fn new(pattern: Pattern, rows: &'a [usize], control: &'a Control) -> Self {
        Self {
            pattern,
            rows,
            queens: Vec::new(),
            found: Vec::new(),
            nodes: 0,
            control,
        }
    }

    /// `safe` has a mask of columns for each row, and `spares` such masks for each level below.
    fn below(&mut self, safe: &[u128], spares: &mut [Vec<u128>]) -> Result<(), Stopped> {
        let Some((next_safe, spares)) = spares.split_first_mut() else {
            let columns = self
                .queens
                .iter()
                .sorted()
                .map(|queen| queen.column() as u8);
            self.found
                .push(Solution::from_columns(&columns.collect_vec()));
            return Ok(());
        };
        self.nodes += 1;
        if self.nodes.is_multiple_of(4096) {
            self.control.check()?;
        }
        let row = self.rows[self.queens.len()];
        for column in ones(safe[row]) {
            let queen = Square::new(row, column);
            if self.strike_out(queen, safe, next_safe) {
                self.queens.push(queen);
                self.below(next_safe, spares)?;
                self.queens.pop();
            }
        }
        Ok(())
    }

    /// Works out what is safe once the queen is placed. False if that leaves a row with nothing.
    fn strike_out(&self, queen: Square, before: &[u128], after: &mut [u128]) -> bool {
        let (side, column) = (self.rows.len(), queen.column());
        let open = &self.rows[self.queens.len() + 1..];
        let bit = |column: usize| if column < side { 1u128 << column } else { 0 };
        for &row in open {
            let distance = row.abs_diff(queen.row());
            let (left, right) = (column.wrapping_sub(distance), column + distance);
            let mut attacked = bit(column) | bit(left) | bit(right);
            if self.pattern == Pattern::Toroidal {
                attacked |= bit(left.wrapping_add(side)) | bit(right.wrapping_sub(side));
            }
            after[row] = before[row] & !attacked;
            if after[row] == 0 {
                return false;
            }
        }
        if self.pattern != Pattern::NoThreeInLine {
            return true;
        }
        let size = Size::clamped(side);
        for &other in &self.queens {
            let (down, right) = direction(queen, other);
            for sign in [1, -1] {
                let mut square = queen;
                while let Some(next) = square.offset(sign * down, sign * right, size) {
                    after[next.row()] &= !bit(next.column());
                    square = next;
                }
            }
        }
        open.iter().all(|&row| after[row] != 0)
    }
}
