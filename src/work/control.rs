use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

/// The work was cancelled, or ran out of the time allowed for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was stopped")]
pub struct Stopped;

/// What a piece of work shares with whoever waits for it. Clones speak of the same work.
#[derive(Clone, Debug, Default)]
pub struct Control {
    cancelled: Arc<AtomicBool>,
    /// The bits of an `f64`, which for positive numbers sort as the numbers do.
    fraction: Arc<AtomicU64>,
    deadline: Option<Instant>,
    /// How many more pressing jobs are running.
    gives_way_to: Option<Arc<AtomicUsize>>,
}

impl Control {
    pub(super) fn giving_way_to(foreground_jobs: Arc<AtomicUsize>) -> Self {
        Self {
            gives_way_to: Some(foreground_jobs),
            ..Self::default()
        }
    }

    /// A control for a part of this work that may take `limit` at most, and keeps its progress to itself.
    pub fn within(&self, limit: Duration) -> Self {
        let deadline = Instant::now() + limit;
        Self {
            deadline: Some(self.deadline.map_or(deadline, |own| own.min(deadline))),
            ..self.quiet()
        }
    }

    /// Works out a figure that is nice to have: `None` if it takes more than a few seconds.
    pub fn in_passing<T>(
        &self,
        work: impl FnOnce(&Self) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        self.for_at_most(Duration::from_secs(4), work)
    }

    /// `None` if the work takes longer. It is an error only if this work as a whole has stopped.
    pub fn for_at_most<T>(
        &self,
        limit: Duration,
        work: impl FnOnce(&Self) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        match work(&self.within(limit)) {
            Ok(result) => Ok(Some(result)),
            Err(Stopped) => self.check().map(|()| None),
        }
    }

    /// A control for a part of this work that keeps its progress to itself.
    pub fn quiet(&self) -> Self {
        Self {
            fraction: Arc::default(),
            ..self.clone()
        }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Fails once the work is cancelled. Each thread that works calls it about every millisecond.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.is_cancelled()
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
        {
            return Err(Stopped);
        }
        if self
            .gives_way_to
            .as_ref()
            .is_some_and(|foreground_jobs| foreground_jobs.load(Relaxed) > 0)
        {
            thread::sleep(Duration::from_millis(5));
        }
        Ok(())
    }

    /// Says how much is done, from 0 to 1. Progress never goes back.
    pub fn report(&self, fraction: f64) {
        if fraction > 0.0 {
            self.fraction
                .fetch_max(fraction.min(1.0).to_bits(), Relaxed);
        }
    }

    pub fn fraction(&self) -> f64 {
        f64::from_bits(self.fraction.load(Relaxed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_that_runs_out_of_time_gives_nothing_and_only_a_cancel_stops_the_whole() {
        let whole = Control::default();
        assert_eq!(whole.for_at_most(Duration::ZERO, Control::check), Ok(None));
        assert_eq!(
            whole.for_at_most(Duration::from_secs(3600), Control::check),
            Ok(Some(()))
        );
        whole.cancel();
        assert_eq!(
            whole.for_at_most(Duration::from_secs(3600), Control::check),
            Err(Stopped)
        );
    }
}
