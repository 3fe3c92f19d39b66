use serde::{Deserialize, Serialize};

use super::{Delay, Length, Paper, Pixels};
use crate::{
    board::Labels,
    diagram::{BoardColors, BoardTheme, CustomColors, PageColors, QueenColor},
};

/// How a subject is put on the page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    pub look: Look,
    pub sizes: Sizes,
    pub labels: Labels,
    /// The line under a picture, or the title of a page. Blank for none, or for the usual title.
    pub caption: String,
}

/// Colours and trimmings, which suit every kind of export. It is stored, so fields keep their
/// names and meanings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub theme: BoardTheme,
    pub colors: CustomColors,
    pub queen_color: QueenColor,
    pub coordinates: bool,
    /// Leaves the margin unpainted. Text still suits the colour that it would have had.
    pub transparent: bool,
}

/// Lengths and times, which suit only one kind of export. `None` is automatic. It is stored, so
/// fields keep their names and meanings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sizes {
    pub pixels: Option<Pixels>,
    /// The width in print. A page of paper is scaled to it.
    pub width: Option<Length>,
    /// How long every frame of a GIF shows.
    pub delay: Option<Delay>,
    pub paper: Paper,
    pub landscape: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: BoardTheme::default(),
            colors: CustomColors::default(),
            queen_color: QueenColor::default(),
            coordinates: true,
            transparent: false,
        }
    }
}

impl Look {
    pub fn board_colors(&self) -> BoardColors {
        self.colors.on_board(self.theme)
    }

    /// The colours of the margin, and of what is written on it.
    pub fn inks(&self) -> PageColors {
        self.colors.on_page(self.theme)
    }
}

impl Sizes {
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

impl Style {
    pub(super) fn inks(&self) -> PageColors {
        self.look.inks()
    }

    pub(super) fn caption_or<'a>(&'a self, default: &'a str) -> &'a str {
        match self.caption.trim() {
            "" => default,
            caption => caption,
        }
    }
}
