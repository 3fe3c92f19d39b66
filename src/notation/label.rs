//! What the words beside a board say about it.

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

const BOARD: &str = "sol lösung queen board answer result pos placement state";
const MEASURES: &str =
    "time count total number node step call conflict attack size shape seed diag";

impl Label {
    pub fn of(text: &str) -> Self {
        let mentions = |stems| words(text).any(|word| has_stem(word, stems));
        let topic = match (words(text).last(), mentions(BOARD), mentions(MEASURES)) {
            (None, ..) => return Self::default(),
            (Some(last), ..) if has_stem(last, "block forbid obstacle hole") => Topic::Blocks,
            (_, true, false) => Topic::Board,
            (_, false, true) => Topic::Measure,
            _ => Topic::Other,
        };
        let side = stated_side(text);
        Self { topic, side }
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|c: char| !c.is_alphabetic());
    parts.filter(|word| !word.is_empty())
}

pub fn is_one_of(word: &str, list: &str) -> bool {
    items(list).any(|one| word.as_bytes().eq_ignore_ascii_case(one))
}

fn has_stem(word: &str, stems: &str) -> bool {
    let start = |length| word.as_bytes().get(..length).unwrap_or_default();
    items(stems).any(|stem| start(stem.len()).eq_ignore_ascii_case(stem))
}

fn items(list: &str) -> impl Iterator<Item = &[u8]> {
    list.as_bytes().split(|&byte| byte == b' ')
}

/// The whole numbers of a text, each with all that stands between it and the one before.
pub fn numbers(mut text: &str) -> Vec<(&str, i32)> {
    let mut numbers = Vec::new();
    while let Some(start) = text.find(|c: char| c.is_ascii_digit()) {
        let (gap, rest) = text.split_at(start);
        text = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let number: i32 = rest[..rest.len() - text.len()].parse().unwrap_or(i32::MAX);
        numbers.push(match gap.strip_suffix('-') {
            Some(before) if before.ends_with([' ', '=', ':', ',']) => (before, -number),
            _ => (gap, number),
        });
    }
    numbers
}

/// The side that a text gives as `8x8`, `n = 8` or `size: 8`.
fn stated_side(text: &str) -> Option<usize> {
    let mut last = None;
    for (gap, number) in numbers(text) {
        let name = gap.trim_end_matches([' ', '\t', '"', '\'', '=', ':']);
        let is_side = match name.rsplit(|c: char| !c.is_alphabetic()).next()? {
            "x" | "X" | "by" => last == Some(number) && name.trim().len() <= 2,
            "n" | "N" => gap[name.len()..].contains(['=', ':']),
            word => is_one_of(word, "size") && !words(name).any(|it| has_stem(it, "pop step file")),
        };
        if is_side {
            return number.try_into().ok();
        }
        last = Some(number);
    }
    None
}

/// The number in `8 queens`, `8-Queens` or `queens: 8`. It need not be the side of a board.
pub fn stated_queens(text: &str) -> Option<usize> {
    let text = text.to_ascii_lowercase();
    let (before, after) = text.split_once("queens")?;
    let before = before.trim_end_matches([' ', '-']).rsplit(' ').next()?;
    let after = after.trim_start_matches([' ', ':', '=']).trim_end();
    before.parse().or(after.parse()).ok()
}

/// The total that a line gives as `solutions found: 92`, `92 solutions` or `no solution`.
pub fn stated_total(text: &str) -> Option<u128> {
    let says = |list| words(text).any(|word| is_one_of(word, list));
    if says("solution solutions") && says("no not") {
        return Some(0);
    }
    let mut counts = (says("solutions") && !says("time")).then(|| numbers(text))?;
    let side = stated_side(text).or_else(|| stated_queens(text));
    counts.retain(|&(_, number)| Some(number as usize) != side);
    (counts.len() == 1).then(|| counts[0].1.unsigned_abs().into())
}

/// Which half of a place the last word of a text names: 0 for the row, 1 for the column.
pub fn axis(text: &str) -> Option<usize> {
    const ROW: &str = "row r x rank line fila zeile ligne";
    const COLUMN: &str = "column col c y file columna spalte colonne";
    let word = words(text).last()?;
    [ROW, COLUMN].iter().position(|all| is_one_of(word, all))
}
