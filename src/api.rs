//! All that other programs may use. It is kept apart from the types inside, so that those can change.

use std::{fmt, str::FromStr};

use crate::{
    board::{self, Size, Solution, Square},
    catalogue::{Catalogue, Selection},
    notation::{self, Format, ReadOptions},
    search::{complete, count},
    work::{Control, Stopped},
};

/// Why a position could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The size is not from 1 to 128.
    #[error("{0}")]
    Size(String),
    /// The text is not one board in a known form.
    #[error("{0}")]
    Text(String),
}

/// A board of side 1 to 128, with queens and blocked squares.
///
/// It parses from any text form that the commands read, and displays as a grid.
///
/// ```
/// let nauck: nqueens::Position = "8x8: b4 d5".parse()?;
/// assert_eq!(nauck.count(), 2);
///
/// let empty = nqueens::Position::empty(4)?;
/// let first = empty.solution(1).unwrap();
/// assert_eq!(first.to_string(), ".Q..\n...Q\nQ...\n..Q.\n");
/// assert_eq!(empty.number_of(&first), Some(1));
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(board::Position);

impl Position {
    /// A board with nothing on it.
    pub fn empty(size: usize) -> Result<Self, Error> {
        Size::new(size)
            .map(|size| Self(board::Position::empty(size)))
            .map_err(|error| Error::Size(error.to_string()))
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.0.size().get()
    }

    /// Row and column of each queen, counted from 0 at the top left, in reading order.
    pub fn queens(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0
            .queens()
            .iter()
            .map(|queen: Square| (queen.row(), queen.column()))
    }

    /// Any one solution, quickly, or `None` if there is none.
    pub fn solve(&self) -> Option<Self> {
        uninterrupted(|control| complete::first(&self.0, control))
            .map(|solution| self.with(&solution))
    }

    /// How many solutions there are. It runs on rayon's current thread pool, for as long as it takes.
    pub fn count(&self) -> u128 {
        uninterrupted(|control| count::count(&self.0, control))
    }

    /// The solution with this number. They are numbered from 1 in dictionary order of their columns.
    pub fn solution(&self, number: u128) -> Option<Self> {
        uninterrupted(|control| self.catalogue().nth(number, control))
            .map(|solution| self.with(&solution))
    }

    /// The number of a solution, or `None` if it is not a solution of this position.
    pub fn number_of(&self, solution: &Self) -> Option<u128> {
        let solution = Solution::of(&solution.0)?;
        uninterrupted(|control| self.catalogue().number_of(&solution, control))
    }

    fn catalogue(&self) -> Catalogue {
        Catalogue::new(self.0.clone(), Selection::ALL)
    }

    fn with(&self, solution: &Solution) -> Self {
        Self(self.0.with_queens(solution.squares()))
    }
}

/// Nobody else holds the control, so the work is never stopped.
fn uninterrupted<T: Default>(work: impl FnOnce(&Control) -> Result<T, Stopped>) -> T {
    work(&Control::default()).unwrap_or_default()
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let reading = notation::read(text.as_bytes(), ReadOptions::default());
        reading
            .and_then(|reading| reading.single())
            .map(Self)
            .map_err(|error| Error::Text(error.to_string()))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&notation::write(&self.0, Format::Grid).map_err(|_| fmt::Error)?)
    }
}
