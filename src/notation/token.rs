//! Cutting a piece of text into cells, runs of cells, and the words around them.

use super::{cell::Cell, label::is_one_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Cell(Cell),
    /// Signs or digits with nothing between them: a whole row, or one wide cell.
    Run,
    Word,
    /// What ends a label: a colon or an arrow.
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
    const STOPS: [char; 5] = [':', '=', '<', '>', ')'];
    let delimiter = "|;,\t&".chars().find(|&c| text.contains(c));
    // Bars frame a row, unless two that touch show them to be plain delimiters.
    let is_framed = delimiter == Some('|') && !text.contains("||");
    if is_framed {
        text = text.trim().trim_matches('|');
    }
    let mut tokens = Vec::new();
    let mut push = |kind, text| tokens.push(Token { kind, text });
    for field in text.split(delimiter.unwrap_or('\n')) {
        let words = field.split([' ', '\t', '\n', ',', ';', '"', '\'', '`', '\\']);
        let mut words = words.filter(|word| !word.is_empty()).peekable();
        if words.peek().is_none() && delimiter.is_some() {
            push(Kind::Cell(Cell::BLANK), "");
        }
        for word in words {
            let is_time = word.len() >= 5 && word.split(':').all(|it| it.parse::<f32>().is_ok());
            let is_drawn = word.chars().all(|c| c == 'Q' || !c.is_alphanumeric());
            if is_time || (is_drawn && word.len() >= 3 && (is_framed || word.contains('Q'))) {
                push(kind(word), word);
                continue;
            }
            for piece in word.split_inclusive(STOPS) {
                let text = piece.trim_end_matches("->").trim_end_matches(STOPS);
                if !text.is_empty() && word != "<-" {
                    push(kind(text), text);
                }
                if text.len() < piece.len() {
                    push(Kind::Stop, ":");
                }
            }
        }
    }
    // `1. ` numbers a line, unless every number has a point.
    if let [first, second, ..] = &mut tokens[..]
        && matches!(first.kind, Kind::Cell(Cell::Number(_)))
        && first.text.ends_with('.')
        && !(second.text.ends_with('.') && second.cell().number().is_some())
    {
        first.kind = Kind::Stop;
    }
    tokens
}

fn kind(word: &str) -> Kind {
    let cells = || word.chars().map(Cell::of);
    let (length, digits) = (cells().count(), cells().filter_map(Cell::number).count());
    let is_stranger = |cell: &Cell| cell.is_letter() || cell.is_column();
    let strangers = cells().filter(is_stranger).count();
    // One sign and one other, whatever they are, as in `..T.` or `EEQE`.
    let is_ground = |sign| cells().filter(|&cell| cell != sign).count() <= 1;
    match word.parse::<f64>().ok().filter(|_| digits > 0) {
        _ if length == 1 => Kind::Cell(cells().next().unwrap_or(Cell::BLANK)),
        Some(_) if digits == length && (digits >= 4 || word.starts_with("00")) => Kind::Run,
        Some(number) if number.fract() == 0.0 => Kind::Cell(Cell::Number(number as i32)),
        Some(_) => Kind::Word,
        _ if word.starts_with('Q') && digits == length - 1 => Kind::Cell(Cell::Sign('Q')),
        _ if digits > 0 && (word.contains(':') || length < 4) => Kind::Word,
        _ if digits > 1 && word.contains('.') && strangers > 0 => Kind::Word,
        _ if is_one_of(word, "true wahr") => Kind::Cell(Cell::Number(1)),
        _ if is_one_of(word, "false falsch") => Kind::Cell(Cell::Number(0)),
        _ if is_one_of(word, "none null nil nan na undefined") => Kind::Cell(Cell::Null),
        _ if strangers == 0 || (length >= 4 && cells().take(2).any(is_ground)) => Kind::Run,
        _ if digits > 0 && cells().next().is_some_and(Cell::is_letter) => Kind::Word,
        _ if strangers == 1 && length >= 4 && cells().any(Cell::is_empty) => Kind::Run,
        _ => Kind::Word,
    }
}
