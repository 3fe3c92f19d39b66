use std::sync::Arc;

use super::{Area, BoardTheme, Color, Face, Glyph, Item, Point, Scene, Text, theme::BoardColors};
use crate::{
    board::{Labels, Line, Position, Size, Square, SquareSet, Threats},
    words,
};

/// Below these sizes of a square, details would be smudges.
const SMALLEST_FOR_QUEENS: f32 = 18.0;
const SMALLEST_FOR_DOTS: f32 = 11.0;
const SMALLEST_FOR_NUMBERS: f32 = 20.0;
const SMALLEST_FOR_CHECKS: f32 = 3.2;

/// Where a board lies in a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub corner: Point,
    pub cell: f32,
}

impl Placement {
    pub fn filling(corner: Point, side: f32, size: Size) -> Self {
        Self {
            corner,
            cell: side / size.get() as f32,
        }
    }

    pub fn centre(self, square: Square) -> Point {
        self.corner.moved(
            (square.column() as f32 + 0.5) * self.cell,
            (square.row() as f32 + 0.5) * self.cell,
        )
    }

    pub fn square_at(self, point: Point, size: Size) -> Option<Square> {
        let [down, right] = [point.y - self.corner.y, point.x - self.corner.x]
            .map(|along| (along / self.cell).floor());
        Square::default().offset(down as isize, right as isize, size)
    }
}

/// How many solutions pass through each square, in reading order.
#[derive(Clone, Debug, PartialEq)]
pub struct Heat(pub Arc<[u128]>);

impl Heat {
    /// Leaves out the squares that every solution uses, beside which all others would look cold.
    fn hottest(&self, size: Size) -> f32 {
        let solutions: u128 = self.0[..size.get()].iter().sum();
        self.0
            .iter()
            .copied()
            .filter(|&through| through < solutions)
            .max()
            .unwrap_or(0)
            .max(1) as f32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Accent,
    Danger,
}

/// Something pointed out on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Lit(Line, Tone),
    Ring(Square, Tone),
    /// A queen that is not, or no longer, there.
    Ghost(Square, Tone),
    Attack {
        attacker: Square,
        target: Square,
    },
    /// The lines that a queen on this square would command.
    Reach(Square),
    Cursor(Square),
    /// These queens are arriving, and have got this far, from 0 to 1.
    Arriving(SquareSet, f32),
    /// The board is solved, and its celebration has got this far, from 0 to 1.
    Solved(f32),
}

/// A position and all that is shown on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub position: Position,
    pub marks: SquareSet,
    /// Queens in the accent colour: the solver's.
    pub accented: SquareSet,
    /// Queens in a frame: givens, or the user's among the solver's.
    pub framed: SquareSet,
    pub shade_attacks: bool,
    pub show_clashes: bool,
    pub heat: Option<Heat>,
    pub labels: Labels,
    pub notes: Vec<Note>,
}

impl Diagram {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            marks: SquareSet::default(),
            accented: SquareSet::default(),
            framed: SquareSet::default(),
            shade_attacks: false,
            show_clashes: false,
            heat: None,
            labels: Labels::Chess,
            notes: Vec::new(),
        }
    }

    /// The position with the solver's queens added to it.
    pub fn completed(position: &Position, queens: impl IntoIterator<Item = Square>) -> Self {
        let full = position.with_queens(queens);
        let accented = full.queens().without(position.queens()).collect();
        Self {
            accented,
            framed: position.queens().clone(),
            ..Self::new(full)
        }
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// For the screen, which leaves out what tiny squares cannot show.
    pub fn draw(&self, scene: &mut Scene, at: Placement, theme: BoardTheme) {
        self.draw_as_if(at.cell, scene, at, theme);
    }

    /// For files, which can be enlarged.
    pub fn draw_in_detail(&self, scene: &mut Scene, at: Placement, theme: BoardTheme) {
        self.draw_as_if(at.cell.max(30.0), scene, at, theme);
    }

    fn draw_as_if(&self, apparent: f32, scene: &mut Scene, at: Placement, theme: BoardTheme) {
        let threats = Threats::of(&self.position);
        let mut drawing = Drawing {
            diagram: self,
            scene,
            at,
            apparent,
            colors: theme.colors(),
            threats,
        };
        drawing.squares();
        if theme == BoardTheme::Print {
            drawing.border();
        }
        drawing.details();
        if self.show_clashes {
            drawing.clashes();
        }
        self.notes
            .iter()
            .for_each(|note| drawing.note_below_queens(note));
        drawing.queens();
        self.notes
            .iter()
            .for_each(|note| drawing.note_above_queens(note));
        if let Some(heat) = &self.heat {
            drawing.heat_numbers(heat);
        }
    }
}

struct Drawing<'a> {
    diagram: &'a Diagram,
    scene: &'a mut Scene,
    at: Placement,
    /// The size of a square as far as the choice of details goes.
    apparent: f32,
    colors: BoardColors,
    threats: Threats,
}

impl Drawing<'_> {
    fn stamp(
        &mut self,
        glyph: Glyph,
        scale: f32,
        color: Color,
        squares: impl IntoIterator<Item = Square>,
    ) {
        let at = self.at;
        self.scene.stamp(
            glyph,
            at.cell * scale,
            color,
            squares.into_iter().map(|square| at.centre(square)),
        );
    }

    fn stamp_queens(
        &mut self,
        scale: f32,
        color: Color,
        squares: impl IntoIterator<Item = Square>,
    ) {
        if self.apparent < SMALLEST_FOR_QUEENS {
            self.stamp(
                Glyph::Disc,
                scale * (2.8 / self.apparent).max(if self.apparent < 8.0 { 1.0 } else { 0.78 }),
                color,
                squares,
            );
        } else {
            self.stamp(Glyph::Queen, scale * 0.94, color, squares);
        }
    }

    fn tone(&self, tone: Tone) -> Color {
        match tone {
            Tone::Plain => self.colors.queen,
            Tone::Accent => self.colors.accent,
            Tone::Danger => self.colors.danger,
        }
    }

    fn pen(&self, share_of_cell: f32) -> f32 {
        (self.at.cell * share_of_cell).max(1.0)
    }

    fn is_shaded(&self, square: Square) -> bool {
        self.diagram.shade_attacks
            && self.threats.is_attacked(square)
            && !self.threats.is_clashing(square)
    }

    /// White squares on white paper need an edge.
    fn border(&mut self) {
        let side = self.at.cell * self.diagram.size().get() as f32;
        let corners = [
            (0.0, 0.0),
            (side, 0.0),
            (side, side),
            (0.0, side),
            (0.0, 0.0),
        ]
        .map(|(x, y)| self.at.corner.moved(x, y));
        for edge in corners.windows(2) {
            self.scene
                .line(edge[0], edge[1], (side / 250.0).max(0.7), self.colors.queen);
        }
    }

    fn squares(&mut self) {
        let (diagram, colors, Placement { corner, cell }) = (self.diagram, &self.colors, self.at);
        let (size, side) = (diagram.size(), diagram.size().get());
        if self.apparent < SMALLEST_FOR_CHECKS {
            let colors = vec![colors.light.mixed(colors.dark, 0.5)];
            return self.scene.items.push(Item::Tiles {
                corner,
                cell: cell * side as f32,
                side: 1,
                colors,
            });
        }
        // Small squares in full contrast would dazzle.
        let softening = (0.32 - self.apparent / 60.0).max(0.0);
        let softened = |[light, dark]: [Color; 2]| {
            [light.mixed(dark, softening), dark.mixed(light, softening)]
        };
        let (plain, shaded) = (
            softened([colors.light, colors.dark]),
            softened(colors.shaded),
        );
        let hottest = diagram.heat.as_ref().map_or(1.0, |heat| heat.hottest(size));
        let index = |square: Square| square.row() * side + square.column();
        let tile = |square: Square| {
            // As in chess, a1 is dark.
            let check = (side - square.row() + square.column()) % 2;
            match diagram.heat.as_ref().map(|heat| heat.0[index(square)]) {
                Some(through @ 1..) => colors.light.mixed(
                    colors.heat,
                    0.08 + 0.92 * (through as f32 / hottest).min(1.0).powf(1.5),
                ),
                Some(0) => shaded[check],
                _ if self.is_shaded(square) => shaded[check],
                _ => plain[check],
            }
        };
        let mut tiles: Vec<_> = size.squares().map(tile).collect();
        for note in &diagram.notes {
            if let Note::Lit(line, tone) = *note {
                line.squares(size).for_each(|square| {
                    tiles[index(square)] = tiles[index(square)].mixed(
                        self.tone(tone),
                        if diagram.shade_attacks { 0.33 } else { 0.16 },
                    )
                });
            }
        }
        diagram
            .position
            .blocked()
            .iter()
            .for_each(|square| tiles[index(square)] = colors.blocked);
        self.scene.items.push(Item::Tiles {
            corner,
            cell,
            side,
            colors: tiles,
        });
    }

    fn details(&mut self) {
        let (diagram, ink) = (self.diagram, self.colors.queen);
        if self.apparent < SMALLEST_FOR_DOTS {
            return self.stamp(Glyph::Cross, 2.2, ink, diagram.marks.iter());
        }
        let blocked = diagram.position.blocked();
        let is_dotted = |&square: &Square| {
            self.is_shaded(square) && !blocked.contains(square) && !diagram.marks.contains(square)
        };
        let dotted: Vec<_> = if diagram.shade_attacks {
            diagram.size().squares().filter(is_dotted).collect()
        } else {
            vec![]
        };
        self.stamp(
            Glyph::Disc,
            (2.5 / self.apparent).max(0.11),
            ink.faded(0.45),
            dotted,
        );
        self.stamp(
            Glyph::Hatching,
            1.0,
            Color::WHITE.faded(0.25),
            blocked.iter(),
        );
        self.stamp(
            Glyph::Cross,
            (26.0 / self.apparent).clamp(1.0, 1.7),
            ink.faded(0.72),
            diagram.marks.iter(),
        );
    }

    fn clashes(&mut self) {
        let danger = self.colors.danger;
        for clash in self.threats.clashes() {
            self.scene.line(
                self.at.centre(clash.first),
                self.at.centre(clash.second),
                self.pen(0.07),
                danger,
            );
        }
        let clashing: Vec<_> = self
            .diagram
            .position
            .queens()
            .iter()
            .filter(|&queen| self.threats.is_clashing(queen))
            .collect();
        let scale = (11.0 / self.apparent).max(1.0);
        self.stamp(
            Glyph::Disc,
            0.94 * scale,
            danger.mixed(Color::WHITE, 0.87),
            clashing.iter().copied(),
        );
        self.stamp(Glyph::Ring, 1.03 * scale, danger, clashing);
    }

    fn queens(&mut self) {
        let diagram = self.diagram;
        let arriving = diagram.notes.iter().find_map(|note| match note {
            Note::Arriving(squares, progress) => Some((squares, *progress)),
            _ => None,
        });
        let is_arriving = |queen| arriving.is_some_and(|(squares, _)| squares.contains(queen));
        let growth = arriving.map_or(1.0, |(_, progress)| 0.6 + 0.4 * progress);
        for (accented, color) in [(false, self.colors.queen), (true, self.colors.accent)] {
            let queens = diagram
                .position
                .queens()
                .iter()
                .filter(|&queen| diagram.accented.contains(queen) == accented);
            self.stamp_queens(
                1.0,
                color,
                queens.clone().filter(|&queen| !is_arriving(queen)),
            );
            self.stamp_queens(growth, color, queens.filter(|&queen| is_arriving(queen)));
        }
        let scale = if self.apparent < SMALLEST_FOR_QUEENS {
            1.5
        } else {
            1.0
        };
        self.stamp(
            Glyph::Frame,
            scale,
            self.colors.queen,
            diagram.framed.iter(),
        );
    }

    fn note_below_queens(&mut self, note: &Note) {
        match *note {
            Note::Reach(square) => {
                let size = self.diagram.size();
                let end = |down, right| {
                    let squares =
                        std::iter::successors(Some(square), |last| last.offset(down, right, size));
                    self.at.centre(squares.last().unwrap_or(square))
                };
                let ends = [(0, 1), (1, 0), (1, 1), (1, -1)]
                    .map(|(down, right)| (end(down, right), end(-down, -right)));
                for (from, to) in ends {
                    self.scene.line(
                        from,
                        to,
                        self.pen(0.035).min(4.0),
                        self.colors.accent.faded(0.5),
                    );
                }
            }
            Note::Solved(progress) => {
                let size = self.diagram.size().get() as f32;
                for queen in self.diagram.position.queens().iter() {
                    // A wave from left to right, which leaves each queen on a golden disc.
                    let own = (progress * 2.0 - queen.column() as f32 / size).clamp(0.0, 1.0);
                    let swell = 0.12 * (own * std::f32::consts::PI).sin();
                    let side = self.at.cell * (0.92 * own.min(0.5) * 2.0 + swell);
                    let area = Area::around(self.at.centre(queen), side, side);
                    self.scene.fill(
                        area,
                        side / 2.0,
                        self.colors.gold.mixed(Color::WHITE, 0.35 - swell * 2.9),
                    );
                }
            }
            _ => {}
        }
    }

    fn note_above_queens(&mut self, note: &Note) {
        match *note {
            Note::Ring(square, tone) => self.stamp(
                Glyph::Ring,
                (14.0 / self.apparent).max(1.0),
                self.tone(tone),
                [square],
            ),
            Note::Ghost(square, tone) => {
                let opacity = if tone == Tone::Plain { 0.25 } else { 0.7 };
                self.stamp_queens(1.0, self.tone(tone).faded(opacity), [square]);
            }
            Note::Attack { attacker, target } => {
                let (from, to, gap) = (
                    self.at.centre(attacker),
                    self.at.centre(target),
                    self.at.cell * 0.25,
                );
                let width = self.pen(0.055).max(2.0);
                self.scene.dotted_line(
                    from.towards(to, gap),
                    to.towards(from, gap),
                    width,
                    self.colors.danger,
                );
            }
            Note::Cursor(square) => self.stamp(
                Glyph::Brackets,
                (16.0 / self.apparent).max(1.0),
                self.colors.accent,
                [square],
            ),
            _ => {}
        }
    }

    fn heat_numbers(&mut self, heat: &Heat) {
        let cell = self.at.cell;
        if cell < SMALLEST_FOR_NUMBERS {
            return;
        }
        let exact = |count: u128| words::grouped(count);
        let widest = |write: &dyn Fn(u128) -> String| {
            heat.0
                .iter()
                .filter(|&&count| count > 0)
                .map(|&count| write(count).len())
                .max()
                .unwrap_or(1)
        };
        let fitting = |letters: usize| {
            (cell * 1.5 / letters as f32)
                .min(cell * 0.3)
                .max(cell.min(30.0) * 0.3)
        };
        let write: &dyn Fn(u128) -> String = if cell * 1.5 / widest(&exact) as f32 >= 10.0 {
            &exact
        } else {
            &words::abbreviated
        };
        let size = fitting(widest(write));
        for (square, &count) in self
            .diagram
            .size()
            .squares()
            .zip(heat.0.iter())
            .filter(|&(_, &count)| count > 0)
        {
            let (centre, text) = (self.at.centre(square), write(count));
            let mut label = Text::new(text, centre, size, self.colors.queen).face(Face::Bold);
            if self.diagram.position.queens().contains(square) {
                // On a plate at the queen's foot, to stay legible.
                label.size = size.min((cell * 0.2).max(9.0));
                label.at = centre.moved(0.0, cell * 0.47 - label.size * 0.6);
                let width = label.size * (0.62 * label.text.len() as f32 + 0.6);
                self.scene.fill(
                    Area::around(label.at, width.min(cell), label.size * 1.2),
                    label.size * 0.3,
                    self.colors.light,
                );
            }
            self.scene.text(label);
        }
    }
}
