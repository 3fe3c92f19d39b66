//! The flags for the style of a file, of which `worksheet` has those of a page, and writing the file.

use std::path::Path;

use clap::Args;

use crate::{
    board::Labels,
    cli::{
        failure::Failure,
        output::note,
        progress::{WorkKind, watched},
    },
    diagram::{BoardTheme, Color, QueenColor},
    export::{Delay, FileFormat, Length, Paper, Pixels, Request, Style},
};

#[derive(Debug, Args)]
#[command(next_help_heading = "Text and colours")]
pub struct LookFlags {
    /// A line of text for the picture, or the title of a page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
    /// How rows and columns are labelled
    #[arg(long, value_enum, default_value_t)]
    pub labels: Labels,
    /// Leave out the labels of rows and columns
    #[arg(long)]
    no_coordinates: bool,
    /// The colours of the board and the page [default: green; for a worksheet, print]
    #[arg(long, value_enum)]
    theme: Option<BoardTheme>,
    /// The colour of the light squares, as #rrggbb
    #[arg(long, value_name = "COLOR")]
    light: Option<Color>,
    /// The colour of the dark squares
    #[arg(long, value_name = "COLOR")]
    dark: Option<Color>,
    /// The colour of the margin. Text on it turns light or dark to suit
    #[arg(long, value_name = "COLOR")]
    background: Option<Color>,
    /// Leave the margin transparent. Text still suits --theme and --background
    #[arg(long)]
    transparent: bool,
    /// Black or white queens
    #[arg(long, value_enum, value_name = "COLOR", default_value_t)]
    queen_color: QueenColor,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Size")]
pub struct PaperFlags {
    /// The pages of a sheet in PDF, a poster or a worksheet
    #[arg(long, value_enum, default_value_t)]
    paper: Paper,
    /// Turn the paper on its side
    #[arg(long)]
    landscape: bool,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Size")]
pub struct SizeFlags {
    /// The printed width in mm, cm, in or pt, such as 60mm. A PNG carries it as its resolution
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    width: Option<Length>,
    /// The longer side of the picture, from 16 to 16,384 [default: 1024; for a figure, 2048; for a
    /// poster, 4096; more where --width needs it]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pixels: Option<Pixels>,
    /// How many milliseconds each frame of a GIF shows [default: time to read it]
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    delay: Option<Delay>,
    #[command(flatten)]
    paper: PaperFlags,
}

impl LookFlags {
    pub fn apply(&self, style: &mut Style) {
        style.caption = self.caption.clone().unwrap_or_default();
        style.labels = self.labels;
        let look = &mut style.look;
        look.coordinates = !self.no_coordinates;
        look.theme = self.theme.unwrap_or(look.theme);
        look.colors.light = self.light;
        look.colors.dark = self.dark;
        look.colors.background = self.background;
        look.transparent = self.transparent;
        look.queen_color = self.queen_color;
    }
}

impl PaperFlags {
    pub fn apply(&self, style: &mut Style) {
        style.sizes.paper = self.paper;
        style.sizes.landscape = self.landscape;
    }
}

impl SizeFlags {
    /// Refuses a size that the format cannot have.
    pub fn check(&self, format: FileFormat) -> Result<(), Failure> {
        let is_gif = format == FileFormat::Gif;
        if self.width.is_some() && is_gif {
            let refusal = "a GIF has no printed width; its size is set by --pixels";
            return Err(Failure::refused(refusal));
        }
        if self.delay.is_some() && !is_gif {
            let refusal = format!("--delay is for a GIF, not for {format}");
            return Err(Failure::Refused(refusal));
        }
        Ok(())
    }

    pub fn apply(&self, style: &mut Style) {
        self.paper.apply(style);
        style.sizes.width = self.width;
        style.sizes.pixels = self.pixels;
        style.sizes.delay = self.delay;
    }
}

pub fn save(request: &Request, path: &Path) -> Result<(), Failure> {
    let warnings = watched(
        WorkKind::Measured,
        |control| request.estimated_seconds(control),
        |control| request.save(path, control),
    )?;
    warnings.iter().for_each(note);
    Ok(())
}
