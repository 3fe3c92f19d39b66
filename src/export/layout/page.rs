use std::time::Duration;

use super::text;
use crate::{
    board::Position,
    diagram::{Area, Diagram, FontFace, Placement, Point, Scene, Text, draw_coordinates},
    embedded_position::EmbeddedBoard,
    export::{Length, Pixels, Style},
};

/// The side of a board's page, in units that a PDF takes for points unless it has a width.
const SIDE: f32 = 720.0;
const MARGIN: f32 = 20.0;
/// The shorter side of A4 in points, for which posters and worksheets are laid out.
const DESIGN_SIDE: f32 = 595.0;
/// In points: the smallest type that reads well in print.
pub const SMALL_PRINT: f32 = 7.0;
/// In points: the 125 mm of text on the page of a book, for which figures are laid out.
pub const TEXT_WIDTH: f32 = 354.33;
/// In points: the 160 mm between the usual margins of A4.
const WIDEST_IN_A_DOCUMENT: f32 = 453.54;
/// The size in print of a page that has none set. A board is 100 mm wide, with labels of 7 pt.
const POINTS_PER_UNIT: f32 = 283.46 / SIDE;

/// One picture, page or frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub scene: Scene,
    pub width: f32,
    pub height: f32,
    pub printed_width: Option<Length>,
    /// For those who cannot see it.
    pub title: String,
    /// The board that opening the file gives back.
    pub position: Option<EmbeddedBoard>,
    /// How long it stays, as a frame.
    pub duration: Duration,
    /// What the user should know, such as that its type is too small to read.
    pub warning: Option<String>,
}

impl Page {
    pub fn blank(width: f32, height: f32, style: &Style) -> Self {
        let mut scene = Scene::default();
        if !style.look.transparent {
            scene.fill(
                Area::new(-1.0, -1.0, width + 2.0, height + 2.0),
                0.0,
                style.inks().paper,
            );
        }
        Self {
            scene,
            width,
            height,
            printed_width: style.sizes.width,
            title: style.caption_or("N-Queens").to_owned(),
            position: None,
            duration: Duration::from_millis(700),
            warning: None,
        }
    }

    /// A page with this much room from its top, and below that the style's caption, if it has one.
    pub fn with_caption_below(width: f32, height: f32, text_size: f32, style: &Style) -> Self {
        let (lines, size) = text::fit(&style.caption, text_size, width, text_size * 6.0);
        let below = match lines.len() {
            0 => 0.0,
            count => (count as f32 * text::LEADING + 0.9) * size,
        };
        let mut page = Self::blank(width, height + below, style);
        let top = Point::new(width / 2.0, height + 0.6 * size);
        let like = Text::new("", top, size, style.inks().text);
        page.lines(lines, &like.face(FontFace::Bold));
        page
    }

    /// A sheet of the style's paper, measured in points: larger paper holds more.
    pub fn of_paper(style: &Style) -> Self {
        Self::with_shorter_side(style.sizes.paper.sides()[0].points(), style)
    }

    /// A sheet of the style's paper, measured as if it were A4: on larger paper all is larger.
    pub fn of_scaled_paper(style: &Style) -> Self {
        Self::with_shorter_side(DESIGN_SIDE, style)
    }

    fn with_shorter_side(side: f32, style: &Style) -> Self {
        let [width, height] = style.sizes.paper_sides();
        let scale = side / width.points().min(height.points());
        Self {
            printed_width: style.sizes.width.or(Some(width)),
            ..Self::blank(width.points() * scale, height.points() * scale, style)
        }
    }

    pub fn area(&self) -> Area {
        Area::new(0.0, 0.0, self.width, self.height)
    }

    /// Width and height in pixels.
    pub fn pixels(&self, longer: Pixels) -> (u32, u32) {
        let scale = longer.get() as f32 / self.width.max(self.height);
        let side = |length: f32| ((length * scale).round() as u32).max(1);
        (side(self.width), side(self.height))
    }

    /// Width and height in print, if they are set.
    pub fn printed(&self) -> Option<[Length; 2]> {
        let width = self.printed_width?;
        Some([width, width.times(self.height / self.width)])
    }

    /// Width and height in print, for a format that needs them even where none are set.
    pub fn size_in_a_document(&self) -> [Length; 2] {
        self.printed().unwrap_or_else(|| {
            let width = (self.width * POINTS_PER_UNIT).min(WIDEST_IN_A_DOCUMENT);
            [width, width * self.height / self.width].map(Length::from_points)
        })
    }

    pub fn of_board(diagram: &Diagram, style: &Style) -> Self {
        let mut page = Self::blank(SIDE, SIDE, style);
        let text_size = (1.25 * page.small_print()).max(26.0);
        let below = page.caption(&style.caption, text_size, style);
        page.board(diagram, Area::new(0.0, 0.0, SIDE, SIDE - below), style);
        page.position = Some(EmbeddedBoard {
            position: diagram.position.clone(),
            regions: diagram.regions.clone(),
        });
        page
    }

    /// The size that type needs to be read at the printed width, short of crowding the board out.
    pub fn small_print(&self) -> f32 {
        self.printed_width.map_or(0.0, |printed| {
            (SMALL_PRINT * self.width / printed.points()).min(self.height / 20.0)
        })
    }

    /// Sets the text at the foot of the page, and gives the height that it takes.
    pub fn caption(&mut self, text: &str, text_size: f32, style: &Style) -> f32 {
        let (lines, size) = text::fit(text, text_size, self.width - 2.0 * MARGIN, text_size * 4.0);
        if lines.is_empty() {
            return 0.0;
        }
        let height = lines.len() as f32 * size * text::LEADING;
        let top = Point::new(self.width / 2.0, self.height - MARGIN - height);
        let ink = style.inks().text;
        self.lines(lines, &Text::new("", top, size, ink).face(FontFace::Bold));
        height + MARGIN * 1.25
    }

    /// Wraps the text into a box whose top is at `text.at`, and gives the height that it takes.
    pub fn paragraph(&mut self, text: Text, width: f32, height: f32) -> f32 {
        let (lines, size) = text::fit(&text.text, text.size, width, height);
        let height = lines.len() as f32 * size * text::LEADING;
        self.lines(lines, &Text { size, ..text });
        height
    }

    /// One under the other, from a top at `like.at`.
    pub fn lines(&mut self, lines: Vec<String>, like: &Text) {
        for (index, text) in lines.into_iter().enumerate() {
            let down = (index as f32 + 0.5) * like.size * text::LEADING;
            let at = like.at.moved(0.0, down);
            self.scene.text(Text { text, at, ..*like });
        }
    }

    /// "Page 2 of 5" at the foot, where there are several. The index counts from 0.
    pub fn page_number(&mut self, index: usize, pages: usize, style: &Style) {
        if pages > 1 {
            self.scene.text(Text::new(
                format!("Page {} of {pages}", index + 1),
                Point::new(self.width / 2.0, self.height - 28.0),
                9.0,
                style.inks().weak,
            ));
        }
    }

    /// The board as large as the area holds, in its middle.
    pub fn board(&mut self, diagram: &Diagram, area: Area, style: &Style) {
        let usual = (180.0 / diagram.size().get() as f32).clamp(10.0, 18.0);
        let text_size = usual.max(self.small_print());
        let margin = if style.look.coordinates {
            let digits = diagram.size().get().ilog10() + 1;
            (text_size * (1.3 + 0.6 * digits as f32)).max(MARGIN * 2.0)
        } else {
            MARGIN
        };
        let side = area.width.min(area.height) - 2.0 * margin;
        let centre = area.corner.moved(area.width / 2.0, area.height / 2.0);
        let frame = Area::around(centre, side, side);
        self.bare_board(diagram, frame, style);
        self.coordinates(diagram, frame, text_size, style);
    }

    /// The board alone, filling a square frame.
    pub fn bare_board(&mut self, diagram: &Diagram, frame: Area, style: &Style) {
        let at = Placement::filling(frame.corner, frame.width, diagram.size());
        let diagram = Diagram {
            queen_color: style.look.queen_color,
            ..diagram.clone()
        };
        // A heat map's numbers are written for the theme's own squares.
        let mut look = style.look.clone();
        if diagram.heat.is_some() {
            (look.colors.light, look.colors.dark) = (None, None);
        }
        diagram.draw_in_detail(&mut self.scene, at, look.board_colors());
    }

    /// The labels of a board's rows and columns, unless the style has none.
    pub fn coordinates(&mut self, diagram: &Diagram, frame: Area, text_size: f32, style: &Style) {
        if !style.look.coordinates {
            return;
        }
        let labelled = Diagram {
            labels: style.labels,
            ..Diagram::new(Position::empty(diagram.size()))
        };
        let at = Placement::filling(frame.corner, frame.width, diagram.size());
        let ink = style.inks().weak;
        draw_coordinates(&mut self.scene, &labelled, at, frame, text_size, ink);
    }
}
