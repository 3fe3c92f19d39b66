//! A node of a search tree: the queens so far, and the safe squares of the rows still open.

use std::iter;

use crate::board::{Attack, Line, Position, Size, Square, Symmetry, ones};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenRow {
    pub row: usize,
    /// A bit for each column.
    pub safe: u128,
}

/// Every open row and every free column of a node has a safe square: a dead end is no node.
#[derive(Clone, Debug)]
pub struct Node {
    size: Size,
    /// Stale for the open rows.
    columns: [u8; Size::MAX.get()],
    /// From the top.
    open: Vec<OpenRow>,
    free_columns: u128,
    /// Whether each queen brings a second one, a half turn away.
    in_pairs: bool,
}

/// The safe squares of one line, of which every solution takes exactly one.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    line: Line,
    safe: u128,
}

impl Choice {
    pub fn options(self) -> usize {
        self.safe.count_ones() as usize
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        ones(self.safe).map(move |along| self.line.square(along))
    }
}

impl From<OpenRow> for Choice {
    fn from(open: OpenRow) -> Self {
        Self {
            line: Line::Row(open.row),
            safe: open.safe,
        }
    }
}

impl Node {
    /// The root above all solutions of the position, unless it plainly has none.
    pub fn root(position: &Position) -> Option<Self> {
        Self::with_candidates(position, position.candidates(), false)
    }

    /// The root above the solutions that a half turn keeps, unless there are plainly none.
    pub fn half_turn_root(position: &Position) -> Option<Self> {
        let turned = position.transformed(Symmetry::HalfTurn).candidates();
        Self::with_candidates(
            position,
            iter::zip(position.candidates(), turned)
                .map(|(a, b)| a & b)
                .collect(),
            true,
        )
    }

    fn with_candidates(position: &Position, candidates: Vec<u128>, in_pairs: bool) -> Option<Self> {
        let size = position.size();
        let open = candidates
            .into_iter()
            .enumerate()
            .map(|(row, safe)| OpenRow { row, safe })
            .collect();
        let bare = Self {
            size,
            columns: [0; _],
            open,
            free_columns: size.full_mask(),
            in_pairs,
        };
        position
            .queens()
            .iter()
            .try_fold(bare.if_alive()?, |node, queen| node.with_queen(queen))
    }

    fn if_alive(self) -> Option<Self> {
        let reached = self
            .open
            .iter()
            .fold(0, |reached, open| reached | open.safe);
        (reached == self.free_columns && self.open.iter().all(|open| open.safe != 0))
            .then_some(self)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn open(&self) -> &[OpenRow] {
        &self.open
    }

    pub fn free_columns(&self) -> u128 {
        self.free_columns
    }

    pub fn is_in_pairs(&self) -> bool {
        self.in_pairs
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The column of each row's queen. Says nothing of the open rows.
    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.size.get()]
    }

    /// The safe squares of the row, if it is open.
    pub fn safe_in(&self, row: usize) -> Option<u128> {
        self.open
            .iter()
            .find(|open| open.row == row)
            .map(|open| open.safe)
    }

    /// The node below this one that has a queen on the square. It may be there already.
    pub fn with_queen(&self, square: Square) -> Option<Self> {
        let mut child = self.clone();
        let alive = match self.safe_in(square.row()) {
            Some(safe) => safe >> square.column() & 1 == 1 && self.place(square, &mut child),
            None => usize::from(self.columns[square.row()]) == square.column(),
        };
        alive.then_some(child)
    }

    /// The nodes with a queen in the top open row, in number order.
    pub fn children(&self) -> impl Iterator<Item = Self> {
        let squares = self
            .open
            .first()
            .into_iter()
            .flat_map(|&open| Choice::from(open).squares());
        squares.filter_map(|square| self.with_queen(square))
    }

    /// The same node with each open row held to the columns that `allowed` gives for it.
    pub fn narrowed(&self, allowed: impl Fn(usize) -> u128) -> Option<Self> {
        let mut node = self.clone();
        for open in &mut node.open {
            open.safe &= allowed(open.row);
        }
        node.if_alive()
    }

    /// Makes `child`, any node of the same tree, into this one with a queen on a safe square.
    /// At a dead end it returns false and leaves `child` meaningless.
    pub fn place(&self, queen: Square, child: &mut Self) -> bool {
        let twin = if self.in_pairs {
            Symmetry::HalfTurn.apply(queen, self.size)
        } else {
            queen
        };
        if twin == queen {
            self.place_all([queen], child)
        } else {
            Attack::between(queen, twin).is_none() && self.place_all([queen, twin], child)
        }
    }

    fn place_all<const N: usize>(&self, queens: [Square; N], child: &mut Self) -> bool {
        let free_columns = queens
            .iter()
            .fold(self.free_columns, |free, queen| free & !bit(queen.column()));
        let mut reached = 0;
        child.open.clear();
        for &OpenRow { row, safe } in &self.open {
            if queens.iter().all(|queen| queen.row() != row) {
                let safe = queens.iter().fold(safe & free_columns, |safe, &queen| {
                    safe & !diagonals_in(row, queen)
                });
                if safe == 0 {
                    return false;
                }
                reached |= safe;
                child.open.push(OpenRow { row, safe });
            }
        }
        child.free_columns = free_columns;
        child.columns = self.columns;
        for queen in queens {
            child.columns[queen.row()] = queen.column() as u8;
        }
        reached == free_columns
    }

    /// The line to branch on: one with the fewest safe squares. `None` once the node is solved.
    pub fn tightest(&self) -> Option<Choice> {
        // The columns that have at least one, two and three safe squares.
        let (mut one, mut two, mut three) = (0, 0, 0);
        let (mut best, mut fewest) = (*self.open.first()?, u32::MAX);
        for &open in &self.open {
            if open.safe & (open.safe - 1) == 0 {
                return Some(open.into());
            }
            three |= two & open.safe;
            two |= one & open.safe;
            one |= open.safe;
        }
        if one == two {
            for &open in &self.open {
                if open.safe.count_ones() < fewest {
                    (best, fewest) = (open, open.safe.count_ones());
                }
            }
            if fewest == 2 || two == three {
                return Some(best.into());
            }
        }
        let column = ones(if one == two { two & !three } else { one & !two }).next()?;
        let crossing = self.open.iter().filter(|open| open.safe & bit(column) != 0);
        Some(Choice {
            line: Line::Column(column),
            safe: crossing.fold(0, |rows, open| rows | bit(open.row)),
        })
    }

    /// A node for each level below this one, for `place` to write into.
    pub fn spares(&self) -> Vec<Self> {
        vec![self.clone(); self.open.len()]
    }
}

/// `1 << index`, or 0 up to 128 places off either end. Cheaper than a shift of 128 bits.
fn bit(index: usize) -> u128 {
    static BITS: [u128; 256] = {
        let mut bits = [0; 256];
        let mut index = 0;
        while index < 128 {
            bits[index] = 1 << index;
            index += 1;
        }
        bits
    };
    BITS[index % BITS.len()]
}

/// The squares of a row that share a diagonal with the queen.
fn diagonals_in(row: usize, queen: Square) -> u128 {
    let distance = row.abs_diff(queen.row());
    bit(queen.column() + distance) | bit(queen.column().wrapping_sub(distance))
}
