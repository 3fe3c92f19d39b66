//! Text in, text out.
//!
//! ```text
//! bytes → exact parsers ──────────────────────────────────────────→ collector → Reading
//!       → tidy lines → passages → readers propose → chooser picks ↗
//! ```
//!
//! - `exact` takes a whole text in one of our own forms, or a CSPLib file, and never guesses.
//! - `text` tidies any other text and cuts it into passages of bounded size.
//! - Each of `readers` knows one shape, and proposes how a passage could be read.
//! - `chooser` picks among the proposals, and `working_boards` drops a search's intermediate boards.
//! - `collector` gathers the boards of all passages, with what was assumed.

mod assumption;
mod chooser;
mod collector;
mod entries;
mod error;
mod exact;
mod limits;
mod options;
mod proposal;
mod read;
mod readers;
mod reading;
mod regions;
#[cfg(test)]
mod tests;
mod text;
mod working_boards;
mod write;

pub use entries::{Entries, Entry};
pub use error::ReadError;
pub use limits::FILE_LIMIT;
pub use options::{Alternative, Base, ReadOptions};
pub use read::{read, read_under};
pub use reading::Reading;
pub use regions::{RegionTextError, read_regions, write_board};
pub use write::{Format, WriteError, Writer, write};
