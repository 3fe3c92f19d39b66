//! One step of a search, alone or beside the same step of another method.

use super::{
    Document, Exportable, StepOptions,
    search::{advance_to, rival_of},
};
use crate::{
    board::Labels,
    export::{
        ExportError, ExportKind, FileFormat, Style,
        layout::{Pages, one_page, slide},
    },
    lesson::{Lesson, Run, Wording},
    work::Control,
};

#[derive(Clone, PartialEq)]
pub struct StepPicture {
    pub run: Run,
    pub rival: Option<Run>,
    pub options: StepOptions,
}

impl StepPicture {
    /// A lone board starts without its sentence, as a plain picture of the position.
    pub fn new(run: Run, rival: Option<Run>, wording: impl Into<Wording>) -> Self {
        let options = StepOptions {
            sentence: rival.is_some(),
            ..StepOptions::new(wording)
        };
        Self {
            run,
            rival,
            options,
        }
    }

    /// The lesson at the step with this number.
    pub fn at(
        lesson: Lesson,
        number: u64,
        with_rival: bool,
        options: StepOptions,
        control: &Control,
    ) -> Result<Self, ExportError> {
        let mut run = Run::new(lesson);
        advance_to(&mut run, number, control)?;
        let rival = match with_rival {
            true => rival_of(&run, control)?.map(|rival| rival.run().clone()),
            false => None,
        };
        Ok(Self {
            run,
            rival,
            options,
        })
    }
}

impl Exportable for StepPicture {
    fn title(&self) -> &str {
        "This step"
    }

    fn kind(&self) -> ExportKind {
        ExportKind::Step
    }

    fn file_stem(&self) -> String {
        let side = self.run.lesson().size().get();
        format!("queens-{side}-step-{}", self.run.number())
    }

    fn own_labels(&self) -> Option<Labels> {
        Some(self.options.wording.labels_for(self.run.lesson().method()))
    }

    fn gather(&self, _: FileFormat, _: &Control) -> Result<Box<dyn Document>, ExportError> {
        Ok(Box::new(self.clone()))
    }
}

impl Document for StepPicture {
    fn pages(&self, style: Style) -> Pages<'_> {
        let view = |run| self.options.view(run, &style);
        one_page(match &self.rival {
            Some(rival) => slide::side_by_side(&self.run.beside(rival).map(view), &style),
            None => slide::single(&view(&self.run), &style),
        })
    }
}
