//! A diagram as a scene, layer by layer.

use super::{
    annotations,
    brush::Brush,
    content::{Annotation, Diagram, QueenColor},
    drawings,
    glyph::Glyph,
    heat,
    placement::Placement,
    regions,
    scene::{Color, Item, Scene},
    theme::{BoardColors, BoardTheme},
};
use crate::board::{Square, Threats};

/// Below these sizes of a square, details would be smudges.
const SMALLEST_FOR_HATCHING: f32 = 11.0;
const SMALLEST_FOR_CHECKS: f32 = 2.9;
const SPACIOUS_SIDE: f32 = 360.0;
/// How much of the dark squares' tone is left where the checker must not distract.
const HINT_OF_CHECKER: f32 = 0.38;

impl Diagram {
    /// Draws it for the screen, leaving out what tiny squares cannot show.
    pub fn draw(&self, scene: &mut Scene, at: Placement, theme: BoardTheme) {
        let mut colors = theme.colors();
        // Hints name regions by their colours.
        colors.has_white_regions = false;
        self.draw_as_if(at.cell, scene, at, colors);
    }

    /// Draws it with every detail, for files, which can be enlarged.
    pub fn draw_in_detail(&self, scene: &mut Scene, at: Placement, colors: BoardColors) {
        self.draw_as_if(at.cell.max(30.0), scene, at, colors);
    }

    fn draw_as_if(&self, apparent: f32, scene: &mut Scene, at: Placement, colors: BoardColors) {
        let size = self.size();
        let brush = &mut Brush {
            scene,
            at,
            size,
            apparent,
            colors,
        };
        let threats =
            (self.shade_attacks || self.show_clashes).then(|| Threats::of(&self.position));
        let shade = threats.as_ref().filter(|_| self.shade_attacks);

        match &self.regions {
            Some(regions) => {
                regions::squares(brush, regions, &self.position);
                if let Some(threats) = shade {
                    regions::attack_dots(brush, regions, &self.position, threats, |square| {
                        self.has_sign_on(square)
                    });
                }
            }
            None => {
                self.squares(brush, shade);
                edge(brush);
            }
        }
        self.blocks_and_marks(brush);
        drawings::below_queens(brush, self);
        if let Some(threats) = threats.as_ref().filter(|_| self.show_clashes) {
            self.clashes(brush, threats);
        }
        for note in &self.notes {
            annotations::below_queens(brush, note, self);
        }
        self.queens(brush);
        drawings::above_queens(brush, self);
        for note in &self.notes {
            annotations::above_queens(brush, note);
        }
        if let Some(map) = self.heat.as_ref().filter(|_| !self.is_thumbnail) {
            heat::numbers(brush, map, &self.position);
        }
    }

    fn squares(&self, brush: &mut Brush, shade: Option<&Threats>) {
        let (colors, Placement { corner, cell }) = (&brush.colors, brush.at);
        let (size, side) = (self.size(), self.size().get());
        let is_plain = shade.is_none() && self.heat.is_none() && self.position.blocked().is_empty();
        if brush.apparent < SMALLEST_FOR_CHECKS && is_plain {
            let ground = colors.light.mixed(colors.dark, 0.5);
            return brush.scene.fill(
                brush.at.span(Square::default(), size.last_square()),
                0.0,
                ground,
            );
        }
        // Small squares in full contrast would dazzle.
        let softening = (0.3 - brush.apparent / 25.0).max(0.0);
        let softened = |[light, dark]: [Color; 2]| {
            [light.mixed(dark, softening), dark.mixed(light, softening)]
        };
        // Beside attacked squares, a safe dark square in its full tone would read as half attacked.
        let shows_attacks = shade.is_some() && !self.position.queens().is_empty();
        let dark = match shows_attacks || self.heat.is_some() || self.is_thumbnail {
            true => colors.light.mixed(colors.dark, HINT_OF_CHECKER),
            false => colors.dark,
        };
        let (plain, shaded) = (softened([colors.light, dark]), softened(colors.shaded));
        // As in chess, a1 is dark.
        let check = |square: Square| (side - square.row() + square.column()) % 2;
        let mut tiles = Vec::with_capacity(side * side);
        for row in 0..side {
            tiles.extend((0..side).map(|column| plain[check(Square::new(row, column))]));
        }
        if let Some(map) = &self.heat {
            heat::HeatScale::new(colors, map).paint(&mut tiles, map);
            for queen in self
                .position
                .queens()
                .iter()
                .filter(|&queen| map.share(queen) >= 1.0)
            {
                tiles[queen.index(size)] = plain[check(queen)];
            }
        } else if let Some(threats) = shade {
            for square in size.squares().filter(|&square| threats.is_attacked(square)) {
                tiles[square.index(size)] = shaded[check(square)];
            }
            // A queen stands in the light, also where another attacks her.
            for queen in self.position.queens().iter() {
                tiles[queen.index(size)] = plain[check(queen)];
            }
        }
        for square in self.position.blocked().iter() {
            tiles[square.index(size)] = colors.blocked;
        }
        brush.scene.items.push(Item::Tiles {
            corner,
            cell,
            side,
            colors: tiles,
        });
    }

    /// Whether a cross, a number or a faint queen stands on the square.
    fn has_sign_on(&self, square: Square) -> bool {
        let is_there = |note: &Annotation| matches!(*note, Annotation::Figure(at, ..) | Annotation::Supposed(at, _) | Annotation::ToCrossOut(at) | Annotation::Ghost(at, _) if at == square);
        self.marks.contains(square) || self.notes.iter().any(is_there)
    }

    fn blocks_and_marks(&self, brush: &mut Brush) {
        let ink = brush.colors.queen.faded(self.mark_opacity());
        let marks = self
            .marks
            .without(self.position.queens())
            .filter(|_| ink.0[3] > 0);
        if brush.apparent < SMALLEST_FOR_HATCHING {
            return brush.stamp(Glyph::Cross, 2.2, ink, marks);
        }
        brush.stamp(
            Glyph::Hatching,
            1.0,
            Color::WHITE.faded(0.25),
            self.position.blocked().iter(),
        );
        brush.stamp(
            Glyph::Cross,
            brush.at_least(26.0).min(1.7),
            ink.faded(0.75),
            marks,
        );
    }

    /// Crosses have done their work on a solved board, and fade as its celebration runs.
    fn mark_opacity(&self) -> f32 {
        if self.marks.is_empty() || !self.position.is_solved() {
            return 1.0;
        }
        let celebration = self.notes.iter().find_map(|note| match note {
            Annotation::Solved(progress) => Some(*progress),
            _ => None,
        });
        1.0 - celebration.unwrap_or(1.0)
    }

    fn clashes(&self, brush: &mut Brush, threats: &Threats) {
        let danger = brush.colors.danger;
        for clash in threats.clashes() {
            brush.link(clash.first, clash.second, danger);
        }
        let in_one_region = self
            .regions
            .as_ref()
            .map(|regions| regions.clashes(&self.position))
            .unwrap_or_default();
        for &(first, second) in &in_one_region {
            brush.link(first, second, danger);
        }
        let is_clashing = |&queen: &Square| {
            threats.is_clashing(queen)
                || in_one_region
                    .iter()
                    .any(|pair| pair.0 == queen || pair.1 == queen)
        };
        annotations::conflict_plates(brush, self.position.queens().iter().filter(is_clashing));
    }

    fn queens(&self, brush: &mut Brush) {
        let arriving = self.notes.iter().find_map(|note| {
            let Annotation::Arriving(squares, progress) = note else {
                return None;
            };
            Some((squares, 0.6 + 0.4 * progress))
        });
        let is_arriving =
            |&queen: &Square| arriving.is_some_and(|(squares, _)| squares.contains(queen));
        let (new, settled): (Vec<_>, Vec<_>) = self
            .position
            .queens()
            .without(&self.tentative)
            .partition(is_arriving);
        brush.stamp(
            Glyph::QueenEdge,
            0.92,
            brush.colors.queen.faded(0.55),
            self.tentative.iter(),
        );
        brush.queens(1.0, Color::WHITE.faded(0.9), self.tentative.iter());
        self.queens_at_scale(brush, &settled, 1.0);
        if let Some((_, scale)) = arriving {
            self.queens_at_scale(brush, &new, scale);
        }
        if brush.shows_queens() {
            brush.stamp(Glyph::Padlock, 1.0, brush.colors.queen, self.fixed.iter());
        }
    }

    fn queens_at_scale(&self, brush: &mut Brush, queens: &[Square], scale: f32) {
        let (solvers, own): (Vec<_>, Vec<_>) = queens
            .iter()
            .partition(|&&queen| self.accented.contains(queen));
        let (ink, accent) = (brush.colors.queen, brush.colors.accent);
        if !brush.shows_queens() {
            // A large board has room for queens that are larger than their squares.
            let is_spacious = brush.apparent * self.size().get() as f32 >= SPACIOUS_SIDE;
            brush.queens(
                if is_spacious {
                    scale * brush.at_least(7.5)
                } else {
                    scale
                },
                ink,
                own,
            );
            return brush.stamp(Glyph::Diamond, scale * brush.at_least(7.0), accent, solvers);
        }
        brush.stamp(Glyph::Underline, 1.0, accent, solvers.iter().copied());
        for (squares, scale, color) in [(own, scale, ink), (solvers, scale * 0.88, accent)] {
            match self.queen_color {
                QueenColor::Black => brush.queens(scale, color, squares),
                QueenColor::White => {
                    brush.stamp(
                        Glyph::QueenEdge,
                        scale * 0.92,
                        color,
                        squares.iter().copied(),
                    );
                    brush.queens(scale, Color::WHITE, squares);
                }
            }
        }
    }
}

/// Just inside the board, so that no frame or clip can cut a side off.
fn edge(brush: &mut Brush) {
    let board = brush.at.span(Square::default(), brush.size.last_square());
    let width = (board.width / 300.0).clamp(0.7, 3.0);
    brush
        .scene
        .outline(board.shrunk(width / 2.0), 0.0, width, brush.colors.edge);
}
