//! Strokes measured in squares, which every layer of a board is drawn with.

use super::{
    content::Emphasis,
    glyph::Glyph,
    placement::Placement,
    scene::{Area, Color, Point, Scene},
    theme::BoardColors,
};
use crate::board::{Size, Square};

/// On smaller squares a queen would be a smudge, and a disc stands for her.
const SMALLEST_FOR_QUEENS: f32 = 18.0;

pub struct Brush<'a> {
    pub scene: &'a mut Scene,
    pub at: Placement,
    pub size: Size,
    /// The size of a square as far as the choice of details goes.
    pub apparent: f32,
    pub colors: BoardColors,
}

impl Brush<'_> {
    pub fn shows_queens(&self) -> bool {
        self.apparent >= SMALLEST_FOR_QUEENS
    }

    pub fn tone(&self, tone: Emphasis) -> Color {
        match tone {
            Emphasis::Plain => self.colors.queen,
            Emphasis::Accent => self.colors.accent,
            Emphasis::Danger => self.colors.danger,
        }
    }

    /// The width of a line, which is never too thin to see.
    pub fn pen(&self, share_of_cell: f32) -> f32 {
        self.at.cell * share_of_cell.max(1.0 / self.apparent)
    }

    /// The scale at which a sign is at least this large.
    pub fn at_least(&self, apparent: f32) -> f32 {
        (apparent / self.apparent).max(1.0)
    }

    pub fn stamp(
        &mut self,
        glyph: Glyph,
        scale: f32,
        color: Color,
        squares: impl IntoIterator<Item = Square>,
    ) {
        let at = self.at;
        let centres = Vec::from_iter(squares.into_iter().map(|square| at.centre(square)));
        if let Some((backing, share, halo)) = self.colors.halo_for(glyph, color) {
            let size = at.cell * scale * share;
            self.scene.stamp(backing, size, halo, centres.clone());
        }
        self.scene.stamp(glyph, at.cell * scale, color, centres);
    }

    pub fn queens(&mut self, scale: f32, color: Color, squares: impl IntoIterator<Item = Square>) {
        if self.shows_queens() {
            self.stamp(Glyph::Queen, scale * 0.92, color, squares);
        } else {
            let share = if self.apparent < 7.0 { 1.05 } else { 0.8 };
            self.stamp(
                Glyph::Disc,
                scale * share * self.at_least(2.4),
                color,
                squares,
            );
        }
    }

    /// Draws a line from a queen's square to another's, leaving both figures free.
    pub fn link(&mut self, from: Square, to: Square, color: Color) {
        let (from, to) = (self.at.centre(from), self.at.centre(to));
        let gap = self.at.cell * 0.42;
        let (start, end) = (from.towards(to, gap), to.towards(from, gap));
        let width = self.pen(0.05).max(self.at.cell * 1.5 / self.apparent);
        self.scene
            .line(start, end, width * 2.2, self.colors.pale(color));
        self.scene.line(start, end, width, color);
    }

    /// The row, the column and both diagonals through a square.
    pub fn lines_through(&mut self, square: Square, width: f32, color: Color) {
        for [from, to] in self.ends_of_lines_through(square) {
            self.scene.line(from, to, width, color);
        }
    }

    pub fn ends_of_lines_through(&self, square: Square) -> Vec<[Point; 2]> {
        let end = |down, right| {
            let squares =
                std::iter::successors(Some(square), |last| last.offset(down, right, self.size));
            self.at.centre(squares.last().unwrap_or(square))
        };
        let ends = [(0, 1), (1, 0), (1, 1), (1, -1)]
            .map(|(down, right)| [end(down, right), end(-down, -right)]);
        ends.into_iter().filter(|[from, to]| from != to).collect()
    }

    /// Just inside the area, on a pale edge that sets it off from any square.
    pub fn outline(&mut self, area: Area, color: Color) {
        let width = self.pen(0.045).max(self.at.cell * 1.5 / self.apparent);
        let inset = if self.shows_queens() {
            width * 0.8
        } else {
            -width
        };
        let (area, radius) = (area.shrunk(inset), self.at.cell * 0.07);
        self.scene
            .outline(area, radius, width * 1.6, self.colors.pale(color));
        self.scene.outline(area, radius, width, color);
    }
}
