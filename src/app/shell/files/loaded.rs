//! What a file or a paste turned out to hold.

use std::{fmt::Display, path::Path};

use crate::{
    app::action::{Action, InputText, Notice},
    board::Size,
    import::{self, Imported},
    notation::{self, Alternative, ReadOptions},
    work::Control,
};

/// As many buttons as fit beside a message.
const MOST_OFFERS: usize = 3;
/// The most bytes that the window takes from the clipboard.
const PASTE_LIMIT: usize = 16 << 20;

pub struct LoadedFile {
    pub name: String,
    pub imported: Imported,
    /// The same bytes under other assumptions, each with the words for its button.
    pub other_readings: Vec<(String, InputText)>,
}

impl LoadedFile {
    pub fn decode(text: &InputText, control: &Control) -> Result<Self, String> {
        let InputText {
            name,
            bytes,
            options,
        } = text;
        let imported =
            import::decode(bytes, *options, control).map_err(|error| unreadable(name, error))?;
        let alternatives = match &imported {
            Imported::Boards(reading) => reading.alternatives.as_slice(),
            Imported::Game(_) | Imported::RegionPuzzle(_) => &[],
        };
        let other_text = |alternative: &Alternative| InputText {
            options: alternative.applied_to(*options),
            ..text.clone()
        };
        let other_readings = alternatives
            .iter()
            .map(|alternative| (alternative.to_string(), other_text(alternative)))
            .filter(|(_, other)| starts_readably(other, control))
            .take(MOST_OFFERS)
            .collect();
        Ok(Self {
            name: name.clone(),
            imported,
            other_readings,
        })
    }

    pub fn open(path: &Path, size: Size, control: &Control) -> Result<Self, String> {
        let name = file_name(path);
        let bytes = import::read_file(path)
            .map_err(|error| unreadable(&name, error))?
            .into();
        Self::decode(
            &InputText {
                name,
                bytes,
                options: options_on(size),
            },
            control,
        )
    }
}

/// Whether a board near the start can be read. Reading it all would double the wait.
fn starts_readably(text: &InputText, control: &Control) -> bool {
    const SAMPLE_BYTES: usize = 256 << 10;
    let sample = &text.bytes[..text.bytes.len().min(SAMPLE_BYTES)];
    // The last board of a sample may be cut short.
    let cut = usize::from(sample.len() < text.bytes.len());
    notation::read_under(sample, text.options, &control.quiet()).is_ok_and(|reading| {
        let mut whole = reading.entries.iter().take(reading.entries.len() - cut);
        whole.any(|entry| entry.board.is_ok())
    })
}

/// `size` is that of the game, for a text that names none.
pub fn pasted(text: &str, size: Size) -> Action {
    const NAME: &str = "the pasted text";
    if text.len() > PASTE_LIMIT {
        let cause = format!("it is longer than the limit of {} MB", PASTE_LIMIT >> 20);
        return Notice::error(unreadable(NAME, cause)).into();
    }
    Action::Read(InputText {
        name: NAME.into(),
        bytes: text.as_bytes().into(),
        options: options_on(size),
    })
}

fn options_on(size: Size) -> ReadOptions {
    ReadOptions {
        fallback_size: Some(size),
        ..ReadOptions::default()
    }
}

fn unreadable(name: &str, cause: impl Display) -> String {
    format!("cannot read {name}: {cause}")
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .display()
        .to_string()
}
