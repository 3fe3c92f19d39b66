//! What the words beside a board say about it.

/// What a label announces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    /// There are no words.
    #[default]
    None,
    Board,
    /// One row of a board.
    Row,
    Blocks,
    Statistic,
    /// A step that a search takes back.
    Retreat,
    Other,
}

const BOARD: &[&str] = &[
    "sol",
    "lösung",
    "queen",
    "board",
    "answer",
    "result",
    "pos",
    "placement",
    "state",
    "fen",
];
const BLOCKS: &[&str] = &["block", "forbid", "obstacle", "hole"];
const RETREAT: &[&str] = &["remov", "backtracking", "reject", "undo", "unsafe"];
const STATISTIC: &[&str] = &[
    "time",
    "elapsed",
    "count",
    "total",
    "number",
    "node",
    "step",
    "call",
    "iteration",
    "conflict",
    "attack",
    "clash",
    "fitness",
    "cost",
    "score",
    "size",
    "shape",
    "version",
    "seed",
    "date",
    "diag",
    "domain",
    "stat",
];
const UNITS: &[&str] = &[
    "s",
    "ms",
    "us",
    "µs",
    "ns",
    "sec",
    "secs",
    "seconds",
    "solutions",
    "queens",
    "moves",
];

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
}

pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known))
}

fn has_stem(word: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| {
        word.get(..stem.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(stem))
    })
}

pub fn names_row(word: &str) -> bool {
    is_one_of(
        word,
        &["row", "r", "rank", "line", "fila", "zeile", "ligne"],
    )
}

pub fn names_column(word: &str) -> bool {
    is_one_of(
        word,
        &["column", "col", "c", "file", "columna", "spalte", "colonne"],
    )
}

/// Whether the number before this word is a measurement.
pub fn is_unit(word: &str) -> bool {
    is_one_of(word, UNITS) || (word.ends_with('s') && has_stem(word, STATISTIC))
}

impl Topic {
    pub fn of(label: &str) -> Self {
        let Some(last) = words(label).last() else {
            return Self::None;
        };
        let mentions = |stems| words(label).any(|word| has_stem(word, stems));
        let measures = words(label).any(|word| has_stem(word, STATISTIC) && !has_stem(word, BOARD));
        match (mentions(BOARD), measures) {
            _ if has_stem(last, BLOCKS) || (mentions(BLOCKS) && !mentions(BOARD)) => Self::Blocks,
            _ if mentions(RETREAT) && !mentions(&["sol"]) => Self::Retreat,
            (true, false) => Self::Board,
            (false, true) => Self::Statistic,
            (false, false) if names_row(last) => Self::Row,
            _ => Self::Other,
        }
    }

    /// This topic, or where it says nothing, that of the brackets around it.
    pub fn within(self, outer: Self) -> Self {
        match (self, outer) {
            (Self::None, _) | (Self::Other, Self::Board | Self::Blocks) => outer,
            _ => self,
        }
    }
}

/// A word or a whole number, with the punctuation before it.
#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub before: &'a str,
    pub text: &'a str,
}

impl Term<'_> {
    pub fn number(self) -> Option<i32> {
        self.text
            .starts_with(|c: char| c.is_ascii_digit())
            .then(|| self.text.parse().unwrap_or(i32::MAX))
    }
}

pub fn terms(mut text: &str) -> impl Iterator<Item = Term<'_>> {
    std::iter::from_fn(move || {
        let (before, rest) =
            text.split_at(text.find(|c: char| c.is_alphabetic() || c.is_ascii_digit())?);
        let is_number = rest.starts_with(|c: char| c.is_ascii_digit());
        let end = rest.find(|c: char| {
            if is_number {
                !c.is_ascii_digit()
            } else {
                !c.is_alphabetic()
            }
        });
        let term;
        (term, text) = rest.split_at(end.unwrap_or(rest.len()));
        Some(Term { before, text: term })
    })
}

/// The side that a text gives as `8x8`, `n = 8` or `size: 8`.
pub fn stated_side(text: &str) -> Option<usize> {
    let (mut second_last, mut last) = ("", "");
    for term in terms(text) {
        let link = term.before.trim_matches([' ', '"', '\'']);
        let is_side = match last {
            "x" | "X" => link.is_empty() && second_last == term.text,
            "n" | "N" => matches!(link, "=" | ":"),
            _ => {
                is_one_of(last, &["size"])
                    && !has_stem(second_last, &["pop", "step", "file", "batch"])
                    && matches!(link, "" | "=" | ":")
            }
        };
        if let Some(side) = term.number().filter(|_| is_side) {
            return usize::try_from(side).ok();
        }
        (second_last, last) = (last, term.text);
    }
    None
}

/// Whether it heads a table of pairs with the column before the row.
pub fn puts_column_first(heading: &str) -> bool {
    let mut named =
        words(heading).filter(|word| word.len() > 1 && (names_row(word) || names_column(word)));
    named.next().is_some_and(names_column) && named.next().is_some_and(names_row)
}
