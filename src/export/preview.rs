use super::{
    Bitmap, Document, ExportError, FileFormat, Pixels, Request,
    encode::{self, pdf},
};
use crate::{
    words::{counted, grouped},
    work::Control,
};

/// One page of a file, drawn as the file will be.
pub struct Preview {
    pub bitmap: Bitmap,
    /// What the file will be: "2 pages of 210 × 297 mm".
    pub summary: String,
    pub warnings: Vec<String>,
}

impl Preview {
    /// As large as fits a room of this width and height in pixels. It fails where saving would.
    pub fn of(
        request: &Request,
        document: &dyn Document,
        room: [u32; 2],
        control: &Control,
    ) -> Result<Self, ExportError> {
        let (page, count) = request.sample_page(document)?;
        let (width, height) = page.pixels(request.pixels(&page));
        let pixels = format!("{} × {} pixels", grouped(width), grouped(height));
        let printed = page.printed().map(|[width, height]| width.by(height));
        let summary = match request.format {
            FileFormat::Pdf => {
                pdf::page_size(&page)?;
                let size = printed.map_or_else(String::new, |size| format!(" of {size}"));
                counted(count, "page") + &size
            }
            FileFormat::Svg => printed.unwrap_or(pixels),
            FileFormat::Gif => format!("{} of {pixels}", counted(count, "frame")),
            FileFormat::Png | FileFormat::Csv => {
                let [width, height] = page.size_in_a_document();
                format!("{pixels}, {} in print", width.by(height))
            }
        };
        let scale = (room[0] as f32 / page.width).min(room[1] as f32 / page.height);
        let side = (scale * page.width.max(page.height)) as u32;
        Ok(Self {
            bitmap: Bitmap::of(&page, Pixels::POSTER.at_most(side), control)?,
            summary,
            warnings: encode::warnings(&page),
        })
    }
}
