//! The bands of a map. Each is a row of the board, cut into branches as wide as their share of
//! the solutions.

use std::ops::Range;

use super::text_width;
use crate::{
    board::{Branch, Segment, SolutionMap, Square},
    diagram::{Align, Area, Color, FontFace, Item, PageColors, Point, Scene, Text},
    words::grouped,
};

/// The relative heights of the bands, from the top.
const BAND_HEIGHTS: [f32; 5] = [40.0, 34.0, 26.0, 18.0, 12.0];
const STRIP_HEIGHT: f32 = 26.0;
const FUNNEL_HEIGHT: f32 = 20.0;
/// With less height, the level above is left out.
const HEIGHT_FOR_THE_STRIP: f32 = 120.0;
/// To the left of the bands, for the names of their rows.
const GUTTER: f32 = 56.0;
const TEXT_SIZE: f32 = 12.0;
/// A thinner branch is drawn as one with its neighbours.
const THINNEST: f32 = 2.0;

/// A moment of the move between a map and the inside of one of its branches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapZoom {
    pub branch: usize,
    /// From 0, outside, to 1, inside.
    pub depth: f32,
}

/// A level of the map, under a strip that shows where it lies in the level above.
pub struct Bands<'a> {
    pub map: &'a SolutionMap,
    pub parent: Option<&'a SolutionMap>,
    /// The index of the branch that stands out.
    pub highlighted: Option<usize>,
    pub area: Area,
    pub inks: PageColors,
}

impl Bands<'_> {
    pub fn draw(&self, scene: &mut Scene) {
        let pen = &mut BandPainter::new(scene, self.map, self.inks);
        if let Some(strip) = self.strip() {
            let span = self.draw_strip(pen, strip);
            pen.funnel(strip, &span, self.band(0, self.depth()), &(0.0..1.0));
        }
        let bands: Vec<_> = (0..self.depth())
            .map(|index| self.band(index, self.depth()))
            .collect();
        pen.row_names(&bands, &self.map.open_rows());
        pen.branches(self.map, bands[0], self.highlighted);
        pen.segments_of(self.map, &bands[1..], &(0.0..1.0), self.highlighted);
    }

    /// The top band slides up to become the strip, while the branch widens below it.
    pub fn draw_zooming(&self, scene: &mut Scene, zoom: MapZoom) {
        let Some(span) = self.map.spans().into_iter().nth(zoom.branch) else {
            return self.draw(scene);
        };
        let depth = self.depth();
        let top = self.strip().unwrap_or(Area {
            height: 0.0,
            ..self.band(0, depth)
        });
        let bands: Vec<_> = (0..depth)
            .map(|index| {
                let inside = index
                    .checked_sub(1)
                    .map_or(top, |above| self.band(above, depth));
                between(self.band(index, depth), inside, zoom.depth)
            })
            .collect();
        // The scale grows by a steady factor, which the eye takes for a steady speed.
        let narrowest = (span.end - span.start).max(1e-4);
        let width = narrowest.powf(zoom.depth);
        let left = span.start * (1.0 - width) / (1.0 - narrowest).max(1e-4);

        let pen = &mut BandPainter::new(scene, self.map, self.inks);
        if let Some(&below) = bands.get(1) {
            let widened = (span.start - left) / width..(span.end - left) / width;
            pen.funnel(bands[0], &span, below, &widened);
        }
        pen.row_names(&bands, &self.map.open_rows());
        pen.branches(self.map, bands[0], Some(zoom.branch));
        pen.segments_of(
            self.map,
            &bands[1..],
            &(left..left + width),
            Some(zoom.branch),
        );
    }

    /// The index of the branch that a point is on, or below.
    pub fn branch_at(&self, point: Point) -> Option<usize> {
        let top = self.band(0, self.depth());
        let is_inside = (top.corner.y..self.area.bottom()).contains(&point.y);
        index_at(self.map, top, point).filter(|_| is_inside)
    }

    /// The index of the parent's branch that a point of the strip is on.
    pub fn parent_branch_at(&self, point: Point) -> Option<usize> {
        let strip = self
            .strip()
            .filter(|strip| (strip.corner.y..strip.bottom()).contains(&point.y))?;
        index_at(self.parent?, strip, point)
    }

    /// Gives the part of the strip that the level on show takes.
    fn draw_strip(&self, pen: &mut BandPainter, strip: Area) -> Range<f32> {
        let Some((parent, &taken)) = self.parent.zip(self.map.path.last()) else {
            let whole = [format!("All: {}", self.map.solutions.solutions())];
            pen.cell(strip, self.inks.card, &whole, self.inks.text);
            return 0.0..1.0;
        };
        pen.row_names(&[strip], &[taken.row()]);
        pen.branches(parent, strip, parent.index_of(taken));
        parent
            .index_of(taken)
            .map_or(0.0..1.0, |index| parent.spans().swap_remove(index))
    }

    fn strip(&self) -> Option<Area> {
        let Area {
            corner,
            width,
            height,
        } = self.area;
        (height >= HEIGHT_FOR_THE_STRIP)
            .then(|| Area::new(corner.x + GUTTER, corner.y, width - GUTTER, STRIP_HEIGHT))
    }

    /// How many bands there are. Each needs room for the name of its row.
    fn depth(&self) -> usize {
        fn below(segments: &[Segment]) -> usize {
            segments
                .first()
                .map_or(0, |first| 1 + below(&first.segments))
        }
        let known = self
            .map
            .branches
            .iter()
            .map(|branch| below(&branch.segments))
            .max();
        let fitting = match self.area.height {
            175.0.. => BAND_HEIGHTS.len(),
            HEIGHT_FOR_THE_STRIP.. => 3,
            _ => 2,
        };
        (1 + known.unwrap_or(0)).min(fitting)
    }

    fn band(&self, index: usize, depth: usize) -> Area {
        let top = self
            .strip()
            .map_or(self.area.corner.y, |strip| strip.bottom() + FUNNEL_HEIGHT);
        let scale = (self.area.bottom() - top) / BAND_HEIGHTS[..depth.max(2)].iter().sum::<f32>();
        let y = top + scale * BAND_HEIGHTS[..index].iter().sum::<f32>();
        Area::new(
            self.area.corner.x + GUTTER,
            y,
            self.area.width - GUTTER,
            scale * BAND_HEIGHTS[index] - 2.0,
        )
    }
}

/// The top band alone, with a part of it lit and a pointer at a place in it, both from 0 to 1.
pub fn draw_locator(
    scene: &mut Scene,
    map: &SolutionMap,
    lit: Option<Range<f32>>,
    pointer: Option<f32>,
    area: Area,
    inks: PageColors,
) {
    const POINTER: f32 = 6.0;
    let band = Area {
        height: area.height - POINTER,
        ..area
    };
    BandPainter::new(scene, map, inks).branches(map, band, None);
    if let Some(lit) = lit {
        let part = part_of(band, &lit);
        let part = Area {
            width: part.width.max(3.0),
            ..part
        };
        scene.fill(part, 2.0, inks.accent.faded(0.45));
        scene.outline(part, 2.0, 1.5, inks.accent);
    }
    if let Some(share) = pointer {
        let tip = Point::new(band.corner.x + share * band.width, band.bottom() - 2.0);
        let corners = vec![
            tip,
            tip.moved(POINTER, POINTER + 2.0),
            tip.moved(-POINTER, POINTER + 2.0),
        ];
        scene.items.push(Item::Polygon {
            corners,
            color: inks.accent,
        });
    }
}

fn index_at(map: &SolutionMap, band: Area, point: Point) -> Option<usize> {
    let share = (point.x - band.corner.x) / band.width;
    map.spans().iter().position(|span| span.contains(&share))
}

/// The part of a band between two shares of its width, cut off at its ends.
fn part_of(band: Area, span: &Range<f32>) -> Area {
    let [start, end] = [span.start, span.end].map(|share| share.clamp(0.0, 1.0) * band.width);
    Area::new(
        band.corner.x + start,
        band.corner.y,
        end - start,
        band.height,
    )
}

fn between(from: Area, to: Area, share: f32) -> Area {
    let mix = |from: f32, to: f32| from + (to - from) * share;
    Area::new(
        from.corner.x,
        mix(from.corner.y, to.corner.y),
        from.width,
        mix(from.height, to.height),
    )
}

/// Draws the parts of bands.
struct BandPainter<'a> {
    scene: &'a mut Scene,
    map: &'a SolutionMap,
    inks: PageColors,
}

/// A band that is being filled with segments from the left.
struct OpenBand {
    area: Area,
    row: usize,
    /// The share of its width that is drawn.
    drawn: f32,
}

impl<'a> BandPainter<'a> {
    fn new(scene: &'a mut Scene, map: &'a SolutionMap, inks: PageColors) -> Self {
        Self { scene, map, inks }
    }

    /// The further right a queen, the stronger her branch's tone.
    fn tone(&self, square: Square, is_highlighted: bool) -> Color {
        let along = square.column() as f32 / self.map.size().get() as f32;
        if is_highlighted {
            self.inks.paper.mixed(self.inks.accent, 0.28 + 0.4 * along)
        } else {
            self.inks.card.mixed(self.inks.weak, 0.05 + 0.42 * along)
        }
    }

    /// A box with the first of these labels that fits in it.
    fn cell(&mut self, area: Area, fill: Color, labels: &[String], ink: Color) {
        let gap = if area.width >= 5.0 { 1.0 } else { 0.0 };
        let radius = if area.width >= 8.0 { 3.0 } else { 0.0 };
        self.scene.fill(
            Area {
                width: area.width - gap,
                ..area
            },
            radius,
            fill,
        );
        let fits = |label: &&String| text_width(label, TEXT_SIZE) + 6.0 <= area.width;
        if let Some(label) = labels
            .iter()
            .find(fits)
            .filter(|_| area.height >= TEXT_SIZE + 4.0)
        {
            let centre = area.corner.moved(area.width / 2.0, area.height / 2.0);
            self.scene
                .text(Text::new(label, centre, TEXT_SIZE, ink).face(FontFace::Bold));
        }
    }

    fn row_names(&mut self, bands: &[Area], rows: &[usize]) {
        for (band, row) in bands
            .iter()
            .zip(rows)
            .filter(|(band, _)| band.height >= 9.0)
        {
            let name = format!("Row {}", self.map.size().get() - row);
            let at = band.corner.moved(-GUTTER, band.height / 2.0);
            self.scene
                .text(Text::new(name, at, TEXT_SIZE - 0.5, self.inks.weak).align(Align::Left));
        }
    }

    fn funnel(&mut self, above: Area, narrow: &Range<f32>, below: Area, wide: &Range<f32>) {
        let (top, foot) = (part_of(above, narrow), part_of(below, wide));
        let corners = vec![
            Point::new(top.corner.x, top.bottom()),
            Point::new(top.right(), top.bottom()),
            Point::new(foot.right(), foot.corner.y),
            foot.corner,
        ];
        let color = self.inks.paper.mixed(self.inks.accent, 0.14);
        self.scene.items.push(Item::Polygon { corners, color });
    }

    fn branches(&mut self, map: &SolutionMap, band: Area, highlighted: Option<usize>) {
        for (index, (branch, span)) in map.branches.iter().zip(map.spans()).enumerate() {
            let (fill, ink) = if highlighted == Some(index) {
                (self.inks.accent, self.inks.on_color)
            } else {
                (self.tone(branch.square, false), self.inks.text)
            };
            if !span.is_empty() {
                self.cell(part_of(band, &span), fill, &labels(branch, map), ink);
            }
        }
    }

    /// Fills the bands below the top one, with the part of the map that is in the window.
    fn segments_of(
        &mut self,
        map: &SolutionMap,
        bands: &[Area],
        window: &Range<f32>,
        highlighted: Option<usize>,
    ) {
        let rows = map.open_rows().into_iter().skip(1);
        let open = |(&area, row)| OpenBand {
            area,
            row,
            drawn: 0.0,
        };
        let mut bands: Vec<_> = bands.iter().zip(rows).map(open).collect();
        let shown = |share: f32| (share - window.start) / (window.end - window.start);
        for (index, (branch, span)) in map.branches.iter().zip(map.spans()).enumerate() {
            let span = shown(span.start)..shown(span.end);
            for band in &mut bands {
                band.drawn = band.drawn.max(span.start - THINNEST / band.area.width);
            }
            self.segments(
                &branch.segments,
                span,
                &mut bands,
                highlighted == Some(index),
            );
        }
    }

    fn segments(
        &mut self,
        segments: &[Segment],
        span: Range<f32>,
        bands: &mut [OpenBand],
        is_highlighted: bool,
    ) {
        let Some((band, below)) = bands
            .split_first_mut()
            .filter(|_| span.end > 0.0 && span.start < 1.0)
        else {
            return;
        };
        let mut start = span.start;
        for segment in segments {
            let end = start + segment.share * (span.end - span.start);
            let area = part_of(band.area, &(band.drawn..end));
            if area.width >= THINNEST {
                let square = Square::new(band.row, segment.column.into());
                let name = (area.width > 2.0 * TEXT_SIZE).then(|| square.name(self.map.size()));
                self.cell(
                    area,
                    self.tone(square, is_highlighted),
                    name.as_slice(),
                    self.inks.text,
                );
                band.drawn = end;
            }
            self.segments(&segment.segments, start..end, below, is_highlighted);
            start = end;
        }
    }
}

/// What a branch may be labelled, the longest first.
fn labels(branch: &Branch, map: &SolutionMap) -> Vec<String> {
    let name = branch.square.name(map.size());
    let with_count = branch
        .solutions
        .exact()
        .map(|count| format!("{name} · {}", grouped(count)));
    with_count.into_iter().chain([name]).collect()
}
