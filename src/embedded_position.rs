//! How a picture of one board carries its position: as `grid` text under one name, in a text chunk
//! of a PNG or an element in an SVG's metadata.

use std::{io, sync::Arc};

use encoding_rs::UTF_8;
use quick_xml::events::Event;

use crate::{
    board::{Position, Regions},
    notation::{self, Format},
};

/// The name of the chunk, and of the element.
pub const POSITION_TAG: &str = "nqueens-position";
const DEEPEST_SVG: i32 = 200;
/// Far more than the picture of any one board has.
const MOST_SVG_NODES: u32 = 1_000_000;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("this picture carries no position; only an exported PNG or SVG of one board does")]
    NoPosition,
    #[error("this {format} is damaged: {cause}")]
    Damaged { format: &'static str, cause: String },
}

impl PictureError {
    fn damaged(format: &'static str, cause: impl ToString) -> Self {
        Self::Damaged {
            format,
            cause: cause.to_string(),
        }
    }
}

pub fn add_to_png(
    encoder: &mut png::Encoder<impl io::Write>,
    board: &EmbeddedBoard,
) -> Result<(), png::EncodingError> {
    encoder.add_text_chunk(POSITION_TAG.into(), board.text())
}

/// The `metadata` element for an SVG of this position.
pub fn svg_metadata(board: &EmbeddedBoard) -> String {
    let (tag, grid) = (POSITION_TAG, board.text());
    format!("<metadata><{tag} xmlns=\"urn:x-nqueens\">\n{grid}</{tag}></metadata>")
}

/// What a picture of one board carries.
#[derive(Clone, Debug, PartialEq)]
pub struct EmbeddedBoard {
    pub position: Position,
    pub regions: Option<Arc<Regions>>,
}

impl EmbeddedBoard {
    fn text(&self) -> String {
        // A grid can hold any board.
        notation::write_board(&self.position, self.regions.as_deref(), Format::Grid)
            .unwrap_or_default()
    }
}

/// The grid that a picture carries, or `None` if the bytes are no picture.
pub fn grid_in(bytes: &[u8]) -> Result<Option<String>, PictureError> {
    const OTHER_PICTURES: [&[u8]; 5] = [b"GIF8", b"%PDF", b"\xff\xd8\xff", b"RIFF", b"II*\0"];
    let grid = if bytes.starts_with(b"\x89PNG") {
        grid_in_png(bytes).map_err(|error| PictureError::damaged("PNG", error))?
    } else if looks_like_svg(bytes) {
        grid_in_svg(&UTF_8.decode(bytes).0)?
    } else if OTHER_PICTURES.iter().any(|start| bytes.starts_with(start)) {
        None
    } else {
        return Ok(None);
    };
    // Editors indent the rows, or run them into one line.
    let grid = grid.ok_or(PictureError::NoPosition)?;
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

fn grid_in_svg(text: &str) -> Result<Option<String>, PictureError> {
    if nests_too_deep(text) {
        let cause = format!("its elements nest more than {DEEPEST_SVG} deep");
        return Err(PictureError::damaged("SVG", cause));
    }
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        nodes_limit: MOST_SVG_NODES,
        ..Default::default()
    };
    let document = match roxmltree::Document::parse_with_options(text.trim_start(), options) {
        Ok(document) => document,
        Err(roxmltree::Error::NodesLimitReached) => return Ok(None),
        Err(error) => return Err(PictureError::damaged("SVG", error)),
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
