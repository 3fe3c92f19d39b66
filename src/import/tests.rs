use png::text_metadata::{EncodableTextChunk, ITXtChunk, TEXtChunk, ZTXtChunk};

use super::*;
use crate::{board::Position, embedded_position::POSITION_TAG, testing::position};

const GRID: &str = "......\n...Q..\n.#....\n......\n....Q.\nQ.....\n";

fn expected() -> Position {
    position(6, "a1 e2 d5 #b4")
}

fn opened(bytes: impl AsRef<[u8]>) -> Result<Position, String> {
    match decode(bytes.as_ref(), ReadOptions::default(), &Control::default()) {
        Ok(Imported::Boards(reading)) => Ok(reading.single().unwrap()),
        Ok(Imported::Game(_) | Imported::RegionPuzzle(_)) => panic!("a picture opened as a game"),
        Err(error) => Err(error.to_string()),
    }
}

/// One pixel, with the text before it and with the text after it.
fn pngs_with(chunk: &impl EncodableTextChunk) -> [Vec<u8>; 2] {
    [true, false].map(|is_before| {
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::new(&mut bytes, 1, 1).write_header().unwrap();
        if is_before {
            writer.write_text_chunk(chunk).unwrap();
        }
        writer.write_image_data(&[0]).unwrap();
        if !is_before {
            writer.write_text_chunk(chunk).unwrap();
        }
        writer.finish().unwrap();
        bytes
    })
}

#[test]
fn pictures_of_the_first_release_open() {
    let png = include_bytes!("../../tests/data/formats/board-v1.png");
    let svg = include_bytes!("../../tests/data/formats/board-v1.svg");
    assert_eq!(opened(png), Ok(expected()));
    assert_eq!(opened(svg), Ok(expected()));
}

#[test]
fn a_png_opens_with_any_kind_of_text_on_either_side_of_its_pixels() {
    let mut packed = ITXtChunk::new(POSITION_TAG, GRID);
    packed.compressed = true;
    for png in [
        pngs_with(&TEXtChunk::new(POSITION_TAG, GRID)),
        pngs_with(&ZTXtChunk::new(POSITION_TAG, GRID)),
        pngs_with(&ITXtChunk::new(POSITION_TAG, GRID)),
        pngs_with(&packed),
    ]
    .concat()
    {
        assert_eq!(opened(png), Ok(expected()));
    }
}

#[test]
fn an_svg_opens_however_an_editor_spells_it() {
    let plain = |inside: &str| format!("<svg><{POSITION_TAG}>{inside}</{POSITION_TAG}></svg>");
    let decoy = format!(
        "<!-- <{POSITION_TAG}>Q</{POSITION_TAG}> {} -->",
        "-x".repeat(900)
    );
    for svg in [
        format!(
            r#"<s:svg xmlns:s="http://www.w3.org/2000/svg" xmlns:n="urn:x-nqueens">
               <n:{POSITION_TAG} id="a>b">{GRID}</n:{POSITION_TAG}></s:svg>"#
        ),
        plain(&GRID.replace('#', "&#x23;").replace('\n', "&#10;")),
        plain(&format!("<![CDATA[{GRID}]]>")),
        plain(&GRID.replace('\n', " ")),
        plain(&GRID.replace('\n', "\r\n    <!-- a row -->")),
        format!(
            r#"<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY queen "Q">]>{}"#,
            plain(&GRID.replace('Q', "&queen;"))
        ),
        decoy + &plain(GRID),
    ] {
        assert_eq!(opened(&svg), Ok(expected()), "{svg}");
        let marked = format!("\u{feff}{svg}");
        let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(opened(marked), Ok(expected()), "{svg}");
        assert_eq!(opened(wide), Ok(expected()), "{svg}");
    }
}

#[test]
fn a_picture_that_cannot_be_opened_says_why() {
    let [other, _] = pngs_with(&TEXtChunk::new("Title", GRID));
    let [_, late] = pngs_with(&TEXtChunk::new(POSITION_TAG, GRID));
    let [swollen, _] = pngs_with(&ZTXtChunk::new(POSITION_TAG, ".".repeat(3 << 20)));
    for (bytes, cause) in [
        (other, "carries no position"),
        (late[..late.len() - 30].to_vec(), "PNG is damaged"),
        (swollen, "PNG is damaged"),
        ("<svg><g/></svg>".into(), "carries no position"),
        ("<svg><g></svg>".into(), "SVG is damaged"),
        ("<svg>".repeat(100_000).into(), "more than 200 deep"),
    ] {
        let error = opened(bytes).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
