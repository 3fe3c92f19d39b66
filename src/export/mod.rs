//! Pictures, sheets and animations out. Every format paints the pages of one `Subject`.

mod animation;
mod page;
mod pdf;
mod raster;
mod sheet;
mod slide;
mod style;
mod subject;
mod svg;
mod typeset;

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

pub use page::Page;
pub use raster::{glyph_mask, render};
pub use sheet::{Numbered, gather_solutions};
pub use slide::Steps;
pub use style::{FileKind, Paper, Pixels, Style};
pub use subject::{Subject, diagram_of};

use crate::{
    store::{PendingFile, WriteError},
    words::grouped,
    work::{Control, Stopped},
};

/// Where a picture of one board keeps its position, as `grid` text: the name of a PNG's text
/// chunk, and of an element in an SVG's metadata.
pub const POSITION_TAG: &str = "nqueens-position";

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("cannot tell the format of \"{0}\": end the name in .png, .svg, .pdf or .gif")]
    UnknownKind(String),
    #[error("{subject} cannot be saved as {kind}: use {instead}")]
    WrongKind {
        subject: &'static str,
        kind: FileKind,
        instead: &'static str,
    },
    #[error("that is more than the limit of {} {}", grouped(.0), .1)]
    TooMany(usize, &'static str),
    #[error("there is nothing to draw in that range")]
    Empty,
    #[error("the picture could not be drawn: {0}")]
    Drawing(String),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl ExportError {
    fn drawing(cause: impl ToString) -> Self {
        Self::Drawing(cause.to_string())
    }
}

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
    let mut pages = subject.pages(style, kind)?;
    let count = pages.len();
    let mut numbered = pages.by_ref().enumerate().map(|(index, page)| {
        control.report(index as f64 / count as f64);
        control.check().map(|()| page)
    });
    match kind {
        FileKind::Pdf => pdf::write(numbered, out),
        FileKind::Gif => animation::write(numbered, style.pixels, out),
        FileKind::Png => raster::write_png(
            &numbered.next().ok_or(ExportError::Empty)??,
            style.pixels,
            out,
            control,
        ),
        FileKind::Svg | FileKind::Csv => Ok(out.write_all(
            svg::standalone(&numbered.next().ok_or(ExportError::Empty)??, style.pixels)?.as_bytes(),
        )?),
    }
}

#[cfg(test)]
mod tests;
