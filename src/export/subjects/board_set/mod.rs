//! Many boards: the solutions of a position, or any list. They make a sheet, a poster or a figure.

mod gather;
mod poster_text;

use std::{collections::BTreeSet, num::NonZeroU16, ops::RangeInclusive, sync::Arc};

use self::gather::{Entry, Gathered};
use super::{Document, Exportable, Shared};
use crate::{
    board::{Drawing, Position},
    catalogue::Catalogue,
    export::{
        ExportError, ExportKind, FileFormat, Style,
        layout::{
            LabelledBoard, Pages,
            figure::{self, Density},
            one_page,
            poster::{self, Poster},
            sheet,
        },
    },
    work::{Control, Stopped},
};

/// The board at an index from 0, under its label. `None` for one that cannot be drawn.
type BoardAt = dyn Fn(usize) -> Option<(String, Position)> + Send + Sync;

#[derive(Clone, PartialEq)]
pub enum BoardSource {
    Solutions {
        catalogue: Shared<Catalogue>,
        total: Option<u128>,
    },
    /// Any boards, such as starred or pasted ones. They are asked for only when they are drawn.
    List {
        title: String,
        len: usize,
        board_at: Shared<BoardAt>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// Pages of a PDF, frames of a GIF, or one plain picture.
    Sheet,
    /// One page of paper, with a title.
    Poster,
    /// The boards alone, cropped close.
    Figure,
}

/// What stands under each board of a figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    #[default]
    Numbers,
    /// (a), (b) and so on.
    Letters,
    None,
}

#[derive(Clone, PartialEq)]
pub struct BoardSet {
    pub source: BoardSource,
    /// Which of the source's boards, counted from 1, as far as it has any.
    pub numbers: RangeInclusive<u128>,
    pub arrangement: Arrangement,
    /// How many boards a poster or a figure has in a row. `None` is automatic.
    pub columns: Option<NonZeroU16>,
    pub numbering: Numbering,
    pub shade_attacks: bool,
    /// Drawn on every board, if they are shown.
    pub drawings: BTreeSet<Drawing>,
    pub shows_drawings: bool,
}

impl BoardSet {
    pub fn solutions(catalogue: Arc<Catalogue>, total: Option<u128>) -> Self {
        let catalogue = Shared(catalogue);
        Self::new(BoardSource::Solutions { catalogue, total }, total)
    }

    pub fn list(
        title: impl Into<String>,
        len: usize,
        board_at: impl Fn(usize) -> Option<(String, Position)> + Send + Sync + 'static,
    ) -> Self {
        let source = BoardSource::List {
            title: title.into(),
            len,
            board_at: Shared(Arc::new(board_at)),
        };
        Self::new(source, Some(len as u128))
    }

    /// A sheet of all the boards, or of the first hundred of very many.
    fn new(source: BoardSource, total: Option<u128>) -> Self {
        Self {
            source,
            numbers: 1..=total
                .filter(|total| (1..=1000).contains(total))
                .unwrap_or(100),
            arrangement: Arrangement::Sheet,
            columns: None,
            numbering: Numbering::default(),
            shade_attacks: false,
            drawings: BTreeSet::new(),
            shows_drawings: true,
        }
    }

    fn labelled(&self, gathered: Gathered) -> Vec<LabelledBoard> {
        let label = |index, entry: &Entry| match (self.arrangement, self.numbering) {
            (Arrangement::Figure, Numbering::None) => String::new(),
            (Arrangement::Figure, Numbering::Letters) => format!("({})", letters(index)),
            _ => entry.full_label(gathered.is_of_families),
        };
        let entries = gathered.entries.into_iter().enumerate();
        let boards = entries.map(|(index, entry)| LabelledBoard {
            label: label(index, &entry),
            diagram: entry.diagram,
        });
        boards.collect()
    }
}

/// a to z, then aa, ab and so on.
fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    match index / 26 {
        0 => last.to_string(),
        before => format!("{}{last}", letters(before - 1)),
    }
}

impl Exportable for BoardSet {
    fn title(&self) -> &str {
        match &self.source {
            BoardSource::Solutions { .. } => "Solutions",
            BoardSource::List { title, .. } => title,
        }
    }

    fn kind(&self) -> ExportKind {
        match self.arrangement {
            Arrangement::Sheet => ExportKind::Sheet,
            Arrangement::Poster => ExportKind::Poster,
            Arrangement::Figure => ExportKind::Figure,
        }
    }

    fn file_stem(&self) -> String {
        let which = match self.arrangement {
            Arrangement::Sheet => format!("{}-{}", self.numbers.start(), self.numbers.end()),
            Arrangement::Poster => "poster".to_owned(),
            Arrangement::Figure => "figure".to_owned(),
        };
        match &self.source {
            BoardSource::Solutions { catalogue, .. } => {
                let side = catalogue.position().size().get();
                format!("queens-{side}-solutions-{which}")
            }
            BoardSource::List { .. } => format!("queens-boards-{which}"),
        }
    }

    fn gather(
        &self,
        format: FileFormat,
        control: &Control,
    ) -> Result<Box<dyn Document>, ExportError> {
        let gathered = gather::boards(self, format, &control.quiet())?;
        let (title, noun) = match &self.source {
            BoardSource::Solutions { catalogue, .. } => (
                format!("N-Queens on the {} board", catalogue.position().size()),
                if gathered.is_of_families {
                    ""
                } else {
                    "Solution"
                },
            ),
            BoardSource::List { title, .. } => (title.clone(), "Board"),
        };
        Ok(match self.arrangement {
            Arrangement::Poster => Box::new(poster_text::poster(self, gathered)),
            Arrangement::Figure => Box::new(Figure {
                boards: self.labelled(gathered),
                columns: self.columns,
            }),
            Arrangement::Sheet => Box::new(Sheet {
                boards: self.labelled(gathered),
                title,
                noun,
                format,
            }),
        })
    }

    fn estimated_seconds(&self, control: &Control) -> Result<Option<f64>, Stopped> {
        match &self.source {
            BoardSource::Solutions { catalogue, .. } => {
                catalogue.seconds_to_reach(*self.numbers.end(), control)
            }
            BoardSource::List { .. } => Ok(None),
        }
    }
}

struct Sheet {
    boards: Vec<LabelledBoard>,
    title: String,
    /// What comes before the label of a frame.
    noun: &'static str,
    format: FileFormat,
}

impl Document for Sheet {
    fn pages(&self, style: Style) -> Pages<'_> {
        match self.format {
            FileFormat::Pdf => Box::new(sheet::on_paper(&self.boards, &self.title, style)),
            FileFormat::Gif => Box::new(sheet::as_frames(&self.boards, self.noun, style)),
            _ => one_page(sheet::in_one_picture(&self.boards, &self.title, &style)),
        }
    }
}

struct Figure {
    boards: Vec<LabelledBoard>,
    columns: Option<NonZeroU16>,
}

impl Document for Figure {
    fn pages(&self, style: Style) -> Pages<'_> {
        one_page(figure::page(
            &self.boards,
            self.columns,
            Density::Roomy,
            &style,
        ))
    }
}

impl Document for Poster {
    fn pages(&self, style: Style) -> Pages<'_> {
        one_page(poster::page(self, &style))
    }
}
