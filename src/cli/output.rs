//! What the commands print beside their results, and in which form.

use std::{
    fmt::Display,
    io::{self, Write},
};

use clap::Args;

use crate::notation::Format;

#[derive(Debug, Args)]
pub struct Output {
    /// The text form in which boards are printed
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

/// A remark on standard error. If that is closed there is nobody to tell.
pub fn note(text: impl Display) {
    writeln!(io::stderr(), "nqueens: {text}").ok();
}
