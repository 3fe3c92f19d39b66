//! Finds runs of numbers that have the same sign between them.

use super::{damaged, numbering::Item};
use crate::notation::{
    error::Cause,
    text::{
        BRACKETS, CLOSERS, OPENERS, Passage, QUOTES, Span, numbers,
        vocabulary::{self, label_at_end, label_words},
    },
};

/// What may be a list.
#[derive(Clone, Debug)]
pub struct Run {
    pub span: Span,
    pub items: Vec<Item>,
    pub style: Style,
    /// The side that its label states.
    pub stated_side: Option<usize>,
    /// Why it cannot be a whole list.
    pub flaw: Option<Cause>,
    /// How many numbers within its span were left out of it for no good reason.
    pub dropped: usize,
}

/// How a run is written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    /// The words before it.
    pub label: String,
    /// `None` for digits with nothing between them.
    separator: Option<char>,
    is_bracketed: bool,
    /// It has fewer than three items, or no number, so it says nothing about longer runs.
    pub is_tiny: bool,
}

impl Style {
    pub fn bare(separator: char) -> Self {
        Self {
            separator: Some(separator),
            ..Self::default()
        }
    }

    pub fn is_packed(&self) -> bool {
        self.separator.is_none()
    }
}

impl Run {
    pub fn values(&self) -> impl Iterator<Item = i32> + Clone {
        self.items.iter().flatten().copied()
    }

    /// How many of its numbers are no column, even of a board one row larger.
    pub fn misfits(&self) -> usize {
        let columns = -1..=self.items.len() as i32 + 1;
        self.values()
            .filter(|value| !columns.contains(value))
            .count()
    }
}

/// An item of a list, and where it is written.
#[derive(Clone)]
struct Token {
    span: Span,
    item: Item,
}

/// A run before it is given its style.
pub struct Found {
    pub span: Span,
    pub items: Vec<Item>,
    pub separator: Option<char>,
    pub flaw: Option<Cause>,
}

pub fn find_all(passage: &Passage) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for line in passage.line_texts() {
        let tokens = tokens(line, passage);
        if tokens.is_empty() {
            continue;
        }
        let mut found = find_in_line(&tokens, passage);
        let width_above = runs.last().map(|run| run.items.len());
        let damaged = damaged::find(line, width_above, passage);
        found.retain(|sound| {
            let next = damaged.partition_point(|it| it.span.end <= sound.span.start);
            damaged
                .get(next)
                .is_none_or(|it| it.span.start >= sound.span.end)
        });
        found.extend(damaged);
        found.sort_by_key(|it| it.span.start);
        for found in found {
            runs.push(with_style(found, runs.last(), passage));
        }
    }
    runs
}

/// The whole numbers of a line that are no part of a word, and the signs for an empty row.
fn tokens(line: &str, passage: &Passage) -> Vec<Token> {
    let text = passage.text;
    let mut tokens = Vec::new();
    for number in passage.numbers_in(passage.span_of(line)) {
        let span = number.span.clone();
        let is_in_word = text[..span.start]
            .ends_with(|c: char| c.is_alphabetic() || "_#".contains(c))
            || text[span.end..].starts_with(char::is_alphabetic);
        if number.value.is_some() && !is_in_word {
            tokens.push(Token {
                span,
                item: number.value,
            });
        }
    }
    // `1.` numbers a line, unless every number has a point.
    let has_point = |token: &Token| text[token.span.clone()].ends_with('.');
    if matches!(&tokens[..], [first, second, ..] if has_point(first) && !has_point(second)) {
        tokens.remove(0);
    }
    if line.contains(['-', '.', '_', 'N', 'n']) {
        let parts =
            line.split(|c| " \t,;|".contains(c) || BRACKETS.contains(&c) || QUOTES.contains(&c));
        let holes =
            parts.filter(|part| matches!(*part, "-" | "." | "_") || vocabulary::is_null(part));
        tokens.extend(holes.map(|hole| Token {
            span: passage.span_of(hole),
            item: None,
        }));
        tokens.sort_by_key(|token| token.span.start);
    }
    tokens
}

/// The sign between two tokens, if a list could have it there, and how many empty cells of a sheet.
fn separator(a: &Token, b: &Token, text: &str) -> Option<(char, usize)> {
    let between = &text[a.span.end..b.span.start];
    match between.trim_matches(|c| c == ' ' || c == '\t' || QUOTES.contains(&c)) {
        "" => Some((' ', 0)),
        "->" | "=>" | ">" => Some(('>', 0)),
        sign @ ("," | ";" | "|" | "-" | ":" | "/" | "&") => Some((sign.chars().next()?, 0)),
        ",," => Some((',', 1)),
        ";;" => Some((';', 1)),
        _ => None,
    }
}

fn find_in_line(tokens: &[Token], passage: &Passage) -> Vec<Found> {
    let text = passage.text;
    let sign_after =
        |index: usize| Some(separator(&tokens[index], tokens.get(index + 1)?, text)?.0);
    let mut found: Vec<Found> = Vec::new();
    let mut start = 0;
    while start < tokens.len() {
        if found
            .last()
            .is_some_and(|it| it.span.end > tokens[start].span.start)
        {
            start += 1;
            continue;
        }
        let sign = sign_after(start);
        let mut last = start;
        while sign.is_some() && sign_after(last) == sign {
            last += 1;
        }
        match sign {
            Some(sign) if is_long_enough(&tokens[start..=last], sign, passage) => {
                found.push(run_of(&tokens[start..=last], sign, passage));
                start = last + 1;
            }
            // In `1: 2 4 1 3`, the 2 ends one stretch and starts the next.
            Some(_) => start = last,
            None => {
                found.extend(single(&tokens[start], passage));
                start += 1;
            }
        }
    }
    found
}

fn is_long_enough(tokens: &[Token], sign: char, passage: &Passage) -> bool {
    match tokens.len() {
        // Dates and times have three parts.
        _ if "-:/>".contains(sign) => tokens.len() >= 4,
        2 => sign == ' ' && fills_line(&span_of_all(tokens), passage),
        _ => true,
    }
}

fn span_of_all(tokens: &[Token]) -> Span {
    tokens[0].span.start..tokens[tokens.len() - 1].span.end
}

/// Whether there is nothing else on its line but brackets.
fn fills_line(span: &Span, passage: &Passage) -> bool {
    let is_spare = |c| c == ' ' || c == '[' || c == ']';
    let before = passage.text[..span.start].trim_end_matches(is_spare);
    let after = passage.text[span.end..].trim_start_matches(is_spare);
    (before.is_empty() || before.ends_with('\n')) && (after.is_empty() || after.starts_with('\n'))
}

fn run_of(mut tokens: &[Token], sign: char, passage: &Passage) -> Found {
    let text = passage.text;
    // Beside a word, a dash is punctuation: `Solution - 2 4 1 3 - valid`.
    let is_dash = |token: &Token| &text[token.span.clone()] == "-";
    if let [first, rest @ ..] = tokens
        && is_dash(first)
        && text[..first.span.start]
            .trim_end_matches(' ')
            .ends_with(char::is_alphanumeric)
    {
        tokens = rest;
    }
    if let [rest @ .., _, last] = tokens
        && is_dash(last)
        && text[last.span.end..]
            .trim_start_matches(' ')
            .starts_with(char::is_alphanumeric)
    {
        tokens = &tokens[..=rest.len()];
    }
    let mut items = vec![tokens[0].item];
    for pair in tokens.windows(2) {
        let empty_cells = separator(&pair[0], &pair[1], text).map_or(0, |(_, count)| count);
        items.extend(std::iter::repeat_n(None, empty_cells).chain([pair[1].item]));
    }
    let mut found = Found {
        span: span_of_all(tokens),
        items,
        separator: Some(sign),
        flaw: None,
    };
    if is_sat_model(&found.items) {
        found.flaw = Some(Cause::SatModel);
    } else if let Some(end) = end_of_abridged(&found.span, text) {
        found.span.end = end;
        found.flaw = Some(Cause::Abridged);
    }
    found
}

/// Whether the items are 1, 2, 3 and so on, most with a minus sign.
fn is_sat_model(items: &[Item]) -> bool {
    let start = || items.iter().take(8).flatten();
    let negative = start().filter(|&&value| value < 0).count();
    negative > 4 && numbers::counts_up(start().map(|value| value.saturating_abs()))
}

/// Where a bracketed list ends that goes on with `...`.
fn end_of_abridged(span: &Span, text: &str) -> Option<usize> {
    let rest = text[span.end..].trim_start_matches([' ', ',', '|']);
    if !rest.starts_with("...") || !text[..span.start].trim_end().ends_with(OPENERS) {
        return None;
    }
    let end = rest
        .find(|c| c == '\n' || CLOSERS.contains(&c))
        .unwrap_or(rest.len());
    Some(text.len() - rest.len() + end)
}

/// One number as a list: digits such as `2413`, or the `[1]` of the smallest board.
fn single(token: &Token, passage: &Passage) -> Option<Found> {
    let (text, span) = (passage.text, token.span.clone());
    let digits = &text[span.clone()];
    let is_heading = text[span.end..].starts_with(':');
    let (items, separator) = match digits.len() {
        1 if matches!(token.item, Some(0 | 1)) && fills_line(&span, passage) => {
            (vec![token.item], Some(' '))
        }
        4..=10 if !is_heading => {
            let digit = |c: char| c.to_digit(10).map(|digit| Some(digit as i32));
            (digits.chars().map(digit).collect::<Option<_>>()?, None)
        }
        _ => return None,
    };
    Some(Found {
        span,
        items,
        separator,
        flaw: None,
    })
}

fn with_style(found: Found, previous: Option<&Run>, passage: &Passage) -> Run {
    let floor = previous.map_or(0, |run| run.span.end);
    let before = &passage.text[floor..found.span.start];
    let is_bracketed = before.trim_end().ends_with(OPENERS);
    // Indented JSON has the label on the line of the opening bracket.
    let label = match is_bracketed {
        true => label_at_end(
            before.trim_end_matches(|c: char| c.is_whitespace() || OPENERS.contains(&c)),
        ),
        false => label_at_end(before),
    };
    let is_on_line_above = || {
        let opening = &passage.text[passage.span_of(label).end..found.span.start];
        opening.trim_start_matches(' ').starts_with('\n')
    };
    let label = if is_on_line_above() { "" } else { label };
    let is_next_in_group = is_bracketed
        && before.contains(',')
        && before
            .chars()
            .all(|c| c == ',' || c.is_whitespace() || BRACKETS.contains(&c));
    Run {
        style: Style {
            label: match previous {
                Some(previous) if is_next_in_group => previous.style.label.clone(),
                _ => label_words(label),
            },
            separator: found.separator,
            is_bracketed,
            is_tiny: found.items.len() < 3 || found.items.iter().all(Option::is_none),
        },
        stated_side: passage.side_stated_in(passage.span_of(label_at_end(before))),
        span: found.span,
        items: found.items,
        flaw: found.flaw,
        dropped: 0,
    }
}
