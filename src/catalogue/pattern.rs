//! Solutions that obey a stricter rule than chess has, and the search for them.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use crate::{
    board::{Position, Size, Solution, Square, Symmetry, ones},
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
        let safe = position.candidates();
        // The threads share out the most central row that has a choice.
        let last = size.get() - 1;
        let shared_row = (0..=last)
            .min_by_key(|&row| (safe[row].count_ones() == 1, (2 * row).abs_diff(last)))
            .unwrap_or(0);
        let is_mirrored = position.transformed(Symmetry::FlipLeftRight) == *position;
        let tasks: Vec<_> = ones(safe[shared_row])
            .filter(|&column| !is_mirrored || 2 * column <= last)
            .collect();
        let finished = AtomicUsize::new(0);
        let search_column = |&column: &usize| {
            let mut search = PatternSearch::new(self, size, control);
            let mut safe = safe.clone();
            safe[shared_row] = 1 << column;
            search.below(size.full_mask(), &safe, &mut vec![safe.clone(); size.get()])?;
            control.report((finished.fetch_add(1, Relaxed) + 1) as f64 / tasks.len() as f64);
            let mut found = search.found;
            if is_mirrored && 2 * column < last {
                let images = found
                    .iter()
                    .map(|it| it.transformed(Symmetry::FlipLeftRight));
                found.extend(images.collect_vec());
            }
            Ok(found)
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
    let (mut divisor, mut rest) = (down as isize, right.abs());
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (down as isize / divisor.max(1), right / divisor.max(1))
}

/// Backtracking that strikes out every square which would break the pattern, and fills the
/// tightest row first.
struct PatternSearch<'a> {
    pattern: Pattern,
    side: usize,
    /// `shortest_step` for each distance down and across, since division is slow.
    steps: Vec<(isize, isize)>,
    queens: Vec<Square>,
    found: Vec<Solution>,
    nodes: u64,
    control: &'a Control,
}

impl<'a> PatternSearch<'a> {
    fn new(pattern: Pattern, size: Size, control: &'a Control) -> Self {
        let step = |offset: Square| shortest_step(offset.row(), offset.column() as isize);
        Self {
            pattern,
            side: size.get(),
            steps: size.squares().map(step).collect(),
            queens: Vec::new(),
            found: Vec::new(),
            nodes: 0,
            control,
        }
    }

    /// `open` is a mask of the rows without a queen. `safe` has a mask of columns for each row, and
    /// `spares` such masks for each level below.
    fn below(
        &mut self,
        open: u128,
        safe: &[u128],
        spares: &mut [Vec<u128>],
    ) -> Result<(), Stopped> {
        let tightness = |&row: &usize| (safe[row].count_ones(), (2 * row).abs_diff(self.side - 1));
        let Some((row, (next_safe, spares))) = ones(open)
            .min_by_key(tightness)
            .zip(spares.split_first_mut())
        else {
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
        let open = open & !(1 << row);
        for column in ones(safe[row]) {
            let queen = Square::new(row, column);
            if self.strike_out(queen, open, safe, next_safe) {
                self.queens.push(queen);
                self.below(open, next_safe, spares)?;
                self.queens.pop();
            }
        }
        Ok(())
    }

    /// Works out what is safe once the queen is placed. False if that leaves too little room.
    fn strike_out(&self, queen: Square, open: u128, before: &[u128], after: &mut [u128]) -> bool {
        let (side, column) = (self.side, queen.column());
        let bit = |column: usize| if column < side { 1u128 << column } else { 0 };
        for row in ones(open) {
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
        if self.pattern == Pattern::NoThreeInLine {
            for &other in &self.queens {
                self.strike_line(queen, other, after);
            }
        }
        let reached = ones(open).fold(0, |reached, row| reached | after[row]);
        reached.count_ones() >= open.count_ones()
    }

    fn strike_line(&self, one: Square, other: Square, safe: &mut [u128]) {
        let (upper, lower) = (one.min(other), one.max(other));
        let (down, across) = self.steps
            [(lower.row() - upper.row()) * self.side + lower.column().abs_diff(upper.column())];
        let right = if lower.column() < upper.column() {
            -across
        } else {
            across
        };
        for (down, right) in [(down, right), (-down, -right)] {
            let (mut row, mut column) = (one.row(), one.column());
            while row < self.side && column < self.side {
                safe[row] &= !(1 << column);
                (row, column) = (
                    row.wrapping_add_signed(down),
                    column.wrapping_add_signed(right),
                );
            }
        }
    }
}
