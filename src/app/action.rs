//! What a tab or a dialog can ask of the shell.

use std::{path::PathBuf, sync::Arc};

use eframe::egui::Id;

use super::preferences::Switch;
use crate::{
    board::{Position, Size, Solution},
    export::{Request, Subject},
    game::{AttemptEvent, Move, RecordEntry},
    notation::{ReadOptions, Reading},
    words::capitalised,
};

pub enum Action {
    Play(Move),
    Undo,
    Redo,
    /// Counts towards the puzzle on the board, if there is one.
    RecordAttempt(AttemptEvent),
    Record(RecordEntry),

    Toggle(Switch),

    /// Resizes the board of the tab on show.
    Resize(Size),
    Navigate(Navigation),
    /// Gives the keyboard to the control that claims this id when it is next drawn.
    Focus(Id),
    Notify(Notice),
    CloseDialog,

    /// `what` begins a sentence: "The board".
    CopyText {
        text: String,
        what: &'static str,
    },
    CopyPicture(Box<Request>),
    /// Opens the export dialog on these.
    Export(Vec<Subject>),
    /// Asks for a file, and writes it.
    SaveExport(Box<Request>),
    SaveGame,
    Open(PathBuf),
    Read(InputText),
    /// Closes the window without asking, whatever is unsaved.
    Quit,
}

/// Where to go. The tab that takes it comes on show.
pub enum Navigation {
    Game,
    /// The solutions of a position, starting on one of them.
    Solutions {
        filter: Position,
        shown: Option<Solution>,
    },
    /// Several boards that were pasted or opened.
    List(Box<Reading>),
    /// The search for a solution, from these queens.
    Search(Position),
}

/// The bytes of a file or a paste, and how to read them.
#[derive(Clone)]
pub struct InputText {
    pub name: String,
    pub bytes: Arc<[u8]>,
    pub options: ReadOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Info,
    Success,
    Error,
}

pub struct Notice {
    pub text: String,
    pub severity: Severity,
    /// Buttons, with what each does.
    pub offers: Vec<(String, Action)>,
}

impl Notice {
    pub fn say(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            severity: Severity::Info,
            offers: Vec::new(),
        }
    }

    /// Makes a sentence of the cause.
    pub fn error(cause: impl ToString) -> Self {
        let sentence = format!("{}.", capitalised(cause.to_string().trim_end_matches('.')));
        Self {
            severity: Severity::Error,
            ..Self::say(sentence)
        }
    }

    pub fn offering(mut self, button: impl ToString, action: Action) -> Self {
        self.offers.push((button.to_string(), action));
        self
    }
}

impl From<Notice> for Action {
    fn from(notice: Notice) -> Self {
        Self::Notify(notice)
    }
}
