use std::iter;

use super::{
    Boards, ExportError, Figure, FileKind, Layout, Page, Steps, Style, Worksheet, animation,
    poster, sheet,
};
use crate::{
    diagram::Diagram,
    game::Board,
    lesson::{Run, Wording},
};

/// What is exported.
pub enum Subject {
    Board(Diagram),
    /// A sheet or a poster, or as a GIF one after the other.
    Boards(Boards),
    Worksheet(Worksheet),
    Steps(Box<Steps>),
    /// One step of two methods.
    Rivals(Box<[Run; 2]>, Wording),
    Figure(Figure),
    /// CSV text.
    Table(String),
}

type Pages<'a> = Box<dyn ExactSizeIterator<Item = Page> + 'a>;

impl Subject {
    /// The formats that it can have, the most usual first.
    pub fn kinds(&self) -> &'static [FileKind] {
        match self {
            Self::Board(_) | Self::Rivals(..) | Self::Figure(_) => FileKind::PICTURES,
            Self::Boards(boards) => boards.layout.kinds(),
            Self::Worksheet(_) => Worksheet::KINDS,
            Self::Steps(_) => &[FileKind::Pdf, FileKind::Gif],
            Self::Table(_) => &[FileKind::Csv],
        }
    }

    fn noun(&self) -> &'static str {
        match self {
            Self::Board(_) | Self::Rivals(..) | Self::Figure(_) => "a picture",
            Self::Boards(boards) => boards.layout.noun(),
            Self::Worksheet(_) => "a worksheet",
            Self::Steps(_) => "a run of steps",
            Self::Table(_) => "the comparison",
        }
    }

    /// Each page is made when it is asked for.
    pub fn pages<'a>(&'a self, style: &Style, kind: FileKind) -> Result<Pages<'a>, ExportError> {
        kind.check_among(self.kinds(), self.noun())?;
        if kind == FileKind::Gif {
            animation::check_side(style.pixels)?;
        }
        let style = Style {
            // A GIF has no partial transparency, and its frames would show through each other.
            transparent: style.transparent && kind != FileKind::Gif,
            width: style.width.filter(|_| kind.is_vector()),
            ..style.clone()
        };
        let one = |page| Box::new(iter::once(page));
        Ok(match self {
            Self::Board(diagram) => one(Page::of_board(diagram, &style)),
            Self::Boards(boards) => match (boards.layout, kind) {
                (Layout::Poster { columns }, _) => one(poster::page(boards, columns, &style)),
                (Layout::Sheet, FileKind::Pdf) => Box::new(sheet::on_paper(boards, style)),
                (Layout::Sheet, FileKind::Gif) => Box::new(sheet::as_frames(boards, style)),
                (Layout::Sheet, FileKind::Png | FileKind::Svg | FileKind::Csv) => {
                    one(sheet::in_one_picture(boards, &style))
                }
            },
            Self::Worksheet(worksheet) => Box::new(worksheet.pages(style)),
            Self::Steps(steps) => Box::new(steps.pages(style)),
            Self::Rivals(runs, wording) => one(Page::of_rivals(runs.each_ref(), *wording, &style)),
            Self::Figure(figure) => one(Page::of_figure(figure, &style)),
            Self::Table(_) => Box::new(iter::empty()),
        })
    }
}

/// A board of the game with its marks, drawings and givens, and the solver's queens told from the user's.
pub fn diagram_of(board: &Board) -> Diagram {
    Diagram {
        marks: board.marks.clone(),
        accented: board.by_solver.clone(),
        fixed: board.givens(),
        drawings: board.drawings.clone(),
        ..Diagram::new(board.position.clone())
    }
}
