use super::{BOARD_LIMIT, Base, FILE_LIMIT, LINE_LIMIT, NESTING_LIMIT};
use crate::{
    board::{PositionError, Size},
    words::{counted, grouped},
    work::Stopped,
};

/// Why a text, or one board of it, cannot be read. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("the text is longer than the limit of {} MB", FILE_LIMIT >> 20)]
    TooLong,
    #[error(
        "the text holds more boards than the limit of {}",
        grouped(BOARD_LIMIT)
    )]
    TooManyBoards,
    #[error("line {line} is longer than the limit of {} MB", LINE_LIMIT >> 20)]
    LineTooLong { line: usize },
    #[error("line {line} nests brackets deeper than the limit of {NESTING_LIMIT}")]
    TooDeep { line: usize },
    #[error("line {line} has a board of side {side}, and the size must be from 1 to 128")]
    BadSize { line: usize, side: Box<str> },
    #[error("this is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("there is no board in the text")]
    NoBoard,
    #[error("the text holds {} where one is needed", counted(.0, "board"))]
    SeveralBoards(usize),
    #[error("line {line} opens a bracket that is never closed")]
    Unclosed { line: usize },
    #[error("line {line} has {} where the others have {expected}", counted(.found, "square"))]
    UnevenRow {
        line: usize,
        found: usize,
        expected: usize,
    },
    #[error("row {row} of the board on line {line} has {} where it needs {expected}", counted(.found, "square"))]
    UnevenRowInLine {
        line: usize,
        row: usize,
        found: usize,
        expected: usize,
    },
    #[error("the board at line {line} is not square: it has {} of {}", counted(.rows, "row"), counted(.columns, "square"))]
    NotSquare {
        line: usize,
        rows: usize,
        columns: usize,
    },
    #[error("line {line} has {found}, which is neither a queen nor an empty square")]
    UnknownSign { line: usize, found: Box<str> },
    #[error("line {line} has {found} where a column number belongs")]
    NotAColumn { line: usize, found: Box<str> },
    #[error("line {line} has \"{found}\", which is not the name of a square")]
    NotASquare { line: usize, found: Box<str> },
    #[error("line {line} has pieces other than queens (\"{piece}\")")]
    OtherPiece { line: usize, piece: char },
    #[error("line {line} has column {column} on the {size} board, whose columns count from {}", .base.first())]
    ColumnOffBoard {
        line: usize,
        column: i32,
        size: Size,
        base: Base,
    },
    #[error("line {line} has {square}, which lies off the {size} board")]
    SquareOffBoard {
        line: usize,
        square: Box<str>,
        size: Size,
    },
    #[error("line {line} names {square} twice")]
    RepeatedSquare { line: usize, square: Box<str> },
    #[error(
        "on line {line}, 0 could be the first column or an empty row; count from 1 and write - for an empty row"
    )]
    AmbiguousZeros { line: usize },
    #[error("line {line} lists blocked squares; draw the board as a grid, with # for each")]
    ListedBlocks { line: usize },
    #[error("line {line} does not state the size of the board; give --size")]
    MissingSize { line: usize },
    #[error("the board at line {line} is {found}, but --size asks for {asked}")]
    SizeContradicted {
        line: usize,
        found: Size,
        asked: Size,
    },
    #[error("line {line} lists {} for the {size} board", counted(.rows, "row"))]
    WrongLength {
        line: usize,
        rows: usize,
        size: Size,
    },
    #[error(
        "line {line} should give n as a number, or init or blocks as [row, column] pairs, each once"
    )]
    BadParameter { line: usize },
    #[error("on line {line}, {cause}")]
    BadPosition { line: usize, cause: PositionError },
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The size with this side, for the board at `line`.
pub fn size_at(line: usize, side: usize) -> Result<Size, ReadError> {
    Size::new(side).map_err(|_| ReadError::BadSize {
        line,
        side: grouped(side).into(),
    })
}

/// The start of a word that may be of any length, fit for a message.
pub fn excerpt(word: &str) -> Box<str> {
    const SHOWN: usize = 24;
    let more = word.chars().nth(SHOWN).map(|_| '…');
    word.chars().take(SHOWN).chain(more).collect()
}
