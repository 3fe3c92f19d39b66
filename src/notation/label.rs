//! What the words beside a board say about it.

use regex::{Match, Regex, regex};

/// What a label announces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    /// There are no words.
    #[default]
    None,
    Board,
    Blocks,
    Measure,
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub topic: Topic,
    /// The side that it states.
    pub side: Option<usize>,
}

impl Label {
    pub fn of(text: &str) -> Self {
        let board = regex!("(?i)^(sol|lösung|queen|board|answer|result|pos|placement|state)");
        let measure = regex!(
            "(?i)^(time|count|total|number|node|step|call|conflict|attack|size|shape|seed|diag|fit)"
        );
        let blocks = regex!("(?i)^(block|forbid|obstacle|hole)");
        let mentions = |stems: &Regex| words(text).any(|word| stems.is_match(word));
        let topic = match (words(text).next_back(), mentions(board), mentions(measure)) {
            (None, ..) => return Self::default(),
            (Some(last), ..) if blocks.is_match(last) => Topic::Blocks,
            (_, true, false) => Topic::Board,
            (_, false, true) => Topic::Measure,
            _ => Topic::Other,
        };
        let side = stated_side(text);
        Self { topic, side }
    }
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let parts = text.split(|c: char| !c.is_alphabetic());
    parts.filter(|word| !word.is_empty())
}

/// The whole numbers of a text, each with all that stands between it and the one before.
pub fn numbers(text: &str) -> Vec<(&str, i32)> {
    let mut done = 0;
    let with_gap = |number: Match| {
        let gap = &text[std::mem::replace(&mut done, number.end())..number.start()];
        (gap, number.as_str().parse().unwrap_or(i32::MAX))
    };
    Vec::from_iter(regex!(r"(?-u)(\B-)?[0-9]+").find_iter(text).map(with_gap))
}

/// The side that a text gives as `8x8`, `n = 8` or `size: 8`.
fn stated_side(text: &str) -> Option<usize> {
    let square = regex!(r"(?i)(?:^|\D)(0|[1-9][0-9]*) *(?:x|by) *([0-9]+)").captures(text);
    let name = regex!(r#"(?i)(?:^|[^a-z])(?:n["' ]*[=:]|size)[\s"'=:]*([0-9]+)"#);
    let is_other = || regex!(r"(?i)(pop|step|file)[a-z_ -]*size").is_match(text);
    let named = || name.captures(text).filter(|_| !is_other());
    let side = square.filter(|it| it[1] == it[2]).or_else(named)?;
    side[1].parse().ok()
}

/// The number in `8 queens`, `8-Queens` or `queens: 8`. It need not be the side of a board.
pub fn stated_queens(text: &str) -> Option<usize> {
    let pattern = regex!(r"(?i)([0-9]+)[ -]*queens|queens[ :=]*([0-9]+)\s*$");
    let (_, [number]) = pattern.captures(text)?.extract();
    number.parse().ok()
}

/// The total that a line gives as `solutions found: 92`, `92 solutions` or `no solution`.
pub fn stated_total(text: &str) -> Option<u128> {
    // "No of solutions" is a count.
    if regex!(r"(?i)(^|[^a-z])not? ([^o0-9][^0-9]*)?solution|solution[^0-9]* not ").is_match(text) {
        return Some(0);
    }
    let says = |wanted| words(text).any(|word| word.eq_ignore_ascii_case(wanted));
    let mut counts = (says("solutions") && !says("time")).then(|| numbers(text))?;
    let side = stated_side(text).or_else(|| stated_queens(text));
    counts.retain(|&(_, number)| Some(number as usize) != side);
    (counts.len() == 1).then(|| counts[0].1.unsigned_abs().into())
}

/// Which half of a place the last word of a text names: 0 for the row, 1 for the column.
pub fn axis(text: &str) -> Option<usize> {
    let row = regex!("(?i)^(row|r|x|rank|line|fila|zeile|ligne)$");
    let column = regex!("(?i)^(column|col|c|y|file|columna|spalte|colonne)$");
    let word = words(text).next_back()?;
    [row, column].iter().position(|names| names.is_match(word))
}
