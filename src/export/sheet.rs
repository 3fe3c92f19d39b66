//! Many boards in plain rows: on pages of paper, in one picture, or a frame each.

use super::{
    Page, Style,
    boards::{Boards, Numbered, Origin},
};
use crate::diagram::{Align, Area, Face, Inks, Point, Text};

const MARGIN: f32 = 42.0;
const HEADING: f32 = 34.0;
const LABEL: f32 = 22.0;
const GAP: f32 = 14.0;
/// On paper, a board is at least this many points wide, and a square this many.
const SMALLEST_BOARD: f32 = 70.0;
const SMALLEST_SQUARE: f32 = 7.0;

/// How boards are arranged on each page of a sheet.
#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    rows: usize,
    board: f32,
}

impl Grid {
    /// Smaller boards for more of them, but never too small to read.
    fn on(page: &Page, boards: &[Numbered]) -> Self {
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

    fn fill(self, page: &mut Page, heading: &str, boards: &[Numbered], style: &Style) {
        let inks = Inks::on_paper(style.theme);
        let width = page.width - 2.0 * MARGIN;
        let heading = Text::new(heading, Point::new(MARGIN, MARGIN), 15.0, inks.text);
        let heading = heading.face(Face::Bold).align(Align::Left);
        page.paragraph(heading, width, HEADING - 6.0);

        let stride = (width - self.board) / (self.columns - 1).max(1) as f32;
        for (place, board) in boards.iter().enumerate() {
            let left = MARGIN + (place % self.columns) as f32 * stride;
            let top = MARGIN + HEADING + (place / self.columns) as f32 * (self.board + LABEL);
            let frame = Area::new(left, top, self.board, self.board);
            page.bare_board(&board.diagram, frame, style);

            let label = board.full_label();
            let usual = (self.board / 16.0).clamp(9.0, 14.0);
            let size = (self.board * 1.7 / label.len() as f32).min(usual);
            let below = frame
                .corner
                .moved(self.board / 2.0, self.board + 4.0 + usual / 2.0);
            page.scene.text(Text::new(label, below, size, inks.weak));
        }
    }
}

fn heading(boards: &Boards, style: &Style) -> String {
    let default = match &boards.origin {
        Origin::Solutions { position, .. } => &format!("N-Queens on the {} board", position.size()),
        Origin::List(name) => name,
    };
    style.caption_or(default).to_owned()
}

pub(super) fn on_paper(boards: &Boards, style: Style) -> impl ExactSizeIterator<Item = Page> {
    let (blank, heading) = (Page::of_paper(&style), heading(boards, &style));
    let grid = Grid::on(&blank, &boards.all);
    let pages = boards.all.chunks(grid.capacity());
    let count = pages.len();
    pages.enumerate().map(move |(index, boards)| {
        let mut page = blank.clone();
        grid.fill(&mut page, &heading, boards, &style);
        page.number(index, count, &style);
        page
    })
}

pub(super) fn in_one_picture(boards: &Boards, style: &Style) -> Page {
    let columns = (boards.all.len() as f32).sqrt().ceil() as usize;
    let grid = Grid {
        columns,
        rows: boards.all.len().div_ceil(columns),
        board: 110.0,
    };
    let width = columns.max(2) as f32 * (grid.board + GAP) - GAP + 2.0 * MARGIN;
    let height = grid.rows as f32 * (grid.board + LABEL) + HEADING + 1.5 * MARGIN;
    let mut page = Page::blank(width, height, style);
    grid.fill(&mut page, &heading(boards, style), &boards.all, style);
    page
}

pub(super) fn as_frames(boards: &Boards, style: Style) -> impl ExactSizeIterator<Item = Page> {
    let noun = match boards.origin {
        Origin::Solutions { .. } => "Solution",
        Origin::List(_) => "Board",
    };
    boards.all.iter().map(move |board| {
        let captioned = Style {
            caption: format!("{} {}", style.caption_or(noun), board.full_label()),
            ..style.clone()
        };
        Page::of_board(&board.diagram, &captioned)
    })
}
