//! What a file is being chosen for.

use std::path::PathBuf;

use crate::{board::Size, export::Request, store::GAME_EXTENSION};

#[derive(Clone)]
pub enum FilePurpose {
    /// The dialog starts in this folder, or else in the one used last.
    Open(Option<PathBuf>),
    Save(Size),
    Export(Box<Request>),
}

impl FilePurpose {
    pub(super) fn title(&self) -> &'static str {
        match self {
            Self::Open(_) => "Open a game or a position",
            Self::Save(_) => "Save the game",
            Self::Export(_) => "Export to a file",
        }
    }

    pub(super) fn verb(&self) -> &'static str {
        match self {
            Self::Open(_) => "Open",
            Self::Save(_) => "Save",
            Self::Export(_) => "Export",
        }
    }

    /// The extension of the file to be written, if one is.
    pub(super) fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open(_) => None,
            Self::Save(_) => Some(GAME_EXTENSION),
            Self::Export(request) => Some(request.format.extension()),
        }
    }

    pub(super) fn suggested_name(&self) -> String {
        match self {
            Self::Open(_) => String::new(),
            Self::Save(size) => format!("queens-{}.{GAME_EXTENSION}", size.get()),
            Self::Export(request) => {
                format!("{}.{}", request.file_stem(), request.format.extension())
            }
        }
    }
}
