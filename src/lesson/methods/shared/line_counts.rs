//! Counting attacks on a board whose queens may attack each other, as a local search must.

use crate::{
    board::{Size, Square},
    lesson::search::{BoardOrigin, SearchState, Step},
};

/// How many queens stand on each row, each column, and each diagonal of either kind.
#[derive(Clone, Debug, PartialEq)]
pub struct LineCounts {
    size: Size,
    on_line: Vec<[u8; 4]>,
    pairs: usize,
}

impl LineCounts {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            on_line: vec![[0; 4]; 2 * size.get()],
            pairs: 0,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The pairs of queens that share a line, whatever stands between them.
    pub fn pairs(&self) -> usize {
        self.pairs
    }

    /// The square's row, its column and its two diagonals, as indexes into `on_line`.
    #[inline]
    fn crossings(&self, square: Square) -> [usize; 4] {
        let (row, column) = (square.row(), square.column());
        [row, column, self.size.get() + row - column, row + column]
    }

    /// The queens in line with a square that is empty.
    #[inline]
    pub fn attacks_on(&self, square: Square) -> usize {
        let [row, column, falling, rising] = self.crossings(square);
        let on_line = &self.on_line;
        usize::from(on_line[row][0])
            + usize::from(on_line[column][1])
            + usize::from(on_line[falling][2])
            + usize::from(on_line[rising][3])
    }

    /// The other queens in line with this one.
    pub fn attacks_on_queen(&self, queen: Square) -> usize {
        self.attacks_on(queen) - 4
    }

    /// Puts a queen down. If that fills the board, its attacking pairs are noted.
    pub fn settle(&mut self, square: Square, origin: BoardOrigin, state: &mut SearchState) -> Step {
        self.pairs += self.attacks_on(square);
        for (direction, line) in self.crossings(square).into_iter().enumerate() {
            self.on_line[line][direction] += 1;
        }
        if state.depth() + 1 == self.size.get() {
            state.record_progress(self.pairs, origin);
        }
        state.place(square)
    }

    pub fn lift(&mut self, queen: Square, state: &mut SearchState) -> Option<Step> {
        let index = state.queens.iter().position(|&other| other == queen)?;
        state.queens[index..].rotate_left(1);
        for (direction, line) in self.crossings(queen).into_iter().enumerate() {
            self.on_line[line][direction] -= 1;
        }
        self.pairs -= self.attacks_on(queen);
        state.take_back()
    }
}
