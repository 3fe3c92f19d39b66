//! Measuring and wrapping text for pages.

use std::sync::LazyLock;

use skrifa::{
    FontRef, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::GlyphMetrics,
};

use crate::{diagram::FontFace, fonts};

pub const LEADING: f32 = 1.3;
const SMALLEST: f32 = 5.0;

/// The built-in font's glyphs, their widths, and its units to the em.
static FACE: LazyLock<Option<(Charmap, GlyphMetrics, f32)>> = LazyLock::new(|| {
    let font = FontRef::new(fonts::TEXT).ok()?;
    let (size, weight) = (Size::unscaled(), LocationRef::default());
    let units = font.metrics(size, weight).units_per_em.into();
    Some((font.charmap(), font.glyph_metrics(size, weight), units))
});

/// Whether the built-in font has this character.
pub fn is_built_in(character: char) -> bool {
    character.is_ascii()
        || FACE
            .as_ref()
            .is_some_and(|(glyphs, ..)| glyphs.map(character).is_some())
}

/// The width of the text, with a little to spare for bold type.
pub fn measure(text: &str, size: f32) -> f32 {
    let em = |letter: char| {
        let (glyphs, widths, units) = FACE.as_ref()?;
        Some(widths.advance_width(glyphs.map(letter)?)? / units)
    };
    text.chars()
        .map(|letter| em(letter).unwrap_or(1.0))
        .sum::<f32>()
        * size
        * 1.06
}

/// The width in ems of regular or bold text in the built-in font, but for kerning.
pub fn exact_width(text: &str, face: FontFace) -> f32 {
    let Ok(font) = FontRef::new(fonts::TEXT) else {
        return 0.0;
    };
    let weight = (face == FontFace::Bold).then_some(("wght", f32::from(fonts::BOLD_WEIGHT)));
    let location = font.axes().location(weight);
    let (glyphs, widths) = (
        font.charmap(),
        font.glyph_metrics(Size::new(1000.0), &location),
    );
    let width = |character| widths.advance_width(glyphs.map(character)?);
    text.chars().filter_map(width).sum::<f32>() / 1000.0
}

/// Lines no wider than `width`, broken at spaces where there are any.
fn wrap(text: &str, size: f32, width: f32) -> Vec<String> {
    let advance = |letter: char| measure(letter.encode_utf8(&mut [0; 4]), size);
    let mut lines = Vec::new();
    let (mut line, mut used) = (String::new(), 0.0);
    for word in text
        .split(|letter: char| letter.is_whitespace() || letter.is_control())
        .filter(|word| !word.is_empty())
    {
        let mut needed = advance(' ') + word.chars().map(advance).sum::<f32>();
        for letter in [' '].into_iter().chain(word.chars()) {
            if !line.is_empty() && used + needed.max(advance(letter)) > width {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
            if letter != ' ' || !line.is_empty() {
                line.push(letter);
                used += advance(letter);
            }
            needed = 0.0;
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

/// Wrapped lines and their size, made smaller until they fit the box. What still does not is cut off.
pub fn fit(text: &str, mut size: f32, width: f32, height: f32) -> (Vec<String>, f32) {
    loop {
        let (mut lines, room) = (
            wrap(text, size, width),
            (height / (size * LEADING)) as usize,
        );
        if lines.len() <= room || size <= SMALLEST {
            lines.truncate(room);
            return (lines, size);
        }
        size *= 0.85;
    }
}
