//! What a reader hands to the chooser.

use super::{
    assumption::{Assumptions, Form},
    error::{Cause, ReadError},
    text::{Passage, Span},
};
use crate::board::Position;

/// The smallest side on which a solution is evidence: smaller boards are solved by chance.
pub const SMALLEST_TELLING_SIDE: usize = 4;

/// One way to read some of a passage: boards that are all written alike, and so stand or fall
/// together.
#[derive(Debug)]
pub struct Proposal {
    pub reader: Reader,
    pub confidence: Confidence,
    /// In the order of the text, and not overlapping.
    pub drafts: Vec<Draft>,
    pub assumptions: Assumptions,
}

/// Who made a proposal. Of two that are otherwise equal, the one listed first wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reader {
    NonBoards,
    Fen,
    Grid,
    Variables,
    /// Pairs whose words name the row and the column.
    NamedPairs,
    /// Pairs in brackets.
    BracketedPairs,
    Squares,
    ParallelLists,
    /// Lists that name every column once only without the numbers at their ends.
    EvidentlyTrimmedList,
    List,
    /// Numbers in twos, with nothing to say that they are places.
    LoosePairs,
    NamedValues,
    TrimmedList,
    WrappedList,
}

impl Reader {
    pub fn form(self) -> Form {
        match self {
            Self::NonBoards => Form::Unknown,
            Self::Fen => Form::Fen,
            Self::Grid => Form::Grids,
            Self::Squares => Form::Squares,
            Self::Variables
            | Self::NamedPairs
            | Self::BracketedPairs
            | Self::LoosePairs
            | Self::ParallelLists => Form::Pairs,
            Self::List
            | Self::EvidentlyTrimmedList
            | Self::NamedValues
            | Self::TrimmedList
            | Self::WrappedList => Form::Lists,
        }
    }
}

/// How clearly the drafts of a proposal are meant as boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// Boards only if the text holds nothing else at all: `9 9 9 9`, or `- - - -`.
    #[default]
    Faint,
    /// Boards unless the text has surer ones: `15863724`, or a pair in a sentence.
    Doubtful,
    Sure,
    /// In a fixed format, so that no other reading of those lines is considered.
    Exact,
}

/// A stretch of a passage, and what a reader takes it for.
#[derive(Debug)]
pub struct Draft {
    pub span: Span,
    pub content: Content,
    /// How many numbers or signs within the span it drops or misuses.
    pub unexplained: usize,
    pub is_solution: bool,
}

#[derive(Debug, PartialEq)]
pub enum Content {
    Board(Position),
    Damaged(ReadError),
    /// Something else than a board, such as a table of counts.
    NonBoard(Cause),
}

impl Draft {
    /// A board whose damage, if any, lies on its first line.
    pub fn new(passage: &Passage, span: Span, board: Result<Position, Cause>) -> Self {
        let board = board.map_err(|cause| cause.at(passage.line_number(span.start)));
        Self::located(passage, span, board)
    }

    /// A board whose damage, if any, names its own line.
    pub fn located(passage: &Passage, span: Span, board: Result<Position, ReadError>) -> Self {
        let content = match (board, passage.options.size) {
            (Ok(board), Some(asked)) if board.size() != asked => {
                let line = passage.line_number(span.start);
                Content::Damaged(Cause::SizeContradicted(board.size(), asked).at(line))
            }
            (Ok(board), _) => Content::Board(board),
            (Err(error), _) => Content::Damaged(error),
        };
        Self {
            span,
            unexplained: usize::from(matches!(content, Content::Damaged(_))),
            is_solution: matches!(&content, Content::Board(board) if is_telling_solution(board)),
            content,
        }
    }

    pub fn non_board(span: Span, cause: Cause) -> Self {
        Self {
            span,
            content: Content::NonBoard(cause),
            unexplained: 0,
            is_solution: false,
        }
    }

    pub fn board(&self) -> Option<&Position> {
        match &self.content {
            Content::Board(board) => Some(board),
            Content::Damaged(_) | Content::NonBoard(_) => None,
        }
    }
}

pub fn is_telling_solution(board: &Position) -> bool {
    board.size().get() >= SMALLEST_TELLING_SIDE && board.is_solved()
}

pub fn has_solution(drafts: &[Draft]) -> bool {
    drafts.iter().any(|draft| draft.is_solution)
}
