//! Pages as the frames of a GIF. Each frame holds only what changed.

use std::{cmp::Reverse, collections::HashMap, io::Write};

use super::Bitmap;
use crate::{
    export::{Delay, ExportError, Pixels, layout::Page},
    work::{Control, Stopped},
};

const UNCHANGED: u8 = 255;
/// A frame is held whole, twice; at the limit for pictures that would be gigabytes.
const LARGEST_SIDE: u32 = 4096;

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
    let (width, height) = pages
        .peek()
        .ok_or(ExportError::Empty)?
        .as_ref()
        .map_err(|&stopped| stopped)?
        .pixels(pixels);
    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &[]).map_err(failure)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failure)?;
    let mut shown = Vec::new();
    for page in pages {
        let page = page?;
        let bitmap = Bitmap::of(&page, pixels, control)?;
        let duration = delay.map_or(page.duration, Delay::duration);
        // A GIF counts in hundredths of a second.
        let delay = ((duration.as_millis() + 5) / 10) as u16;
        encoder
            .write_frame(&gif::Frame {
                delay,
                ..difference(&shown, &bitmap)
            })
            .map_err(failure)?;
        shown = bitmap.rgba;
    }
    encoder.into_inner().map(drop).map_err(failure)
}

/// The commonest colours stay exact, so flat areas do not flicker from frame to frame as they do
/// under a general quantiser. The rest, which lie on edges, take the nearest of those.
fn difference(shown: &[u8], bitmap: &Bitmap) -> gif::Frame<'static> {
    let changed = bitmap
        .rgba
        .as_chunks::<4>()
        .0
        .iter()
        .enumerate()
        .map(|(index, pixel)| {
            (shown.get(index * 4..index * 4 + 4) != Some(pixel))
                .then_some([pixel[0], pixel[1], pixel[2]])
        });
    let mut uses: HashMap<[u8; 3], usize> = HashMap::new();
    changed
        .clone()
        .flatten()
        .for_each(|color| *uses.entry(color).or_default() += 1);
    let mut colors: Vec<_> = uses.keys().copied().collect();
    colors.sort_by_key(|color| (Reverse(uses[color]), *color));
    let mut palette = colors.clone();
    palette.resize(UNCHANGED.into(), [0; 3]);

    let distance = |a: [u8; 3], b: [u8; 3]| {
        (0..3)
            .map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2))
            .sum::<u32>()
    };
    let nearest = |color| {
        (0..UNCHANGED)
            .min_by_key(|&index| distance(color, palette[usize::from(index)]))
            .unwrap_or(0)
    };
    let indexes: HashMap<_, _> = colors
        .into_iter()
        .map(|color| (color, nearest(color)))
        .collect();
    let buffer: Vec<_> = changed
        .map(|color| color.map_or(UNCHANGED, |color| indexes[&color]))
        .collect();
    palette.push([0; 3]);
    gif::Frame::from_palette_pixels(
        bitmap.width as u16,
        bitmap.height as u16,
        buffer,
        palette.concat(),
        Some(UNCHANGED),
    )
}

fn failure(error: gif::EncodingError) -> ExportError {
    match error {
        gif::EncodingError::Io(error) => error.into(),
        other => ExportError::drawing(other),
    }
}
