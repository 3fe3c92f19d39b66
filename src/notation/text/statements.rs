//! What a text says in words: the size of the board, and how many solutions were found.

use regex::regex;

use super::{Passage, numbers};
use crate::board::Size;

/// How many different totals are remembered.
const MOST_TOTALS: usize = 16;

/// Each side that a text gives as `8x8`, `n = 8` or `size: 8`, with its offset.
pub fn sides(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let statement = regex!(
        r#"(?ix-u) [0-9]+ (x | \ (x|by)\ ) [0-9]+ | \b n ["'\ ]* [=:] [\ "']* [0-9]+ | size [\ \t"'=:]* [0-9]+"#
    );
    statement.find_iter(text).filter_map(|found| {
        let mut digits = found
            .as_str()
            .split(|c: char| !c.is_ascii_digit())
            .filter(|it| !it.is_empty());
        let side = digits.next()?;
        let is_square = digits.next().is_none_or(|other| other == side);
        let before =
            &text[text.floor_char_boundary(found.start().saturating_sub(12))..found.start()];
        let is_other_size = regex!(r"(?i)(pop|step|file|tabu|batch)[a-z_ -]*$").is_match(before);
        // `0000X0000` is a row of a grid.
        let is_side = is_square && !is_other_size && !side.starts_with('0');
        is_side.then_some((found.start(), side.parse().ok()?))
    })
}

/// What the passages so far have stated.
#[derive(Default)]
pub struct Statements {
    side: Option<usize>,
    /// The number in `8 queens`. It need not be the side: a puzzle may have fewer queens.
    queens: Option<usize>,
    totals: Vec<Total>,
}

struct Total {
    solutions: u128,
    line: usize,
    /// The side that had been stated by then.
    side: Option<usize>,
}

impl Statements {
    /// Takes what a passage states before the offset `end`.
    pub fn add(&mut self, passage: &Passage, end: usize) {
        let text = &passage.text[..end];
        let mut done = 0;
        let clue = regex!(
            r"(?i)solutions|no[t ][^\n0-9]*solution|solution[^\n0-9]* not |total|count|found|queens"
        );
        while let Some(found) = clue.find_at(text, done) {
            let line = passage.whole_lines(&found.range());
            done = line.end.min(end);
            // A statement is short, even where a long list follows it.
            let words = &text[line.start..text.floor_char_boundary(done.min(line.start + 200))];
            self.queens = stated_queens(words).or(self.queens);
            if let Some(solutions) = stated_total(words) {
                if self.totals.len() == MOST_TOTALS {
                    self.totals.remove(0);
                }
                self.totals.push(Total {
                    solutions,
                    line: passage.line_number(line.start),
                    side: passage.side_stated_before(line.end).or(self.queens),
                });
            }
        }
        self.side = passage.side_stated_before(end);
    }

    /// The side that was last stated.
    pub fn side(&self) -> Option<usize> {
        self.side
    }

    pub fn size_spoken_of(&self) -> Option<Size> {
        Size::new(self.side.or(self.queens)?).ok()
    }

    /// The total for a text with this many boards. Of several, such as all solutions and the
    /// unique ones, any may be the one that counts them. Totals for several sizes give none.
    pub fn total(&self, boards: usize) -> Option<u128> {
        let last = self.totals.last()?;
        if self.totals.iter().any(|it| it.solutions == boards as u128) {
            return Some(boards as u128);
        }
        let is_one_size = self.totals.iter().all(|it| it.side == last.side);
        is_one_size.then_some(last.solutions)
    }

    /// The line of the last total, if that is 0.
    pub fn line_reporting_none(&self) -> Option<usize> {
        let last = self.totals.last()?;
        (last.solutions == 0).then_some(last.line)
    }
}

/// The number in `8 queens`, `8-Queens` or `queens: 8`.
fn stated_queens(line: &str) -> Option<usize> {
    let pattern = regex!(r"(?i)([0-9]+)[ -]*queens|queens[ :=]*([0-9]+) *$");
    let (_, [number]) = pattern.captures(line)?.extract();
    number.parse().ok()
}

/// The total in `solutions found: 92`, `92 solutions`, `Total: 92` or `no solution`.
fn stated_total(line: &str) -> Option<u128> {
    // "No of solutions" is a count.
    let reports_none = regex!(r"(?i)(^|[^a-z])not? ([^o0-9][^0-9]*)?solution|solution[^0-9]* not ");
    if reports_none.is_match(line) {
        return Some(0);
    }
    let is_count =
        regex!(r"(?i)solutions|^[ \x22]*(total|count|found)[ \x22:=]+[0-9,]+ *$").is_match(line);
    if !is_count || regex!(r"(?i)time|first [0-9]").is_match(line) {
        return None;
    }
    let side = sides(line)
        .next()
        .map(|(_, side)| side)
        .or_else(|| stated_queens(line));
    let ungrouped = regex!(r"([0-9]),([0-9]{3})").replace_all(line, "$1$2");
    let values = numbers::find_all(&ungrouped)
        .into_iter()
        .filter_map(|it| it.value);
    let counts: Vec<_> = values
        .filter(|&value| Some(value as usize) != side)
        .collect();
    match counts[..] {
        [count] => Some(count.unsigned_abs().into()),
        _ => None,
    }
}
