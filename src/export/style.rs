use serde::{Deserialize, Serialize};

use super::{Delay, Length, Paper, Pixels};
use crate::diagram::{BoardTheme, QueenColor};

/// How a subject is put on the page. It is stored, so fields keep their names and meanings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    pub pixels: Pixels,
    /// Of a PDF or SVG in print. A page of paper is scaled to it.
    pub width: Option<Length>,
    /// Without one, each frame of a GIF shows for as long as it takes to read.
    pub delay: Option<Delay>,
    pub theme: BoardTheme,
    pub queen_color: QueenColor,
    pub coordinates: bool,
    pub transparent: bool,
    pub caption: String,
    pub paper: Paper,
    pub landscape: bool,
    /// Beside each step of a search.
    pub sentence: bool,
    pub code: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            pixels: Pixels::default(),
            width: None,
            delay: None,
            theme: BoardTheme::default(),
            queen_color: QueenColor::default(),
            coordinates: true,
            transparent: false,
            caption: String::new(),
            paper: Paper::default(),
            landscape: false,
            sentence: true,
            code: false,
        }
    }
}

impl Style {
    pub(super) fn caption_or<'a>(&'a self, default: &'a str) -> &'a str {
        match self.caption.trim() {
            "" => default,
            caption => caption,
        }
    }

    /// The paper's width and height.
    pub(super) fn paper_sides(&self) -> [Length; 2] {
        let [short, long] = self.paper.sides();
        if self.landscape {
            [long, short]
        } else {
            [short, long]
        }
    }
}
