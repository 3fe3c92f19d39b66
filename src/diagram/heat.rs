//! The colours, numbers and legend of a heat map.

use super::{
    brush::Brush,
    scene::{Align, Area, Color, FontFace, Scene, Text},
    theme::{BoardColors, BoardTheme},
};
use crate::{
    board::{HeatMap, Position, Quantity, Square},
    words::{abbreviated, grouped, percent},
};

const SMALLEST_FOR_NUMBERS: f32 = 20.0;
const SHADES: usize = 64;
/// The height of a legend, in sizes of its text.
pub const HEAT_LEGEND_LINES: f32 = 2.9;

/// The colours of a heat map's squares, from the coldest to the hottest.
pub struct HeatScale {
    shades: [Color; SHADES],
    /// The share of the solutions that the first shade stands for.
    coldest: f32,
    shades_per_share: f32,
}

impl HeatScale {
    pub fn new(colors: &BoardColors, map: &HeatMap) -> Self {
        let (pale, deep) = (
            colors.light.mixed(colors.heat, 0.22),
            colors.heat.mixed(colors.danger, 0.6),
        );
        let shade = |index: usize| match index as f32 / (SHADES - 1) as f32 {
            level @ ..0.7 => pale.mixed(colors.heat, level / 0.7),
            level => colors.heat.mixed(deep, (level - 0.7) / 0.3),
        };
        let (coldest, hottest) = match map.range() {
            // Where all squares are alike, they take the middle of the scale.
            Some((coldest, hottest)) if coldest == hottest => (0.0, (2.0 * hottest).min(1.0)),
            range => range.unwrap_or((0.0, 1.0)),
        };
        Self {
            shades: std::array::from_fn(shade),
            coldest,
            shades_per_share: SHADES as f32 / (hottest - coldest),
        }
    }

    fn color(&self, share: f32) -> Color {
        let shade = ((share - self.coldest) * self.shades_per_share) as u8;
        self.shades[usize::from(shade).min(SHADES - 1)]
    }

    /// Colours the squares that some solution uses, among a board's tiles in reading order.
    pub fn paint(&self, tiles: &mut [Color], map: &HeatMap) {
        for (tile, &share) in tiles.iter_mut().zip(map.shares()) {
            if share > 0.0 {
                *tile = self.color(share);
            }
        }
    }
}

/// Writes each square's count on it or, in an estimate, its share of the solutions.
pub fn numbers(brush: &mut Brush, map: &HeatMap, position: &Position) {
    let cell = brush.at.cell;
    if cell < SMALLEST_FOR_NUMBERS {
        return;
    }
    let is_shown =
        |&square: &Square| map.share(square) > 0.0 && !position.queens().contains(square);
    let squares: Vec<_> = brush.size.squares().filter(is_shown).collect();
    let labels_by = |write: fn(u128) -> String| {
        let label = |&square: &Square| match map.get(square) {
            Quantity::Exact(count) => write(count),
            Quantity::Estimated { .. } => percent(map.share(square).into()),
        };
        Vec::from_iter(squares.iter().map(label))
    };
    let fitting =
        |labels: &[String]| cell * 1.4 / labels.iter().map(String::len).max().unwrap_or(1) as f32;
    let mut labels = labels_by(grouped);
    if fitting(&labels) < 10.0 {
        labels = labels_by(abbreviated);
    }
    let size = fitting(&labels).min((cell * 0.3).max(10.0));
    if size * brush.apparent / cell < 8.5 {
        return;
    }
    let scale = HeatScale::new(&brush.colors, map);
    for (square, label) in squares.into_iter().zip(labels) {
        let Color([red, green, ..]) = scale.color(map.share(square));
        let is_dark = red.max(green) < 120;
        let ink = if is_dark {
            Color::WHITE
        } else {
            brush.colors.queen
        };
        brush
            .scene
            .text(Text::new(label, brush.at.centre(square), size, ink).face(FontFace::Bold));
    }
}

/// What the colours of a heat map mean, in words.
pub fn heat_caption(map: &HeatMap) -> String {
    match map.mean_error() {
        None => "Solutions with a queen on the square".into(),
        Some(0.5..) => "Estimated share of solutions (still rough)".into(),
        Some(error) => format!(
            "Estimated share of solutions (error {})",
            percent(error.max(0.001))
        ),
    }
}

/// The scale of colours between the figures of its ends, over its caption.
pub fn draw_heat_legend(
    scene: &mut Scene,
    map: &HeatMap,
    area: Area,
    theme: BoardTheme,
    ink: Color,
) {
    let Some((coldest, hottest)) = map.range() else {
        return;
    };
    let figure = |share: f32| {
        let square = map
            .size()
            .squares()
            .find(|&square| map.share(square) == share);
        match square.and_then(|square| map.get(square).exact()) {
            Some(count) => grouped(count),
            None => percent(share.into()),
        }
    };
    let size = area.height / HEAT_LEGEND_LINES;
    let [low, high] = [coldest, hottest].map(figure);
    let [left, right] = [&low, &high].map(|text| size * (0.66 * text.len() as f32 + 0.7));
    let bar = Area::new(
        area.corner.x + left,
        area.corner.y + 0.25 * size,
        area.width - left - right,
        0.8 * size,
    );
    let step = bar.width / SHADES as f32;
    for (index, color) in HeatScale::new(&theme.colors(), map)
        .shades
        .into_iter()
        .enumerate()
    {
        // Each reaches to the end, so that no seam shows between two.
        let start = index as f32 * step;
        scene.fill(
            Area::new(
                bar.corner.x + start,
                bar.corner.y,
                bar.width - start,
                bar.height,
            ),
            0.0,
            color,
        );
    }
    let middle = bar.corner.moved(0.0, bar.height / 2.0);
    scene.text(Text::new(low, middle.moved(-0.5 * size, 0.0), size, ink).align(Align::Right));
    scene.text(
        Text::new(high, middle.moved(bar.width + 0.5 * size, 0.0), size, ink).align(Align::Left),
    );
    let caption = heat_caption(map);
    let caption_size = size.min(area.width / (0.52 * caption.chars().count() as f32));
    scene.text(Text::new(
        caption,
        area.corner.moved(area.width / 2.0, 2.1 * size),
        caption_size,
        ink,
    ));
}
