//! Any file in: a saved game, one of our pictures, or text. The content decides, not the name.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::{
    export::POSITION_TAG,
    game::Game,
    notation::{self, FILE_LIMIT, ReadError, ReadOptions, Reading},
    store::{self, DecodeError},
    words::io_cause,
    work::Control,
};

pub enum Imported {
    Game(Box<Game>),
    Boards(Reading),
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{}", io_cause(.0))]
    Io(#[from] io::Error),
    #[error(transparent)]
    Text(#[from] ReadError),
    #[error(transparent)]
    Game(DecodeError),
    #[error("this picture carries no position; only an exported PNG or SVG of one board does")]
    PlainPicture,
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, ImportError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > FILE_LIMIT as u64 {
        return Err(ReadError::TooLong.into());
    }
    read_stream(file)
}

/// Stops one byte past the limit, which `decode` then refuses.
pub fn read_stream(source: impl Read) -> Result<Vec<u8>, ImportError> {
    let mut bytes = Vec::new();
    source.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn decode(
    bytes: &[u8],
    options: ReadOptions,
    control: &Control,
) -> Result<Imported, ImportError> {
    if is_picture(bytes) {
        let grid = position_in_png(bytes)
            .or_else(|| position_in_svg(bytes))
            .ok_or(ImportError::PlainPicture)?;
        let reading = notation::read(grid.as_bytes(), options)?;
        return Ok(Imported::Boards(Reading {
            how: "a picture with its position".to_owned(),
            ..reading
        }));
    }
    match store::decode_game(bytes) {
        Ok(game) => Ok(Imported::Game(Box::new(game))),
        Err(DecodeError::Foreign) => Ok(Imported::Boards(notation::read_under(
            bytes, options, control,
        )?)),
        Err(error) => Err(ImportError::Game(error)),
    }
}

fn is_picture(bytes: &[u8]) -> bool {
    let signatures: [&[u8]; 6] = [
        b"\x89PNG",
        b"GIF8",
        b"%PDF",
        b"\xff\xd8\xff",
        b"RIFF",
        b"II*\0",
    ];
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]);
    signatures
        .iter()
        .any(|signature| bytes.starts_with(signature))
        || start.contains("<svg")
}

fn position_in_png(bytes: &[u8]) -> Option<String> {
    let reader = png::Decoder::new(io::Cursor::new(bytes)).read_info().ok()?;
    let chunk = reader
        .info()
        .uncompressed_latin1_text
        .iter()
        .find(|chunk| chunk.keyword == POSITION_TAG)?;
    Some(chunk.text.clone())
}

fn position_in_svg(bytes: &[u8]) -> Option<String> {
    let (_, rest) = str::from_utf8(bytes)
        .ok()?
        .split_once(&format!("<{POSITION_TAG}"))?;
    Some(rest.split_once('>')?.1.split_once('<')?.0.to_owned())
}
