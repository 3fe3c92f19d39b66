//! Long work: cancelling it, following its progress, and running it off the window's thread.

mod control;
mod job;

pub use control::{Control, Stopped};
pub use job::{Crashed, Job, Priority, Workers};
