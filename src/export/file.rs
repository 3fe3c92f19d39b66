//! A subject as the bytes of a file.

use std::{
    io::{BufWriter, Write},
    path::Path,
};

use super::{ExportError, FileKind, Style, Subject, animation, pdf, raster, svg};
use crate::{
    files::{PendingFile, WriteError},
    work::Control,
};

/// Writes the subject in the format that the path's extension names. An existing file is
/// replaced only once the new one is complete.
pub fn save(
    subject: &Subject,
    style: &Style,
    path: &Path,
    control: &Control,
) -> Result<(), ExportError> {
    let kind = FileKind::of(path)?;
    let write = || {
        let mut pending = PendingFile::create(path)?;
        let mut out = BufWriter::new(pending.file());
        encode(subject, style, kind, &mut out, control)?;
        out.flush()?;
        drop(out);
        control.check()?;
        Ok(pending.finish()?)
    };
    write().map_err(|error| match error {
        ExportError::Io(error) => WriteError::new(path, &error).into(),
        other => other,
    })
}

pub fn encode(
    subject: &Subject,
    style: &Style,
    kind: FileKind,
    out: &mut impl Write,
    control: &Control,
) -> Result<(), ExportError> {
    if let (Subject::Table(csv), FileKind::Csv) = (subject, kind) {
        return Ok(out.write_all(csv.as_bytes())?);
    }
    let pages = subject.pages(style, kind)?;
    let count = pages.len();
    let mut pages = pages.enumerate().map(|(index, page)| {
        control.report(index as f64 / count as f64);
        control.check().map(|()| page)
    });
    match kind {
        FileKind::Pdf => pdf::write(pages, out, control),
        FileKind::Gif => animation::write(pages, style, out, control),
        FileKind::Png => {
            let page = pages.next().ok_or(ExportError::Empty)??;
            raster::write_png(&page, style.pixels, out, control)
        }
        FileKind::Svg => {
            let page = pages.next().ok_or(ExportError::Empty)??;
            svg::write(&page, style.pixels, out, control)
        }
        FileKind::Csv => Err(ExportError::Empty),
    }
}
