//! Cutting a piece of text into cells, runs of cells, and the words around them.

use itertools::Itertools;
use regex::{Regex, regex};

use super::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Cell(Cell),
    /// Signs or digits with nothing between them: a whole row, or one wide cell.
    Run,
    Word,
    /// What parts a row from words: a colon, an arrow, a measurement or a remark.
    Stop,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn is_data(&self) -> bool {
        matches!(self.kind, Kind::Cell(_) | Kind::Run)
    }

    /// It as one cell. A run is then a long number, or a wide square such as `_Q_`.
    pub fn cell(&self) -> Cell {
        let mut signs = self.text.chars().map(Cell::of);
        match (self.kind, signs.clone().next()) {
            (Kind::Cell(cell), _) => cell,
            (Kind::Run, _) if let Ok(number) = self.text.parse() => Cell::Number(number),
            (Kind::Run, Some(first)) if signs.clone().all(|sign| sign == first) => first,
            (Kind::Run, _) => signs.find(|sign| sign.is_queen()).unwrap_or(Cell::Word),
            (Kind::Word | Kind::Stop, _) => Cell::Word,
        }
    }
}

pub fn tokens(mut text: &str) -> Vec<Token<'_>> {
    // A measurement, a remark, a time or a shaded queen; else a stop, or all up to one.
    let lexer = regex!(
        r#"(?x) [0-9][0-9.]* \x20? ([mµun]?s|secs?|seconds|solutions|queens|steps|nodes|moves|of|by)
        (?-u:\b) | (//|/\*|--|[%\#]) \x20 \pL\pL\S* | [0-9]+:[0-9:.]{3,} | [<:]Q[>:] | :::+
        | [:=<>)] | [^:=<>)\s,;"'`\\]+"#
    );
    let delimiter = "|;,\t&".chars().find(|&c| text.contains(c));
    // Bars frame a row, unless two that touch show them to be plain delimiters.
    if delimiter == Some('|') && !text.contains("||") {
        text = text.trim().trim_matches('|');
    }
    let mut tokens = Vec::new();
    for field in text.split(delimiter.unwrap_or('\0')) {
        let words = lexer.find_iter(field).map(|word| word.as_str());
        let words = words.pad_using(delimiter.is_some().into(), |_| " ");
        let kinds = words.map(|text| (kind(text), text));
        tokens.extend(kinds.map(|(kind, text)| Token { kind, text }));
    }
    // `1. ` numbers a line, unless every number has a point.
    if regex!(r"^\s*[0-9]+\.\s+(-?[0-9]+([^0-9.]|$)|-?[^0-9\s-]|-\s)").is_match(text) {
        tokens[0].kind = Kind::Stop;
    }
    tokens
}

fn kind(word: &str) -> Kind {
    let cells = || word.chars().map(Cell::of);
    let count = |test: &dyn Fn(Cell) -> bool| cells().filter(|&cell| test(cell)).count();
    let (length, digits) = (count(&|_| true), count(&|cell| cell.number().is_some()));
    let strangers = count(&|cell| cell.is_letter() || cell.is_column());
    // A row has a ground: one sign nearly throughout, as in `EEQE`, or mostly empty squares.
    let is_ground = |sign| count(&|cell| cell != sign) <= 1;
    let dots = count(&|cell| cell.is_empty() && cell.number().is_none());
    let is_damaged = strangers == 1 && 2 * dots >= length;
    let is = |pattern: &Regex| pattern.is_match(word);
    match word.parse::<f64>().ok().filter(|_| digits > 0) {
        _ if ":=<>)".contains(word) || (length > 1 && word.contains(' ')) => Kind::Stop,
        _ if length == 1 => Kind::Cell(cells().next().unwrap_or(Cell::BLANK)),
        Some(_) if digits == length && (digits >= 4 || word.starts_with("00")) => Kind::Run,
        Some(number) if number.fract() == 0.0 => Kind::Cell(Cell::Number(number as i32)),
        Some(_) => Kind::Word,
        _ if is(regex!("^Q[1-9]?[0-9]$")) => Kind::Cell(Cell::Sign('Q')),
        _ if (digits > 0 && length < 4) || is(regex!("[0-9]:|[a-zA-Z]_[0-9]")) => Kind::Word,
        _ if is(regex!("(?i)^(true|wahr)$")) => Kind::Cell(Cell::Number(1)),
        _ if is(regex!("(?i)^(false|falsch)$")) => Kind::Cell(Cell::Number(0)),
        _ if is(regex!("(?i)^(none|null|nil|nan?|undefined)$")) => Kind::Cell(Cell::Null),
        _ if strangers == 0 => Kind::Run,
        _ if length >= 4 && (cells().take(2).any(is_ground) || is_damaged) => Kind::Run,
        _ => Kind::Word,
    }
}
