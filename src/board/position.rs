use std::iter;

use serde::{Deserialize, Serialize};

use super::{Size, Square, Symmetry};

/// A set of squares in reading order. Two bytes a square, so that long lists of boards stay small.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SquareSet(Vec<Square>);

impl SquareSet {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, square: Square) -> bool {
        self.0.binary_search(&square).is_ok()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone + '_ {
        self.0.iter().copied()
    }

    pub fn insert(&mut self, square: Square) {
        if let Err(index) = self.0.binary_search(&square) {
            self.0.insert(index, square);
        }
    }

    pub fn remove(&mut self, square: Square) {
        if let Ok(index) = self.0.binary_search(&square) {
            self.0.remove(index);
        }
    }

    /// The squares in one of the two sets but not in both.
    pub fn toggled(&self, other: &Self) -> Self {
        // Between two moves, nearly all of a set stays as it is.
        let start = iter::zip(&self.0, &other.0)
            .take_while(|(own, theirs)| own == theirs)
            .count();
        let (own, theirs) = (&self.0[start..], &other.0[start..]);
        let end = iter::zip(own.iter().rev(), theirs.iter().rev())
            .take_while(|(own, theirs)| own == theirs)
            .count();
        let [own, theirs] =
            [own, theirs].map(|squares| Self(squares[..squares.len() - end].into()));
        own.without(&theirs).chain(theirs.without(&own)).collect()
    }

    /// Removes those of the squares that it holds, and adds the others.
    pub fn toggle(&mut self, squares: &Self) {
        for square in squares.iter() {
            match self.0.binary_search(&square) {
                Ok(index) => _ = self.0.remove(index),
                Err(index) => self.0.insert(index, square),
            }
        }
    }

    pub fn without<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Square> + 'a {
        self.iter().filter(|&square| !other.contains(square))
    }

    pub fn transformed(&self, symmetry: Symmetry, size: Size) -> Self {
        self.iter()
            .map(|square| symmetry.apply(square, size))
            .collect()
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut squares = Vec::from_iter(squares);
        squares.sort_unstable();
        squares.dedup();
        Self(squares)
    }
}

/// A size, queens and blocked squares. The queens may attack each other.
///
/// Deserialising checks nothing, so it serves only to pack boards in memory, never to read a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Position {
    size: Size,
    queens: SquareSet,
    blocked: SquareSet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PositionError {
    #[error("a square lies off the {0} board")]
    OffBoard(Size),
    #[error("the queen on {0} stands on a blocked square")]
    QueenOnBlock(String),
}

impl Position {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            queens: SquareSet::default(),
            blocked: SquareSet::default(),
        }
    }

    pub fn new(size: Size, queens: SquareSet, blocked: SquareSet) -> Result<Self, PositionError> {
        let position = Self {
            size,
            queens,
            blocked,
        };
        position.check(position.queens.iter().chain(position.blocked.iter()))?;
        Ok(position)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn queens(&self) -> &SquareSet {
        &self.queens
    }

    pub fn blocked(&self) -> &SquareSet {
        &self.blocked
    }

    /// Whether it has neither queens nor blocked squares.
    pub fn is_empty(&self) -> bool {
        self.queens.is_empty() && self.blocked.is_empty()
    }

    /// Puts a queen on the square, in place of a block.
    pub fn place(&mut self, square: Square) {
        debug_assert!(self.size.contains(square));
        self.blocked.remove(square);
        self.queens.insert(square);
    }

    /// Blocks the square, in place of a queen.
    pub fn block(&mut self, square: Square) {
        debug_assert!(self.size.contains(square));
        self.queens.remove(square);
        self.blocked.insert(square);
    }

    pub fn clear(&mut self, square: Square) {
        self.queens.remove(square);
        self.blocked.remove(square);
    }

    /// Adds or removes these queens and blocks. After an error the position is of no use.
    pub fn toggle(&mut self, queens: &SquareSet, blocked: &SquareSet) -> Result<(), PositionError> {
        self.queens.toggle(queens);
        self.blocked.toggle(blocked);
        self.check(queens.iter().chain(blocked.iter()))
    }

    fn check(
        &self,
        mut squares: impl Iterator<Item = Square> + Clone,
    ) -> Result<(), PositionError> {
        if !squares.clone().all(|square| self.size.contains(square)) {
            return Err(PositionError::OffBoard(self.size));
        }
        match squares.find(|&square| self.blocked.contains(square) && self.queens.contains(square))
        {
            Some(square) => Err(PositionError::QueenOnBlock(square.name(self.size))),
            None => Ok(()),
        }
    }

    /// The same board with these queens instead of its own.
    pub fn with_queens(&self, queens: impl IntoIterator<Item = Square>) -> Self {
        let queens: SquareSet = queens.into_iter().collect();
        let blocked = self
            .blocked
            .iter()
            .filter(|&square| !queens.contains(square))
            .collect();
        Self {
            size: self.size,
            queens,
            blocked,
        }
    }

    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self {
            size: self.size,
            queens: self.queens.transformed(symmetry, self.size),
            blocked: self.blocked.transformed(symmetry, self.size),
        }
    }
}
