//! The flags of `export`, and what they ask for.

use std::{num::NonZeroU16, path::PathBuf};

use clap::Args;

use super::page::PageFlags;
use crate::{
    board::{Labels, Size},
    cli::{drawings::DrawingFlags, failure::Failure, input::BoardArgument, solving::Choice},
    diagram::BoardTheme,
    export::{Delay, FileKind, Layout, Length, Pixels, Plan, Style},
    lesson::Method,
};

#[derive(Debug, Args)]
pub struct Export {
    #[command(flatten)]
    pub board: BoardArgument,
    /// The file to write; its extension decides the format
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub choice: Choice,
    /// With --all, a poster: every board on one page
    #[arg(long, requires = "all", conflicts_with_all = ["index", "trace", "heat_map"])]
    pub one_page: bool,
    /// With --one-page, how many boards stand in a row [default: what makes them largest]
    #[arg(
        long,
        value_name = "C",
        requires = "one_page",
        allow_negative_numbers = true
    )]
    pub columns: Option<NonZeroU16>,
    /// This method's search up to its first solution: its steps as GIF or PDF, its tree as PNG or SVG
    #[arg(long, value_enum, value_name = "METHOD", conflicts_with_all = ["index", "all", "unique", "heat_map", "arrow", "circle", "highlight", "lines_of"])]
    pub trace: Option<Method>,
    /// The longer side of the picture, from 16 to 16,384 [default: 1024; for a poster, 4096]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pub pixels: Option<Pixels>,
    /// The printed width of a PDF or SVG in mm, cm, in or pt, such as 60mm
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    pub width: Option<Length>,
    /// How many milliseconds each frame of a GIF shows
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    pub delay: Option<Delay>,
    /// Shade attacked squares and mark queens that attack each other
    #[arg(long)]
    pub threats: bool,
    /// Show how many solutions pass through each square
    #[arg(long, conflicts_with = "all")]
    pub heat_map: bool,
    /// Leave out the pencil marks of a saved game
    #[arg(long)]
    pub no_marks: bool,
    /// Leave out the drawings of a saved game
    #[arg(long)]
    pub no_drawings: bool,
    /// How rows and columns are labelled
    #[arg(long, value_enum, default_value_t)]
    pub labels: Labels,
    /// Leave the margin transparent
    #[arg(long)]
    pub transparent: bool,
    /// The colours of the board
    #[arg(long, value_enum, default_value_t)]
    pub theme: BoardTheme,
    #[command(flatten)]
    pub page: PageFlags,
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
    #[command(flatten)]
    pub drawings: DrawingFlags,
}

impl Export {
    fn layout(&self) -> Layout {
        if self.one_page {
            Layout::Poster {
                columns: self.columns,
            }
        } else {
            Layout::Sheet
        }
    }

    pub fn style(&self, kind: FileKind) -> Result<Style, Failure> {
        if self.width.is_some() && !kind.is_vector() {
            return Err(Failure::Refused(format!(
                "--width is for a PDF or SVG; the size of a {kind} is set by --pixels"
            )));
        }
        if self.delay.is_some() && kind != FileKind::Gif {
            return Err(Failure::Refused(format!(
                "--delay is for a GIF, not for {kind}"
            )));
        }
        Ok(Style {
            pixels: self.pixels.unwrap_or(self.layout().pixels()),
            width: self.width,
            delay: self.delay,
            transparent: self.transparent,
            sentence: !self.no_sentence,
            code: self.code,
            ..self.page.style(self.theme)
        })
    }

    pub fn plan(&self, kind: FileKind, size: Size) -> Result<Plan, Failure> {
        Ok(Plan {
            kind,
            layout: self.layout(),
            shade_attacks: self.threats,
            labels: self.labels,
            drawings: self.drawings.on(size)?,
        })
    }
}
