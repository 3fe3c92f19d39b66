use std::{ffi::OsString, num::NonZeroU128, path::PathBuf};

use clap::{ArgGroup, Args, Parser, Subcommand};

use crate::{
    board::{Labels, Size},
    coach::Level,
    diagram::BoardTheme,
    export::{Paper, Pixels},
    lesson::Method,
    notation::{Base, Format},
    search::count::Part,
    words::parse_grouped,
};

const EXAMPLES: &str = "\
Examples:
  nqueens                                  open the window as it was left
  nqueens 12                               open it on a 12×12 board
  nqueens solve 100 --format list          any solution of 100×100
  nqueens solve 16 --index 10,000,000      a solution by its number
  nqueens count 8 --unique                 the 12 families of 8×8
  echo '8x8: b4 d5' | nqueens count -      the completions of a position
  nqueens check my-output.txt              judge what a program printed
  nqueens export 8 --all -o sheet.pdf      all 92 solutions on paper
  nqueens trace 4 --method expand          a search, step by step

Exit status: 0 done; 1 no such solution, or a checked board is not one; 2 bad input or a failed write.";

/// Play, solve, browse and learn the N-Queens puzzle. With no command, opens the window.
#[derive(Debug, Parser)]
#[command(name = "nqueens", version, after_help = EXAMPLES, allow_negative_numbers = true)]
#[command(override_usage = "nqueens [OPTIONS] [BOARD]\n       nqueens [OPTIONS] <COMMAND>")]
pub struct Arguments {
    /// A size from 1 to 128, a file, or - for standard input
    pub board: Option<OsString>,
    #[command(subcommand)]
    pub command: Option<Command>,
    /// How many threads may work [default: one for each core]
    #[arg(long, global = true, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// The size of the board, for text that leaves it open
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub size: Option<Size>,
    /// Whether the numbers in a text count from 0 or from 1
    #[arg(long, global = true, value_name = "0|1")]
    pub base: Option<Base>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print one solution, the one with some number, or all of them
    Solve {
        #[command(flatten)]
        board: BoardArgument,
        #[command(flatten)]
        choice: Choice,
        #[command(flatten)]
        output: Output,
    },
    /// Print how many solutions there are
    Count(Count),
    /// Judge each board of a file; for several, also report repeats and missing solutions
    Check(BoardArgument),
    /// Print the boards of a file in another form
    Convert {
        #[command(flatten)]
        board: BoardArgument,
        #[command(flatten)]
        output: Output,
    },
    /// Draw a position, solutions or a search as PNG, SVG, PDF or GIF
    Export(Export),
    /// Print a method's search, a step per line
    Trace(Trace),
    /// Print the work that each method does
    Compare {
        #[arg(value_name = "N", allow_negative_numbers = true)]
        side: Size,
        /// As an object keyed by method
        #[arg(long)]
        json: bool,
    },
    /// Print a position with exactly one solution
    Puzzle {
        /// From 6 to 20
        #[arg(value_name = "N", allow_negative_numbers = true)]
        side: Size,
        /// easy, medium or hard
        #[arg(long, default_value_t = Level::Medium)]
        level: Level,
        /// With size and level, it names the puzzle [default: a new one, which is printed as a note]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        #[command(flatten)]
        output: Output,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Debug, Args)]
pub struct BoardArgument {
    /// A size from 1 to 128, a file, or - for standard input
    #[arg(value_name = "BOARD", allow_negative_numbers = true, value_hint = clap::ValueHint::FilePath)]
    pub source: OsString,
}

#[derive(Debug, Args)]
pub struct Output {
    /// The text form in which boards are printed
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

#[derive(Debug, Args)]
pub struct Choice {
    /// The solution with this number, from 1
    #[arg(long, value_name = "K", conflicts_with = "all", value_parser = from_one, allow_negative_numbers = true)]
    pub index: Option<NonZeroU128>,
    /// Every solution, in number order
    #[arg(long)]
    pub all: bool,
    /// With --all, stop after this many
    #[arg(long, value_name = "M", requires = "all", conflicts_with = "index", value_parser = from_one, allow_negative_numbers = true)]
    pub limit: Option<NonZeroU128>,
    /// Only the first solution of each family of rotations and reflections
    #[arg(long)]
    pub unique: bool,
}

#[derive(Debug, Args)]
#[command(group(ArgGroup::new("kind").args(["unique", "by_square", "part"])))]
pub struct Count {
    #[command(flatten)]
    pub board: BoardArgument,
    /// Count families of rotations and reflections
    #[arg(long)]
    pub unique: bool,
    /// Print the solutions through each square, a row of numbers per row
    #[arg(long)]
    pub by_square: bool,
    /// Count only part I of K; the K parts add up to the count
    #[arg(long, value_name = "I/K")]
    pub part: Option<Part>,
}

#[derive(Debug, Args)]
pub struct Trace {
    #[command(flatten)]
    pub board: BoardArgument,
    #[arg(long, value_enum, default_value_t)]
    pub method: Method,
    /// Stop at the first solution
    #[arg(long)]
    pub first: bool,
    /// For min-conflicts
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
}

#[derive(Debug, Args)]
pub struct Export {
    #[command(flatten)]
    pub board: BoardArgument,
    /// The file to write; its extension decides the format
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub choice: Choice,
    /// This method's search up to its first solution: its steps as GIF or PDF, its tree as PNG or SVG
    #[arg(long, value_enum, value_name = "METHOD", conflicts_with_all = ["index", "all", "unique", "heat_map"])]
    pub trace: Option<Method>,
    /// The longer side of the picture, from 16 to 16,384
    #[arg(
        long,
        value_name = "P",
        default_value = "1024",
        allow_negative_numbers = true
    )]
    pub pixels: Pixels,
    /// Shade attacked squares and mark queens that attack each other
    #[arg(long)]
    pub threats: bool,
    /// Show how many solutions pass through each square
    #[arg(long, conflicts_with = "all")]
    pub heat_map: bool,
    /// Leave out the pencil marks of a saved game
    #[arg(long)]
    pub no_marks: bool,
    /// Leave out the labels of rows and columns
    #[arg(long)]
    pub no_coordinates: bool,
    /// How rows and columns are labelled
    #[arg(long, value_enum, default_value_t)]
    pub labels: Labels,
    /// A line of text for the picture
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub caption: Option<String>,
    /// Leave the margin transparent
    #[arg(long)]
    pub transparent: bool,
    /// The colours of the board
    #[arg(long, value_enum, default_value_t)]
    pub theme: BoardTheme,
    /// The pages of a sheet in PDF
    #[arg(long, value_enum, default_value_t)]
    pub paper: Paper,
    /// With --trace, show the pseudocode beside each step
    #[arg(long, requires = "trace")]
    pub code: bool,
    /// With --trace, checknode beside expand, or any other method beside brute force
    #[arg(long, requires = "trace")]
    pub side_by_side: bool,
    /// With --trace, leave out the sentence of each step
    #[arg(long, requires = "trace")]
    pub no_sentence: bool,
    /// With --trace, only the steps that move a queen
    #[arg(long, requires = "trace")]
    pub moves_only: bool,
    /// With --trace min-conflicts, the seed
    #[arg(long, value_name = "S", requires = "trace")]
    pub seed: Option<u64>,
}

fn from_one(text: &str) -> Result<NonZeroU128, &'static str> {
    parse_grouped(text)
        .and_then(NonZeroU128::new)
        .ok_or("it must be a whole number, counted from 1")
}
