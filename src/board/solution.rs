use super::{Position, Size, Square, Symmetry};

/// One queen in every row, as columns from 0, top row first. Ordered as solutions are numbered.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(Box<[u8]>);

impl Solution {
    /// Makes a solution without checking it. Only the engines may call this.
    pub fn from_columns(columns: &[u8]) -> Self {
        Self(columns.into())
    }

    /// The position's queens, if they solve it.
    pub fn of(position: &Position) -> Option<Self> {
        let columns = position.queens().iter().map(|queen| queen.column() as u8);
        position.is_solved().then(|| Self(columns.collect()))
    }

    pub fn size(&self) -> Size {
        Size::clamped(self.0.len())
    }

    pub fn columns(&self) -> &[u8] {
        &self.0
    }

    /// Lets an engine show many solutions in one buffer.
    pub fn columns_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + '_ {
        self.0
            .iter()
            .enumerate()
            .map(|(row, &column)| Square::new(row, column.into()))
    }

    pub fn contains(&self, square: Square) -> bool {
        self.0
            .get(square.row())
            .is_some_and(|&column| usize::from(column) == square.column())
    }

    /// Whether it keeps the position's queens and avoids its blocked squares.
    pub fn solves(&self, position: &Position) -> bool {
        self.size() == position.size()
            && position.queens().iter().all(|queen| self.contains(queen))
            && !self
                .squares()
                .any(|queen| position.blocked().contains(queen))
    }

    pub fn to_position(&self) -> Position {
        Position::empty(self.size()).with_queens(self.squares())
    }

    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut columns = self.0.clone();
        for queen in self
            .squares()
            .map(|queen| symmetry.apply(queen, self.size()))
        {
            columns[queen.row()] = queen.column() as u8;
        }
        Self(columns)
    }

    /// The lowest-numbered of its eight images, which stands for the family.
    pub fn family(&self) -> Self {
        self.first_image_solving(&Position::empty(self.size()))
    }

    /// The lowest-numbered of its images that solve the position, or itself if none does.
    pub fn first_image_solving(&self, position: &Position) -> Self {
        let images = Symmetry::ALL.map(|symmetry| self.transformed(symmetry));
        images
            .into_iter()
            .filter(|image| image.solves(position))
            .min()
            .unwrap_or_else(|| self.clone())
    }

    pub fn is_kept_by(&self, symmetry: Symmetry) -> bool {
        self.squares()
            .all(|queen| self.contains(symmetry.apply(queen, self.size())))
    }
}
