//! A step in words: a sentence, a highlighted line of code, and the code's variables.

mod listing;
mod narration;
mod sentences;
mod variables;

#[cfg(test)]
pub use listing::Role;
pub use listing::{Code, CodeLine, Language, Listing, ProgramText};
pub use narration::Wording;
pub use sentences::{Sentence, StepContext};
pub use variables::{ArrayCell, StackFrame, Variables};
