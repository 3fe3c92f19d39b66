//! Many boards on one page, for a wall.

use std::num::NonZeroU16;

use super::{LabelledBoard, Page, text};
use crate::{
    diagram::{Align, Area, BoardTheme, Color, FontFace, Glyph, PageColors, Point, Text},
    export::Style,
};

const MARGIN: f32 = 34.0;
const HEADER: f32 = 86.0;
const FOOTER: f32 = 34.0;
/// As shares of a board's side: the plate under it, and the space to the next.
const PLATE: f32 = 0.17;
const GAP: f32 = 0.13;
const LARGEST_PLATE: f32 = 22.0;

/// Each is dark enough for white type. With more families than these, none has a colour.
const FAMILY_COLORS: [u32; 12] = [
    0xb5382f, 0x1f6fb2, 0xc06a12, 0x2c7d4f, 0x7a4aa8, 0x0f7f86, 0xb83a78, 0x6f7a16, 0x2c3d85,
    0x84502c, 0x5b6675, 0x6b1f45,
];

/// What a poster shows.
pub struct Poster {
    pub title: String,
    pub subtitle: String,
    /// The small print, which says how to read it.
    pub note: String,
    pub entries: Vec<PosterEntry>,
    pub columns: Option<NonZeroU16>,
}

pub struct PosterEntry {
    pub board: LabelledBoard,
    /// Such as its overall number, or what is wrong with it.
    pub remark: Option<String>,
    /// The number of its family, from 1.
    pub family: Option<usize>,
}

pub fn page(poster: &Poster, style: &Style) -> Page {
    let mut page = Page::of_scaled_paper(style);
    let inks = style.inks();
    let width = page.width - 2.0 * MARGIN;
    page.title = style.caption_or(&poster.title).to_owned();
    header(&mut page, &poster.subtitle, &inks);

    let (top, count) = (MARGIN + HEADER, poster.entries.len());
    let height = page.height - top - MARGIN;
    let grid_above = |footer: f32| {
        let area = Area::new(MARGIN, top, width, height - footer);
        match poster.columns {
            Some(columns) => PosterGrid::new(area, count, usize::from(columns.get()).min(count)),
            None => PosterGrid::best(area, count),
        }
    };
    // The note fills a short last row if there is room for it, and otherwise goes below.
    let mut grid = PosterGrid {
        centres_last_row: false,
        ..grid_above(0.0)
    };
    let spare = grid.rest_of_last_row();
    if !poster.note.is_empty() && spare.width > width / 2.0 && spare.height > FOOTER {
        let note = Text::new(&poster.note, spare.corner, 10.0, inks.weak);
        page.paragraph(note.align(Align::Left), spare.width, spare.height);
    } else {
        grid = grid_above(FOOTER);
        let foot = Point::new(page.width / 2.0, grid.area.bottom() + 14.0);
        page.paragraph(Text::new(&poster.note, foot, 8.0, inks.weak), width, FOOTER);
    }

    let families = poster.entries.iter().filter_map(|entry| entry.family);
    let families = families.max().unwrap_or(0);
    let has_colors = style.look.theme != BoardTheme::Print && families <= FAMILY_COLORS.len();
    for (index, entry) in poster.entries.iter().enumerate() {
        let frame = grid.frame(index);
        let (color, ink) = match entry.family {
            Some(family) if has_colors => (Color::hex(FAMILY_COLORS[family - 1]), Color::WHITE),
            _ => (inks.text, inks.on_color),
        };
        page.bare_board(&entry.board.diagram, frame, style);
        plate(&mut page, entry, frame, color, ink);
    }
    page
}

fn header(page: &mut Page, subtitle: &str, inks: &PageColors) {
    const QUEEN: f32 = 76.0;
    let (left, right) = (MARGIN, page.width - MARGIN);
    let room = right - left - QUEEN;
    // A long title shrinks before it wraps, and sits on the subtitle either way.
    let size = (room / text::measure(&page.title, 1.0)).clamp(17.0, 42.0);
    let (lines, size) = text::fit(&page.title, size, room + 1.0, 56.0);
    let height = lines.len() as f32 * size * text::LEADING;
    let top = Point::new(left, MARGIN + 46.0 - height);
    let title = Text::new("", top, size, inks.text);
    page.lines(lines, &title.face(FontFace::Bold).align(Align::Left));

    let below = Text::new(subtitle, Point::new(left, MARGIN + 47.0), 14.0, inks.weak);
    page.paragraph(below.align(Align::Left), room, 20.0);
    let centre = Point::new(right - QUEEN * 0.39, MARGIN + 32.0);
    page.scene.stamp(Glyph::Queen, QUEEN, inks.text, [centre]);
}

/// The strip under a board, with its number on the left and what else is known on the right.
fn plate(page: &mut Page, entry: &PosterEntry, frame: Area, color: Color, ink: Color) {
    let height = (frame.width * PLATE).min(LARGEST_PLATE);
    let area = Area::new(frame.corner.x, frame.bottom(), frame.width, height);
    page.scene.fill(area, 0.0, color);

    let family = entry.family.map(|family| format!("family {family}"));
    let remark = entry.remark.clone().or(family).unwrap_or_default();
    let needed = text::measure(&entry.board.label, 1.0) + text::measure(&remark, 0.75) + 1.5;
    let size = (height * 0.7).min(frame.width / needed);
    let left = area.corner.moved(size * 0.45, height / 2.0);
    let number = Text::new(&entry.board.label, left, size, ink);
    page.scene
        .text(number.face(FontFace::Bold).align(Align::Left));
    if !remark.is_empty() {
        let right = area.corner.moved(frame.width - size * 0.45, height / 2.0);
        let remark = Text::new(remark, right, size * 0.75, ink);
        page.scene.text(remark.align(Align::Right));
    }
}

/// Rows of boards that share an area evenly.
struct PosterGrid {
    area: Area,
    count: usize,
    columns: usize,
    side: f32,
    centres_last_row: bool,
}

impl PosterGrid {
    fn new(area: Area, count: usize, columns: usize) -> Self {
        let (across, down) = (columns as f32, count.div_ceil(columns) as f32);
        let widest = area.width / (across + (across - 1.0) * GAP);
        let tallest = area.height / (down * (1.0 + PLATE) + (down - 1.0) * GAP);
        Self {
            area,
            count,
            columns,
            side: widest.min(tallest),
            centres_last_row: true,
        }
    }

    /// The largest boards, or nearly so for the sake of a fuller last row.
    fn best(area: Area, count: usize) -> Self {
        let merit = |grid: &Self| {
            let last_row = (count - 1) % grid.columns + 1;
            grid.side * (1.0 + 0.1 * last_row as f32 / grid.columns as f32)
        };
        (1..=count)
            .map(|columns| Self::new(area, count, columns))
            .max_by(|a, b| merit(a).total_cmp(&merit(b)))
            .unwrap_or(Self::new(area, count, 1))
    }

    fn rest_of_last_row(&self) -> Area {
        let (last, rightmost) = (self.frame(self.count - 1), self.frame(self.columns - 1));
        let left = last.right() + 16.0;
        Area::new(left, last.corner.y, rightmost.right() - left, last.height)
    }

    fn frame(&self, index: usize) -> Area {
        let (row, column) = (index / self.columns, index % self.columns);
        let rows = self.count.div_ceil(self.columns);
        let in_row = if self.centres_last_row {
            (self.count - row * self.columns).min(self.columns)
        } else {
            self.columns
        };
        let tall = self.side + (self.side * PLATE).min(LARGEST_PLATE);
        // Boards spread to the edges, unless that would set them adrift.
        let stride = |room: f32, length: f32, places: usize| {
            ((room - length) / (places - 1).max(1) as f32).min(length + self.side * 0.4)
        };
        let offset = |room: f32, length: f32, stride: f32, place: usize, places: usize| {
            (room - length) / 2.0 + stride * (place as f32 - (places - 1) as f32 / 2.0)
        };
        let across = stride(self.area.width, self.side, self.columns);
        let down = stride(self.area.height, tall, rows);
        Area {
            corner: self.area.corner.moved(
                offset(self.area.width, self.side, across, column, in_row),
                offset(self.area.height, tall, down, row, rows),
            ),
            width: self.side,
            height: self.side,
        }
    }
}
