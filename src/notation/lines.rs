//! The lines that the reader of shapes sees: tidy, and joined where a group runs over several.

use std::borrow::Cow;

use super::error::{LINE_LIMIT, ReadError};
use super::{cell::Cell, exact, text};

pub const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];
pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];

type Taken = Result<(), ReadError>;

pub fn for_each(text: &str, mut take: impl FnMut(usize, &str) -> Taken) -> Taken {
    let lines: Box<dyn Iterator<Item = (usize, Cow<str>)>> = match exact::quoted_sheet(text) {
        Some(records) => Box::new(records.map(|(line, record)| (line, record.into()))),
        None => Box::new(text::lines(text).map(|(line, content)| (line, content.into()))),
    };
    let (mut joined, mut above, mut first) = (Cow::from(""), String::new(), 0);
    // The bytes since a bracket that is still open.
    let mut open = None;
    for (line, content) in lines {
        let content = without_lone_brackets(without_prompt(text::tidy(content), &above));
        let is_joined = open.is_some_and(|run| run <= LINE_LIMIT) && goes_on(&above, &content);
        open = match content.rfind(BRACKETS) {
            Some(at) => content[at..].starts_with(OPENERS).then_some(0),
            None => open
                .filter(|_| is_joined)
                .map(|run| run + 1 + content.len()),
        };
        let start = content.floor_char_boundary(content.len().saturating_sub(4096));
        content[start..].trim_end().clone_into(&mut above);
        if is_joined {
            joined.to_mut().extend(["\n", &content]);
        } else {
            take(first, &joined)?;
            (first, joined) = (line, content);
        }
    }
    take(first, &joined)
}

/// Whether an open group runs on to the next line. Rows in quotes are read line by line.
fn goes_on(above: &str, next: &str) -> bool {
    let string = above.split(['"', '\'']).nth(1);
    let has_rows = !above.contains(':') && string.is_some_and(|string| string.len() > 2);
    // No program wraps a shorter line.
    let is_wrapped = above.len() >= 60 && !above.ends_with(char::is_alphabetic);
    let is_finishing = next.trim_start().starts_with([']', ')', '}', ',']);
    !has_rows && (is_wrapped || is_finishing || above.ends_with(['[', '(', '{', ',']))
}

/// A row without the shell's prompt that follows it where a program prints no last line end.
fn without_prompt<'a>(line: Cow<'a, str>, above: &str) -> Cow<'a, str> {
    let (row, tail) = line.split_at_checked(above.len()).unwrap_or_default();
    let has_word = tail.matches(|c| Cell::of(c).is_letter()).nth(1).is_some();
    let is_word = has_word && tail.starts_with(|c: char| c.is_alphabetic() || c == '(');
    let is_glued = (is_word || tail.starts_with(['$', '%'])) && !row.ends_with(' ');
    let is_sign = |c| !Cell::of(c).is_letter() && above.contains(c);
    let is_row = is_glued && row.len() >= 4 && row.chars().all(is_sign);
    if is_row { row.to_owned().into() } else { line }
}

/// Brackets around one item or an index are no group: `[Q][ ]`, `Some(3)`, `x[1,2] = 1`.
fn without_lone_brackets(line: Cow<'_, str>) -> Cow<'_, str> {
    let is_name = |c: char| c.is_alphanumeric() || c == '.';
    let (mut plain, mut done) = (String::new(), 0);
    for (at, opener) in line.match_indices(OPENERS) {
        let length = line[at + 1..].find(BRACKETS).unwrap_or(0);
        let (inside, rest) = line[at + 1..].split_at(length);
        let is_number = inside.trim_matches([' ', ',']).parse::<i8>().is_ok();
        let item = inside.trim_matches(|c| c == ' ' || (c == ',' && is_number));
        let before = &line[done..at];
        let Some(after) = rest.strip_prefix(CLOSERS) else {
            continue;
        };
        let is_index = before.ends_with(is_name) && after.trim_start().starts_with('=');
        // R numbers its lines so.
        let is_label = is_number && at < 4 && after.len() > 3 && !after.contains(OPENERS);
        plain.extend(match item.chars().count() {
            _ if is_index => [before, " ", item, " "],
            0 if !inside.is_empty() => [before, " ", "_", " "],
            _ if is_label => [before, " ", item, ":"],
            _ if is_number && opener == "(" => [before.trim_end_matches(is_name), " ", item, " "],
            count if count == 1 || is_number => [before, " ", item, " "],
            _ => continue,
        });
        done = line.len() - after.len();
    }
    match done {
        0 => line,
        _ => (plain + &line[done..]).into(),
    }
}

/// Whether it is blank or a border. A line of dashes alone may be a row, so its neighbours decide.
pub fn is_gap(text: &str) -> bool {
    let is_box = |c| c == '=' || ('─'..='╿').contains(&c);
    let has_joints = text.contains('-') && text.contains(['+', ':']);
    let is_ruled = || has_joints || text.contains(is_box) || text.contains("--|");
    let is_drawn = text.chars().all(|c| "-+|: \t".contains(c) || is_box(c));
    (is_drawn && is_ruled()) || text.trim_matches([' ', '`']).is_empty()
}

/// Whether it only looks like data: a query typed at a prompt, or a number in a banner.
pub fn is_aside(text: &str) -> bool {
    let is_stroke = |c| "*-=#~".contains(c);
    let mut words = text.split_whitespace();
    match [(); 4].map(|()| words.next().unwrap_or_default()) {
        ["?-", ..] | [_, "?-", ..] => true,
        [left, middle, right, ""] if left == right && left.len() > 1 => {
            left.chars().all(is_stroke) && middle.ends_with(|c: char| c.is_ascii_digit())
        }
        _ => false,
    }
}
