//! Any file in: a saved game, one of our pictures, or text. The content decides, not the name.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use encoding_rs::UTF_8;
use quick_xml::events::Event;

use crate::{
    export::Page,
    files::DecodeError,
    game::Game,
    notation::{self, FILE_LIMIT, ReadError, ReadOptions, Reading},
    store,
    words::io_cause,
    work::Control,
};

const POSITION_TAG: &str = Page::POSITION_TAG;
const DEEPEST_SVG: i32 = 200;
/// Far more than the picture of any one board has.
const MOST_SVG_NODES: u32 = 1_000_000;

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
    #[error("this {format} is damaged: {cause}")]
    DamagedPicture { format: &'static str, cause: String },
}

impl ImportError {
    fn damaged(format: &'static str, cause: impl ToString) -> Self {
        Self::DamagedPicture {
            format,
            cause: cause.to_string(),
        }
    }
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
    if let Some(grid) = grid_in_picture(bytes)? {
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

/// The grid that a picture carries, or `None` if the bytes are no picture.
fn grid_in_picture(bytes: &[u8]) -> Result<Option<String>, ImportError> {
    const OTHER_PICTURES: [&[u8]; 5] = [b"GIF8", b"%PDF", b"\xff\xd8\xff", b"RIFF", b"II*\0"];
    let grid = if bytes.starts_with(b"\x89PNG") {
        grid_in_png(bytes).map_err(|error| ImportError::damaged("PNG", error))?
    } else if looks_like_svg(bytes) {
        grid_in_svg(&UTF_8.decode(bytes).0)?
    } else if OTHER_PICTURES.iter().any(|start| bytes.starts_with(start)) {
        None
    } else {
        return Ok(None);
    };
    // Editors indent the rows, or run them into one line.
    let grid = grid.ok_or(ImportError::PlainPicture)?;
    Ok(Some(Vec::from_iter(grid.split_whitespace()).join("\n")))
}

fn grid_in_png(bytes: &[u8]) -> Result<Option<String>, png::DecodingError> {
    let mut reader = png::Decoder::new(io::Cursor::new(bytes)).read_info()?;
    if let Some(grid) = grid_in_chunks(reader.info())? {
        return Ok(Some(grid));
    }
    // Text may also follow the pixels.
    reader.finish()?;
    grid_in_chunks(reader.info())
}

/// Decompressing a chunk in place is bounded, where reading it straight away is not.
fn grid_in_chunks(info: &png::Info) -> Result<Option<String>, png::DecodingError> {
    let mut plain = info.uncompressed_latin1_text.iter();
    if let Some(chunk) = plain.find(|chunk| chunk.keyword == POSITION_TAG) {
        return Ok(Some(chunk.text.clone()));
    }
    let mut compressed = info.compressed_latin1_text.iter().cloned();
    if let Some(mut chunk) = compressed.find(|chunk| chunk.keyword == POSITION_TAG) {
        chunk.decompress_text()?;
        return chunk.get_text().map(Some);
    }
    let mut international = info.utf8_text.iter().cloned();
    if let Some(mut chunk) = international.find(|chunk| chunk.keyword == POSITION_TAG) {
        chunk.decompress_text()?;
        return chunk.get_text().map(Some);
    }
    Ok(None)
}

fn looks_like_svg(bytes: &[u8]) -> bool {
    let (start, ..) = UTF_8.decode(&bytes[..bytes.len().min(64 << 10)]);
    start.trim_start().starts_with('<') && start.contains("svg")
}

fn grid_in_svg(text: &str) -> Result<Option<String>, ImportError> {
    if nests_too_deep(text) {
        let cause = format!("its elements nest more than {DEEPEST_SVG} deep");
        return Err(ImportError::damaged("SVG", cause));
    }
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        nodes_limit: MOST_SVG_NODES,
        ..Default::default()
    };
    let document = match roxmltree::Document::parse_with_options(text.trim_start(), options) {
        Ok(document) => document,
        Err(roxmltree::Error::NodesLimitReached) => return Ok(None),
        Err(error) => return Err(ImportError::damaged("SVG", error)),
    };
    let mut nodes = document.descendants();
    let element = nodes.find(|node| node.tag_name().name() == POSITION_TAG);
    Ok(element.map(|element| {
        let texts = element.descendants().filter(|node| node.is_text());
        texts.filter_map(|node| node.text()).collect()
    }))
}

/// roxmltree recurses into each element, with no limit of its own.
fn nests_too_deep(text: &str) -> bool {
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(text), 0);
    while depth <= DEEPEST_SVG {
        match reader.read_event() {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth -= 1,
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
    true
}

#[cfg(test)]
mod tests;
