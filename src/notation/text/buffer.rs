//! A sliding window of tidy text, so that memory does not grow with the text.

use super::{BRACKETS, OPENERS, lines, span_of, tidy};

/// The buffer is filled to this many bytes: twice what the largest board takes, a square a line.
pub const CAPACITY: usize = 640 << 10;
/// A longer line is taken in parts, each of which ends with a bracket.
const PART: usize = 64 << 10;
/// No program wraps a line that is shorter than this.
const SHORTEST_WRAPPED_LINE: usize = 60;

/// Where a line of the original text starts in the buffer.
#[derive(Clone, Copy, Debug)]
pub struct LineStart {
    pub offset: usize,
    pub number: usize,
}

pub struct Buffer<'a> {
    source: &'a str,
    /// The parts of lines that are still to come, with their line numbers.
    parts: std::iter::Peekable<Box<dyn Iterator<Item = (usize, &'a str)> + 'a>>,
    bytes_read: usize,
    /// Tidy lines. Those of a bracketed group that runs over several are joined by a space.
    pub text: String,
    pub line_starts: Vec<LineStart>,
    /// Whether the last bracket so far is an opening one.
    is_in_group: bool,
    /// Whether it holds the end of the text.
    pub is_at_end: bool,
}

impl<'a> Buffer<'a> {
    pub fn new(source: &'a str) -> Self {
        let parts = lines::numbered(source)
            .flat_map(|(number, line)| parts(line).map(move |it| (number, it)));
        let parts: Box<dyn Iterator<Item = _>> = Box::new(parts);
        Self {
            source,
            parts: parts.peekable(),
            bytes_read: 0,
            text: String::new(),
            line_starts: Vec::new(),
            is_in_group: false,
            is_at_end: false,
        }
    }

    pub fn fill(&mut self) {
        while self.text.len() < CAPACITY
            && let Some((number, part)) = self.parts.next()
        {
            self.push(number, part);
            self.bytes_read = span_of(part, self.source).end;
        }
        self.is_at_end = self.parts.peek().is_none();
    }

    fn push(&mut self, number: usize, part: &str) {
        let last_start = self.line_starts.last().copied();
        let above = &self.text[last_start.map_or(0, |start| start.offset)..];
        let part = tidy::line(part, above);
        if last_start.is_none_or(|start| start.number != number) {
            if last_start.is_some() {
                let is_joined =
                    above.trim_end().ends_with("=>") || (self.is_in_group && goes_on(above, &part));
                self.is_in_group &= is_joined || above.trim_end().ends_with(OPENERS);
                self.text.push(if is_joined { ' ' } else { '\n' });
            }
            let offset = self.text.len();
            self.line_starts.push(LineStart { offset, number });
        }
        if let Some(bracket) = part.rfind(BRACKETS) {
            self.is_in_group = part[bracket..].starts_with(OPENERS);
        }
        self.text += &part;
    }

    /// Drops the text before `offset`.
    pub fn discard(&mut self, offset: usize) {
        self.text.drain(..offset);
        let started = self
            .line_starts
            .partition_point(|start| start.offset <= offset);
        self.line_starts.drain(..started.saturating_sub(1));
        for start in &mut self.line_starts {
            start.offset = start.offset.saturating_sub(offset);
        }
    }

    pub fn fraction_read(&self) -> f64 {
        self.bytes_read as f64 / self.source.len() as f64
    }
}

/// At least one part, even for an empty line.
fn parts(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let line = rest.take()?;
        let tail = line.ceil_char_boundary(PART);
        let Some(bracket) = line[tail..].find(BRACKETS) else {
            return Some(line);
        };
        let (part, after) = line.split_at(tail + bracket + 1);
        rest = Some(after);
        Some(part)
    })
}

/// Whether the content of an open bracket runs on from one line to the next.
fn goes_on(above: &str, next: &str) -> bool {
    let (above, next) = (above.trim_end(), next.trim_start());
    let is_wrapped = above.len() >= SHORTEST_WRAPPED_LINE
        && above.ends_with(|c: char| c.is_ascii_digit() || c == '.')
        && next.starts_with(|c: char| c.is_ascii_digit());
    is_wrapped || above.ends_with([',', ':']) || next.starts_with(',')
}
