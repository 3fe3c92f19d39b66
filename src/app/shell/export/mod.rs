//! The export dialog: a preview beside the options of one request.

mod editor;
mod form;
mod forms;
mod preferences;
mod previewer;
mod state;
mod update;
mod view;

pub use state::ExportDialog;
