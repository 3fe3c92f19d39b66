//! Puzzles to hand out, and then their answers.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::{ExportError, FileKind, Page, Style};
use crate::{
    board::{Labels, Position, Size},
    coach::{self, Level, PuzzleName},
    diagram::{Align, Area, Diagram, Face, Inks, Point, Text},
    search::complete,
    words::{capitalised, counted},
    work::Control,
};

const MOST_PUZZLES: usize = 500;
const MARGIN: f32 = 44.0;
/// Around each board: its heading above, its coordinates beside and below, and space to the next.
const ABOVE: f32 = 21.0;
const BESIDE: f32 = 17.0;
const BELOW: f32 = 15.0;
const GAP: f32 = 12.0;
const LARGEST_BOARD: f32 = 440.0;

/// What a worksheet is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// The others have the seeds that follow.
    pub first: PuzzleName,
    pub count: usize,
    pub answers: bool,
    pub labels: Labels,
}

impl Default for Assignment {
    fn default() -> Self {
        Self {
            first: PuzzleName {
                size: Size::CHESS,
                level: Level::Medium,
                seed: 0,
            },
            count: 6,
            answers: true,
            labels: Labels::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Task {
    number: usize,
    seed: u64,
    diagram: Diagram,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    first: PuzzleName,
    puzzles: Vec<Task>,
    answers: Vec<Task>,
}

#[derive(Clone, Copy)]
enum Part {
    Puzzles,
    Answers,
}

impl Part {
    /// Where the boards start.
    fn top(self) -> f32 {
        match self {
            Self::Puzzles => MARGIN + 88.0,
            Self::Answers => MARGIN + 56.0,
        }
    }

    /// In points, for a square and for a board: puzzles need room for a pencil.
    fn smallest(self) -> (f32, f32) {
        match self {
            Self::Puzzles => (17.0, 150.0),
            Self::Answers => (9.0, 105.0),
        }
    }
}

impl Worksheet {
    pub const KINDS: &[FileKind] = &[FileKind::Pdf];

    pub fn of(assignment: Assignment, control: &Control) -> Result<Self, ExportError> {
        let Assignment { first, count, .. } = assignment;
        if count > MOST_PUZZLES {
            return Err(ExportError::TooMany {
                limit: MOST_PUZZLES,
                of: "puzzles in a worksheet",
                instead: "ask for fewer".to_owned(),
            });
        }
        let later = count.checked_sub(1).ok_or(ExportError::Empty)?;
        if first.seed.checked_add(later as u64).is_none() {
            return Err(ExportError::SeedsRunOut { first: first.seed });
        }
        let (quiet, made) = (&control.quiet(), AtomicUsize::new(0));
        let tasks = (0..count).into_par_iter().map(|index| {
            let seed = first.seed + index as u64;
            let puzzle = coach::generate(PuzzleName { seed, ..first }, quiet)?;
            let solution = complete::first(&puzzle, quiet)?.ok_or(ExportError::Empty)?;
            control.report(made.fetch_add(1, Relaxed) as f64 / count as f64);
            let task = |position: &Position| Task {
                number: index + 1,
                seed,
                diagram: Diagram {
                    accented: position.queens().without(puzzle.queens()).collect(),
                    labels: assignment.labels,
                    ..Diagram::new(position.clone())
                },
            };
            let answer = task(&puzzle.with_queens(solution.squares()));
            Ok((task(&puzzle), answer))
        });
        let (puzzles, mut answers): (_, Vec<_>) = tasks.collect::<Result<_, ExportError>>()?;
        if !assignment.answers {
            answers.clear();
        }
        Ok(Self {
            first,
            puzzles,
            answers,
        })
    }

    pub(super) fn pages(&self, style: Style) -> impl ExactSizeIterator<Item = Page> {
        let blank = Page::of_scaled_paper(&style);
        let mut contents = Vec::new();
        for (part, tasks) in [
            (Part::Puzzles, &self.puzzles),
            (Part::Answers, &self.answers),
        ] {
            let grid = Grid::of(part, &blank, tasks.len(), self.first.size.get());
            let pages = tasks.chunks(grid.columns * grid.rows);
            // Each part has its own page numbers, since only the first is handed out.
            let count = pages.len();
            for (index, tasks) in pages.enumerate() {
                contents.push((part, grid, tasks, index, count));
            }
        }
        let pages = contents.into_iter();
        pages.map(move |(part, grid, tasks, index, count)| {
            let mut page = blank.clone();
            page.title = style.caption_or("Queens puzzles").to_owned();
            self.header(&mut page, part, &style);
            for (place, task) in tasks.iter().enumerate() {
                task.draw(&mut page, grid.frame(place), &style);
            }
            page.number(index, count, &style);
            page
        })
    }

    fn header(&self, page: &mut Page, part: Part, style: &Style) {
        let inks = Inks::on_paper(style.theme);
        let (left, right) = (MARGIN, page.width - MARGIN);
        let text = |text: &str, x, y, size, ink| {
            Text::new(text, Point::new(x, y), size, ink).align(Align::Left)
        };
        let PuzzleName { size, level, .. } = self.first;
        let kind = format!("{size} · {}", capitalised(&level.to_string()));
        let (title, subtitle, room) = match part {
            Part::Puzzles => (page.title.clone(), kind, right - left - 240.0),
            Part::Answers => (
                "Answers".to_owned(),
                format!("{} · {kind} · The added queens are underlined", page.title),
                right - left,
            ),
        };
        let title = text(&title, left, MARGIN - 8.0, 22.0, inks.text).face(Face::Bold);
        page.paragraph(title, room, 31.0);
        let subtitle = text(&subtitle, left, MARGIN + 22.0, 11.0, inks.weak);
        page.paragraph(subtitle, room, 16.0);

        if let Part::Puzzles = part {
            for (field, y) in [("Name", MARGIN + 6.0), ("Date", MARGIN + 30.0)] {
                let start = right - 225.0;
                page.scene.text(text(field, start, y, 10.0, inks.text));
                let ends = [start + 34.0, right].map(|x| Point::new(x, y + 4.5));
                page.scene.line(ends[0], ends[1], 0.6, inks.text);
            }
            let band = Area::new(left, MARGIN + 50.0, right - left, 24.0);
            page.scene.fill(band, 4.0, inks.card);
            let rules = format!(
                "Finish each board: {} queens, no two sharing a row, column or diagonal, \
                 none on a dark, hatched square.",
                size.get()
            );
            let middle = band.corner.moved(band.width / 2.0, band.height / 2.0);
            page.scene.text(Text::new(rules, middle, 9.6, inks.text));
        }
    }
}

impl Task {
    fn draw(&self, page: &mut Page, frame: Area, style: &Style) {
        let inks = Inks::on_paper(style.theme);
        page.bare_board(&self.diagram, frame, style);
        if style.coordinates {
            let text_size = (frame.width / 24.0).clamp(6.0, 9.0);
            page.coordinates(&self.diagram, frame, text_size, style);
        }
        let start = frame.corner.moved(0.0, -9.5);
        let number = Text::new(self.number.to_string(), start, 12.0, inks.text);
        page.scene.text(number.face(Face::Bold).align(Align::Left));

        let missing = self.diagram.size().get() - self.diagram.position.queens().len();
        let mut remark = format!("seed {}", self.seed);
        if missing > 0 {
            remark = format!("add {} · {remark}", counted(missing, "queen"));
        }
        let size = ((frame.width - 24.0) * 1.7 / remark.len() as f32).min(8.5);
        let remark = Text::new(remark, start.moved(frame.width, 1.0), size, inks.weak);
        page.scene.text(remark.align(Align::Right));
    }
}

/// Equal cells, each with a board at its top.
#[derive(Clone, Copy)]
struct Grid {
    area: Area,
    columns: usize,
    rows: usize,
}

impl Grid {
    /// The fewest pages on which the boards are large enough, and on those the largest boards.
    fn of(part: Part, page: &Page, count: usize, squares: usize) -> Self {
        let (width, top) = (page.width - 2.0 * MARGIN, part.top());
        let area = Area::new(MARGIN, top, width, page.height - MARGIN - top);
        let (square, board) = part.smallest();
        let smallest = board.max(square * squares as f32);
        let with = |columns, rows| Self {
            area,
            columns,
            rows,
        };
        let pages = |grid: &Self| count.div_ceil(grid.columns * grid.rows);
        (1..=6)
            .flat_map(|columns| (1..=6).map(move |rows| with(columns, rows)))
            .filter(|grid| grid.side() >= smallest)
            .min_by(|a, b| pages(a).cmp(&pages(b)).then(b.side().total_cmp(&a.side())))
            .unwrap_or(with(1, 1))
    }

    fn cell(self) -> (f32, f32) {
        (
            (self.area.width + GAP) / self.columns as f32,
            (self.area.height + GAP) / self.rows as f32,
        )
    }

    fn side(self) -> f32 {
        let (width, height) = self.cell();
        ((width - BESIDE).min(height - ABOVE - BELOW) - GAP).min(LARGEST_BOARD)
    }

    fn frame(self, place: usize) -> Area {
        let ((width, height), side) = (self.cell(), self.side());
        let (column, row) = (place % self.columns, place / self.columns);
        let inset = (width - GAP - side + BESIDE) / 2.0;
        Area {
            corner: self
                .area
                .corner
                .moved(column as f32 * width + inset, row as f32 * height + ABOVE),
            width: side,
            height: side,
        }
    }
}
