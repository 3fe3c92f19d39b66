//! Pages as pixels, and PNG.

use std::{io::Write, ops::Range};

use rayon::prelude::*;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};

use super::{ExportError, POSITION_TAG, Page, Pixels, svg};
use crate::{
    diagram::Glyph,
    notation::{self, Format},
    work::Control,
};

/// A PNG is drawn in bands of about this many pixels, so that the largest needs little memory.
const BAND: u32 = 1 << 21;

/// Rows of red, green, blue and opacity, not premultiplied.
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

pub fn render(page: &Page, pixels: Pixels) -> Result<Bitmap, ExportError> {
    let (width, height) = page.pixels(pixels);
    Ok(Bitmap {
        width,
        height,
        rgba: band(&svg::tree(page)?, (width, height), 0..height)?,
    })
}

/// The opacity of each pixel of a glyph drawn `side` pixels wide.
pub fn glyph_mask(glyph: Glyph, side: u32) -> Option<Vec<u8>> {
    let rgba = band(&svg::glyph_tree(glyph)?, (side, side), 0..side).ok()?;
    Some(rgba.chunks(4).map(|pixel| pixel[3]).collect())
}

fn band(
    tree: &usvg::Tree,
    (width, height): (u32, u32),
    rows: Range<u32>,
) -> Result<Vec<u8>, ExportError> {
    let mut pixmap = Pixmap::new(width, rows.len() as u32)
        .ok_or_else(|| ExportError::drawing("it has no area"))?;
    let scale = Transform::from_scale(
        width as f32 / tree.size().width(),
        height as f32 / tree.size().height(),
    );
    resvg::render(
        tree,
        scale.post_translate(0.0, -(rows.start as f32)),
        &mut pixmap.as_mut(),
    );
    Ok(pixmap.take_demultiplied())
}

pub fn write_png(
    page: &Page,
    pixels: Pixels,
    out: &mut impl Write,
    control: &Control,
) -> Result<(), ExportError> {
    let (tree, (width, height)) = (svg::tree(page)?, page.pixels(pixels));
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::Up);
    encoder
        .add_itxt_chunk("Title".into(), page.title.clone())
        .map_err(failure)?;
    if let Some(grid) = page
        .position
        .as_ref()
        .and_then(|position| notation::write(position, Format::Grid).ok())
    {
        encoder
            .add_text_chunk(POSITION_TAG.into(), grid)
            .map_err(failure)?;
    }
    let mut writer = encoder.write_header().map_err(failure)?;
    let mut stream = writer.stream_writer().map_err(failure)?;
    let rows = BAND / width;
    let tops: Vec<_> = (0..height).step_by(rows as usize).collect();
    for batch in tops.chunks(rayon::current_num_threads().min(8)) {
        control.check()?;
        control.report(f64::from(batch[0]) / f64::from(height));
        let bands = batch
            .par_iter()
            .map(|&top| band(&tree, (width, height), top..height.min(top + rows)));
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
