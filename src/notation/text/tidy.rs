//! One spelling for what programs and terminals spell in many ways.

use std::borrow::Cow;

use regex::{Captures, regex};

/// A line as the readers see it. `above` is the line before it, already tidy.
pub fn line<'a>(line: &'a str, above: &str) -> Cow<'a, str> {
    let mut line = characters(line);
    if let Some(length) = length_before_prompt(&line, above) {
        line.to_mut().truncate(length);
    }
    if line.contains('(') {
        // A number with its type: `Some(3)`, `np.int64(3)`.
        let typed = regex!(r"(?-u:\b)(?:Some|Just|int|tensor|np\.[a-z0-9]+)\((-?[0-9.]+)\)");
        line = replaced(line, typed, "$1");
    }
    if line.trim_start().starts_with('[') {
        // R starts each line of a vector with an index.
        line = replaced(line, regex!(r"^ *\[[0-9]+\] +([0-9][0-9 ]*)$"), "$1");
    }
    for quote in ['"', '\''] {
        if line.contains(quote) && line.contains(' ') {
            line = with_visible_spaces(line, quote);
        }
    }
    line
}

fn replaced<'a>(line: Cow<'a, str>, pattern: &regex::Regex, replacement: &str) -> Cow<'a, str> {
    match pattern.is_match(&line) {
        true => pattern.replace_all(&line, replacement).into_owned().into(),
        false => line,
    }
}

/// Without colours and control characters, and with look-alikes spelled in ASCII.
pub fn characters(line: &str) -> Cow<'_, str> {
    let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\t') && byte != b'\\';
    if line.bytes().all(is_plain) {
        return line.into();
    }
    let uncoloured = anstream::adapter::strip_str(line).to_string();
    // JSON's `\u265b` is `♛`.
    let unescape = |escapes: &Captures| {
        serde_json::from_str::<String>(&format!("\"{}\"", &escapes[0])).unwrap_or_default()
    };
    let unescaped = regex!(r"(\\u[[:xdigit:]]{4})+").replace_all(&uncoloured, unescape);
    let spelled_out = unescaped.replace('…', "...");
    spelled_out.chars().filter_map(respelled).collect()
}

fn respelled(c: char) -> Option<char> {
    match c {
        '\t' => Some(c),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '🏻'..='🏿' => None,
        '‘' | '’' | '“' | '”' | '„' => Some('"'),
        '‐'..='―' | '−' => Some('-'),
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => Some('|'),
        '→' | '⇒' | '↦' | '←' => Some('>'),
        '×' => Some('x'),
        // The full-width forms of ASCII.
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        _ if c.is_whitespace() => Some(' '),
        _ if c.is_control() => None,
        _ => Some(c),
    }
}

/// Where a program prints no last line end, the shell's prompt follows on the same line. The row
/// before the prompt is as long as the row above, and has the same signs.
fn length_before_prompt(line: &str, above: &str) -> Option<usize> {
    let is_after_numbers =
        |row: &str| row.len() >= 7 && row.bytes().all(|it| b"0123456789 ,".contains(&it));
    if let Some(row) = line.strip_suffix('%').filter(|row| is_after_numbers(row)) {
        return Some(row.len());
    }
    let (row, rest) = line.split_at_checked(above.len())?;
    if rest.is_empty() || row.len() < 4 || row.ends_with(' ') {
        return None;
    }
    let is_sign_from_above =
        |c: char| (!c.is_alphabetic() || "QqXxOo".contains(c)) && above.contains(c);
    let prompt = regex!(r"^( ?[$%]|[(\pL].*[\pL--QqXxOo])");
    (row.chars().all(is_sign_from_above) && prompt.is_match(rest)).then_some(row.len())
}

/// In strings such as `' '` and `" Q  "`, a space is an empty square: it becomes `_`.
fn with_visible_spaces(line: Cow<'_, str>, quote: char) -> Cow<'_, str> {
    let is_mostly_spaces =
        |string: &str| string.contains(' ') && string.trim().chars().count() <= 1;
    let strings = || line.split(quote).skip(1).step_by(2);
    let are_quotes_paired = line.matches(quote).count().is_multiple_of(2);
    if !are_quotes_paired || !strings().any(is_mostly_spaces) {
        return line;
    }
    let parts = line.split(quote).enumerate().map(|(index, part)| {
        let is_string = index % 2 == 1;
        match is_string && is_mostly_spaces(part) {
            true => part.replace(' ', "_"),
            false => part.to_owned(),
        }
    });
    itertools::join(parts, &quote.to_string()).into()
}
