//! The flags of `export`, in the groups that `--help` shows.

use std::{
    num::{NonZeroU16, NonZeroU128},
    ops::RangeInclusive,
    path::PathBuf,
};

use clap::{ArgGroup, Args};

use super::style::{LookFlags, SizeFlags};
use crate::{
    cli::{drawings::DrawingFlags, input::BoardArgument, solving::from_one},
    diagram::TreeDirection,
    export::Numbering,
    lesson::{Granularity, Language, Method},
    words::parse_grouped,
};

#[derive(Debug, Args)]
#[command(group(ArgGroup::new("several").args(["all", "trace"])))]
#[command(group(ArgGroup::new("arrangement").args(["one_page", "figure"])))]
pub struct ExportFlags {
    #[command(flatten)]
    pub board: BoardArgument,
    /// The file to write; its extension decides the format
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub one: OneBoardFlags,
    #[command(flatten)]
    pub many: ManyBoardsFlags,
    #[command(flatten)]
    pub search: SearchFlags,
    #[command(flatten)]
    pub drawings: DrawingFlags,
    #[command(flatten)]
    pub look: LookFlags,
    #[command(flatten)]
    pub sizes: SizeFlags,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "One board")]
pub struct OneBoardFlags {
    /// The solution with this number, from 1
    #[arg(long, value_name = "K", conflicts_with = "all", value_parser = from_one, allow_negative_numbers = true)]
    pub index: Option<NonZeroU128>,
    /// Shade attacked squares and mark queens that attack each other
    #[arg(long)]
    pub threats: bool,
    /// Only mark queens that attack each other
    #[arg(long, conflicts_with = "no_clashes")]
    pub clashes: bool,
    /// Do not mark queens that attack each other
    #[arg(long, conflicts_with = "all")]
    pub no_clashes: bool,
    /// Show how many solutions pass through each square
    #[arg(long, conflicts_with = "all")]
    pub heat_map: bool,
    /// The map of the board's solutions, with a heat map for each square of the top row
    #[arg(long, conflicts_with_all = ["several", "index", "heat_map", "number", "threats", "labels"])]
    pub map: bool,
    /// Say in the caption which solution of its size the board is
    #[arg(long, conflicts_with = "several")]
    pub number: bool,
    /// Colour and underline the queens that the solver placed
    #[arg(long, conflicts_with = "several")]
    pub mark_solver: bool,
    /// Leave out the pencil marks of a saved game
    #[arg(long)]
    pub no_marks: bool,
    /// Leave out the drawings of a saved game
    #[arg(long)]
    pub no_drawings: bool,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Several boards")]
pub struct ManyBoardsFlags {
    /// Every solution in number order, or every board of a file that holds several
    #[arg(long)]
    pub all: bool,
    /// With --all, start from this number
    #[arg(long, value_name = "K", requires = "all", conflicts_with = "index", value_parser = from_one, allow_negative_numbers = true)]
    pub from: Option<NonZeroU128>,
    /// With --all, stop after this many
    #[arg(long, value_name = "M", requires = "all", conflicts_with = "index", value_parser = from_one, allow_negative_numbers = true)]
    pub limit: Option<NonZeroU128>,
    /// Only the first solution of each family of rotations and reflections
    #[arg(long)]
    pub unique: bool,
    /// With --all, a poster: every board on one page
    #[arg(long, requires = "all", conflicts_with_all = ["index", "trace", "heat_map"])]
    pub one_page: bool,
    /// With --all, the boards alone, cropped close. With --trace, its steps as a strip
    #[arg(long, requires = "several", conflicts_with_all = ["index", "heat_map"])]
    pub figure: bool,
    /// With --one-page or --figure, how many boards stand in a row [default: what suits the width]
    #[arg(
        long,
        value_name = "C",
        requires = "arrangement",
        allow_negative_numbers = true
    )]
    pub columns: Option<NonZeroU16>,
    /// With --all --figure, what stands under each board [default: numbers]
    #[arg(long, value_enum, requires = "figure", conflicts_with = "trace")]
    pub numbering: Option<Numbering>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "A search")]
pub struct SearchFlags {
    /// This method's search up to its first solution: its steps as GIF or PDF, its tree as PNG or SVG
    #[arg(long, value_enum, value_name = "METHOD", conflicts_with_all = ["index", "all", "unique", "heat_map", "arrow", "circle", "highlight", "lines_of", "text"])]
    pub trace: Option<Method>,
    /// The whole search, not only up to the first solution
    #[arg(long, requires = "trace", conflicts_with_all = ["steps", "step"])]
    pub whole: bool,
    /// Only these steps, such as 10-40. A tree is drawn as it stands at the last
    #[arg(long, value_name = "FROM-TO", requires = "trace", value_parser = step_range)]
    pub steps: Option<RangeInclusive<u64>>,
    /// A picture of the step with this number
    #[arg(long, value_name = "K", requires = "trace", conflicts_with_all = ["steps", "figure", "tree"])]
    pub step: Option<u64>,
    /// Which steps get a page, a frame or a board [default: every-square; for a strip, moves-only]
    #[arg(long, value_enum, requires = "trace")]
    pub grain: Option<Granularity>,
    /// The same as --grain moves-only
    #[arg(long, requires = "trace", conflicts_with = "grain")]
    pub moves_only: bool,
    /// Show the code beside each step
    #[arg(long, requires = "trace", conflicts_with = "figure")]
    pub code: bool,
    /// With --code, its language. Real code has its own labels for rows and columns [default: plain]
    #[arg(long, value_enum, requires = "code")]
    pub language: Option<Language>,
    /// checknode beside expand, or any other method beside brute force
    #[arg(long, requires = "trace", conflicts_with = "figure")]
    pub side_by_side: bool,
    /// Leave out the sentence of each step
    #[arg(long, requires = "trace")]
    pub no_sentence: bool,
    /// Golden discs under a solution's queens, and a ring around a tree's latest node
    #[arg(long, requires = "trace")]
    pub emphasis: bool,
    /// The tree, also as PDF
    #[arg(long, requires = "trace", conflicts_with = "figure")]
    pub tree: bool,
    /// Which way the tree grows [default: whichever can be read at its width]
    #[arg(long, value_enum, requires = "trace")]
    pub direction: Option<TreeDirection>,
    /// Leave the attacked squares out of the tree
    #[arg(long, requires = "trace")]
    pub no_rejected: bool,
    /// Fold the tree's finished branches, even where it is small
    #[arg(long, requires = "trace")]
    pub fold: bool,
    /// The seed of min-conflicts or hill-climbing
    #[arg(long, value_name = "S", requires = "trace")]
    pub seed: Option<u64>,
}

fn step_range(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let number = |text| u64::try_from(parse_grouped(text)?).ok();
    let ends = text.split_once(['-', '–']);
    ends.and_then(|(from, to)| Some(number(from)?..=number(to)?))
        .filter(|range| !range.is_empty())
        .ok_or("it needs two whole numbers with a dash between, the smaller first, such as 10-40")
}
