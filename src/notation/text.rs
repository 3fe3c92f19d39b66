//! Lines of plain text: no colours, no control characters, and one spelling of look-alikes.

use std::{borrow::Cow, hint::select_unpredictable};

use regex::{Captures, regex};

use super::error::{Cause, LINE_LIMIT, NESTING_LIMIT, ReadError};

/// The lines with their numbers, whichever way they end.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_break = |c| matches!(c, '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}');
    let lines = text.split_terminator('\n');
    (1..).zip(lines.flat_map(move |line| line.trim_end_matches(['\r', '\0']).split(is_break)))
}

/// One quick pass, so that a refusal does not wait for the boards before it.
pub fn check_limits(text: &str) -> Result<(), ReadError> {
    let bytes = text.as_bytes();
    let line_at = |at: usize| 1 + bytes[..at].iter().filter(|&&byte| byte == b'\n').count();
    let mut start = 0;
    while let Some(stretch) = bytes.get(start..=start + LINE_LIMIT) {
        let end = stretch.iter().rposition(|it| b"\n\r[](){}".contains(it));
        start += 1 + end.ok_or_else(|| Cause::TooLong.at(line_at(start)))?;
    }
    let mut depth = 0;
    let too_deep = bytes.iter().position(|&byte| {
        let opens = (byte == b'[') | (byte == b'(') | (byte == b'{');
        depth = select_unpredictable(opens | (byte <= b' '), depth + usize::from(opens), 0);
        depth > NESTING_LIMIT
    });
    too_deep.map_or(Ok(()), |at| Err(Cause::TooDeep.at(line_at(at))))
}

pub fn tidy(line: Cow<'_, str>) -> Cow<'_, str> {
    let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\t') && byte != b'\\';
    if line.bytes().all(is_plain) {
        return line;
    }
    let stripped = anstream::adapter::strip_str(&line).to_string();
    // JSON's `\u265b` is `♛`.
    let parse = |it: &Captures| serde_json::from_str::<String>(&format!("\"{}\"", &it[0]));
    let escapes = regex!(r"(\\u[[:xdigit:]]{4})+");
    let plain = escapes.replace_all(&stripped, |it: &Captures| parse(it).unwrap_or_default());
    String::from_iter(plain.replace('…', "...").chars().filter_map(respelled)).into()
}

fn respelled(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '🏻'..='🏿' => None,
        '‘' | '’' | '“' | '”' | '„' => Some('"'),
        '‐'..='―' | '−' => Some('-'),
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => Some('|'),
        '→' | '⇒' | '↦' => Some('>'),
        '×' => Some('x'),
        // The full-width forms of ASCII.
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => Some(c).filter(|&c| c == '\t' || !c.is_control()),
    }
}
