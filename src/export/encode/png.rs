//! A page as a PNG, with its size in print and the position that it shows.

use std::io::Write;

use rayon::prelude::*;

use super::raster::band;
use crate::{
    embedded_position,
    export::{ExportError, Pixels, layout::Page},
    work::Control,
};

/// A PNG is drawn in bands of about this many pixels, so that the largest needs little memory.
const BAND: u32 = 1 << 21;
/// How many are drawn at once.
const MOST_BANDS: usize = 4;
const POINTS_PER_METRE: f32 = 72.0 / 0.0254;

pub fn write(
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
    if let Some(position) = &page.position {
        embedded_position::add_to_png(&mut encoder, position).map_err(failure)?;
    }
    let [printed_width, _] = page.size_in_a_document();
    let per_metre = (width as f32 * POINTS_PER_METRE / printed_width.points()).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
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
