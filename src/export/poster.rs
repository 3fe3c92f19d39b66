//! Many boards on one page, for a wall.

use std::num::NonZeroU16;

use super::{
    Page, Style,
    boards::{Boards, Numbered, Origin},
    typeset,
};
use crate::{
    catalogue::{Corners, TurnSymmetry},
    diagram::{Align, Area, BoardTheme, Color, Face, Glyph, Inks, Point, Text},
    words::{counted, grouped},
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

pub(super) fn page(boards: &Boards, columns: Option<NonZeroU16>, style: &Style) -> Page {
    let mut page = Page::of_scaled_paper(style);
    let inks = Inks::on_paper(style.theme);
    let words = Words::of(boards);
    let width = page.width - 2.0 * MARGIN;
    page.title = style.caption_or(&words.title).to_owned();
    header(&mut page, &words.subtitle, &inks);

    let (top, count) = (MARGIN + HEADER, boards.all.len());
    let height = page.height - top - MARGIN;
    let wall_above = |footer: f32| {
        let area = Area::new(MARGIN, top, width, height - footer);
        match columns {
            Some(columns) => Wall::new(area, count, usize::from(columns.get()).min(count)),
            None => Wall::best(area, count),
        }
    };
    // The note fills a short last row if there is room for it, and otherwise goes below.
    let mut wall = Wall {
        centres_last_row: false,
        ..wall_above(0.0)
    };
    let spare = wall.rest_of_last_row();
    if !words.note.is_empty() && spare.width > width / 2.0 && spare.height > FOOTER {
        let note = Text::new(words.note, spare.corner, 10.0, inks.weak);
        page.paragraph(note.align(Align::Left), spare.width, spare.height);
    } else {
        wall = wall_above(FOOTER);
        let foot = Point::new(page.width / 2.0, wall.area.bottom() + 14.0);
        page.paragraph(Text::new(words.note, foot, 8.0, inks.weak), width, FOOTER);
    }

    let has_colors = style.theme != BoardTheme::Print && families(boards) <= FAMILY_COLORS.len();
    for (index, board) in boards.all.iter().enumerate() {
        let frame = wall.frame(index);
        let color = match board.family {
            Some(family) if has_colors => Color::hex(FAMILY_COLORS[family - 1]),
            _ => inks.text,
        };
        page.bare_board(&board.diagram, frame, style);
        plate(&mut page, board, frame, color, inks.on_color);
    }
    page
}

fn header(page: &mut Page, subtitle: &str, inks: &Inks) {
    const QUEEN: f32 = 76.0;
    let (left, right) = (MARGIN, page.width - MARGIN);
    let room = right - left - QUEEN;
    // A long title shrinks before it wraps, and sits on the subtitle either way.
    let size = (room / typeset::measure(&page.title, 1.0)).clamp(17.0, 42.0);
    let (lines, size) = typeset::fit(&page.title, size, room + 1.0, 56.0);
    let height = lines.len() as f32 * size * typeset::LEADING;
    let top = Point::new(left, MARGIN + 46.0 - height);
    let title = Text::new("", top, size, inks.text);
    page.lines(lines, &title.face(Face::Bold).align(Align::Left));

    let below = Text::new(subtitle, Point::new(left, MARGIN + 47.0), 14.0, inks.weak);
    page.paragraph(below.align(Align::Left), room, 20.0);
    let centre = Point::new(right - QUEEN * 0.39, MARGIN + 32.0);
    page.scene.stamp(Glyph::Queen, QUEEN, inks.text, [centre]);
}

/// The strip under a board, with its number on the left and what else is known on the right.
fn plate(page: &mut Page, board: &Numbered, frame: Area, color: Color, ink: Color) {
    let height = (frame.width * PLATE).min(LARGEST_PLATE);
    let area = Area::new(frame.corner.x, frame.bottom(), frame.width, height);
    page.scene.fill(area, 0.0, color);

    let family = board.family.map(|family| format!("family {family}"));
    let remark = board.remark.clone().or(family).unwrap_or_default();
    let needed = typeset::measure(&board.label, 1.0) + typeset::measure(&remark, 0.75) + 1.5;
    let size = (height * 0.7).min(frame.width / needed);
    let left = area.corner.moved(size * 0.45, height / 2.0);
    let number = Text::new(&board.label, left, size, ink);
    page.scene.text(number.face(Face::Bold).align(Align::Left));
    if !remark.is_empty() {
        let right = area.corner.moved(frame.width - size * 0.45, height / 2.0);
        let remark = Text::new(remark, right, size * 0.75, ink);
        page.scene.text(remark.align(Align::Right));
    }
}

fn families(boards: &Boards) -> usize {
    let numbers = boards.all.iter().filter_map(|board| board.family);
    numbers.max().unwrap_or(0)
}

/// Rows of boards that share an area evenly.
struct Wall {
    area: Area,
    count: usize,
    columns: usize,
    side: f32,
    centres_last_row: bool,
}

impl Wall {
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
        let merit = |wall: &Self| {
            let last_row = (count - 1) % wall.columns + 1;
            wall.side * (1.0 + 0.1 * last_row as f32 / wall.columns as f32)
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

struct Words {
    title: String,
    subtitle: String,
    note: String,
}

impl Words {
    fn of(boards: &Boards) -> Self {
        let count = boards.all.len();
        let (position, selection, is_whole) = match &boards.origin {
            Origin::Solutions {
                position,
                selection,
                is_whole,
            } => (position, *selection, *is_whole),
            Origin::List(name) => {
                return Self {
                    title: name.clone(),
                    subtitle: counted(count, "board"),
                    note: String::new(),
                };
            }
        };
        let (one, many) = if selection.one_per_family {
            ("family of solutions", "families of solutions")
        } else {
            ("solution", "solutions")
        };
        let (first, last) = (&boards.all[0].label, &boards.all[count - 1].label);
        let mut subtitle = match (is_whole, count) {
            (true, 1) => format!("The one {one}"),
            (true, _) => format!("All {} {many}", grouped(count)),
            (false, 1) => format!("Number {first} of the {many}"),
            (false, _) => format!("Numbers {first} to {last} of the {many}"),
        };
        if !position.is_empty() {
            subtitle += " of one position";
        }
        subtitle += match selection.turn {
            TurnSymmetry::Any => "",
            TurnSymmetry::Half => ", unchanged by a half turn",
            TurnSymmetry::Quarter => ", unchanged by a quarter turn",
        };
        subtitle += match selection.corners {
            Corners::Any => "",
            Corners::Taken => ", with a queen in a corner",
            Corners::Free => ", with no queen in a corner",
        };
        if is_whole && position.is_empty() && !selection.one_per_family && families(boards) > 1 {
            subtitle += &format!(", in {} families", grouped(families(boards)));
        }

        let mut note = "No two queens share a row, a column or a diagonal. Solutions are in \
                        order of where the top queen stands, then the next, and so on."
            .to_owned();
        if selection.one_per_family || position.is_empty() && families(boards) > 0 {
            note += " A family is the solutions that rotations and reflections turn into each \
                     other.";
        }
        if boards.all[0].remark.is_some() {
            note += " “No.” is a board’s number among all solutions of its size.";
        }
        Self {
            title: queens_in_words(position.size().get()),
            subtitle,
            note,
        }
    }
}

fn queens_in_words(count: usize) -> String {
    const NUMBERS: [&str; 11] = [
        "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve",
    ];
    match count.checked_sub(2).and_then(|index| NUMBERS.get(index)) {
        Some(number) => format!("{number} queens"),
        None => counted(count, "queen"),
    }
}
