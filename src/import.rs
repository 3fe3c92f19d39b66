//! Any file in: a saved game, one of our pictures, or text. The content decides, not the name.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::{
    embedded_position::{self, PictureError},
    files::DecodeError,
    game::{Board, Game},
    notation::{self, FILE_LIMIT, ReadError, ReadOptions, Reading},
    store,
    words::io_cause,
    work::Control,
};

pub enum Imported {
    Game(Box<Game>),
    RegionPuzzle(Box<Board>),
    Boards(Reading),
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{}", io_cause(.0))]
    Io(#[from] io::Error),
    #[error(transparent)]
    Text(#[from] ReadError),
    #[error(transparent)]
    Regions(#[from] notation::RegionTextError),
    #[error(transparent)]
    Game(DecodeError),
    #[error(transparent)]
    Picture(#[from] PictureError),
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
    let embedded = embedded_position::grid_in(bytes)?;
    if let Some(puzzle) = notation::read_regions(embedded.as_ref().map_or(bytes, String::as_bytes))
    {
        let (regions, position) = puzzle?;
        return Ok(Imported::RegionPuzzle(Box::new(Board::with_regions(
            position, regions,
        ))));
    }
    if let Some(grid) = embedded {
        // The signs that a user gives for a text do not apply to our own grid.
        let options = ReadOptions {
            size: options.size,
            ..ReadOptions::default()
        };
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

#[cfg(test)]
mod tests;
