//! What a tab offers for export, and what the dialog orders from a worker.

use std::{ops::RangeInclusive, sync::Arc};

use crate::{
    board::{Labels, Position},
    catalogue::Catalogue,
    diagram::Diagram,
    export::{ExportError, FileKind, Steps, Subject, gather_solutions},
    lesson::{Folding, Grain, Lesson, Run},
    work::Control,
};

/// The board on show, without pointer preview or cursor.
pub struct OnShow {
    pub diagram: Diagram,
    /// The position whose solutions a heat map would count.
    pub question: Option<Position>,
    /// Its overall number, if it is a solution and that is known.
    pub number: Option<u128>,
    /// For the file.
    pub name: String,
    pub extra: Option<Extra>,
}

/// What else there is to export on that tab.
pub enum Extra {
    Solutions {
        catalogue: Arc<Catalogue>,
        total: Option<u128>,
    },
    Search {
        run: Box<Run>,
        rival: Option<Box<Run>>,
        folding: Folding,
    },
}

impl OnShow {
    pub fn board(diagram: Diagram, question: Option<Position>, number: Option<u128>) -> Self {
        let suffix = number.map_or_else(String::new, |number| format!("-solution-{number}"));
        Self {
            name: format!("queens-{}{suffix}", diagram.size().get()),
            diagram,
            question,
            number,
            extra: None,
        }
    }
}

pub enum Order {
    Ready(Box<Subject>),
    Solutions(Arc<Catalogue>, RangeInclusive<u128>),
    Steps {
        lesson: Lesson,
        numbers: RangeInclusive<u64>,
        grain: Grain,
        labels: Labels,
        with_rival: bool,
    },
}

impl Order {
    pub fn subject(self, kind: FileKind, control: &Control) -> Result<Subject, ExportError> {
        match self {
            Self::Ready(subject) => Ok(*subject),
            Self::Solutions(catalogue, numbers) => {
                gather_solutions(&catalogue, numbers, kind, control).map(Subject::Boards)
            }
            Self::Steps {
                lesson,
                numbers,
                grain,
                labels,
                with_rival,
            } => {
                let steps = Steps::of(lesson, numbers, grain, labels, kind, control)?;
                Ok(Subject::Steps(Box::new(if with_rival {
                    steps.with_rival(control)?
                } else {
                    steps
                })))
            }
        }
    }
}
