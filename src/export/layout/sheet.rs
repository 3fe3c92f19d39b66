//! Many boards in plain rows: on pages of paper, in one picture, or a frame each.

use super::{LabelledBoard, Page, text};
use crate::{
    diagram::{Align, Area, FontFace, Point, Text},
    export::Style,
};

const MARGIN: f32 = 42.0;
const HEADING: f32 = 34.0;
const LABEL: f32 = 22.0;
const GAP: f32 = 14.0;
/// On paper, a board is at least this many points wide, and a square this many.
const SMALLEST_BOARD: f32 = 70.0;
const SMALLEST_SQUARE: f32 = 7.0;

/// How boards are arranged on each page of a sheet.
#[derive(Clone, Copy)]
struct SheetGrid {
    columns: usize,
    rows: usize,
    board: f32,
}

impl SheetGrid {
    /// Smaller boards for more of them, but never too small to read.
    fn on(page: &Page, boards: &[LabelledBoard]) -> Self {
        let width = page.width - 2.0 * MARGIN + GAP;
        let height = page.height - 2.0 * MARGIN - HEADING;
        let with_columns = |columns: usize| {
            let widest = width / columns as f32 - GAP;
            // Boards shrink a little where that makes room for another row.
            let rows = ((height / (widest * 0.82 + LABEL)) as usize).max(1);
            Self {
                columns,
                rows,
                board: widest.min(height / rows as f32 - LABEL),
            }
        };
        let side = boards.iter().map(|board| board.diagram.size().get()).max();
        let smallest = SMALLEST_BOARD.max(SMALLEST_SQUARE * side.unwrap_or(1) as f32);
        let most = ((width / (smallest + GAP)) as usize).max(1);
        (1..most)
            .map(with_columns)
            .find(|grid| grid.capacity() >= boards.len())
            .unwrap_or(with_columns(most))
    }

    fn capacity(self) -> usize {
        self.columns * self.rows
    }

    fn fill(self, page: &mut Page, title: &str, boards: &[LabelledBoard], style: &Style) {
        let inks = style.inks();
        let width = page.width - 2.0 * MARGIN;
        let heading = Text::new(
            style.caption_or(title),
            Point::new(MARGIN, MARGIN),
            15.0,
            inks.text,
        );
        let heading = heading.face(FontFace::Bold).align(Align::Left);
        page.paragraph(heading, width, HEADING - 6.0);

        let stride = (width - self.board) / (self.columns - 1).max(1) as f32;
        for (place, board) in boards.iter().enumerate() {
            let left = MARGIN + (place % self.columns) as f32 * stride;
            let top = MARGIN + HEADING + (place / self.columns) as f32 * (self.board + LABEL);
            let frame = Area::new(left, top, self.board, self.board);
            page.bare_board(&board.diagram, frame, style);

            let label = &board.label;
            let usual = (self.board / 16.0).clamp(9.0, 14.0);
            let size = ((self.board + GAP / 2.0) / text::measure(label, 1.0)).min(usual);
            let below = frame
                .corner
                .moved(self.board / 2.0, self.board + 4.0 + usual / 2.0);
            page.scene.text(Text::new(label, below, size, inks.weak));
        }
    }
}

pub fn on_paper<'a>(
    boards: &'a [LabelledBoard],
    title: &'a str,
    style: Style,
) -> impl ExactSizeIterator<Item = Page> {
    let blank = Page::of_paper(&style);
    let grid = SheetGrid::on(&blank, boards);
    let pages = boards.chunks(grid.capacity());
    let count = pages.len();
    pages.enumerate().map(move |(index, boards)| {
        let mut page = blank.clone();
        grid.fill(&mut page, title, boards, &style);
        page.page_number(index, count, &style);
        page
    })
}

pub fn in_one_picture(boards: &[LabelledBoard], title: &str, style: &Style) -> Page {
    let columns = (boards.len() as f32).sqrt().ceil() as usize;
    let grid = SheetGrid {
        columns,
        rows: boards.len().div_ceil(columns),
        board: 110.0,
    };
    let width = columns.max(2) as f32 * (grid.board + GAP) - GAP + 2.0 * MARGIN;
    let height = grid.rows as f32 * (grid.board + LABEL) + HEADING + 1.5 * MARGIN;
    let mut page = Page::blank(width, height, style);
    grid.fill(&mut page, title, boards, style);
    page
}

/// A frame for each board. The caption comes before each label, or else the noun.
pub fn as_frames<'a>(
    boards: &'a [LabelledBoard],
    noun: &'a str,
    style: Style,
) -> impl ExactSizeIterator<Item = Page> {
    boards.iter().map(move |board| {
        let caption = format!("{} {}", style.caption_or(noun), board.label);
        let captioned = Style {
            caption,
            ..style.clone()
        };
        Page::of_board(&board.diagram, &captioned)
    })
}
