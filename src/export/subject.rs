use super::{ExportError, FileKind, Numbered, Page, Steps, Style, sheet::Grid};
use crate::{
    board::Labels,
    diagram::{Diagram, TreeFigure},
    game::Board,
    lesson::Run,
};

/// What is exported.
pub enum Subject {
    Board(Diagram),
    /// A sheet, or as a GIF one after the other.
    Boards(Vec<Numbered>),
    Steps(Box<Steps>),
    /// One step of two methods.
    Rivals(Box<[Run; 2]>, Labels),
    Tree(TreeFigure),
    /// CSV text.
    Table(String),
}

type Pages<'a> = Box<dyn ExactSizeIterator<Item = Page> + 'a>;

impl Subject {
    /// Each page is made when it is asked for.
    pub fn pages<'a>(&'a self, style: &Style, kind: FileKind) -> Result<Pages<'a>, ExportError> {
        // A GIF has no partial transparency, and its frames would show through each other.
        let style = Style {
            transparent: style.transparent && kind != FileKind::Gif,
            ..style.clone()
        };
        let wrong = |subject, instead| {
            Err(ExportError::WrongKind {
                subject,
                kind,
                instead,
            })
        };
        Ok(match (self, kind) {
            (Self::Table(_), _) => return wrong("the comparison", ".csv"),
            (_, FileKind::Csv) => return wrong("a picture", ".png, .svg, .pdf or .gif"),
            (Self::Steps(_), FileKind::Png | FileKind::Svg) => {
                return wrong("a run of steps", ".pdf or .gif");
            }
            (Self::Steps(steps), _) => Box::new(steps.pages(style)),
            (Self::Board(diagram), _) => Box::new([Page::of_board(diagram, &style)].into_iter()),
            (Self::Rivals(runs, labels), _) => {
                Box::new([Page::of_rivals(runs.each_ref(), *labels, &style)].into_iter())
            }
            (Self::Tree(figure), _) => Box::new([Page::of_tree(figure, &style)].into_iter()),
            (Self::Boards(boards), FileKind::Gif) => Box::new(boards.iter().map(move |board| {
                let caption = format!(
                    "{} {}",
                    if style.caption.is_empty() {
                        "Solution"
                    } else {
                        &style.caption
                    },
                    board.label
                );
                Page::of_board(
                    &board.diagram,
                    &Style {
                        caption,
                        ..style.clone()
                    },
                )
            })),
            (Self::Boards(boards), _) => {
                let size = boards.first().ok_or(ExportError::Empty)?.diagram.size();
                let grid = match kind {
                    FileKind::Pdf => Grid::on_paper(boards.len(), size, &style),
                    _ => Grid::in_one_picture(boards.len()),
                };
                Box::new(
                    (0..boards.len().div_ceil(grid.capacity()))
                        .map(move |index| grid.page(boards, index, &style)),
                )
            }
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
