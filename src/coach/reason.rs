//! Why a position is lost or a move is right, in the words of the board.

use super::{BoardLayout, Chain, Confinement, Unit};
use crate::{
    board::{Clash, Labels, Line, Square},
    words::capitalised,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Clash(Clash),
    /// Two queens stand in this region.
    SharedRegion(Square, Square, Unit),
    /// The unit has no queen and no safe square.
    EmptyUnit(Unit),
    /// A queen on any safe square of `unit` would leave one of `emptied` with no safe square.
    Cornered {
        unit: Unit,
        emptied: Vec<Unit>,
    },
    /// The search found no solution, and there is no short way to see why.
    NoSolution,
    OnlySafeSquare(Unit),
    /// The unit's other safe squares are crossed out, and rightly so.
    OnlyUnmarkedSquare(Unit),
    /// The same, but the player has crossed out the remaining square too.
    WrongMark {
        square: Square,
        unit: Unit,
    },
    /// A queen on any of the squares would rule out every safe square of the unit, or with
    /// `counts_on_marks` every one that is not rightly crossed out.
    WouldEmpty {
        squares: Vec<Square>,
        unit: Unit,
        counts_on_marks: bool,
    },
    Confined(Confinement),
    Chain {
        chain: Chain,
        /// For each square of the emptied unit, the number of the chain's queen that rules it out, from 1.
        ruled_out_by: Vec<(Square, usize)>,
    },
    /// No step and no chain exists, but the search found a solution with a queen on the square.
    SolutionPasses(Square),
}

impl Reason {
    /// The reason as a sentence without its full stop. For a chain it is the ending, which follows its [`Self::steps`].
    pub fn sentence(&self, layout: BoardLayout) -> String {
        let name = |unit: &Unit| layout.name(*unit);
        let square_name = |square: &Square| layout.square_name(*square);
        let sentence = match self {
            Self::Clash(clash) => format!("the queens on {}", clash.sentence(layout.size)),
            Self::SharedRegion(first, second, region) => {
                format!(
                    "the queens on {} and {} share {}",
                    square_name(first),
                    square_name(second),
                    name(region)
                )
            }
            Self::EmptyUnit(unit) => format!("{} has no safe square left", name(unit)),
            Self::Cornered { unit, emptied } => {
                let emptied = listed(emptied.iter().map(name), "or")
                    .unwrap_or("another part of the board".into());
                format!(
                    "any queen in {} would leave {emptied} with no safe square",
                    name(unit)
                )
            }
            Self::NoSolution => "no solution has all of these queens".into(),
            Self::OnlySafeSquare(unit) => format!("{} has only one safe square left", name(unit)),
            Self::OnlyUnmarkedSquare(unit) => {
                format!("your crosses leave only one square in {}", name(unit))
            }
            Self::WrongMark { square, unit } => {
                format!(
                    "the cross on {} is wrong: every other square of {} is ruled out",
                    square_name(square),
                    name(unit)
                )
            }
            Self::WouldEmpty {
                squares,
                unit,
                counts_on_marks,
            } => {
                let squares =
                    listed(squares.iter().map(square_name), "or").unwrap_or("any of them".into());
                let left = if *counts_on_marks {
                    "only crossed-out squares"
                } else {
                    "no safe square"
                };
                format!(
                    "a queen on {squares} would leave {} with {left}",
                    name(unit)
                )
            }
            Self::Confined(Confinement { regions, lines, .. }) => {
                let regions = listed(regions.iter().map(name), "and").unwrap_or_default();
                let (noun, lines) = line_names(lines, layout);
                format!("{regions} fit only in {noun} {lines}, so their queens use those {noun} up")
            }
            Self::Chain { chain, .. } => {
                format!(
                    "now {} has no square left. The number on each square is the queen that rules it out",
                    name(&chain.emptied)
                )
            }
            Self::SolutionPasses(square) => {
                format!(
                    "nothing is forced here, and no chain rules a square out. One solution has a queen on {}",
                    square_name(square)
                )
            }
        };
        capitalised(&sentence)
    }

    /// A sentence for each queen of a chain. Other reasons have none.
    pub fn steps(&self, layout: BoardLayout) -> Vec<String> {
        let Self::Chain { chain, .. } = self else {
            return Vec::new();
        };
        let mut steps = vec![format!(
            "Suppose a queen on {}.",
            layout.square_name(chain.supposed)
        )];
        for &(unit, square) in &chain.forced {
            steps.push(format!(
                "Then {} has only {} left.",
                layout.name(unit),
                layout.square_name(square)
            ));
        }
        steps
    }

    /// The units to outline on the board, the one that the sentence is about first.
    pub fn units(&self) -> Vec<Unit> {
        match self {
            Self::Clash(_) | Self::NoSolution | Self::SolutionPasses(_) => Vec::new(),
            Self::Cornered { unit, emptied } => [&[*unit], emptied.as_slice()].concat(),
            Self::Confined(confinement) => confinement.regions.clone(),
            Self::Chain { chain, .. } => vec![chain.emptied],
            Self::SharedRegion(_, _, unit)
            | Self::EmptyUnit(unit)
            | Self::OnlySafeSquare(unit)
            | Self::OnlyUnmarkedSquare(unit)
            | Self::WrongMark { unit, .. }
            | Self::WouldEmpty { unit, .. } => vec![*unit],
        }
    }
}

/// "rows" and "3 and 4", for lines that all run one way.
fn line_names(lines: &[Line], layout: BoardLayout) -> (&'static str, String) {
    let label = |line: &Line| match *line {
        Line::Row(row) => Labels::Chess.row(row, layout.size),
        Line::Column(column) => Labels::Chess.column(column),
    };
    let (noun, labels) = match lines.first() {
        Some(Line::Row(_)) => ("rows", listed(lines.iter().rev().map(label), "and")),
        _ => ("columns", listed(lines.iter().map(label), "and")),
    };
    (noun, labels.unwrap_or_default())
}

/// `a`, `a or b`, `a, b or c`; `None` for more than a short sentence can hold.
pub fn listed(names: impl Iterator<Item = String>, conjunction: &str) -> Option<String> {
    match names.collect::<Vec<_>>().as_slice() {
        [only] => Some(only.clone()),
        [first, last] => Some(format!("{first} {conjunction} {last}")),
        [first, second, last] => Some(format!("{first}, {second} {conjunction} {last}")),
        _ => None,
    }
}
