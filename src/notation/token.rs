//! Cutting a line into cells, runs of cells, and the words around them.

use std::borrow::Cow;

use super::{
    cell::{Cell, Meaning},
    label,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Cell(Cell),
    /// Signs or digits with nothing between them: a whole row, or one wide cell.
    Run,
    Word,
    /// What ends a label: a colon, an arrow, a bracket.
    Stop,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

pub const BLANK: Token = Token {
    kind: Kind::Cell(Cell::BLANK),
    text: "",
};
/// Stands for an empty string once its quotes are gone.
const EMPTY_STRING: char = '␣';

pub fn unquote(text: &str) -> Cow<'_, str> {
    let Some(quote) = ['"', '\''].into_iter().find(|&quote| text.contains(quote)) else {
        return text.into();
    };
    let mut plain = String::with_capacity(text.len());
    let mut parts = text.split(quote).enumerate().peekable();
    while let Some((index, part)) = parts.next() {
        if index % 2 == 1 && part.trim().is_empty() && parts.peek().is_some() {
            plain.push(EMPTY_STRING);
        }
        plain.extend([part, " "]);
    }
    plain.into()
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let delimiter = ['|', ';', ',', '\t', '&']
        .into_iter()
        .find(|&delimiter| text.contains(delimiter));
    // Bars frame a row, unless two that touch show them to be plain delimiters.
    let framed = delimiter == Some('|') && !text.contains("||");
    let text = if framed {
        text.trim().trim_matches('|')
    } else {
        text
    };
    let mut tokens = Vec::with_capacity(text.len().min(256) / 2 + 1);
    for field in text.split(delimiter.unwrap_or('\n')) {
        let count = tokens.len();
        for word in field
            .split([' ', '\t', ',', ';'])
            .filter(|word| !word.is_empty())
        {
            push_word(word, &mut tokens);
        }
        if tokens.len() == count && delimiter.is_some() {
            tokens.push(BLANK);
        }
    }
    // `1. ` numbers a line, unless every number has a point.
    if let [first, second, _, ..] = &mut tokens[..]
        && matches!(first.kind, Kind::Cell(Cell::Number(_)))
        && first.text.ends_with('.')
        && (second.text.len() == 1 || !second.text.ends_with('.'))
    {
        first.kind = Kind::Stop;
    }
    tokens
}

fn push_word<'a>(word: &'a str, tokens: &mut Vec<Token<'a>>) {
    let is_stop = |c| matches!(c, ':' | '=' | '<' | '>' | '(' | ')' | '[' | ']' | '{' | '}');
    let is_time = word.len() >= 5
        && word
            .split(':')
            .skip(1)
            .any(|part| part.len() == 2 && part.parse::<u8>().is_ok());
    if is_time {
        return tokens.push(Token {
            kind: Kind::Word,
            text: word,
        });
    }
    let word = if word == "<-" { "<" } else { word };
    for piece in word.split_inclusive(is_stop) {
        let text = piece
            .strip_suffix("->")
            .unwrap_or(piece.trim_end_matches(is_stop));
        // Slashes part the rows of a board that is written on one line.
        let parts = text.split('/').filter(|part| !part.is_empty());
        if text.contains('/') && parts.clone().all(|part| kind(part) == Kind::Run) {
            tokens.extend(parts.map(|text| Token {
                kind: Kind::Run,
                text,
            }));
        } else if !text.is_empty() {
            tokens.push(Token {
                kind: kind(text),
                text,
            });
        }
        if text.len() < piece.len() {
            tokens.push(Token {
                kind: Kind::Stop,
                text: &piece[text.len()..],
            });
        }
    }
}

fn kind(word: &str) -> Kind {
    let mut chars = word.chars();
    if let (Some(only), None) = (chars.next(), chars.next()) {
        return Kind::Cell(if only == EMPTY_STRING {
            Cell::BLANK
        } else {
            Cell::of(only)
        });
    }
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    if digits == word.len() && (digits >= 4 || (digits == 3 && word.starts_with('0'))) {
        return Kind::Run;
    }
    if word
        .strip_prefix('-')
        .unwrap_or(word)
        .starts_with(|c: char| c.is_ascii_digit())
        && let Ok(number) = word.parse::<f64>()
    {
        return if number.fract() == 0.0 {
            Kind::Cell(Cell::Number(number as i32))
        } else {
            Kind::Word
        };
    }
    let unknown = word
        .chars()
        .filter(|&c| Cell::of(c).meaning() == Meaning::Unknown)
        .count();
    let is_numbered_queen = word.starts_with('Q') && digits == word.len() - 1;
    match word {
        _ if is_numbered_queen => Kind::Run,
        _ if word.starts_with('#') && digits == word.len() - 1 => Kind::Word,
        _ if unknown == 0
            || (unknown == 1
                && word.chars().count() >= 4
                && word.contains(['.', '-', '_', '0'])) =>
        {
            Kind::Run
        }
        _ if label::is_one_of(word, &["true", "wahr"]) => Kind::Cell(Cell::Number(1)),
        _ if label::is_one_of(word, &["false", "falsch"]) => Kind::Cell(Cell::Number(0)),
        _ if label::is_one_of(word, &["none", "null", "nil", "nan", "na", "undefined"]) => {
            Kind::Cell(Cell::NULL)
        }
        _ => Kind::Word,
    }
}
