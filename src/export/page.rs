use std::time::Duration;

use super::{Pixels, Style, typeset};
use crate::{
    board::Position,
    diagram::{
        Area, Diagram, Face, Inks, Placement, Point, Scene, Text, TreeFigure, draw_coordinates,
    },
};

/// The side of a board's page, in units that a PDF takes for points.
const SIDE: f32 = 720.0;
const MARGIN: f32 = 20.0;

/// One picture, page or frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub scene: Scene,
    pub width: f32,
    pub height: f32,
    /// For those who cannot see it.
    pub title: String,
    /// The board that opening the file gives back.
    pub position: Option<Position>,
    /// How long it stays, as a frame.
    pub duration: Duration,
}

impl Page {
    pub(super) fn blank(width: f32, height: f32, style: &Style) -> Self {
        let mut scene = Scene::default();
        if !style.transparent {
            scene.fill(
                Area::new(-1.0, -1.0, width + 2.0, height + 2.0),
                0.0,
                Inks::on_paper(style.theme).paper,
            );
        }
        let title = if style.caption.trim().is_empty() {
            "N-Queens".to_owned()
        } else {
            style.caption.clone()
        };
        Self {
            scene,
            width,
            height,
            title,
            position: None,
            duration: Duration::from_millis(700),
        }
    }

    /// Width and height in pixels.
    pub fn pixels(&self, longer: Pixels) -> (u32, u32) {
        let scale = longer.get() as f32 / self.width.max(self.height);
        let side = |length: f32| ((length * scale).round() as u32).max(1);
        (side(self.width), side(self.height))
    }

    pub fn of_board(diagram: &Diagram, style: &Style) -> Self {
        let mut page = Self::blank(SIDE, SIDE, style);
        let below = page.caption(&style.caption, 26.0, style);
        page.board(diagram, Area::new(0.0, 0.0, SIDE, SIDE - below), style);
        page.position = Some(diagram.position.clone());
        page
    }

    pub fn of_tree(figure: &TreeFigure, style: &Style) -> Self {
        let text_size = (figure.width / 50.0).max(14.0);
        let below = if style.caption.trim().is_empty() {
            0.0
        } else {
            text_size * 5.0
        };
        let mut page = Self::blank(figure.width, figure.height + below, style);
        figure.draw(&mut page.scene, &Inks::on_paper(style.theme));
        page.caption(&style.caption, text_size, style);
        page
    }

    /// Sets the text at the foot of the page, and gives the height that it takes.
    pub(super) fn caption(&mut self, text: &str, text_size: f32, style: &Style) -> f32 {
        let (lines, size) =
            typeset::fit(text, text_size, self.width - 2.0 * MARGIN, text_size * 4.0);
        let height = lines.len() as f32 * size * typeset::LEADING;
        let top = self.height - MARGIN - height;
        for (index, line) in lines.iter().enumerate() {
            let at = Point::new(
                self.width / 2.0,
                top + (index as f32 + 0.5) * size * typeset::LEADING,
            );
            self.scene
                .text(Text::new(line, at, size, Inks::on_paper(style.theme).text).face(Face::Bold));
        }
        if lines.is_empty() {
            0.0
        } else {
            height + MARGIN * 1.25
        }
    }

    /// The board as large as the area holds, in its middle.
    pub(super) fn board(&mut self, diagram: &Diagram, area: Area, style: &Style) {
        let size = diagram.size();
        let text_size = (180.0 / size.get() as f32).clamp(10.0, 18.0);
        let margin = if style.coordinates {
            MARGIN * 2.0
        } else {
            MARGIN
        };
        let side = area.width.min(area.height) - 2.0 * margin;
        let frame = Area::around(
            area.corner.moved(area.width / 2.0, area.height / 2.0),
            side,
            side,
        );
        let at = Placement::filling(frame.corner, side, size);
        diagram.draw_in_detail(&mut self.scene, at, style.theme);
        if style.coordinates {
            draw_coordinates(
                &mut self.scene,
                diagram,
                at,
                frame,
                text_size,
                Inks::on_paper(style.theme).weak,
            );
        }
    }
}
