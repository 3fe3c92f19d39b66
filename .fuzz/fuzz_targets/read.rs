//! No bytes make the reader panic or hang, and whatever it reads survives every form.

#![no_main]

use nqueens::internals::{
    board::{Position, Size},
    notation::{Format, ReadOptions, Writer, read},
};
use strum::IntoEnumIterator;

fn boards(bytes: &[u8], options: ReadOptions) -> Vec<Option<Position>> {
    let entries = read(bytes, options).unwrap_or_default().entries;
    entries.iter().map(|entry| entry.board.ok()).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let found = boards(
        bytes,
        ReadOptions {
            fallback_size: Some(Size::CHESS),
            ..ReadOptions::default()
        },
    );
    let mut text = Vec::new();
    let formats = Vec::from_iter(Format::iter());
    let mut writer = Writer::new(&mut text, formats[bytes.len() % formats.len()]);
    let written: Vec<_> = found
        .into_iter()
        .flatten()
        .filter(|board| writer.board(board).is_ok())
        .map(Some)
        .collect();
    writer.finish().expect("a vector takes any bytes");
    assert_eq!(
        boards(&text, ReadOptions::default()),
        written,
        "{}",
        String::from_utf8_lossy(&text)
    );
});
