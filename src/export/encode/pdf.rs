//! Pages as a vector PDF, whose text can be searched and copied.

use std::io::Write;

use krilla::{Document, geom::Size, metadata::Metadata, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};

use super::svg;
use crate::{
    export::{ExportError, Length, layout::Page},
    work::{Control, Stopped},
};

pub fn write(
    pages: impl Iterator<Item = Result<Page, Stopped>>,
    out: &mut impl Write,
    control: &Control,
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
        let size = page_size(&page)?;
        let mut sheet = document.start_page_with(PageSettings::new(size));
        let mut surface = sheet.surface();
        for tree in svg::trees(&page, page.area()) {
            control.check()?;
            surface.draw_svg(&tree?, size, SvgSettings::default());
        }
        surface.finish();
        sheet.finish();
    }
    let bytes = document
        .finish()
        .map_err(|error| ExportError::drawing(format!("{error:?}")))?;
    Ok(out.write_all(&bytes)?)
}

/// The size of the page in points, unless it is too tall.
pub fn page_size(page: &Page) -> Result<Size, ExportError> {
    let largest_scale = Length::LONGEST / page.width.max(page.height);
    let scale = match page.printed_width {
        Some(width) => width.points() / page.width,
        None => largest_scale.min(1.0),
    };
    if (scale * page.height).round() > Length::LONGEST {
        let widest = (largest_scale * page.width) as u32;
        return Err(ExportError::TooMany {
            limit: Length::LONGEST as usize,
            of: "points for a page's height",
            instead: format!("a width of {widest}pt would fit"),
        });
    }
    Size::from_wh(page.width * scale, page.height * scale)
        .ok_or_else(|| ExportError::drawing("it has no area"))
}
