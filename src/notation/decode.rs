//! From bytes to plain text: one line end, no colours, and one spelling of look-alike characters.

use std::borrow::Cow;

use super::ReadError;

pub fn plain_text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let mut text = decode(bytes);
    if text.trim_end_matches('\0').contains('\0') {
        return Err(ReadError::NotText);
    }
    if !text
        .bytes()
        .all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t'))
    {
        text = tidy(&text).into();
    }
    if text.contains("\\u") {
        text = unescape(&text).into();
    }
    for wrapper in ["np.int64(", "np.int32(", "np.float64(", "Some("] {
        if text.contains(wrapper) {
            text = unwrap_numbers(&text, wrapper).into();
        }
    }
    Ok(text)
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units)
            .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    };
    // Without a byte order mark, UTF-16 shows by the zero halves of its spaces and line ends.
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |half: usize| {
        start
            .iter()
            .skip(half)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let ends_in_only_zero = start.len() > 2 && !start[..start.len() - 1].contains(&0);
    match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ if zeros(0) + zeros(1) == 0 || ends_in_only_zero => eight_bit(bytes),
        _ if reads_better_big_endian(start) => utf16(u16::from_be_bytes),
        _ => utf16(u16::from_le_bytes),
    }
}

fn reads_better_big_endian(start: &[u8]) -> bool {
    let ascii = |unit: fn([u8; 2]) -> u16| {
        // Box drawing has zero low halves, which would pass for "%" the wrong way round.
        start
            .as_chunks()
            .0
            .iter()
            .map(|&pair| unit(pair))
            .filter(|&unit| unit < 0x80 && unit != u16::from(b'%'))
            .count()
    };
    ascii(u16::from_be_bytes) > ascii(u16::from_le_bytes)
}

/// UTF-8, with any stray byte taken as Latin-1, in which old programs write titles and `·`.
fn eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let chunks = bytes.utf8_chunks();
    chunks
        .flat_map(|chunk| {
            chunk
                .valid()
                .chars()
                .chain(chunk.invalid().iter().map(|&byte| byte.into()))
        })
        .collect()
}

fn tidy(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' => {
                // Text mode on Windows doubles the return of a line that already has one.
                if chars.clone().take(2).eq(['\r', '\n']) {
                    chars.next();
                }
                chars.next_if_eq(&'\n');
                plain.push('\n');
            }
            '\x1b' if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|c| ('0'..='?').contains(c)).is_some() {}
                chars.next_if(char::is_ascii_alphabetic);
            }
            '\n' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\t' => plain.push(c),
            '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | '\u{fe00}'..='\u{fe0f}'
            | '🏻'..='🏿' => {}
            '‘' | '’' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            '‐'..='―' | '−' => plain.push('-'),
            '│' | '┃' | '║' | '┆' | '┊' | '¦' => plain.push('|'),
            '…' => plain.push_str("..."),
            '→' | '⇒' | '↦' => plain.push_str("->"),
            '×' => plain.push('x'),
            // The full-width forms of ASCII.
            '！'..='～' => plain.extend(char::from_u32(u32::from(c) - 0xfee0)),
            _ if c.is_whitespace() => plain.push(' '),
            _ if c.is_control() => {}
            _ => plain.push(c),
        }
    }
    plain
}

/// JSON's `\u265b` becomes `♛`.
fn unescape(text: &str) -> String {
    let mut parts = text.split("\\u");
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let code = part
            .get(..4)
            .and_then(|digits| u32::from_str_radix(digits, 16).ok());
        match code.and_then(char::from_u32).filter(|c| !c.is_ascii()) {
            Some(c) => plain.extend([c.encode_utf8(&mut [0; 4]), &part[4..]]),
            None => plain.extend(["\\u", part]),
        }
    }
    plain
}

/// `np.int64(3)` becomes `3`.
fn unwrap_numbers(text: &str, wrapper: &str) -> String {
    let mut parts = text.split(wrapper);
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-' || c == '.');
        match rest.strip_prefix(')') {
            Some(after) => plain.extend([&part[..part.len() - rest.len()], after]),
            None => plain.extend([wrapper, part]),
        }
    }
    plain
}
