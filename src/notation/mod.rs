//! Text in, text out.
//!
//! `read` gives a text to the parsers in `exact`, and else to the reader of shapes: `scan` cuts it
//! at lines and brackets, `piece` finds the rows of cells in each piece, `block` sorts them, and
//! `draft` cuts them into boards. `collect` makes positions of those.

mod block;
mod cell;
mod collect;
mod draft;
mod edges;
mod error;
mod exact;
mod grid;
mod label;
mod lines;
mod list;
mod piece;
mod read;
mod reading;
mod regions;
mod row;
mod scan;
#[cfg(test)]
mod tests;
mod write;

pub use error::{FILE_LIMIT, ReadError};
pub use read::{read, read_under};
pub use reading::{Alternative, Base, Entries, Entry, ReadOptions, Reading};
pub use regions::{RegionTextError, read_regions, write_board};
pub use write::{Format, WriteError, Writer, write};
