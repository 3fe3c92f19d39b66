//! The cells of a row, what each may stand for, and how text is cut into cells, runs and words.

use itertools::Itertools;
use regex::{Regex, regex};
use strum::{Display, EnumTryAs};

/// A square of a grid, or an item of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, EnumTryAs)]
pub enum Cell {
    #[strum(to_string = "{0}")]
    Number(i32),
    #[strum(to_string = "\"{0}\"")]
    Sign(char),
    /// `None`, `null` or `NaN`.
    #[strum(to_string = "a missing value")]
    Null,
    #[strum(to_string = "a word")]
    Word,
}

impl Cell {
    /// Nothing between two delimiters.
    pub const BLANK: Self = Self::Sign(' ');

    pub fn of(c: char) -> Self {
        let digit = c.to_digit(10);
        digit.map_or(Self::Sign(c), |digit| Self::Number(digit as i32))
    }

    pub fn number(self) -> Option<i32> {
        self.try_as_number()
    }

    /// Whether it is a queen wherever it stands.
    pub fn is_queen(self) -> bool {
        matches!(self, Self::Sign('Q' | 'q' | '♛' | '♕' | '👑' | '👸'))
    }

    /// Whether it is an empty square in a grid. All but 0 are an empty row in a list too.
    pub fn is_empty(self) -> bool {
        matches!(self, Self::Null | Self::Number(0 | -1))
            || matches!(self, Self::Sign(c) if " .-_·∙⋅□☐⬜".contains(c))
    }

    /// Whether it is neither a number nor empty.
    pub fn is_mark(self) -> bool {
        self.number().is_none() && !self.is_empty()
    }

    /// Whether it is a number that lists hold and grids do not.
    pub fn is_column(self) -> bool {
        matches!(self, Self::Number(..-1 | 2..))
    }

    /// Whether it is as usual in a list as in a grid.
    pub fn is_neutral(self) -> bool {
        matches!(self, Self::Number(1 | -1) | Self::Sign('-'))
    }

    /// Whether it belongs to prose, and not to a drawing. The letters x and o are drawings.
    pub fn is_letter(self) -> bool {
        matches!(self, Self::Sign(c) if c.is_alphabetic() && !"QqxXoO".contains(c))
            || self == Self::Word
    }
}

/// Whether they are four or more numbers that name every column once, from 0 or from 1.
pub fn is_permutation(cells: &[Cell]) -> bool {
    let first = i32::from(!cells.contains(&Cell::Number(0)));
    let bit = |cell: &Cell| 1u128.checked_shl(cell.number()?.wrapping_sub(first) as u32);
    let add = |seen, cell| Some(seen | bit(cell)?);
    (4..=128).contains(&cells.len())
        && cells.iter().try_fold(0, add) == Some(u128::MAX >> (128 - cells.len()))
}

/// Whether they count up or down, as labels do. Packed labels keep one digit.
pub fn is_counting(cells: &[Cell]) -> bool {
    let step = |two: &[Cell]| match *two {
        [Cell::Number(9), Cell::Number(0)] => 1,
        [Cell::Number(a), Cell::Number(b)] if a.min(b) >= 0 => b - a,
        [Cell::Sign(a), Cell::Sign(b)] if a.is_ascii_alphabetic() => b as i32 - a as i32,
        _ => 0,
    };
    matches!(cells.windows(2).map(step).all_equal_value(), Ok(1 | -1))
}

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

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    // A measurement, a remark, a time or a shaded queen; else a stop, or all up to one.
    let lexer = regex!(
        r#"(?x) [0-9][0-9.]*\ ? ([mµun]?s|secs?|seconds|solutions|queens|steps|nodes|moves|of|by)
        (?-u:\b) | (//|/\*|--|[%\#])\ \pL\pL\S* | [0-9]+:[0-9:.]{3,} | [<:]Q[>:] | :::+
        | [:=<>)] | [^:=<>)\s,;"'`\\]+"#
    );
    // LaTeX parts cells with &, but one alone is a sign.
    let delimits = |&c: &char| text.matches(c).nth((c == '&').into()).is_some();
    let delimiter = "|;,\t&".chars().find(delimits);
    // Bars frame a row, so that a blank is no margin, unless two that touch are plain delimiters.
    let (text, blank) = match delimiter == Some('|') && !text.contains("||") {
        true => (text.trim().trim_matches('|'), "_"),
        false => (text, " "),
    };
    let mut tokens = Vec::new();
    for field in text.split(delimiter.unwrap_or('\0')) {
        let words = lexer.find_iter(field).map(|word| word.as_str());
        let words = words.pad_using(delimiter.is_some().into(), |_| blank);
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
    let pair_or_name = regex!(r"^Q?(0|[1-9]\d*)[-/_@~](0|[1-9]\d*)$|[0-9]:|[a-zA-Z]_[0-9]");
    let is = |pattern: &Regex| pattern.is_match(word);
    match word.parse::<f64>().ok().filter(|_| digits > 0) {
        _ if ":=<>)".contains(word) || (length > 1 && word.contains(' ')) => Kind::Stop,
        _ if length == 1 => Kind::Cell(cells().next().unwrap_or(Cell::BLANK)),
        Some(_) if digits == length && (digits >= 4 || word.starts_with("00")) => Kind::Run,
        Some(number) if number.fract() == 0.0 => Kind::Cell(Cell::Number(number as i32)),
        Some(_) => Kind::Word,
        _ if is(regex!("^[Qq][1-9]?[0-9]$")) => Kind::Cell(Cell::Sign('Q')),
        _ if (digits > 0 && length < 4) || is(pair_or_name) => Kind::Word,
        _ if is(regex!("(?i)^(true|wahr)$")) => Kind::Cell(Cell::Number(1)),
        _ if is(regex!("(?i)^(false|falsch)$")) => Kind::Cell(Cell::Number(0)),
        _ if is(regex!("(?i)^(none|null|nil|nan?|undefined)$")) => Kind::Cell(Cell::Null),
        _ if strangers == 0 => Kind::Run,
        _ if length >= 4 && (cells().take(2).any(is_ground) || is_damaged) => Kind::Run,
        _ => Kind::Word,
    }
}
