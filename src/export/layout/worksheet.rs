//! The pages of a worksheet: puzzles with room for a pencil, and then their answers.

use super::{Page, text};
use crate::{
    diagram::{Align, Area, Diagram, FontFace, Point, Text},
    export::Style,
};

const MARGIN: f32 = 44.0;
/// Around each board: its heading above, its coordinates beside and below, and space to the next.
const ABOVE: f32 = 21.0;
const BESIDE: f32 = 17.0;
const BELOW: f32 = 15.0;
const GAP: f32 = 12.0;
const LARGEST_BOARD: f32 = 440.0;

/// What a worksheet shows.
pub struct Handout {
    /// The size and level of its puzzles.
    pub subtitle: String,
    pub rules: String,
    pub puzzles: Vec<Exercise>,
    pub answers: Vec<Exercise>,
}

/// A puzzle, or its answer.
pub struct Exercise {
    pub number: usize,
    pub remark: String,
    pub diagram: Diagram,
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

pub fn pages(handout: &Handout, style: Style) -> impl ExactSizeIterator<Item = Page> {
    let blank = Page::of_scaled_paper(&style);
    let mut contents = Vec::new();
    for (part, exercises) in [
        (Part::Puzzles, &handout.puzzles),
        (Part::Answers, &handout.answers),
    ] {
        let squares = exercises
            .first()
            .map_or(1, |first| first.diagram.size().get());
        let grid = WorksheetGrid::of(part, &blank, exercises.len(), squares);
        let pages = exercises.chunks(grid.columns * grid.rows);
        // Each part has its own page numbers, since only the first is handed out.
        let count = pages.len();
        for (index, exercises) in pages.enumerate() {
            contents.push((part, grid, exercises, index, count));
        }
    }
    let pages = contents.into_iter();
    pages.map(move |(part, grid, exercises, index, count)| {
        let mut page = blank.clone();
        page.title = style.caption_or("Queens puzzles").to_owned();
        header(handout, &mut page, part, &style);
        for (place, exercise) in exercises.iter().enumerate() {
            exercise.draw(&mut page, grid.frame(place), &style);
        }
        page.page_number(index, count, &style);
        page
    })
}

fn header(handout: &Handout, page: &mut Page, part: Part, style: &Style) {
    let inks = style.inks();
    let (left, right) = (MARGIN, page.width - MARGIN);
    let text = |text: &str, x, y, size, ink| {
        Text::new(text, Point::new(x, y), size, ink).align(Align::Left)
    };
    let kind = &handout.subtitle;
    let (title, subtitle, room) = match part {
        Part::Puzzles => (page.title.clone(), kind.clone(), right - left - 240.0),
        Part::Answers => (
            "Answers".to_owned(),
            match handout
                .answers
                .iter()
                .any(|answer| !answer.diagram.accented.is_empty())
            {
                true => format!("{} · {kind} · The added queens are underlined", page.title),
                false => format!("{} · {kind}", page.title),
            },
            right - left,
        ),
    };
    let title = text(&title, left, MARGIN - 8.0, 22.0, inks.text).face(FontFace::Bold);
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
        let size = 9.6_f32.min((band.width - 8.0) / text::measure(&handout.rules, 0.95));
        let middle = band.corner.moved(band.width / 2.0, band.height / 2.0);
        page.scene
            .text(Text::new(&handout.rules, middle, size, inks.text));
    }
}

impl Exercise {
    fn draw(&self, page: &mut Page, frame: Area, style: &Style) {
        let inks = style.inks();
        page.bare_board(&self.diagram, frame, style);
        let text_size = (frame.width / 24.0).clamp(6.0, 9.0);
        page.coordinates(&self.diagram, frame, text_size, style);
        let start = frame.corner.moved(0.0, -9.5);
        let number = Text::new(self.number.to_string(), start, 12.0, inks.text);
        page.scene
            .text(number.face(FontFace::Bold).align(Align::Left));

        let remark = &self.remark;
        let size = ((frame.width - 24.0) * 1.7 / remark.len() as f32).min(8.5);
        let remark = Text::new(remark, start.moved(frame.width, 1.0), size, inks.weak);
        page.scene.text(remark.align(Align::Right));
    }
}

/// Equal cells, each with a board at its top.
#[derive(Clone, Copy)]
struct WorksheetGrid {
    area: Area,
    columns: usize,
    rows: usize,
}

impl WorksheetGrid {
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
