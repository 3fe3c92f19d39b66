//! What `export` and `worksheet` share: the flags of a page, and writing it.

use std::path::Path;

use clap::Args;

use crate::{
    cli::{
        failure::Failure,
        output::note,
        progress::{Bar, watched},
    },
    diagram::{BoardTheme, QueenColor},
    export::{self, Paper, Style, Subject},
};

#[derive(Debug, Args)]
pub struct PageFlags {
    /// A line of text for the picture, or the title of a page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
    /// Leave out the labels of rows and columns
    #[arg(long)]
    no_coordinates: bool,
    /// Black or white queens
    #[arg(long, value_enum, value_name = "COLOR", default_value_t)]
    queen_color: QueenColor,
    /// The pages of a sheet in PDF, a poster or a worksheet
    #[arg(long, value_enum, default_value_t)]
    paper: Paper,
    /// Turn the paper on its side
    #[arg(long)]
    landscape: bool,
}

impl PageFlags {
    pub fn style(&self, theme: BoardTheme) -> Style {
        Style {
            theme,
            caption: self.caption.clone().unwrap_or_default(),
            coordinates: !self.no_coordinates,
            queen_color: self.queen_color,
            paper: self.paper,
            landscape: self.landscape,
            ..Style::default()
        }
    }
}

pub fn save(subject: &Subject, style: &Style, path: &Path) -> Result<(), Failure> {
    watched(
        Bar::Shown,
        |_| Ok(0.0),
        |control| export::save(subject, style, path, control),
    )?;
    if let Some(warning) = export::missing_signs(&style.caption) {
        note(warning);
    }
    Ok(())
}
