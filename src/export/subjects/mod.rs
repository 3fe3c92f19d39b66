//! What can be exported. Each subject is a struct of its data and its own options, in one file.

mod board;
mod board_set;
mod chart;
mod map;
mod search;
mod step;
mod steps;
mod table;
mod tree;
mod worksheet;

use std::{ops::Deref, sync::Arc};

pub use self::{
    board::{BoardPicture, diagram_of},
    board_set::{Arrangement, BoardSet, BoardSource, Numbering},
    chart::Plot,
    map::MapPicture,
    search::{SearchExtent, StepOptions},
    step::StepPicture,
    steps::{Steps, StepsLayout},
    table::Table,
    tree::SearchTree,
    worksheet::Worksheet,
};
use super::{ExportError, ExportKind, FileFormat, Style, layout::Pages};
use crate::{
    board::Labels,
    work::{Control, Stopped},
};

/// What every subject provides.
pub trait Exportable {
    /// What it is called among the others in the dialog, such as "This board".
    fn title(&self) -> &str;

    fn kind(&self) -> ExportKind;

    /// A name for its file, without the extension.
    fn file_stem(&self) -> String;

    /// The names of rows and columns that it has on the screen, if they can be chosen there.
    fn own_labels(&self) -> Option<Labels> {
        None
    }

    /// Does all the searching and counting, and refuses what is past a limit.
    fn gather(
        &self,
        format: FileFormat,
        control: &Control,
    ) -> Result<Box<dyn Document>, ExportError>;

    /// Roughly how long gathering takes, where that can be hours.
    fn estimated_seconds(&self, _control: &Control) -> Result<Option<f64>, Stopped> {
        Ok(None)
    }
}

/// What a subject has gathered, ready to be laid out in any style.
pub trait Document: Send + Sync {
    fn pages(&self, style: Style) -> Pages<'_>;

    /// Which page a preview shows, from 0.
    fn sample_index(&self) -> usize {
        0
    }

    /// The whole file, if it is text and not pages.
    fn text(&self) -> Option<&str> {
        None
    }
}

macro_rules! subjects {
    ($($variant:ident($Type:ty),)*) => {
        /// Any subject. It dereferences to [`Exportable`].
        #[derive(Clone, PartialEq)]
        pub enum Subject {
            $($variant(Box<$Type>),)*
        }

        impl Deref for Subject {
            type Target = dyn Exportable;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$variant(subject) => subject.as_ref(),)*
                }
            }
        }

        $(impl From<$Type> for Subject {
            fn from(subject: $Type) -> Self {
                Self::$variant(Box::new(subject))
            }
        })*
    };
}

subjects! {
    Board(BoardPicture),
    Boards(BoardSet),
    Worksheet(Worksheet),
    Step(StepPicture),
    Steps(Steps),
    Tree(SearchTree),
    Plot(Plot),
    Map(MapPicture),
    Table(Table),
}

/// Data that cannot be compared, such as a catalogue. It equals only its own clones.
pub struct Shared<T: ?Sized>(pub Arc<T>);

impl<T: ?Sized> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T: ?Sized> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
