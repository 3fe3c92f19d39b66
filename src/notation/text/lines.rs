//! The lines of a text.

use itertools::Itertools;
use regex::regex;

use super::tidy;

/// The most characters of a line that a message quotes.
const LONGEST_QUOTATION: usize = 60;

/// The lines with their numbers from 1, whichever way they end.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_rare_break = |c| matches!(c, '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}');
    let lines = text.split_terminator('\n');
    let lines = lines.map(|line| line.trim_end_matches('\r'));
    (1..).zip(lines.flat_map(move |line| line.split(is_rare_break)))
}

/// The start of a line, in quotes, unless the line is blank.
pub fn quotation(text: &str, number: usize) -> Option<String> {
    let (_, line) = numbered(text).nth(number.checked_sub(1)?)?;
    let line = line.trim();
    let start = tidy::characters(&line[..line.floor_char_boundary(1 << 10)]).replace('\t', " ");
    let more = start.chars().nth(LONGEST_QUOTATION).map_or("", |_| "…");
    (!start.is_empty()).then(|| format!("\"{start:.LONGEST_QUOTATION$}{more}\""))
}

/// Whether a line is blank or a border. A line of dashes alone may be a row, and is neither.
pub fn is_blank_or_border(line: &str) -> bool {
    let is_stroke = |c| {
        matches!(
            c,
            '-' | '+' | '|' | ':' | '`' | ' ' | '\t' | '=' | '─'..='╿'
        )
    };
    line.chars().all(is_stroke) && regex!(r"[=─-╿]|-.*[+:]|[+:].*-|--\||^[ `]*$").is_match(line)
}

/// The lines that lie wholly within a stretch of text, which starts and ends within a line.
pub fn whole_lines_of(stretch: &str) -> impl Iterator<Item = &str> {
    let mut lines = stretch.split('\n');
    lines.next();
    lines.next_back();
    lines
}

/// Whether a line holds no more than the brackets and commas of indented JSON.
pub fn is_punctuation(line: &str) -> bool {
    line.chars().all(|c| " \t,;[](){}".contains(c))
}

/// Whether a line is blank, a border, or a stroke.
pub fn is_rule(line: &str) -> bool {
    let mut signs = line.chars().filter(|sign| !sign.is_whitespace());
    is_blank_or_border(line)
        || signs
            .all_equal_value()
            .is_ok_and(|sign| "-_~#%>/".contains(sign))
}
