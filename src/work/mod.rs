//! Long work: cancelling it, following its progress, and running it off the window's thread.

mod control;
mod job;
mod query;

pub use control::{Control, Stopped};
pub use job::{Job, Priority, Workers};
pub use query::Query;
