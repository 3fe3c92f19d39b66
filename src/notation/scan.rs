//! Cutting a text at its lines and brackets, in one pass and without building a tree.
//!
//! Innermost brackets that hold data are a *group*, read much as a line is. Brackets around those
//! only say where boards begin and end. Any others are part of the line's prose.

use std::borrow::Cow;

use super::{
    LINE_LIMIT, NESTING_LIMIT, ReadError, cell::Cell, collect::Collector, gather::Gatherer,
    label::Topic, phrase::Phrase, progress::Progress,
};

const OPENERS: [char; 3] = ['[', '(', '{'];

fn find_bracket(text: &str) -> Option<usize> {
    text.bytes()
        .position(|byte| matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}'))
}

pub fn scan(text: &str, collector: Collector, progress: Progress) -> Result<Collector, ReadError> {
    let mut scanner = Scanner {
        rest: text,
        line: 1,
        open: Vec::new(),
        gatherer: Gatherer::new(collector),
        progress,
    };
    while !scanner.rest.is_empty() {
        scanner.progress.advance(scanner.rest.len())?;
        scanner.next_line()?;
        scanner.gatherer.check_limit()?;
    }
    if let Some(outermost) = scanner
        .open
        .iter()
        .find(|open| open.bracket == '[' && open.holds_data)
    {
        scanner.gatherer.cut_short(outermost.line);
    }
    Ok(scanner.gatherer.finish())
}

struct OpenBracket {
    line: usize,
    topic: Topic,
    bracket: char,
    /// Whether data has come since, so that it is no stray bracket of the prose.
    holds_data: bool,
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    open: Vec<OpenBracket>,
    gatherer: Gatherer,
    progress: Progress<'a>,
}

impl<'a> Scanner<'a> {
    fn next_line(&mut self) -> Result<(), ReadError> {
        let line = self.take_to_line_end(0);
        // Prose at the margin ends whatever an earlier line left open.
        if line.starts_with(char::is_alphabetic) && !self.open.is_empty() {
            self.open.clear();
        }
        if find_bracket(line).is_none() {
            self.plain(line);
            self.rest = &self.rest[line.len()..];
        } else if self.open.is_empty() && matches!(line.trim(), "[1]" | "[[1]]" | "[[[1]]]") {
            self.plain("1");
            self.rest = &self.rest[line.len()..];
        } else if let Some(row) = unbracket_cells(line) {
            self.plain(&row);
            self.rest = &self.rest[line.len()..];
        } else {
            self.bracketed(line.len())?;
        }
        if self.open.is_empty() {
            self.gatherer.end_line(line.trim_end().ends_with(','));
        }
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        self.line += 1;
        Ok(())
    }

    fn topic(&self) -> Topic {
        self.open
            .last()
            .map_or(Topic::None, |bracket| bracket.topic)
    }

    fn plain(&mut self, text: &str) {
        let phrase = Phrase::of_line(text, self.line);
        if matches!(phrase, Phrase::Prose) {
            self.gatherer.note(text, self.line);
        }
        self.gatherer.add(phrase, self.topic(), self.line);
    }

    /// Text beside a bracket that holds data: a label, or the first or last row of a matrix.
    fn loose(&mut self, text: &str) {
        let text = text.trim_matches([' ', '\t', ',', ';']);
        if text.ends_with([':', '=']) {
            self.gatherer.note(text, self.line);
        } else if !text.is_empty() {
            match Phrase::of_line(text, self.line) {
                Phrase::Rows(rows)
                    if rows
                        .iter()
                        .all(|row| row.width() >= 3 && row.topic == Topic::None) =>
                {
                    self.gatherer
                        .add(Phrase::Rows(rows), self.topic(), self.line);
                }
                _ => self.gatherer.note(text, self.line),
            }
        }
    }

    /// Reads a line of this length that has brackets, and any more lines that a group runs over.
    fn bracketed(&mut self, mut line_end: usize) -> Result<(), ReadError> {
        let text = self.rest;
        let (mut done, mut from) = (0, 0);
        while let Some(at) = find_bracket(&text[from..line_end]).map(|offset| from + offset) {
            self.progress.advance(text.len() - at)?;
            let (label, bracket) = (&text[done..at], char::from(text.as_bytes()[at]));
            from = at + 1;
            if !OPENERS.contains(&bracket) {
                if !self.open.is_empty() {
                    self.loose(label);
                    self.open.pop();
                    self.gatherer.close();
                    done = from;
                }
                continue;
            }
            if self.open.len() == NESTING_LIMIT {
                return Err(ReadError::TooDeep { line: self.line });
            }
            let end = find_bracket(&text[from..]).map_or(text.len(), |offset| from + offset);
            let is_closed = text[end..].starts_with([']', ')', '}']);
            let content = &text[from..end];
            let phrase = match one_line(content) {
                Some(joined) if is_closed => Phrase::of_group(&joined, bracket, self.line),
                _ => Phrase::Prose,
            };
            if !matches!(phrase, Phrase::Prose) {
                self.loose(label);
                if !is_set_to_zero(&text[end + 1..]) {
                    self.gatherer
                        .add(phrase, Topic::of(label).within(self.topic()), self.line);
                    self.gatherer.check_limit()?;
                }
                self.open
                    .iter_mut()
                    .for_each(|bracket| bracket.holds_data = true);
                (done, from) = (end + 1, end + 1);
                if end > line_end {
                    self.line += content.matches('\n').count();
                    line_end = self.take_to_line_end(end).len();
                }
            } else if is_closed && end < line_end {
                from = end + 1;
            } else if !is_closed
                && end >= line_end
                && bracket == '['
                && matches!(
                    Phrase::of_group(&text[from..line_end], bracket, self.line),
                    Phrase::Rows(_) | Phrase::Places(_)
                )
            {
                self.gatherer.cut_short(self.line);
                self.open.clear();
                (done, from) = (line_end, line_end);
            } else {
                self.loose(label);
                let topic = Topic::of(label).within(self.topic());
                let starts_data = content
                    .trim_start()
                    .starts_with(|c: char| c.is_ascii_digit() || c == '"' || c == '\'');
                self.open.push(OpenBracket {
                    line: self.line,
                    topic,
                    bracket,
                    holds_data: starts_data,
                });
                self.gatherer.open();
                done = from;
            }
        }
        let last = &text[done..line_end];
        if done == 0 {
            self.plain(last)
        } else {
            self.loose(last)
        }
        self.rest = &text[line_end..];
        Ok(())
    }

    /// The rest of the text as far as the first line end after `from`.
    fn take_to_line_end(&self, from: usize) -> &'a str {
        &self.rest[..self.rest[from..]
            .find('\n')
            .map_or(self.rest.len(), |offset| from + offset)]
    }
}

/// The content of brackets as one line, unless its line ends part rows instead of wrapping one.
fn one_line(content: &str) -> Option<Cow<'_, str>> {
    /// No program wraps a line that is shorter.
    const WRAP: usize = 60;
    if !content.contains('\n') {
        return Some(content.into());
    }
    let mut lines = content.trim().lines().map(str::trim);
    let last = lines.next_back().unwrap_or_default();
    let is_wrapped = !content.starts_with('\n') && lines.clone().all(|line| line.len() >= WRAP);
    let is_one_list = lines.all(|line| line.ends_with(',') || last.starts_with(','));
    // Rows in quotes are read line by line, so that an error can name its line.
    let has_quoted_rows = last.starts_with(['"', '\'']) && last.len() > 4 && !last.contains(':');
    (content.len() <= LINE_LIMIT && (is_wrapped || is_one_list) && !has_quoted_rows)
        .then(|| content.replace('\n', " ").into())
}

/// Whether a solver's `x[1,2]` goes on with `= 0`, and so is no queen.
fn is_set_to_zero(after: &str) -> bool {
    let value = after
        .trim_start_matches(' ')
        .strip_prefix(['=', ':'])
        .map(|value| value.trim_start_matches(' '));
    value.is_some_and(|value| {
        ["0", "-0", "False", "false"]
            .iter()
            .any(|zero| value.starts_with(zero))
    })
}

/// A row such as `[Q][ ][ ]` or `. (Q) .` without its brackets.
fn unbracket_cells(line: &str) -> Option<String> {
    if line.len() > LINE_LIMIT {
        return None;
    }
    let (mut row, mut rest, mut count, mut has_queen) = (String::new(), line, 0, false);
    while let Some(at) = find_bracket(rest) {
        let inside = rest[at..].strip_prefix(OPENERS)?;
        let end = find_bracket(inside)?;
        let mut signs = inside[..end].trim().chars();
        let (sign, None) = (signs.next().unwrap_or('_'), signs.next()) else {
            return None;
        };
        // `board[0][1]` is a variable.
        if sign.is_ascii_digit() && rest[..at].ends_with(char::is_alphabetic) {
            return None;
        }
        row.extend([&rest[..at], " "]);
        row.extend([sign, ' ']);
        rest = inside[end..].strip_prefix([']', ')', '}'])?;
        count += 1;
        has_queen |= Cell::of(sign).is_drawn_queen();
    }
    (count >= 2 || has_queen).then(|| row + rest)
}
