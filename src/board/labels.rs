use serde::{Deserialize, Serialize};

use super::{Line, Size, Square, square::file_name};

/// How rows, columns and squares are named to a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Labels {
    /// Letters and numbers: a1 is bottom left.
    #[default]
    Chess,
    /// Row and column from 0, the first row at the top.
    FromZero,
    /// Row and column from 1, the first row at the top.
    FromOne,
    /// Row and column from 1, the first row at the bottom.
    FromOneUpward,
}

impl Labels {
    pub const ALL: [Self; 4] = [
        Self::Chess,
        Self::FromZero,
        Self::FromOne,
        Self::FromOneUpward,
    ];

    pub fn row(self, row: usize, size: Size) -> String {
        match self {
            Self::Chess | Self::FromOneUpward => size.get() - row,
            Self::FromZero => row,
            Self::FromOne => row + 1,
        }
        .to_string()
    }

    pub fn column(self, column: usize) -> String {
        match self {
            Self::Chess => file_name(column),
            Self::FromZero => column.to_string(),
            Self::FromOne | Self::FromOneUpward => (column + 1).to_string(),
        }
    }

    /// `c4`, or `(4, 2)` with the row first.
    pub fn square(self, square: Square, size: Size) -> String {
        match self {
            Self::Chess => square.name(size),
            _ => format!(
                "({}, {})",
                self.row(square.row(), size),
                self.column(square.column())
            ),
        }
    }

    /// As `square`, for where room is short: `c4` or `4,2`.
    pub fn short_square(self, square: Square, size: Size) -> String {
        self.square(square, size).replace(['(', ')', ' '], "")
    }

    /// `row 3` or `column c`.
    pub fn line(self, line: Line, size: Size) -> String {
        match line {
            Line::Row(row) => format!("row {}", self.row(row, size)),
            Line::Column(column) => format!("column {}", self.column(column)),
        }
    }
}
