//! A quiz that asks what a search will do next.

mod question;
mod session;

pub use question::{Question, Topic};
pub use session::{Quiz, QuizStage};
