//! The limits on a text. One quick pass checks them, so that a refusal does not wait for the
//! boards before it.

use std::hint::select_unpredictable;

use super::error::{Cause, ReadError};

/// The most bytes in a text.
pub const FILE_LIMIT: usize = 256 << 20;
/// The most bytes in a line with no bracket among them.
pub const LINE_LIMIT: usize = 1 << 20;
/// The most brackets that open one after another.
pub const NESTING_LIMIT: usize = 16;

pub fn check(text: &str) -> Result<(), ReadError> {
    let bytes = text.as_bytes();
    let line_at = |offset: usize| 1 + bytes[..offset].iter().filter(|&&it| it == b'\n').count();
    if let Some(offset) = find_long_stretch(bytes) {
        return Err(Cause::TooLong.at(line_at(offset)));
    }
    if let Some(offset) = find_deep_nesting(bytes) {
        return Err(Cause::TooDeep.at(line_at(offset)));
    }
    Ok(())
}

fn find_long_stretch(bytes: &[u8]) -> Option<usize> {
    let mut start = 0;
    while let Some(stretch) = bytes.get(start..=start + LINE_LIMIT) {
        match stretch.iter().rposition(|it| b"\n\r[](){}".contains(it)) {
            Some(last_break) => start += last_break + 1,
            None => return Some(start),
        }
    }
    None
}

/// It looks at every byte of the text, so it is written without branches.
fn find_deep_nesting(bytes: &[u8]) -> Option<usize> {
    let mut depth = 0;
    bytes.iter().position(|&byte| {
        let opens = (byte == b'[') | (byte == b'(') | (byte == b'{');
        let keeps_depth = opens | (byte <= b' ');
        depth = select_unpredictable(keeps_depth, depth + usize::from(opens), 0);
        depth > NESTING_LIMIT
    })
}
