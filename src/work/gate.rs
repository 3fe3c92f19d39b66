//! Holds finished jobs back, so that a test can tell a dropped answer from one that has not come yet.

use std::sync::{Arc, Condvar, Mutex};

#[derive(Default)]
struct GateState {
    is_shut: bool,
    held: usize,
    /// Jobs that were started, and have not handed in their result.
    running: usize,
}

#[derive(Clone, Default)]
pub struct Gate(Arc<(Mutex<GateState>, Condvar)>);

/// A job that is handing in its result.
pub struct GateGuard(Gate);

impl Gate {
    pub fn shut(&self) {
        self.change(|state| state.is_shut = true);
    }

    /// Returns once a job has its result, and stands at the gate.
    pub fn wait_for_a_job(&self) {
        self.wait_until(|state| state.held > 0);
    }

    /// Returns once every job that was held has handed in its result.
    pub fn open(&self) {
        self.change(|state| state.is_shut = false);
        self.wait_until(|state| state.held == 0);
    }

    pub fn is_idle(&self) -> bool {
        self.0.0.lock().unwrap().running == 0
    }

    pub(super) fn note_start(&self) {
        self.change(|state| state.running += 1);
    }

    pub(super) fn pass(&self) -> GateGuard {
        self.change(|state| state.held += 1);
        self.wait_until(|state| !state.is_shut);
        GateGuard(self.clone())
    }

    fn change(&self, change: impl FnOnce(&mut GateState)) {
        let (state, changed) = &*self.0;
        change(&mut state.lock().unwrap());
        changed.notify_all();
    }

    fn wait_until(&self, holds: impl Fn(&GateState) -> bool) {
        let (state, changed) = &*self.0;
        drop(changed.wait_while(state.lock().unwrap(), |state| !holds(state)));
    }
}

impl Drop for GateGuard {
    fn drop(&mut self) {
        self.0.change(|state| {
            state.held -= 1;
            state.running -= 1;
        });
    }
}
