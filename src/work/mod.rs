//! Long work: cancelling it, following its progress, and running it off the window's thread.

mod control;
#[cfg(test)]
mod gate;
mod job;
mod query;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use control::{Control, Stopped};
pub use job::{Job, Priority, Workers};
pub use query::Query;

/// No code panics between two writes under these locks, so a poisoned one holds nothing torn.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
