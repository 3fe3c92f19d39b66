//! A text as the readers see it: tidy, in passages of bounded size, with its numbers found.

pub mod buffer;
pub mod lines;
pub mod numbers;
mod passage;
pub mod statements;
pub mod tidy;
pub mod vocabulary;

pub use passage::Passage;

/// A range of bytes in a passage.
pub type Span = std::ops::Range<usize>;

pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];
pub const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];
pub const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Where `part`, a slice of `text`, lies in it.
pub fn span_of(part: &str, text: &str) -> Span {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
