//! What a file or a paste turned out to hold.

use std::{fmt::Display, path::Path};

use crate::{
    app::action::{Action, Notice, Text},
    board::Size,
    import::{self, Imported},
    notation::{self, Base, PASTE_LIMIT, ReadOptions},
    work::Control,
};

pub struct Loaded {
    pub name: String,
    pub imported: Imported,
    /// The same bytes under other assumptions, each with the words for its button.
    pub other_readings: Vec<(String, Text)>,
}

impl Loaded {
    pub fn decode(text: &Text, control: &Control) -> Result<Self, String> {
        let Text {
            name,
            bytes,
            options,
        } = text;
        let imported =
            import::decode(bytes, *options, control).map_err(|error| unreadable(name, error))?;
        let base = match &imported {
            Imported::Boards(reading) => reading.assumed_base.or(options.base),
            Imported::Game(_) => None,
        };
        let other = base.map(Base::other).map(|base| {
            let options = ReadOptions {
                base: Some(base),
                ..*options
            };
            (
                format!("Count from {}", base.first()),
                Text {
                    options,
                    ..text.clone()
                },
            )
        });
        let is_readable = |(_, other): &(String, Text)| {
            notation::read_under(bytes, other.options, &control.quiet()).is_ok()
        };
        Ok(Self {
            name: name.clone(),
            imported,
            other_readings: other.into_iter().filter(is_readable).collect(),
        })
    }

    pub fn open(path: &Path, size: Size, control: &Control) -> Result<Self, String> {
        let name = file_name(path);
        let bytes = import::read_file(path)
            .map_err(|error| unreadable(&name, error))?
            .into();
        Self::decode(
            &Text {
                name,
                bytes,
                options: options_on(size),
            },
            control,
        )
    }
}

/// `size` is that of the game, for a text that names none.
pub fn pasted(text: &str, size: Size) -> Action {
    const NAME: &str = "the pasted text";
    if text.len() > PASTE_LIMIT {
        let cause = format!("it is longer than the limit of {} MB", PASTE_LIMIT >> 20);
        return Notice::error(unreadable(NAME, cause)).into();
    }
    Action::Read(Text {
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
