//! From bytes to a reading.

use super::{
    ReadError, ReadOptions, Reading,
    chooser::{self, Chosen},
    collector::Collector,
    error::Cause,
    exact,
    limits::{self, FILE_LIMIT},
    readers,
    text::{Passage, buffer::Buffer, statements::Statements},
};
use crate::work::Control;

/// Reads every board of a text. Damaged boards among several are listed with the rest.
pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    read_under(bytes, options, &Control::default())
}

/// As [`read`], with progress and a way to stop.
pub fn read_under(
    bytes: &[u8],
    options: ReadOptions,
    control: &Control,
) -> Result<Reading, ReadError> {
    if bytes.len() > FILE_LIMIT {
        return Err(ReadError::TooLong);
    }
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    limits::check(&text)?;
    // Without its NULs, UTF-16 that lacks a byte order mark is readable as far as it is ASCII.
    let has_nuls = text.contains('\0');
    let text = if has_nuls {
        text.replace('\0', "").into()
    } else {
        text
    };
    match read_text(&text, options, control) {
        Err(_) if has_bad_bytes && has_nuls => Err(ReadError::NotText),
        Err(error) => Err(error.quoting(&text)),
        Ok(reading) => Ok(reading),
    }
}

fn read_text(text: &str, options: ReadOptions, control: &Control) -> Result<Reading, ReadError> {
    if let Some(offset) = text.find("\"nqueens-game\"") {
        return Err(Cause::EmbeddedGame.at(text[..=offset].lines().count()));
    }
    let reading = match exact::read(text, options, control)? {
        Some(reading) => reading,
        None => read_leniently(text, options, control)?,
    };
    // A text whose only board is damaged is refused.
    match reading.entries.get(0).map(|first| first.board) {
        Some(Err(error)) if reading.entries.len() == 1 => Err(error),
        _ => Ok(reading),
    }
}

fn read_leniently(
    text: &str,
    options: ReadOptions,
    control: &Control,
) -> Result<Reading, ReadError> {
    let mut buffer = Buffer::new(text);
    let mut collector = Collector::default();
    let mut statements = Statements::default();
    loop {
        buffer.fill();
        let passage = Passage::new(&buffer, options, statements.side());
        let proposals = readers::propose(&passage, control)?;
        let mut chosen = chooser::choose(proposals, &passage);
        let end = settled_end(&chosen, &passage);
        chosen.retain(|it| it.draft.span.end <= end);
        statements.add(&passage, end);
        collector.add(chosen, &passage, end);
        if passage.is_last {
            return collector.finish(&statements, options.size);
        }
        buffer.discard(end);
        control.report(buffer.fraction_read());
    }
}

/// How much of a passage is settled. A board near its end may go on in the text that follows, so
/// that part is read again as the start of the next passage.
fn settled_end(chosen: &[Chosen], passage: &Passage) -> usize {
    /// Room for the heading and the first rows of a board that is not settled.
    const LOOKBACK: usize = 4 << 10;
    let length = passage.text.len();
    if passage.is_last {
        return length;
    }
    let (first_quarter, last_eighth) = (length / 4, length - length / 8);
    // A draft that starts early and still reaches the end is longer than any board.
    let spans = || chosen.iter().map(|it| &it.draft.span);
    let settled = spans()
        .take_while(|span| span.end <= last_eighth || span.start < first_quarter)
        .count();
    let last_end = spans().take(settled).next_back().map_or(0, |span| span.end);
    let next_start = spans().nth(settled).map_or(length, |span| span.start);
    let before_next = next_start.min(last_eighth).saturating_sub(LOOKBACK);
    last_end.max(passage.boundary_near(before_next))
}
