//! Pictures, sheets and animations out.
//!
//! The commands and the window both build a [`Request`]. Its subject gathers what is to be shown
//! (`subjects`), that is laid out as pages (`layout`), and the pages become a file (`encode`).

mod encode;
mod error;
mod format;
mod kind;
mod layout;
mod limits;
mod preview;
mod request;
mod style;
mod subjects;
#[cfg(test)]
mod tests;
mod units;

pub use encode::{Bitmap, glyph_mask};
pub use error::ExportError;
pub use format::FileFormat;
pub use kind::ExportKind;
pub use preview::Preview;
pub use request::Request;
pub use style::{Look, Sizes, Style};
pub use subjects::*;
pub use units::{Delay, Length, Paper, Pixels};
