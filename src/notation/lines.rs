//! The lines of a text: without colours or control characters, and look-alikes spelled one way.

use std::{borrow::Cow, hint::select_unpredictable};

use regex::{Captures, regex};

use super::cell::Cell;
use super::error::{Cause, LINE_LIMIT, NESTING_LIMIT, Outcome};

pub const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];
pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];

/// The lines with their numbers, whichever way they end.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_break = |c| matches!(c, '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}');
    let lines = text.split_terminator('\n');
    (1..).zip(lines.flat_map(move |line| line.trim_end_matches(['\r', '\0']).split(is_break)))
}

/// One quick pass, so that a refusal does not wait for the boards before it.
pub fn check_limits(text: &str) -> Outcome {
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
        '→' | '⇒' | '↦' | '←' => Some('>'),
        '×' => Some('x'),
        // The full-width forms of ASCII.
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => Some(c).filter(|&c| c == '\t' || !c.is_control()),
    }
}

/// The lines that the reader of shapes sees: tidy, and joined where a group runs over several.
pub fn for_each(text: &str, mut take: impl FnMut(usize, &str) -> Outcome) -> Outcome {
    let lines: Box<dyn Iterator<Item = (usize, Cow<str>)>> = match quoted_sheet(text) {
        Some(records) => Box::new(records.map(|(line, record)| (line, record.into()))),
        None => Box::new(numbered(text).map(|(line, content)| (line, content.into()))),
    };
    let (mut joined, mut above, mut first) = (Cow::from(""), String::new(), 0);
    // The bytes since the last bracket or line end, and whether that was an opening bracket.
    let (mut run, mut is_open) = (0, false);
    for (line, content) in lines {
        let content = plainer(without_prompt(tidy(content), &above));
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

/// The records of a sheet that quotes its fields, as lines with a tab between the fields.
fn quoted_sheet(text: &str) -> Option<impl Iterator<Item = (usize, String)>> {
    let start = &text[..text.floor_char_boundary(256)];
    let delimits = |&c: &u8| start.contains(&format!("\"{}\"", char::from(c)));
    let delimiter = b",;\t".iter().copied().find(delimits)?;
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true);
    let mut reader = builder.delimiter(delimiter).from_reader(text.as_bytes());
    let (mut record, mut line, mut done) = (csv::StringRecord::new(), 1, 0);
    let records = std::iter::from_fn(move || {
        reader.read_record(&mut record).ok()?.then_some(())?;
        // The reader passes over blank lines, so a record's line is counted from its end.
        let read = text[done..reader.position().byte() as usize].trim_end();
        (line, done) = (line + read.matches('\n').count(), done + read.len());
        Some((line, record.iter().collect::<Vec<_>>().join("\t")))
    });
    (text.trim().contains('\n') && !text.contains(['[', '{', '('])).then_some(records)
}

/// Whether an open group runs on to the next line. Rows in quotes are read line by line.
fn goes_on(above: &str, next: &str) -> bool {
    let has_rows = regex!(r#"^[^:]*["'][^"',:]{3,}["'][^:]*$"#).is_match(above);
    // No program wraps a shorter line.
    let is_wrapped = above.len() >= 60 && !regex!(r"\||\pL$").is_match(above);
    let is_finishing = next.trim_start().starts_with([']', ')', '}', ',']);
    !has_rows && (is_wrapped || is_finishing || above.ends_with(['[', '(', '{', ',', ':']))
}

/// A row without the shell's prompt that follows it where a program prints no last line end.
fn without_prompt<'a>(line: Cow<'a, str>, above: &str) -> Cow<'a, str> {
    let (row, tail) = line.split_at_checked(above.len()).unwrap_or_default();
    let is_glued = regex!(r"^( ?[$%]|[(\pL].*[\pL--QqXxOo])").is_match(tail) && !row.ends_with(' ');
    let is_sign = |c| !Cell::of(c).is_letter() && above.contains(c);
    let is_row = is_glued && row.len() >= 4 && row.chars().all(is_sign);
    if is_row { row.to_owned().into() } else { line }
}

/// One spelling of arrows and of pairs, and no brackets but those of groups.
fn plainer(mut line: Cow<'_, str>) -> Cow<'_, str> {
    if !line.bytes().any(|byte| b"[({<>=_%".contains(&byte)) {
        return line;
    }
    if line.matches("[]").nth(2).is_some() && !line.contains("[[") {
        line = line.replace("[]", " _ ").into();
    }
    let variable = regex!(
        r"(?ix)^\D+ (\d+) (?:,[\ _]?|\]\[|_) (\d+) [\])]* (?:\.\w+|\ \(value)? [\s=:>]+
        -? ([01]|true|false) (\.0*)? \W*$"
    );
    let rewrites = [
        (regex!("->|<- "), " > "),
        (regex!(r"^([0-9][0-9 ,]{6,})%$"), "$1"),
        // A solver's variable, as in `x[1,2] = 1.0` or `x_1_2 False`, is a pair if it is set.
        (variable, "($1,$2)=$3"),
        (regex!(r"(?i)^(\(\d+,\d+\))=(1|true)$"), "$1"),
        (regex!(r"(?i)^\(\d+,\d+\)=(0|false)$"), "()"),
        // Lisp's `(1 . 2)`, an index, and a number before or after a row: `[1] 2 4 1 3`.
        (regex!(r"\(([0-9]+) \. ([0-9]+)\)"), "($1,$2)"),
        (regex!(r"([a-zA-Z])\[([0-9]+)\]"), "${1}_$2"),
        (regex!(r"^ *\[([0-9]+),?\]([^\[({]{4,})$"), " $1:$2"),
        (regex!(r"^([^\[({]{3,}[^0-9]) [\[(](\d+)[\])] *$"), "$1:$2"),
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
    let is_ruled = || regex!(r"[=─-╿]|-.*[+:]|[+:].*-|--\||^[ `]*$").is_match(text);
    regex!(r"^[-+|:` \t=─-╿]*$").is_match(text) && is_ruled()
}

/// Whether it only looks like data: a banner, a query at Prolog's prompt, or a step of our `trace`.
pub fn is_aside(text: &str) -> bool {
    let banner = regex!(r"^ *[-*#~]{2,} [\pL #.]*\d+[\pL :]* [-*#~]{2,} *$");
    let step = regex!(r"^(\S* )?\?- |^(place|reject|remove|board|child)( ([a-z]+\d+|#))+$");
    banner.is_match(text) || step.is_match(text)
}
