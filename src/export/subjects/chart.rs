//! A plot, such as how the methods' work grows.

use super::{Document, Exportable};
use crate::{
    diagram::Area,
    export::{
        ExportError, ExportKind, FileFormat, Style,
        layout::{Page, Pages, one_page},
    },
    lesson::Chart,
    work::Control,
};

const WIDTH: f32 = 960.0;
const HEIGHT: f32 = 600.0;

#[derive(Clone, PartialEq)]
pub struct Plot {
    /// One word, such as "Plot".
    pub title: &'static str,
    pub chart: Chart,
}

impl Exportable for Plot {
    fn title(&self) -> &str {
        self.title
    }

    fn kind(&self) -> ExportKind {
        ExportKind::Chart
    }

    fn file_stem(&self) -> String {
        format!("queens-{}", self.title.to_lowercase())
    }

    fn gather(&self, _: FileFormat, _: &Control) -> Result<Box<dyn Document>, ExportError> {
        Ok(Box::new(self.clone()))
    }
}

impl Document for Plot {
    fn pages(&self, style: Style) -> Pages<'_> {
        one_page(page(&self.chart, &style))
    }
}

pub(super) fn page(chart: &Chart, style: &Style) -> Page {
    let text_size = Page::blank(WIDTH, HEIGHT, style).small_print().max(16.0);
    let mut page = Page::with_caption_below(WIDTH, HEIGHT, 1.2 * text_size, style);
    let area = Area::new(20.0, 16.0, WIDTH - 40.0, HEIGHT - 32.0);
    chart.draw(&mut page.scene, area, text_size, &style.inks());
    page
}
