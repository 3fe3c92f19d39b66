//! The part of a text that the readers look at together.

use super::{
    Span,
    buffer::{Buffer, LineStart},
    numbers::{self, Number},
    span_of, statements,
};
use crate::notation::ReadOptions;

/// The most bytes of a heading that are looked at: enough to number 128 columns.
const LONGEST_HEADING: usize = 1 << 10;

/// Tidy text with an index of its lines and numbers. Most texts are a single passage.
pub struct Passage<'a> {
    pub text: &'a str,
    /// Without their line ends. A bracketed group that ran over several lines is one line here.
    pub lines: Vec<Span>,
    pub numbers: Vec<Number>,
    pub options: ReadOptions,
    /// Whether the text ends with it.
    pub is_last: bool,
    line_starts: &'a [LineStart],
    /// The offsets of the numbers that no word beside them accounts for.
    bare_numbers: Vec<usize>,
    /// Each side that the passage states, with its offset.
    stated_sides: Vec<(usize, usize)>,
    side_stated_earlier: Option<usize>,
}

impl<'a> Passage<'a> {
    pub fn new(
        buffer: &'a Buffer,
        options: ReadOptions,
        side_stated_earlier: Option<usize>,
    ) -> Self {
        let text = buffer.text.as_str();
        let numbers = numbers::find_all(text);
        let bare = numbers.iter().filter(|number| is_bare(number, text));
        Self {
            text,
            lines: text.split('\n').map(|line| span_of(line, text)).collect(),
            bare_numbers: bare.map(|number| number.span.start).collect(),
            numbers,
            options,
            is_last: buffer.is_at_end,
            line_starts: &buffer.line_starts,
            stated_sides: statements::sides(text).collect(),
            side_stated_earlier,
        }
    }

    /// The text of each line.
    pub fn line_texts(&self) -> impl Iterator<Item = &'a str> {
        self.lines.iter().map(|line| &self.text[line.clone()])
    }

    /// Where `part`, a slice of the passage, lies in it.
    pub fn span_of(&self, part: &str) -> Span {
        span_of(part, self.text)
    }

    /// The number, in the original text, of the line that holds this offset.
    pub fn line_number(&self, offset: usize) -> usize {
        let started = self
            .line_starts
            .partition_point(|start| start.offset <= offset);
        self.line_starts[..started]
            .last()
            .map_or(1, |start| start.number)
    }

    /// The index in `lines` of the line that holds this offset.
    pub fn line_index(&self, offset: usize) -> usize {
        self.lines.partition_point(|line| line.end < offset)
    }

    /// The span, widened to the start of its first line and the end of its last.
    pub fn whole_lines(&self, span: &Span) -> Span {
        self.lines[self.line_index(span.start)].start..self.lines[self.line_index(span.end)].end
    }

    pub fn lines_starting_in(&self, span: Span) -> impl Iterator<Item = Span> {
        let first = self.lines.partition_point(|line| line.start < span.start);
        let lines = self.lines[first..].iter().cloned();
        lines.take_while(move |line| line.start < span.end)
    }

    /// The nearest line above this offset that is not blank.
    pub fn line_above(&self, offset: usize) -> &'a str {
        let above = self.lines[..self.line_index(offset)].iter().rev().take(3);
        let mut texts = above.map(|line| self.text[line.clone()].trim());
        let line = texts
            .find(|text| !text.is_empty())
            .unwrap_or(&self.text[..0]);
        &line[..line.floor_char_boundary(LONGEST_HEADING)]
    }

    /// A place to cut the text, at or shortly before this offset: the start of a line if possible.
    pub fn boundary_near(&self, offset: usize) -> usize {
        let line_start = self.lines[self.line_index(offset)].start;
        match line_start >= offset / 2 {
            true => line_start,
            false => self.text.floor_char_boundary(offset),
        }
    }

    pub fn numbers_in(&self, span: Span) -> &[Number] {
        let before = |offset| self.numbers.partition_point(|it| it.span.start < offset);
        &self.numbers[before(span.start)..before(span.end.max(span.start))]
    }

    /// How many numbers in the span have no word beside them to say what they are.
    pub fn bare_numbers(&self, span: Span) -> usize {
        if span.is_empty() {
            return 0;
        }
        let before = |offset| self.bare_numbers.partition_point(|&start| start < offset);
        before(span.end) - before(span.start)
    }

    /// The side that was last stated before this offset.
    pub fn side_stated_before(&self, offset: usize) -> Option<usize> {
        let stated = self.stated_sides.partition_point(|&(at, _)| at < offset);
        let last = self.stated_sides[..stated].last();
        last.map(|&(_, side)| side).or(self.side_stated_earlier)
    }

    /// The side that is stated within the span.
    pub fn side_stated_in(&self, span: Span) -> Option<usize> {
        let stated = self.stated_sides.partition_point(|&(at, _)| at < span.end);
        let &(at, side) = self.stated_sides[..stated].last()?;
        (at >= span.start).then_some(side)
    }

    /// The side that the caller asks for, or else that the text has stated by this offset.
    pub fn expected_side(&self, offset: usize) -> Option<usize> {
        let asked = self.options.size.map(|size| size.get());
        asked.or_else(|| self.side_stated_before(offset))
    }
}

/// `Solution 3`, `n = 8`, `7:` and `15 ms` are not bare.
fn is_bare(number: &Number, text: &str) -> bool {
    let before = text[..number.span.start].trim_end_matches([' ', '#', '=', '_', '.', '"']);
    let after = &text[number.span.end..];
    let is_after_word = before.ends_with(char::is_alphabetic);
    let is_before_word = after
        .trim_start_matches(' ')
        .starts_with(char::is_alphabetic);
    !(is_after_word || is_before_word || after.starts_with(':'))
}
