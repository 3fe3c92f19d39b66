//! What all stored files share: they are replaced whole or not at all, and name their format.

mod atomic;
mod envelope;

pub use atomic::{PendingFile, WriteError, write_atomically};
pub use envelope::{DecodeError, StoredFormat};
