//! Pages as pixels, and PNG.

use std::{io::Write, ops::Range};

use rayon::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};

use super::{ExportError, Page, Pixels, svg};
use crate::{diagram::Glyph, work::Control};

/// A PNG is drawn in bands of about this many pixels, so that the largest needs little memory.
const BAND: u32 = 1 << 21;
/// How many are drawn at once.
const MOST_BANDS: usize = 4;

/// Rows of red, green, blue and opacity, not premultiplied.
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

pub fn render(page: &Page, pixels: Pixels, control: &Control) -> Result<Bitmap, ExportError> {
    let (width, height) = page.pixels(pixels);
    Ok(Bitmap {
        width,
        height,
        rgba: band(page, pixels, 0..height, control)?,
    })
}

/// The opacity of each pixel of a glyph drawn `side` pixels wide.
pub fn glyph_mask(glyph: Glyph, side: u32) -> Option<Vec<u8>> {
    let mut pixmap = Pixmap::new(side, side)?;
    let scale = side as f32 / Glyph::SIDE;
    let transform = Transform::from_scale(scale, scale);
    resvg::render(&svg::glyph_tree(glyph)?, transform, &mut pixmap.as_mut());
    Some(pixmap.pixels().iter().map(|pixel| pixel.alpha()).collect())
}

fn band(
    page: &Page,
    pixels: Pixels,
    rows: Range<u32>,
    control: &Control,
) -> Result<Vec<u8>, ExportError> {
    let (width, height) = page.pixels(pixels);
    let mut pixmap = Pixmap::new(width, rows.len() as u32)
        .ok_or_else(|| ExportError::drawing("it has no area"))?;
    let (across, down) = (width as f32 / page.width, height as f32 / page.height);
    let (top, bottom) = (rows.start as f32, rows.end as f32);
    let transform = Transform::from_scale(across, down).post_translate(0.0, -top);
    // A hairline spreads over the pixel beside it.
    for tree in svg::trees(page, (top - 1.0) / down..(bottom + 1.0) / down) {
        control.check()?;
        resvg::render(&tree?, transform, &mut pixmap.as_mut());
    }
    Ok(pixmap.take_demultiplied())
}

pub fn write_png(
    page: &Page,
    pixels: Pixels,
    out: &mut impl Write,
    control: &Control,
) -> Result<(), ExportError> {
    let (width, height) = page.pixels(pixels);
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::Up);
    encoder
        .add_itxt_chunk("Title".into(), page.title.clone())
        .map_err(failure)?;
    if let Some(grid) = page.grid() {
        encoder
            .add_text_chunk(Page::POSITION_TAG.into(), grid)
            .map_err(failure)?;
    }
    let mut writer = encoder.write_header().map_err(failure)?;
    let mut stream = writer.stream_writer().map_err(failure)?;
    let rows = BAND / width;
    let tops: Vec<_> = (0..height).step_by(rows as usize).collect();
    for batch in tops.chunks(rayon::current_num_threads().min(MOST_BANDS)) {
        control.report(f64::from(batch[0]) / f64::from(height));
        let bands = batch
            .par_iter()
            .map(|&top| band(page, pixels, top..height.min(top + rows), control));
        for band in bands.collect::<Vec<_>>() {
            stream.write_all(&band?)?;
        }
    }
    stream.finish().map_err(failure)?;
    writer.finish().map_err(failure)
}

fn failure(error: png::EncodingError) -> ExportError {
    match error {
        png::EncodingError::IoError(error) => error.into(),
        other => ExportError::drawing(other),
    }
}
