//! Text in, text out.
//!
//! `read` gives a text to the exact parsers, `csplib` and `exact`, and else to the reader of
//! shapes: `scan` cuts it at lines and brackets, `piece` finds the rows of cells in each piece, and
//! `block` joins rows into drafts of boards. `collect` makes positions of those.

mod block;
mod cell;
mod collect;
mod csplib;
mod edges;
mod entries;
mod error;
mod evidence;
mod exact;
mod fen;
mod grid;
mod label;
mod lines;
mod list;
mod options;
mod pairs;
mod piece;
mod read;
mod reading;
mod row;
mod scan;
mod stack;
#[cfg(test)]
mod tests;
mod text;
mod token;
mod write;

pub use entries::{Entries, Entry};
pub use error::{FILE_LIMIT, ReadError};
pub use options::{Alternative, Base, ReadOptions};
pub use read::{read, read_under};
pub use reading::Reading;
pub use write::{Format, WriteError, Writer, write};
