//! One export, described in full: enough for a worker to write the file or draw a preview.

use std::{
    io::{BufWriter, Write},
    path::Path,
};

use super::{
    Bitmap, Document, ExportError, ExportKind, FileFormat, Pixels, Sizes, Style, Subject,
    encode::{self, gif, pdf, png, svg},
    layout::{Page, Pages},
};
use crate::{
    diagram::BoardTheme,
    files::{PendingFile, WriteError},
    work::{Control, Stopped},
};

/// A picture for the clipboard is held whole.
const LARGEST_BITMAP: u32 = 4096;
/// The resolution below which print looks soft.
const PRINT_PIXELS_PER_INCH: f32 = 300.0;

#[derive(Clone, PartialEq)]
pub struct Request {
    pub subject: Subject,
    pub format: FileFormat,
    pub style: Style,
}

impl Request {
    /// The subject in its usual format and style.
    pub fn new(subject: impl Into<Subject>) -> Self {
        let subject = subject.into();
        let mut style = Style {
            labels: subject.own_labels().unwrap_or_default(),
            ..Style::default()
        };
        if subject.kind() == ExportKind::Worksheet {
            style.look.theme = BoardTheme::Print;
        }
        Self {
            format: subject.kind().formats()[0],
            subject,
            style,
        }
    }

    pub fn kind(&self) -> ExportKind {
        self.subject.kind()
    }

    /// A name for the file, without its extension.
    pub fn file_stem(&self) -> String {
        self.subject.file_stem()
    }

    /// Writes it in the format that the path's extension names, whichever was chosen, and gives
    /// warnings about the result. An existing file is replaced only once the new one is complete.
    pub fn save(&self, path: &Path, control: &Control) -> Result<Vec<String>, ExportError> {
        let request = Self {
            format: FileFormat::of(path)?,
            ..self.clone()
        };
        let write = || {
            let mut pending = PendingFile::create(path)?;
            let mut out = BufWriter::new(pending.file());
            let warnings = request.write(&mut out, control)?;
            out.flush()?;
            drop(out);
            control.check()?;
            pending.finish()?;
            Ok(warnings)
        };
        write().map_err(|error| match error {
            ExportError::Io(error) => WriteError::new(path, &error).into(),
            other => other,
        })
    }

    /// Writes the bytes of the file, and gives warnings about the result.
    pub fn write(
        &self,
        out: &mut impl Write,
        control: &Control,
    ) -> Result<Vec<String>, ExportError> {
        let document = self.gather(control)?;
        if let Some(text) = document.text() {
            out.write_all(text.as_bytes())?;
            return Ok(Vec::new());
        }
        let mut pages = self.pages(&*document)?.peekable();
        let count = pages.len();
        let first = pages.peek().ok_or(ExportError::Empty)?;
        let (pixels, warnings) = (self.pixels(first), encode::warnings(first));
        let mut pages = pages.enumerate().map(|(index, page)| {
            control.report(index as f64 / count as f64);
            control.check().map(|()| page)
        });
        let mut only_page = || Ok::<_, ExportError>(pages.next().ok_or(ExportError::Empty)??);
        match self.format {
            FileFormat::Png => png::write(&only_page()?, pixels, out, control),
            FileFormat::Svg => svg::write(&only_page()?, pixels, out, control),
            FileFormat::Pdf => pdf::write(pages, out, control),
            FileFormat::Gif => gif::write(pages, pixels, self.style.sizes.delay, out, control),
            FileFormat::Csv => Err(ExportError::Empty),
        }?;
        Ok(warnings)
    }

    /// The page that a preview shows, as pixels for the clipboard.
    pub fn picture(&self, control: &Control) -> Result<Bitmap, ExportError> {
        let (page, _) = self.sample_page(&*self.gather(control)?)?;
        Bitmap::of(&page, self.pixels(&page).at_most(LARGEST_BITMAP), control)
    }

    /// Collects what the file will show, which may be long work. The style plays no part, so one
    /// document serves for any number of previews.
    pub fn gather(&self, control: &Control) -> Result<Box<dyn Document>, ExportError> {
        self.kind().check(self.format)?;
        self.subject.gather(self.format, control)
    }

    /// Roughly how long gathering takes, where that can be hours.
    pub fn estimated_seconds(&self, control: &Control) -> Result<Option<f64>, Stopped> {
        self.subject.estimated_seconds(control)
    }

    pub(super) fn pages<'a>(&self, document: &'a dyn Document) -> Result<Pages<'a>, ExportError> {
        let mut style = self.style.clone();
        if self.format == FileFormat::Gif {
            style.sizes.pixels.map_or(Ok(()), gif::check_side)?;
            // A GIF has no partial transparency, and no size in print.
            style.look.transparent = false;
            style.sizes.width = None;
        }
        let Sizes { pixels, width, .. } = style.sizes;
        let pages = document.pages(style);
        // An SVG has one size, and pixels that were asked for come before a figure's usual width.
        let is_in_pixels = self.format == FileFormat::Svg && pixels.is_some() && width.is_none();
        if is_in_pixels && !self.kind().has_paper(self.format) {
            return Ok(Box::new(pages.map(|page| Page {
                printed_width: None,
                ..page
            })));
        }
        Ok(pages)
    }

    /// A page that stands for the file, and how many there are.
    pub(super) fn sample_page(
        &self,
        document: &dyn Document,
    ) -> Result<(Page, usize), ExportError> {
        let pages = self.pages(document)?;
        let count = pages.len();
        let page = pages.take(document.sample_index() + 1).last();
        Ok((page.ok_or(ExportError::Empty)?, count))
    }

    /// The longer side of the page as a picture: as asked, or else enough for its printed width.
    pub(super) fn pixels(&self, page: &Page) -> Pixels {
        let usual = self.kind().usual_pixels();
        let is_for_print = self.style.sizes.width.is_some()
            || matches!(self.kind(), ExportKind::Figure | ExportKind::Strip);
        let for_print = page.printed_width.filter(|_| is_for_print).map(|width| {
            let inches = width.points() / 72.0 * (page.height / page.width).max(1.0);
            Pixels::POSTER.at_most((inches * PRINT_PIXELS_PER_INCH) as u32)
        });
        let automatic = for_print.map_or(usual, |pixels| pixels.max(usual));
        self.style.sizes.pixels.unwrap_or(automatic)
    }
}
