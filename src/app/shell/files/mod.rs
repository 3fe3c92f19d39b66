//! Choosing, reading and writing files, off the window's thread.

mod chooser;
mod loaded;
mod path_dialog;
mod purpose;
mod system_dialog;
mod tasks;

pub use chooser::FileChooser;
pub use loaded::{LoadedFile, pasted};
pub use purpose::FilePurpose;
pub use tasks::{FileTasks, TaskOutcome};
