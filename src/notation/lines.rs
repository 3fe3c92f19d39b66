//! The lines that the reader of shapes sees: tidy, and joined where a group runs over several.

use std::borrow::Cow;

use regex::regex;

use super::error::{Cause, LINE_LIMIT, ReadError};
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
    // The bytes since the last bracket or line end, and whether that was an opening bracket.
    let (mut run, mut is_open) = (0, false);
    for (line, content) in lines {
        let content = plainer(without_prompt(text::tidy(content), &above));
        let is_joined = above.ends_with("=>") || (is_open && goes_on(&above, &content));
        (run, is_open) = match content.rfind(BRACKETS) {
            Some(at) => (0, content[at..].starts_with(OPENERS)),
            None => (usize::from(is_joined) * run + content.len() + 1, is_joined),
        };
        if run > LINE_LIMIT + 1 {
            return Err(Cause::TooLong.at(if is_joined { first } else { line }));
        }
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
    let has_rows = regex!(r#"^[^:]*["'][^"',:]{3,}["'][^:]*$"#).is_match(above);
    // No program wraps a shorter line.
    let is_wrapped = above.len() >= 60 && !regex!(r"\||\pL$").is_match(above);
    let is_finishing = next.trim_start().starts_with([']', ')', '}', ',']);
    !has_rows && (is_wrapped || is_finishing || above.ends_with(['[', '(', '{', ',']))
}

/// A row without the shell's prompt that follows it where a program prints no last line end.
fn without_prompt<'a>(line: Cow<'a, str>, above: &str) -> Cow<'a, str> {
    let (row, tail) = line.split_at_checked(above.len()).unwrap_or_default();
    let is_glued = regex!(r"^([$%]|[(\pL].*[\pL--QqXxOo])").is_match(tail) && !row.ends_with(' ');
    let is_sign = |c| !Cell::of(c).is_letter() && above.contains(c);
    let is_row = is_glued && row.len() >= 4 && row.chars().all(is_sign);
    if is_row { row.to_owned().into() } else { line }
}

/// One spelling of arrows and of pairs, and no brackets but those of groups.
fn plainer(mut line: Cow<'_, str>) -> Cow<'_, str> {
    if !line.bytes().any(|byte| b"[({<>=".contains(&byte)) {
        return line;
    }
    let rewrites = [
        (regex!("->|<- "), " > "),
        // R numbers its lines: `[1] 2 4 1 3`.
        (regex!(r"^ *\[([0-9]+),?\]([^\[({]{4,})$"), " $1:$2"),
        // Lisp's `(1 . 2)`, and a solver's variable that is set or not: `x[1,2] = 1`.
        (regex!(r"\(([0-9]+) \. ([0-9]+)\)"), "($1,$2)"),
        (regex!(r"^\D+(\d+)[\W_]+(\d+)\W*= *1(\.0)?\W*$"), "($1,$2)"),
        (regex!(r"^\D+\d+[\W_]+\d+\W*= *-?0(\.0)?\W*$"), "()"),
        // One item: `Some(3)`, `[Q][ ]`, `[,1]`, `(2/2)`.
        (regex!(r"(^|\W)(?:Some|[a-z][\w.]*)\((-?\d\d?)\)"), "$1 $2 "),
        (regex!(r"[\[({] +[\])}]"), " _ "),
        (regex!(r"[\[({] *(,?-?[0-9/]{1,3},?) *[\])}]"), " $1 "),
        (regex!(r"[\[({] *([^ \[\](){}]) *[\])}]"), " $1 "),
    ];
    for (pattern, plain) in rewrites {
        if pattern.is_match(&line) {
            line = pattern.replace_all(&line, plain).into_owned().into();
        }
    }
    line
}

/// Whether it is blank or a border. A line of dashes alone may be a row, so its neighbours decide.
pub fn is_gap(text: &str) -> bool {
    let is_ruled = || regex!(r"[=─-╿]|-.*[+:]|[+:].*-|--\|").is_match(text);
    text.trim_matches([' ', '`']).is_empty()
        || (regex!(r"^[-+|: \t=─-╿]*$").is_match(text) && is_ruled())
}

/// Whether it only looks like data: a banner, a query at Prolog's prompt, or a step of our `trace`.
pub fn is_aside(text: &str) -> bool {
    let banner = regex!(r"^ *[-*#~]{2,} [\pL #.]*\d+[\pL :]* [-*#~]{2,} *$");
    let step = regex!(r"^(\S* )?\?- |^(place|reject|remove|board|child)( ([a-z]+\d+|#))+$");
    banner.is_match(text) || step.is_match(text)
}
