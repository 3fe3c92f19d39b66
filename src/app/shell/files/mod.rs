//! Choosing, reading and writing files, off the window's thread.

mod chooser;
mod loaded;
mod tasks;

pub use chooser::{Chooser, Purpose};
pub use loaded::{Loaded, pasted};
pub use tasks::{Outcome, Tasks};
