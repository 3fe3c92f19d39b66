//! Why a position is lost or a move is right, in the words of the board.

use crate::{
    board::{Clash, Labels, Line, Size, Square},
    words::{capitalised, counted},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Clash(Clash),
    /// The line has no queen and no safe square.
    EmptyLine(Line),
    /// A queen on any safe square of `line` would leave one of `emptied` with no safe square.
    Cornered {
        line: Line,
        emptied: Vec<Line>,
    },
    /// The search found no solution, and there is no short way to see why.
    NoSolution,
    OnlySafeSquare(Line),
    /// The line's other safe squares are marked, and rightly so.
    OnlyUnmarkedSquare(Line),
    /// The same, but the player has marked the remaining square too.
    WrongMark {
        square: Square,
        line: Line,
    },
    /// A queen on any of the squares would attack every safe square of the line, or with
    /// `counts_on_marks` every one that is not rightly marked.
    WouldEmpty {
        squares: Vec<Square>,
        line: Line,
        counts_on_marks: bool,
    },
    /// The search found a solution with a queen on the square.
    SolutionPasses(Square),
}

impl Reason {
    pub fn sentence(&self, size: Size) -> String {
        let name = |line: &Line| Labels::Chess.line(*line, size);
        let sentence = match self {
            Self::Clash(clash) => format!("the queens on {}", clash.sentence(size)),
            Self::EmptyLine(line) => format!("{} has no safe square left", name(line)),
            Self::Cornered { line, emptied } => {
                let emptied =
                    alternatives(emptied.iter().map(name)).unwrap_or_else(|| "another line".into());
                format!(
                    "any queen on {} would leave {emptied} with no safe square",
                    name(line)
                )
            }
            Self::NoSolution => "no solution keeps all of these queens".into(),
            Self::OnlySafeSquare(line) => format!("{} has only one safe square left", name(line)),
            Self::OnlyUnmarkedSquare(line) => format!(
                "the marks rule out all but one safe square of {}",
                name(line)
            ),
            Self::WrongMark { square, line } => {
                format!(
                    "the mark on {} is wrong: every other square of {} is ruled out",
                    square.name(size),
                    name(line)
                )
            }
            Self::WouldEmpty {
                squares,
                line,
                counts_on_marks,
            } => {
                let squares = alternatives(squares.iter().map(|square| square.name(size)))
                    .unwrap_or_else(|| {
                        format!("any of these {}", counted(squares.len(), "square"))
                    });
                let left = if *counts_on_marks {
                    "no unmarked safe square"
                } else {
                    "no safe square"
                };
                format!(
                    "a queen on {squares} would leave {} with {left}",
                    name(line)
                )
            }
            Self::SolutionPasses(square) => {
                format!(
                    "no simple step is left, but a solution passes through {}",
                    square.name(size)
                )
            }
        };
        capitalised(&sentence)
    }

    /// The lines to light on the board, the one that the sentence is about first.
    pub fn lines(&self) -> Vec<Line> {
        match self {
            Self::Clash(_) | Self::NoSolution | Self::SolutionPasses(_) => Vec::new(),
            Self::Cornered { line, emptied } => [&[*line], emptied.as_slice()].concat(),
            Self::EmptyLine(line)
            | Self::OnlySafeSquare(line)
            | Self::OnlyUnmarkedSquare(line)
            | Self::WrongMark { line, .. }
            | Self::WouldEmpty { line, .. } => vec![*line],
        }
    }
}

/// `a`, `a or b`, `a, b or c`; `None` for more than a short sentence can hold.
fn alternatives(names: impl Iterator<Item = String>) -> Option<String> {
    match names.collect::<Vec<_>>().as_slice() {
        [only] => Some(only.clone()),
        [first, last] => Some(format!("{first} or {last}")),
        [first, second, last] => Some(format!("{first}, {second} or {last}")),
        _ => None,
    }
}
