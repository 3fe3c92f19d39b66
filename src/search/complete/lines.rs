//! Rows, columns and both kinds of diagonal, treated alike.

use std::ops::{Index, IndexMut};

use crate::board::{Size, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Row,
    Column,
    Rising,
    Falling,
}

impl LineKind {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];
    /// Every such line holds a queen of a solution, while a diagonal may stay empty.
    pub const STRAIGHT: [Self; 2] = [Self::Row, Self::Column];
    /// Values per line are worked on in vectors of this many.
    pub const LANES: usize = 8;

    pub fn is_straight(self) -> bool {
        Self::STRAIGHT.contains(&self)
    }

    /// How many lines run this way.
    pub fn count(self, size: Size) -> usize {
        if self.is_straight() {
            size.get()
        } else {
            2 * size.get() - 1
        }
    }

    /// That number, rounded up to whole vectors.
    pub fn span(self, size: Size) -> usize {
        self.count(size).next_multiple_of(Self::LANES)
    }
}

/// A square as the numbers of the four lines through it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CellLines([u8; 4]);

impl CellLines {
    pub fn new(square: Square, size: Size) -> Self {
        let (row, column) = (square.row(), square.column());
        Self([row, column, row + column, row + size.get() - 1 - column].map(|line| line as u8))
    }

    #[inline]
    pub fn line(&self, direction: LineKind) -> usize {
        self.0[direction as usize].into()
    }
}

/// A value for each line of one direction. Any byte is an index, so no bounds are checked.
pub type PerLine<T> = [T; 256];

/// A value for every line.
#[derive(Clone)]
pub struct Lines<T>([PerLine<T>; 4]);

impl<T: Copy> Lines<T> {
    pub fn filled(value: T) -> Self {
        Self([[value; 256]; 4])
    }

    /// The values of the four lines through a cell.
    #[inline]
    pub fn through(&self, cell: CellLines) -> [T; 4] {
        [0, 1, 2, 3].map(|direction| self.0[direction][usize::from(cell.0[direction])])
    }
}

impl<T> Index<LineKind> for Lines<T> {
    type Output = PerLine<T>;

    fn index(&self, direction: LineKind) -> &PerLine<T> {
        &self.0[direction as usize]
    }
}

impl<T> IndexMut<LineKind> for Lines<T> {
    fn index_mut(&mut self, direction: LineKind) -> &mut PerLine<T> {
        &mut self.0[direction as usize]
    }
}
