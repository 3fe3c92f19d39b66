//! Pages as the bytes of a file. A page is written as SVG, and the other formats are made from that.

mod fonts;
pub mod gif;
pub mod pdf;
mod pieces;
pub mod png;
mod raster;
pub mod svg;

pub use raster::{Bitmap, glyph_mask};

use super::layout::Page;

/// What the user should know about how this page will look.
pub fn warnings(page: &Page) -> Vec<String> {
    let text: String = page.scene.texts().map(|text| text.text.as_str()).collect();
    let missing = fonts::missing_characters(&text);
    page.warning.iter().cloned().chain(missing).collect()
}
