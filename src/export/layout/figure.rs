//! Several boards as one figure for a document: cropped close, and laid out in points for its
//! printed width, so that its type has the same size however many boards there are.

use std::num::NonZeroU16;

use super::{
    LabelledBoard, Page,
    page::{SMALL_PRINT, TEXT_WIDTH},
    text,
};
use crate::{
    diagram::{Area, Point, Text},
    export::{Length, Style},
};

/// Keeps the edges of boards and letters inside the picture.
const BLEED: f32 = 2.0;
const GAP: f32 = 9.0;
/// With no width given, a few boards are no larger than this.
const LARGEST_BOARD: f32 = 120.0;
const SMALLEST_BOARD: f32 = 48.0;
const SMALLEST_SQUARE: f32 = 8.5;
const MOST_LABEL_LINES: f32 = 4.0;

/// How large the boards are when nobody has said how many stand in a row.
#[derive(Clone, Copy)]
pub enum Density {
    /// Each is to be looked at: about as many columns as rows.
    Roomy,
    /// They tell a story: as many in a row as stay legible.
    Compact,
}

pub fn page(
    boards: &[LabelledBoard],
    columns: Option<NonZeroU16>,
    density: Density,
    style: &Style,
) -> Page {
    let grid = FigureGrid::new(boards, columns, density, style);
    let label_size = match density {
        Density::Roomy => 8.5,
        Density::Compact => SMALL_PRINT + 0.2,
    };
    let wrapped = |board: &LabelledBoard| {
        let most = MOST_LABEL_LINES * label_size * text::LEADING + 0.1;
        let room = grid.side + grid.gutter + GAP / 3.0;
        // A remark in brackets gets a line of its own, and is not broken in the middle.
        match (density, board.label.split_once(" (")) {
            (Density::Roomy, Some((name, remark))) => {
                let lines = [name.to_owned(), format!("({remark}")];
                let widest = text::measure(&lines[0], 1.0).max(text::measure(&lines[1], 1.0));
                (lines.to_vec(), label_size.min(room / widest))
            }
            _ => text::fit(&board.label, label_size, room, most),
        }
    };
    let labels = Vec::from_iter(boards.iter().map(wrapped));
    let under_board = if style.look.coordinates { 13.5 } else { 3.5 };
    let row_heights = Vec::from_iter(labels.chunks(grid.columns).map(|row| {
        let heights = row
            .iter()
            .map(|(lines, size)| lines.len() as f32 * size * text::LEADING);
        grid.side + under_board + heights.fold(0.0, f32::max)
    }));
    let height = row_heights.iter().map(|row| row + GAP).sum::<f32>() - GAP + 2.0 * BLEED;

    let mut page = Page::with_caption_below(grid.width, height, 9.5, style);
    page.printed_width = style.sizes.width.or(Some(Length::from_points(grid.width)));
    if let Some(width) = style
        .sizes
        .width
        .filter(|width| width.points() < 0.9 * grid.width)
    {
        page.warning = Some(format!(
            "{} boards in a row are too small to be read at {width}; they need {}",
            grid.columns,
            Length::from_points(grid.width)
        ));
    }
    let (mut labels, mut top, ink) = (labels.into_iter(), BLEED, style.inks().text);
    for (row, height) in boards.chunks(grid.columns).zip(row_heights) {
        for ((column, board), (lines, size)) in row.iter().enumerate().zip(&mut labels) {
            let left = BLEED + column as f32 * (grid.gutter + grid.side + GAP) + grid.gutter;
            let frame = Area::new(left, top, grid.side, grid.side);
            page.bare_board(&board.diagram, frame, style);
            page.coordinates(&board.diagram, frame, SMALL_PRINT, style);
            // Under the middle of its board, as far as the edge of the figure allows.
            let widest = lines.iter().map(|line| text::measure(line, size));
            let reach = widest.fold(0.0, f32::max) / 2.0;
            let middle = (left + grid.side / 2.0).min(grid.width - reach).max(reach);
            let below = Point::new(middle, frame.bottom() + under_board);
            page.lines(lines, &Text::new("", below, size, ink));
        }
        top += height + GAP;
    }
    page
}

struct FigureGrid {
    columns: usize,
    width: f32,
    /// The side of a board.
    side: f32,
    /// The room on a board's left for the numbers of its rows.
    gutter: f32,
}

impl FigureGrid {
    fn new(
        boards: &[LabelledBoard],
        columns: Option<NonZeroU16>,
        density: Density,
        style: &Style,
    ) -> Self {
        let sides = boards.iter().map(|board| board.diagram.size().get());
        let (squares, count) = (sides.max().unwrap_or(1), boards.len());
        let gutter = match style.look.coordinates {
            true => SMALL_PRINT * (0.65 + 0.62 * (squares.ilog10() + 1) as f32),
            false => 0.0,
        };
        let smallest = SMALLEST_BOARD.max(SMALLEST_SQUARE * squares.min(16) as f32);
        let asked_width = style.sizes.width.map(Length::points);
        let room = asked_width.unwrap_or(TEXT_WIDTH) - 2.0 * BLEED + GAP;
        let fitting = ((room / (gutter + smallest + GAP)) as usize).max(1);
        let columns = match (columns, density) {
            (Some(columns), _) => usize::from(columns.get()),
            (None, Density::Compact) if count <= 48 || asked_width.is_some() => fitting,
            (None, Density::Roomy) if count <= 4 => fitting,
            (None, Density::Roomy) if count <= 48 => fitting.min(count.isqrt() + 1),
            // A long column of rows would be of no use on any page.
            (None, _) => fitting.max(count.isqrt()),
        };
        let columns = columns.min(count).max(1);
        let side = room / columns as f32 - gutter - GAP;
        // Where the boards would be too small, the figure is laid out wider and then shrunk.
        let side = match asked_width {
            Some(_) => side.max(SMALLEST_BOARD / 2.0),
            None => side.min(LARGEST_BOARD.max(smallest)).max(SMALLEST_BOARD),
        };
        Self {
            columns,
            width: columns as f32 * (gutter + side + GAP) - GAP + 2.0 * BLEED,
            side,
            gutter,
        }
    }
}
