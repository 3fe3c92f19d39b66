use serde::{Deserialize, Serialize};

use super::Size;

/// A square by row from the top and column from the left, both from 0. Ordered as one reads.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    pub const fn new(row: usize, column: usize) -> Self {
        debug_assert!(row < Size::MAX.get() && column < Size::MAX.get());
        Self {
            row: row as u8,
            column: column as u8,
        }
    }

    pub const fn row(self) -> usize {
        self.row as usize
    }

    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Its place in reading order, from 0.
    pub const fn index(self, size: Size) -> usize {
        self.row() * size.get() + self.column()
    }

    /// The square `down` rows and `right` columns away, if the board has one.
    pub fn offset(self, down: isize, right: isize, size: Size) -> Option<Self> {
        let row = self.row().checked_add_signed(down)?;
        let column = self.column().checked_add_signed(right)?;
        (row.max(column) < size.get()).then(|| Self::new(row, column))
    }

    /// The squares that share a side with it.
    pub fn neighbours(self, size: Size) -> impl Iterator<Item = Self> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(move |(down, right)| self.offset(down, right, size))
    }

    /// The chess name: `a1` is bottom left.
    pub fn name(self, size: Size) -> String {
        format!("{}{}", file_name(self.column()), size.get() - self.row())
    }

    /// The letters of its name, in ASCII: `a` to `z`, then `aa`, `ab`, …
    pub fn file_letters(self) -> impl Iterator<Item = u8> {
        let (lap, letter) = (self.column / 26, self.column % 26);
        let first = lap.checked_sub(1);
        first.into_iter().chain([letter]).map(|index| b'a' + index)
    }

    /// The square with this chess name, in either case, if the board has one.
    pub fn from_name(name: &str, size: Size) -> Option<Self> {
        let (column, rank) = Self::split_name(name)?;
        let row = size.get().checked_sub(rank)?;
        (column < size.get()).then(|| Self::new(row, column))
    }

    /// A chess name's column from 0 and rank from 1, which need no board.
    pub fn split_name(name: &str) -> Option<(usize, usize)> {
        let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
        if !(1..=2).contains(&letters.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let file = letters.bytes().fold(0, |file, letter| {
            file * 26 + usize::from(letter.to_ascii_lowercase() - b'a') + 1
        });
        Some((file - 1, digits.parse().ok().filter(|&rank| rank > 0)?))
    }
}

pub(super) fn file_name(column: usize) -> String {
    Square::new(0, column)
        .file_letters()
        .map(char::from)
        .collect()
}

/// A row or a column: each holds exactly one queen of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    Row(usize),
    Column(usize),
}

impl Line {
    pub fn squares(self, size: Size) -> impl Iterator<Item = Square> + Clone {
        (0..size.get()).map(move |along| self.square(along))
    }

    /// The square `along` steps from the line's left or top end.
    pub fn square(self, along: usize) -> Square {
        match self {
            Self::Row(row) => Square::new(row, along),
            Self::Column(column) => Square::new(along, column),
        }
    }
}

impl Size {
    /// The bottom right one.
    pub const fn last_square(self) -> Square {
        Square::new(self.get() - 1, self.get() - 1)
    }

    pub fn contains(self, square: Square) -> bool {
        square.row() < self.get() && square.column() < self.get()
    }

    /// Every square in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        let side = self.get();
        (0..side).flat_map(move |row| (0..side).map(move |column| Square::new(row, column)))
    }

    /// The rows from the top, then the columns from the left.
    pub fn lines(self) -> impl Iterator<Item = Line> + Clone {
        (0..self.get())
            .map(Line::Row)
            .chain((0..self.get()).map(Line::Column))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_run_from_the_bottom_left_and_past_z() {
        assert_eq!(Square::new(7, 0).name(Size::CHESS), "a1");
        assert_eq!(Square::new(0, 26).name(Size::MAX), "aa128");
        assert_eq!(Square::new(127, 127).name(Size::MAX), "dx1");
        for square in Size::MAX.squares() {
            assert_eq!(
                Square::from_name(&square.name(Size::MAX), Size::MAX),
                Some(square)
            );
        }
        for name in ["i1", "a9", "a0", "a", "4", "a+4", "é4"] {
            assert_eq!(Square::from_name(name, Size::CHESS), None, "{name}");
        }
    }
}
