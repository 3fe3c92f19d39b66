//! Choosing, reading and writing files, off the window's thread.

mod chooser;
mod loaded;
mod path_dialog;
mod purpose;
mod system_dialog;
mod tasks;

pub use chooser::FileChooser;
pub use loaded::{Loaded, pasted};
pub use purpose::Purpose;
pub use tasks::{Outcome, Tasks};
