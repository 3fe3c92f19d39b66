//! Curves over two axes, as a scene: the same on screen and in a file.

use crate::{
    diagram::{Align, Area, Color, FontFace, Glyph, PageColors, Point, Scene, Text},
    words::{grouped, superscript},
};

/// About the mean width of a letter, in ems.
const LETTER_WIDTH: f32 = 0.58;

/// One value of a curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    pub x: f64,
    pub y: f64,
    /// Otherwise hollow, and reached by a dotted line.
    pub is_solid: bool,
}

/// A named series of values.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// Written at its right end, so that no curve is told by colour alone.
    pub name: &'static str,
    pub dots: Vec<Dot>,
}

/// The scale of a chart's vertical axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Linear,
    /// A dot's `y` is an exponent of ten.
    Powers,
}

/// A line chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// At the end of its axis, under the curves' names.
    pub x_title: &'static str,
    pub y_title: &'static str,
    pub scale: Scale,
    /// What solid and hollow dots mean.
    pub key: &'static str,
    /// The horizontal axis goes at least this far, so that it holds still while dots arrive.
    pub least_reach: f64,
    pub curves: Vec<Curve>,
}

/// Whole numbers from `low` to `high`, laid between two coordinates.
struct Axis {
    low: f64,
    high: f64,
    from: f32,
    to: f32,
}

impl Axis {
    fn place(&self, value: f64) -> f32 {
        let share = (value - self.low) / (self.high - self.low).max(1.0);
        self.from + (self.to - self.from) * share as f32
    }

    /// Round values, at least `gap` apart.
    fn ticks(&self, gap: f32) -> impl Iterator<Item = u64> + use<> {
        let least = (self.high - self.low) * f64::from(gap / (self.to - self.from).abs().max(1.0));
        let mut strides = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let stride = strides
            .find(|&stride| stride as f64 >= least)
            .unwrap_or(u64::MAX);
        ((self.low as u64).div_ceil(stride)..=self.high as u64 / stride)
            .map(move |tick| tick * stride)
    }
}

impl Chart {
    pub fn draw(&self, scene: &mut Scene, area: Area, text_size: f32, inks: &PageColors) {
        let dots = || self.curves.iter().flat_map(|curve| &curve.dots);
        let longest_name = self.curves.iter().map(|curve| curve.name.len()).max();
        let margin = text_size * (1.5 + LETTER_WIDTH * longest_name.unwrap_or(0) as f32);
        let across = Axis {
            low: dots().map(|dot| dot.x).reduce(f64::min).unwrap_or(0.0),
            high: dots().map(|dot| dot.x).fold(self.least_reach, f64::max),
            from: area.corner.x + text_size * 3.6,
            to: area.right() - margin,
        };
        // The key goes under the title where the two do not fit on one line.
        let heading_width = (self.y_title.len() + self.key.len()) as f32 * LETTER_WIDTH * text_size;
        let key_drop = if heading_width > area.width {
            text_size * 1.4
        } else {
            0.0
        };
        let up = Axis {
            low: 0.0,
            high: dots().map(|dot| dot.y).fold(1.0, f64::max).ceil(),
            from: area.bottom() - text_size * 1.8,
            to: area.corner.y + text_size * 2.2 + key_drop,
        };
        self.draw_axes(scene, [&across, &up], text_size, inks);
        self.draw_heading(scene, area, key_drop, text_size, inks);

        let at = |dot: &Dot| Point::new(across.place(dot.x), up.place(dot.y));
        let spacing = across.place(1.0) - across.place(0.0);
        let gap = text_size * 0.3;
        let mut ends = Vec::new();
        for (curve, color) in self.curves.iter().zip(colors(inks).into_iter().cycle()) {
            for pair in curve.dots.windows(2) {
                let (from, to) = (at(&pair[0]), at(&pair[1]));
                if pair[1].is_solid {
                    scene.line(from, to, text_size * 0.15, color);
                } else {
                    let dots = (0..(from.distance(to) / gap) as usize)
                        .map(|dot| from.towards(to, gap * dot as f32));
                    scene.stamp(Glyph::Disc, text_size * 0.15, color, dots);
                }
            }
            let size = (spacing * 0.8).clamp(text_size * 0.25, text_size * 0.6);
            let centres = |is_solid| {
                let dots = curve
                    .dots
                    .iter()
                    .filter(move |dot| dot.is_solid == is_solid);
                dots.map(at)
            };
            scene.stamp(Glyph::Disc, size, color, centres(true));
            scene.stamp(Glyph::Disc, text_size * 0.7, color, centres(false));
            scene.stamp(Glyph::Disc, text_size * 0.45, inks.paper, centres(false));
            if let Some(last) = curve.dots.last().filter(|_| !curve.name.is_empty()) {
                ends.push((at(last), curve.name, color));
            }
        }

        // From the lowest up, each name is pushed clear of the one below.
        ends.sort_by(|a, b| b.0.y.total_cmp(&a.0.y));
        let mut free = up.from;
        for (end, name, color) in ends {
            let place = Point::new(across.to + text_size * 1.4, end.y.min(free));
            free = place.y - text_size * 1.25;
            let tip = place.moved(-text_size * 0.3, 0.0);
            scene.line(
                end.towards(tip, text_size * 0.5),
                tip,
                0.7,
                color.faded(0.5),
            );
            scene.text(Text::new(name, place, text_size, color).align(Align::Left));
        }
    }

    fn draw_axes(
        &self,
        scene: &mut Scene,
        [across, up]: [&Axis; 2],
        text_size: f32,
        inks: &PageColors,
    ) {
        let label = |text: &str, x, y| Text::new(text, Point::new(x, y), text_size, inks.weak);
        for tick in up.ticks(text_size * 1.8) {
            let y = up.place(tick as f64);
            let ink = inks.line.faded(if tick == 0 { 1.0 } else { 0.45 });
            scene.line(
                Point::new(across.from, y),
                Point::new(across.to, y),
                1.0,
                ink,
            );
            let text = match self.scale {
                Scale::Linear => grouped(tick),
                Scale::Powers => format!("10{}", superscript(tick as u32)),
            };
            scene.text(label(&text, across.from - text_size * 0.8, y).align(Align::Right));
        }
        for tick in across.ticks(text_size * 3.5) {
            let x = across.place(tick as f64);
            scene.text(label(&grouped(tick), x, up.from + text_size * 1.1));
        }
        let x_title = label(
            self.x_title,
            across.to + text_size * 1.4,
            up.from + text_size * 1.1,
        );
        scene.text(x_title.face(FontFace::Bold).align(Align::Left));
    }

    /// The title and the key, which stands `key_drop` lower.
    fn draw_heading(
        &self,
        scene: &mut Scene,
        area: Area,
        key_drop: f32,
        text_size: f32,
        inks: &PageColors,
    ) {
        let left = area.corner.moved(text_size * 0.4, text_size * 0.7);
        let title = Text::new(self.y_title, left, text_size, inks.weak);
        scene.text(title.face(FontFace::Bold).align(Align::Left));
        let (at, align) = if key_drop > 0.0 {
            (left.moved(0.0, key_drop), Align::Left)
        } else {
            (Point::new(area.right(), left.y), Align::Right)
        };
        scene.text(Text::new(self.key, at, text_size, inks.weak).align(align));
    }
}

fn colors(inks: &PageColors) -> [Color; 7] {
    [
        inks.accent,
        inks.danger,
        inks.danger.mixed(inks.success, 0.45),
        inks.danger.mixed(inks.accent, 0.55),
        inks.success,
        inks.weak,
        inks.success.mixed(inks.accent, 0.5),
    ]
}
