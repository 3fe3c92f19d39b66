//! The Compare dialog: the work of every method as a table, as curves over n, and by depth.

mod state;
mod update;
mod view;

pub use state::CompareDialog;
pub use update::CompareInput;
pub use view::view;
