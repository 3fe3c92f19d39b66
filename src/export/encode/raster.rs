//! Pages as pixels.

use std::ops::Range;

use resvg::tiny_skia::{Pixmap, Transform};

use super::svg;
use crate::{
    diagram::{Area, Glyph},
    export::{ExportError, Pixels, layout::Page},
    work::Control,
};

/// Rows of red, green, blue and opacity, not premultiplied.
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// Part of a bitmap.
pub struct PixelRect {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Bitmap {
    pub fn of(page: &Page, pixels: Pixels, control: &Control) -> Result<Self, ExportError> {
        let (width, height) = page.pixels(pixels);
        Ok(Self {
            width,
            height,
            rgba: band(page, pixels, 0..height, control)?,
        })
    }
}

/// The opacity of each pixel of a glyph drawn `side` pixels wide.
pub fn glyph_mask(glyph: Glyph, side: u32) -> Option<Vec<u8>> {
    let mut pixmap = Pixmap::new(side, side)?;
    let scale = side as f32 / Glyph::SIDE;
    let transform = Transform::from_scale(scale, scale);
    resvg::render(&svg::glyph_tree(glyph)?, transform, &mut pixmap.as_mut());
    Some(pixmap.pixels().iter().map(|pixel| pixel.alpha()).collect())
}

/// These rows of the page's bitmap.
pub fn band(
    page: &Page,
    pixels: Pixels,
    rows: Range<u32>,
    control: &Control,
) -> Result<Vec<u8>, ExportError> {
    let rect = PixelRect {
        columns: 0..page.pixels(pixels).0 as usize,
        rows: rows.start as usize..rows.end as usize,
    };
    Ok(paint(page, pixels, &rect, control)?.take_demultiplied())
}

/// This part of the page's bitmap, premultiplied.
pub fn paint(
    page: &Page,
    pixels: Pixels,
    rect: &PixelRect,
    control: &Control,
) -> Result<Pixmap, ExportError> {
    let mut pixmap = Pixmap::new(rect.columns.len() as u32, rect.rows.len() as u32)
        .ok_or_else(|| ExportError::drawing("it has no area"))?;
    let (width, height) = page.pixels(pixels);
    let (across, down) = (width as f32 / page.width, height as f32 / page.height);
    let (left, top) = (rect.columns.start as f32, rect.rows.start as f32);
    let transform = Transform::from_scale(across, down).post_translate(-left, -top);
    // A hairline spreads over the pixel beside it.
    let seen = Area::new(
        (left - 1.0) / across,
        (top - 1.0) / down,
        (pixmap.width() + 2) as f32 / across,
        (pixmap.height() + 2) as f32 / down,
    );
    for tree in svg::trees(page, seen) {
        control.check()?;
        resvg::render(&tree?, transform, &mut pixmap.as_mut());
    }
    Ok(pixmap)
}
