//! A table of numbers, as CSV.

use super::{Document, Exportable};
use crate::{
    export::{ExportError, ExportKind, FileFormat, Style, layout::Pages},
    work::Control,
};

#[derive(Clone, PartialEq)]
pub struct Table {
    pub csv: String,
}

impl Exportable for Table {
    fn title(&self) -> &str {
        "Table"
    }

    fn kind(&self) -> ExportKind {
        ExportKind::Table
    }

    fn file_stem(&self) -> String {
        "queens-comparison".to_owned()
    }

    fn gather(&self, _: FileFormat, _: &Control) -> Result<Box<dyn Document>, ExportError> {
        Ok(Box::new(self.clone()))
    }
}

impl Document for Table {
    fn pages(&self, _: Style) -> Pages<'_> {
        Box::new(std::iter::empty())
    }

    fn text(&self) -> Option<&str> {
        Some(&self.csv)
    }
}
