//! Pages as the frames of a GIF. Each frame holds only what changed.

mod canvas;
mod lzw;
mod palette;

use std::io::Write;

use itertools::Itertools;
use rayon::prelude::*;

use self::{
    canvas::{Canvas, Change},
    palette::Palette,
};
use crate::{
    export::{Delay, ExportError, Pixels, layout::Page},
    work::{Control, Stopped},
};

/// A frame is held whole, twice; at the limit for pictures that would be gigabytes.
const LARGEST_SIDE: u32 = 4096;
/// The frames that are painted side by side take no more memory than one of the largest.
const PIXELS_AT_ONCE: u32 = LARGEST_SIDE * LARGEST_SIDE;

pub fn check_side(pixels: Pixels) -> Result<(), ExportError> {
    if pixels.get() > LARGEST_SIDE {
        return Err(ExportError::TooMany {
            limit: LARGEST_SIDE as usize,
            of: "pixels a side for a GIF",
            instead: "a PNG can be larger".to_owned(),
        });
    }
    Ok(())
}

pub fn write(
    pages: impl Iterator<Item = Result<Page, Stopped>>,
    pixels: Pixels,
    delay: Option<Delay>,
    out: &mut impl Write,
    control: &Control,
) -> Result<(), ExportError> {
    let mut pages = pages.peekable();
    let first = pages.peek().ok_or(ExportError::Empty)?;
    let first = first.as_ref().map_err(|&stopped| stopped)?;
    let (mut canvas, (width, height)) = (Canvas::new(first, pixels), first.pixels(pixels));
    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &[]).map_err(failure)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failure)?;
    let at_once = (PIXELS_AT_ONCE / (width * height)).max(1) as usize;
    // With more than a frame for each thread, the allocator keeps giving their memory back to the system.
    for batch in &pages.chunks(at_once.min(rayon::current_num_threads())) {
        let batch: Vec<Page> = batch.try_collect()?;
        let changes = canvas.paint(&batch, control)?;
        let frames: Vec<_> = changes.par_iter().map(compressed).collect();
        for (mut frame, page) in frames.into_iter().zip(&batch) {
            // A GIF counts in hundredths of a second.
            let duration = delay.map_or(page.duration, Delay::duration);
            frame.delay = ((duration.as_millis() + 5) / 10) as u16;
            encoder
                .write_lzw_pre_encoded_frame(&frame)
                .map_err(failure)?;
        }
    }
    encoder.into_inner().map(drop).map_err(failure)
}

fn compressed(Change { rect, runs }: &Change) -> gif::Frame<'static> {
    let palette = Palette::of(runs);
    let indexed = runs.iter().map(|run| (palette.index_of(run), run.length));
    gif::Frame {
        left: rect.columns.start as u16,
        top: rect.rows.start as u16,
        width: rect.columns.len() as u16,
        height: rect.rows.len() as u16,
        buffer: lzw::compress(indexed, palette.colors.len()).into(),
        palette: Some(palette.colors.concat()),
        transparent: Some(Palette::UNCHANGED),
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::default()
    }
}

fn failure(error: gif::EncodingError) -> ExportError {
    match error {
        gif::EncodingError::Io(error) => error.into(),
        other => ExportError::drawing(other),
    }
}
