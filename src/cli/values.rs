//! The words that flags take for the model's enums, with their lines in `--help`.

use clap::{ValueEnum, builder::PossibleValue};
use strum::VariantArray;

use crate::{
    board::{Ink, Labels},
    diagram::{BoardTheme, QueenColor, TreeDirection},
    export::{Numbering, Paper},
    lesson::{Granularity, Language, Method},
    notation::{Base, Format},
};

/// The match is exhaustive, so a new variant does not compile until it has a word here.
macro_rules! value_enum {
    ($Enum:ty { $($variant:ident = $word:literal $(: $help:literal)?,)* }) => {
        impl ValueEnum for $Enum {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant,)*]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new($word)$(.help($help))?,)*
                })
            }
        }
    };
}

value_enum!(Base {
    Zero = "0",
    One = "1",
});

value_enum!(Format {
    Grid = "grid": "A row per line: Q is a queen, # is blocked",
    List = "list": "The columns from 1, top row first: 2 4 1 3",
    Squares = "squares": "Chess names: b4 d3 a2 c1",
    Fen = "fen": "Forsyth–Edwards Notation: 1Q2/3Q/Q3/2Q1",
    Csv = "csv": "A row per line: 0,1,0,0",
    Json = "json": "An array of boards, each an array of rows",
});

value_enum!(Labels {
    Chess = "chess": "Letters and numbers: a1 is bottom left",
    FromZero = "from-zero": "Row and column from 0, the first row at the top",
    FromOne = "from-one": "Row and column from 1, the first row at the top",
    FromOneUpward = "from-one-upward": "Row and column from 1, the first row at the bottom",
});

value_enum!(BoardTheme {
    Green = "green",
    Wood = "wood",
    Slate = "slate",
    Print = "print": "Black and white",
    Night = "night": "For a dark slide",
});

value_enum!(QueenColor {
    Black = "black",
    White = "white",
});

value_enum!(Ink {
    Orange = "orange",
    Blue = "blue",
    Violet = "violet",
    Green = "green",
});

value_enum!(Paper {
    A4 = "a4",
    A3 = "a3",
    A2 = "a2",
    Letter = "letter",
    Tabloid = "tabloid",
});

value_enum!(Numbering {
    Numbers = "numbers": "Its number",
    Letters = "letters": "(a), (b) and so on",
    None = "none",
});

value_enum!(TreeDirection {
    Down = "down",
    Sideways = "sideways",
});

value_enum!(Granularity {
    EveryScan = "every-scan": "Also the lines inside the test of a square",
    EveryLine = "every-line": "Each line of the code",
    EverySquare = "every-square": "Each square that is tried",
    MovesOnly = "moves-only": "Only the steps that move a queen",
});

value_enum!(Language {
    Plain = "plain",
    Python = "python",
    Java = "java",
});

/// A method is registered in one line, which also names it here.
impl ValueEnum for Method {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(self)))
    }
}
