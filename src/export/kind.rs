use serde::{Deserialize, Serialize};

use super::{
    ExportError,
    FileFormat::{self, Csv, Gif, Pdf, Png, Svg},
    Pixels,
};

/// What sort of thing a request makes. Each sort has its own formats, and the window keeps its
/// sizes apart from those of the others, under these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExportKind {
    Board,
    Sheet,
    Poster,
    Figure,
    Worksheet,
    Step,
    Slides,
    Strip,
    Tree,
    Chart,
    Map,
    Table,
}

impl ExportKind {
    /// What a message calls it, and its formats.
    fn spec(self) -> (&'static str, &'static [FileFormat]) {
        match self {
            Self::Board => ("a board", &[Png, Svg, Pdf, Gif]),
            Self::Sheet => ("a sheet", &[Pdf, Png, Svg, Gif]),
            Self::Poster => ("a poster", &[Pdf, Png, Svg]),
            Self::Figure => ("a figure", &[Png, Svg, Pdf]),
            Self::Worksheet => ("a worksheet", &[Pdf]),
            Self::Step => ("a step", &[Png, Svg, Pdf, Gif]),
            Self::Slides => ("a run of steps", &[Pdf, Gif]),
            Self::Strip => ("a strip", &[Png, Svg, Pdf]),
            Self::Tree => ("a tree", &[Png, Svg, Pdf]),
            Self::Chart => ("a plot", &[Png, Svg, Pdf, Gif]),
            Self::Map => ("a map", &[Png, Svg, Pdf]),
            Self::Table => ("the comparison", &[Csv]),
        }
    }

    /// The most usual one first.
    pub fn formats(self) -> &'static [FileFormat] {
        self.spec().1
    }

    /// Refuses a format that it cannot have.
    pub fn check(self, format: FileFormat) -> Result<(), ExportError> {
        let (noun, formats) = self.spec();
        if formats.contains(&format) {
            return Ok(());
        }
        let endings = formats.iter().map(|own| format!(".{}", own.extension()));
        Err(ExportError::WrongFormat {
            subject: noun,
            format: format.to_string(),
            instead: Vec::from_iter(endings).join(" or "),
        })
    }

    /// Whether it is laid out on sheets of paper, and not cropped to its content.
    pub fn has_paper(self, format: FileFormat) -> bool {
        matches!(
            (self, format),
            (Self::Poster | Self::Worksheet, _) | (Self::Sheet, Pdf)
        )
    }

    /// The longer side of its picture, unless another size is asked for.
    pub(super) fn usual_pixels(self) -> Pixels {
        match self {
            Self::Poster => Pixels::POSTER,
            Self::Figure | Self::Strip | Self::Map => Pixels::FIGURE,
            _ => Pixels::BOARD,
        }
    }
}
