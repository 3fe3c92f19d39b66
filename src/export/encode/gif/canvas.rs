//! The picture that a GIF has shown so far, and what each new page changes in it. Only the parts
//! of a page whose shapes differ from the last one's are painted.

use std::{collections::HashMap, mem, ops::Range};

use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;

use crate::{
    diagram::{Area, Item, Scene},
    export::{
        ExportError, Pixels,
        encode::{
            pieces::bounds,
            raster::{self, PixelRect},
        },
        layout::Page,
    },
    work::Control,
};

/// Fewer unchanged pixels than this between two changes compress better in their own colours.
const SHORTEST_GAP: usize = 32;
/// A colour that runs this far, in two rows, fills an area and is no mere edge.
const SHORTEST_AREA: usize = 4;

pub type Rgb = [u8; 3];
type Rgba = [u8; 4];

/// Pixels of one colour, in reading order.
pub struct Run {
    /// `None` leaves them as they are.
    pub color: Option<Rgb>,
    pub length: usize,
    pub is_area: bool,
}

/// The smallest rectangle around all that a page changes, and its pixels.
pub struct Change {
    pub rect: PixelRect,
    pub runs: Vec<Run>,
}

pub struct Canvas {
    longer_side: Pixels,
    width: usize,
    height: usize,
    pixels: Vec<Rgba>,
    /// What the last page was made of.
    shapes: Vec<Item>,
}

/// Changed pixels of one row.
struct Span {
    row: usize,
    columns: Range<usize>,
}

impl Canvas {
    /// It starts transparent, so that all of the first page is a change.
    pub fn new(first: &Page, longer_side: Pixels) -> Self {
        let (width, height) = first.pixels(longer_side);
        Self {
            longer_side,
            width: width as usize,
            height: height as usize,
            pixels: vec![Rgba::default(); (width * height) as usize],
            shapes: Vec::new(),
        }
    }

    /// What each of the next pages changes. They are painted side by side.
    pub fn paint(&mut self, pages: &[Page], control: &Control) -> Result<Vec<Change>, ExportError> {
        let mut shapes = vec![mem::take(&mut self.shapes)];
        shapes.par_extend(pages.par_iter().map(|page| single_shapes(&page.scene)));
        let paint = |(page, pair): (&Page, &[Vec<Item>])| {
            let bands = self.bands_around(changed_areas(&pair[0], &pair[1]), page);
            let paint_band =
                |rect| Ok((raster::paint(page, self.longer_side, &rect, control)?, rect));
            bands.into_iter().map(paint_band).collect()
        };
        let painted: Result<Vec<Vec<_>>, ExportError> = pages
            .par_iter()
            .zip(shapes.par_windows(2))
            .map(paint)
            .collect();
        self.shapes = shapes.pop().unwrap_or_default();
        Ok(painted?.iter().map(|bands| self.apply(bands)).collect())
    }

    /// Puts in the newly painted parts of one page.
    fn apply(&mut self, bands: &[(Pixmap, PixelRect)]) -> Change {
        let mut spans = Vec::new();
        for (pixmap, rect) in bands {
            let rows = pixmap.data().as_chunks().0.chunks(rect.columns.len());
            for (row, painted) in rect.rows.clone().zip(rows) {
                self.replace(row, rect.columns.start, painted, &mut spans);
            }
        }
        self.change_of(&spans)
    }

    /// Rectangles that cover the areas and share no row, from the top down.
    fn bands_around(&self, mut areas: Vec<Area>, page: &Page) -> Vec<PixelRect> {
        areas.sort_by(|a, b| a.corner.y.total_cmp(&b.corner.y));
        let pixels = |from: f32, to: f32, units: f32, count: usize| {
            let [from, to] = [from, to].map(|along| along * count as f32 / units);
            // Smoothing reaches the pixel beside an edge.
            (from - 1.0) as usize..count.min((to + 2.0) as usize)
        };
        let mut bands: Vec<PixelRect> = Vec::new();
        for area in areas {
            let columns = pixels(area.corner.x, area.right(), page.width, self.width);
            let rows = pixels(area.corner.y, area.bottom(), page.height, self.height);
            match bands.last_mut() {
                _ if columns.is_empty() || rows.is_empty() => {}
                Some(band) if rows.start < band.rows.end => {
                    band.rows.end = band.rows.end.max(rows.end);
                    band.columns.start = band.columns.start.min(columns.start);
                    band.columns.end = band.columns.end.max(columns.end);
                }
                _ => bands.push(PixelRect { columns, rows }),
            }
        }
        bands
    }

    /// Puts newly painted pixels into a row, and notes where they differ from the old.
    fn replace(&mut self, row: usize, left: usize, painted: &[Rgba], spans: &mut Vec<Span>) {
        let old = &mut self.pixels[row * self.width + left..][..painted.len()];
        if old == painted {
            return;
        }
        let pairs = (left..).zip(old.iter().zip(painted));
        for (column, _) in pairs.filter(|(_, (old, new))| old != new) {
            match spans.last_mut() {
                Some(span) if span.row == row && column < span.columns.end + SHORTEST_GAP => {
                    span.columns.end = column + 1;
                }
                _ => spans.push(Span {
                    row,
                    columns: column..column + 1,
                }),
            }
        }
        old.copy_from_slice(painted);
    }

    fn change_of(&self, spans: &[Span]) -> Change {
        // A frame that changes nothing still needs a pixel.
        let left = spans
            .iter()
            .map(|span| span.columns.start)
            .min()
            .unwrap_or(0);
        let right = spans.iter().map(|span| span.columns.end).max().unwrap_or(1);
        let top = spans.first().map_or(0, |span| span.row);
        let bottom = spans.last().map_or(1, |span| span.row + 1);
        let unchanged = |length| Run {
            color: None,
            length,
            is_area: false,
        };
        let (mut runs, mut written) = (Vec::new(), 0);
        for span in spans {
            let start = (span.row - top) * (right - left) + span.columns.start - left;
            runs.push(unchanged(start - written));
            self.add_runs(span, &mut runs);
            written = start + span.columns.len();
        }
        runs.push(unchanged((bottom - top) * (right - left) - written));
        let (columns, rows) = (left..right, top..bottom);
        let rect = PixelRect { columns, rows };
        Change { rect, runs }
    }

    fn add_runs(&self, span: &Span, runs: &mut Vec<Run>) {
        let mut at = span.row * self.width + span.columns.start;
        for equals in self.pixels[at..][..span.columns.len()].chunk_by(|a, b| a == b) {
            let ([red, green, blue, _], length) = (equals[0], equals.len());
            let below = self.pixels.get(at + self.width + length / 2);
            runs.push(Run {
                color: Some([red, green, blue]),
                length,
                is_area: length >= SHORTEST_AREA && below == Some(&equals[0]),
            });
            at += length;
        }
    }
}

/// The scene with each stamp as an item of its own, so that one queen can change and not the rest.
fn single_shapes(scene: &Scene) -> Vec<Item> {
    let mut singles = Scene::default();
    for item in &scene.items {
        match *item {
            Item::Stamps {
                glyph,
                size,
                color,
                ref centres,
            } => {
                for &centre in centres {
                    singles.stamp(glyph, size, color, [centre]);
                }
            }
            _ => singles.items.push(item.clone()),
        }
    }
    singles.items
}

/// The bounds of each shape that has come, gone, or changed its place among the layers.
fn changed_areas(old: &[Item], new: &[Item]) -> Vec<Area> {
    let key =
        |area: Area| [area.corner.x, area.corner.y, area.width, area.height].map(f32::to_bits);
    let mut old_by_bounds: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, item) in old.iter().enumerate() {
        old_by_bounds
            .entry(key(bounds(item)))
            .or_default()
            .push(index);
    }
    let (mut areas, mut unmatched) = (Vec::new(), 0);
    for item in new {
        let mut candidates = old_by_bounds.get(&key(bounds(item))).into_iter().flatten();
        match candidates.find(|&&index| index >= unmatched && old[index] == *item) {
            Some(&index) => {
                areas.extend(old[unmatched..index].iter().map(bounds));
                unmatched = index + 1;
            }
            None => areas.push(bounds(item)),
        }
    }
    areas.extend(old[unmatched..].iter().map(bounds));
    areas
}
