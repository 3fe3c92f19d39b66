//! Pages as a vector PDF, whose text can be searched and copied.

use std::io::Write;

use krilla::{Document, geom::Size, metadata::Metadata, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};

use super::{ExportError, Page, svg};
use crate::work::Stopped;

/// In points. Readers refuse larger pages.
const LARGEST_SIDE: f32 = 14_400.0;

pub fn write(
    pages: impl Iterator<Item = Result<Page, Stopped>>,
    out: &mut impl Write,
) -> Result<(), ExportError> {
    let mut document = Document::new();
    for (index, page) in pages.enumerate() {
        let page = page?;
        if index == 0 {
            document.set_metadata(
                Metadata::new()
                    .title(page.title.clone())
                    .creator("nqueens".into()),
            );
        }
        let scale = (LARGEST_SIDE / page.width.max(page.height)).min(1.0);
        let size = Size::from_wh(page.width * scale, page.height * scale)
            .ok_or_else(|| ExportError::drawing("it has no area"))?;
        let tree = svg::tree(&page)?;
        let mut sheet = document.start_page_with(PageSettings::new(size));
        let mut surface = sheet.surface();
        surface.draw_svg(&tree, size, SvgSettings::default());
        surface.finish();
        sheet.finish();
    }
    let bytes = document
        .finish()
        .map_err(|error| ExportError::drawing(format!("{error:?}")))?;
    Ok(out.write_all(&bytes)?)
}
