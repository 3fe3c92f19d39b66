//! Bringing a timeline to a goal without holding up the window.

use std::time::{Duration, Instant};

use super::{Goal, Timeline};
use crate::work::{Job, Priority, Workers};

/// A goal this near is reached within the frame.
const AT_ONCE: Duration = Duration::from_micros(300);
/// A worker hands back how far it has got this often, so that the search can be watched.
const REPORT_INTERVAL: Duration = Duration::from_millis(80);

/// A timeline that can be sent to a goal in the background. The worker runs a copy, so dropping its
/// job leaves the timeline exactly as it is on show.
pub struct Seeker {
    pub timeline: Timeline,
    job: Option<Job<(Timeline, Option<Goal>)>>,
}

impl Seeker {
    pub fn new(timeline: Timeline) -> Self {
        Self {
            timeline,
            job: None,
        }
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    /// True if the goal was near enough to be reached now.
    pub fn try_at_once(&mut self, goal: Goal) -> bool {
        self.stop();
        self.timeline
            .advance_towards(goal, Instant::now() + AT_ONCE)
    }

    /// To be called on every frame until it is true. The worker wakes the window each time it reports.
    pub fn poll(&mut self, goal: Goal, workers: &Workers) -> bool {
        match Job::finish(&mut self.job) {
            Some(Ok((timeline, reached))) => {
                self.timeline = timeline;
                if reached == Some(goal) {
                    return true;
                }
            }
            Some(Err(_)) => return true,
            None if self.job.is_some() => return false,
            None => {}
        }
        if self.try_at_once(goal) {
            return true;
        }
        let mut timeline = self.timeline.clone();
        self.job = Some(workers.spawn_alone(Priority::Foreground, move |_| {
            let reached = timeline
                .advance_towards(goal, Instant::now() + REPORT_INTERVAL)
                .then_some(goal);
            Ok((timeline, reached))
        }));
        false
    }
}
