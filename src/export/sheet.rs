//! Many solutions: gathering them, and laying them out on pages.

use std::ops::{ControlFlow, RangeInclusive};

use super::{ExportError, FileKind, Page, Style, typeset};
use crate::{
    board::{Position, Size},
    catalogue::{Catalogue, Selection},
    diagram::{Align, Diagram, Face, Inks, Placement, Point, Text},
    search::walk::Direction,
    words::grouped,
    work::{Control, Stopped},
};

const MARGIN: f32 = 42.0;
const HEADING: f32 = 34.0;
const LABEL: f32 = 22.0;
const GAP: f32 = 14.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Numbered {
    pub label: String,
    pub diagram: Diagram,
}

/// The solutions with these numbers, as far as there are any. Where the catalogue leaves some out,
/// each is labelled with its overall number too, if that is quick to find.
pub fn gather_solutions(
    catalogue: &Catalogue,
    numbers: RangeInclusive<u128>,
    kind: FileKind,
    control: &Control,
) -> Result<Vec<Numbered>, ExportError> {
    let control = &control.quiet();
    let mut solutions = Vec::from_iter(
        catalogue
            .nth(*numbers.start(), control)?
            .filter(|_| !numbers.is_empty()),
    );
    let wanted = numbers
        .end()
        .saturating_sub(*numbers.start())
        .min(kind.capacity() as u128) as usize
        + 1;
    if let Some(first) = solutions.first().cloned().filter(|_| wanted > 1) {
        catalogue.walk(Some(&first), Direction::Forward, control, |solution| {
            solutions.push(solution.clone());
            if solutions.len() == wanted {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
    }
    kind.check_count(solutions.len() as u128)?;

    let position = catalogue.position();
    let all = Catalogue::new(Position::empty(position.size()), Selection::ALL);
    let number_all = |control: &Control| {
        solutions
            .iter()
            .map(|solution| all.number_of(solution, control))
            .collect::<Result<Vec<_>, Stopped>>()
    };
    let is_narrowed = !position.is_empty() || catalogue.selection() != Selection::ALL;
    let overall = if is_narrowed {
        control.in_passing(number_all)?
    } else {
        None
    };
    let numbered = solutions
        .iter()
        .zip(numbers)
        .enumerate()
        .map(|(index, (solution, number))| Numbered {
            label: match overall.as_ref().and_then(|overall| overall[index]) {
                Some(overall) => format!("{} (no. {})", grouped(number), grouped(overall)),
                None => grouped(number),
            },
            diagram: Diagram::completed(position, solution.squares()),
        });
    Ok(numbered.collect())
}

/// How boards are arranged on each page of a sheet.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    columns: usize,
    rows: usize,
    board: f32,
    page: (f32, f32),
}

impl Grid {
    /// On paper: smaller boards for more of them, but never too small to read.
    pub fn on_paper(boards: usize, size: Size, style: &Style) -> Self {
        let (width, height) = style.paper.points();
        let with_columns = |columns: usize| {
            let (widest, room) = (
                (width - 2.0 * MARGIN + GAP) / columns as f32 - GAP,
                height - 2.0 * MARGIN - HEADING,
            );
            // Boards shrink a little where that makes room for another row.
            let rows = (room / (widest * 0.82 + LABEL)) as usize;
            Self {
                columns,
                rows,
                board: widest.min(room / rows as f32 - LABEL),
                page: (width, height),
            }
        };
        let most = (64 / size.get()).clamp(1, 6);
        (1..most)
            .map(with_columns)
            .find(|grid| grid.capacity() >= boards)
            .unwrap_or(with_columns(most))
    }

    pub fn in_one_picture(boards: usize) -> Self {
        let columns = (boards as f32).sqrt().ceil() as usize;
        let (rows, board) = (boards.div_ceil(columns), 110.0);
        let width = columns.max(2) as f32 * (board + GAP) - GAP + 2.0 * MARGIN;
        Self {
            columns,
            rows,
            board,
            page: (
                width,
                rows as f32 * (board + LABEL) + HEADING + 1.5 * MARGIN,
            ),
        }
    }

    pub fn capacity(self) -> usize {
        self.columns * self.rows
    }

    pub fn page(self, boards: &[Numbered], index: usize, style: &Style) -> Page {
        let (inks, (width, height)) = (Inks::on_paper(style.theme), self.page);
        let mut page = Page::blank(width, height, style);
        let pages = boards.len().div_ceil(self.capacity());
        let default = format!("N-Queens on the {} board", boards[0].diagram.size());
        let heading = if style.caption.trim().is_empty() {
            &default
        } else {
            &style.caption
        };
        let (lines, size) = typeset::fit(heading, 15.0, width - 2.0 * MARGIN, HEADING - 6.0);
        for (row, line) in lines.into_iter().enumerate() {
            let at = Point::new(
                MARGIN,
                MARGIN + (row as f32 + 0.5) * size * typeset::LEADING,
            );
            page.scene.text(
                Text::new(line, at, size, inks.text)
                    .face(Face::Bold)
                    .align(Align::Left),
            );
        }
        let stride = (width - 2.0 * MARGIN - self.board) / (self.columns - 1).max(1) as f32;
        for (place, board) in boards
            .iter()
            .skip(index * self.capacity())
            .take(self.capacity())
            .enumerate()
        {
            let (column, row) = ((place % self.columns) as f32, (place / self.columns) as f32);
            let corner = Point::new(
                MARGIN + column * stride,
                MARGIN + HEADING + row * (self.board + LABEL),
            );
            board.diagram.draw_in_detail(
                &mut page.scene,
                Placement::filling(corner, self.board, board.diagram.size()),
                style.theme,
            );
            let text_size = (self.board * 1.7 / board.label.len() as f32).min(9.0);
            page.scene.text(Text::new(
                &board.label,
                corner.moved(self.board / 2.0, self.board + 8.5),
                text_size,
                inks.weak,
            ));
        }
        if pages > 1 {
            let foot = Point::new(width / 2.0, height - MARGIN * 0.7);
            page.scene.text(Text::new(
                format!("Page {} of {pages}", index + 1),
                foot,
                9.0,
                inks.weak,
            ));
        }
        page
    }
}
