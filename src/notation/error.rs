//! Why a text, or one board of it, is refused.

use serde::{Deserialize, Serialize};

use super::{
    limits::{FILE_LIMIT, LINE_LIMIT, NESTING_LIMIT},
    text::lines::quotation,
};
use crate::{
    board::{PositionError, Size, SizeError},
    words::counted,
    work::Stopped,
};

const WHAT_WORKS: &str = "write a board as rows such as .Q.., as a list of columns such as \
    2 4 1 3, or as pairs such as (1, 2)";
const WHY_NONE_FOUND: &str = "a queen is never taken back, a safe square is rejected, or a loop skips the first or last column";

/// Why a text, or one board of it, cannot be read. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReadError {
    #[error("the text is longer than the limit of {} MB", FILE_LIMIT >> 20)]
    TooLong,
    #[error("this is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("there is no board in the text: it is empty")]
    Empty,
    /// The text has no board, and this line shows what it has instead.
    #[error("there is no board in the text: line {0} {1}")]
    NoBoard(usize, Cause),
    #[error("line {0} reports no solutions, but {1} has some. Probably {WHY_NONE_FOUND}")]
    NoneWhereSomeExist(usize, Size),
    #[error("the text holds {} where one is needed", counted(.0, "board"))]
    SeveralBoards(usize),
    #[error("line {0} {1}")]
    At(usize, Cause),
    /// An error with the text of the line that it names.
    #[error("{0}. The line reads {1}")]
    Quoting(Box<ReadError>, String),
    #[error(transparent)]
    #[serde(skip)]
    Stopped(#[from] Stopped),
}

/// What is wrong with a line. Each message follows the words "line 7".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Cause {
    // The text as a whole.
    #[error("runs on past the limit of {} MB", LINE_LIMIT >> 20)]
    TooLong,
    #[error("nests brackets deeper than the limit of {NESTING_LIMIT}")]
    TooDeep,
    #[error("opens a bracket that is never closed")]
    Unclosed,
    #[error("could be read as {0}, or as {1}; state the size, as n = 8")]
    Ambiguous(String, String),

    // What a text has instead of boards.
    #[error("is in no form that is read; {WHAT_WORKS}")]
    NotUnderstood,
    #[error("reports no solutions")]
    NoneReported,
    #[error("is part of the log of a search; have the program print its finished boards")]
    SearchLog,
    #[error("starts a table of other numbers; {WHAT_WORKS}")]
    Table,
    #[error("has a SAT solver's model, with a signed number for each square; {WHAT_WORKS}")]
    SatModel,
    #[error("is part of an SMT solver's model; {WHAT_WORKS}")]
    SmtModel,
    #[error("has an empty list: no solution was found, or boards were stored without a copy")]
    EmptyList,
    #[error("belongs to a saved game with other text around it; keep only the part from {{ to }}")]
    EmbeddedGame,

    // Sizes.
    #[error("starts a board, but {0}")]
    BadSize(#[from] SizeError),
    #[error("does not state the size of the board; give --size")]
    MissingSize,
    #[error("has a board of {0}, but --size asks for {1}")]
    SizeContradicted(Size, Size),

    // Grids.
    #[error("starts a board that is not square, or lists that were stored without a copy")]
    ListsAlike,
    #[error("has signs that are not UTF-8 or UTF-16; save it as UTF-8")]
    Undecodable,
    #[error("has {} where the others have {}", counted(.0, "square"), .1)]
    UnevenRow(usize, usize),
    #[error("has a board whose row {} has {} where it needs {}", .0, counted(.1, "square"), .2)]
    UnevenRowWithin(usize, usize, usize),
    #[error("starts a board that is not square: {} of {}", counted(.0, "row"), counted(.1, "square"))]
    NotSquare(usize, usize),
    #[error("starts {0} rows of {1} squares, which is not square; the search may stop a row early")]
    RowShort(usize, usize),
    #[error(
        "starts {0} rows of {1} squares, which is not square; a loop may skip the first or last column"
    )]
    ColumnShort(usize, usize),
    #[error("starts a board that is not square, or has bare spaces for empty squares; print dots")]
    BareSpaces,
    #[error("has {0}, which is neither a queen nor an empty square")]
    UnknownSign(String),
    #[error("has pieces other than queens ({0})")]
    OtherPiece(String),

    // Lists.
    #[error("has a list that is cut short by \"...\"; have the program print all of it")]
    Abridged,
    #[error("has {0} where a column number belongs")]
    NotAColumn(String),
    #[error("has column {0} on the {1} board, whose columns count from {2}")]
    ColumnOffBoard(i32, Size, u8),
    #[error("has 0s that could be the first column or an empty row; write - for an empty row")]
    AmbiguousZeros,
    #[error("lists {} for the {} board", counted(.0, "row"), .1)]
    WrongLength(usize, Size),

    // Pairs and squares.
    #[error("has {0}, which is not the name of a square")]
    NotASquare(String),
    #[error("has {0}, which lies off the {1} board")]
    SquareOffBoard(String, Size),
    #[error("names {0} twice")]
    RepeatedSquare(String),
    #[error("lists blocked squares; draw the board as a grid, with # for each")]
    ListedBlocks,

    // CSPLib.
    #[error("should give n as a number, or init, blocks or diags as pairs in brackets, each once")]
    BadParameter,
    #[error("counts {}, but the list has {}", counted(.0, "diagonal"), .1)]
    TooFewDiagonals(usize, usize),
    #[error("starts a board on which {0}")]
    BadPosition(PositionError),
}

impl Cause {
    pub fn at(self, line: usize) -> ReadError {
        ReadError::At(line, self)
    }
}

impl ReadError {
    /// The same error with a quotation of the line of `text` that it names, if it names one.
    pub(super) fn quoting(self, text: &str) -> Self {
        let (Self::At(line, _) | Self::NoBoard(line, _)) = self else {
            return self;
        };
        match quotation(text, line) {
            Some(quotation) => Self::Quoting(Box::new(self), quotation),
            None => self,
        }
    }
}
