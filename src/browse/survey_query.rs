//! A heat map or a map that comes at once as an estimate, sharpens, and turns exact if it can.

use super::catalogue_cache::CatalogueCache;
use crate::{
    catalogue::{Estimator, Subtree, Survey, count_within},
    work::{Job, Priority, Workers},
};

/// A survey is made unasked, so a count that would take longer than this is not begun.
const SLOWEST_COUNT_SECONDS: f64 = 30.0;
/// After so many runs, some ten seconds of two threads, an estimate is left as it is.
const MOST_RUNS: usize = 1024;
/// An estimate is shown again at least this often.
const MOST_RUNS_PER_ROUND: usize = 64;

/// The jobs that work on one subtree's survey. Dropping it stops them.
pub struct SurveyQuery<T> {
    subtree: Subtree,
    workers: Workers,
    estimating: Option<Job<(T, Estimator)>>,
    /// Gives `None` if a count would take too long.
    counting: Option<Job<Option<T>>>,
    /// How many runs the latest estimate has.
    runs: usize,
}

impl<T: Survey> SurveyQuery<T> {
    pub fn start(subtree: Subtree, catalogues: &CatalogueCache) -> Self {
        let workers = catalogues.workers().clone();
        let (estimating, counting) = if subtree.is_counted_at_once() {
            (
                None,
                Some(count(subtree.clone(), Priority::Foreground, &workers)),
            )
        } else {
            (Some(refine(T::estimator(subtree.clone()), &workers)), None)
        };
        Self {
            subtree,
            workers,
            estimating,
            counting,
            runs: 0,
        }
    }

    /// Gives each better survey once.
    pub fn poll(&mut self) -> Option<T> {
        if let Some(Ok(Some(exact))) = Job::finish(&mut self.counting) {
            self.estimating = None;
            return Some(exact);
        }
        let (estimate, estimator) = Job::finish(&mut self.estimating)?.ok()?;
        // The first picture has the threads to itself.
        if self.runs == 0 {
            self.counting = Some(count(
                self.subtree.clone(),
                Priority::Background,
                &self.workers,
            ));
        }
        self.runs = estimator.runs();
        // A count that is under way has better use for the threads.
        if self.runs < MOST_RUNS && self.count_progress().is_none() {
            self.estimating = Some(refine(estimator, &self.workers));
        }
        Some(estimate)
    }

    /// How far the exact count is, once it has begun.
    pub fn count_progress(&self) -> Option<f64> {
        self.counting
            .as_ref()
            .map(Job::fraction)
            .filter(|&fraction| fraction > 0.0)
    }

    /// Whether the survey is exact, or else as good an estimate as a command would give.
    pub fn is_fit_to_export(&self) -> bool {
        self.counting.is_none() && (self.estimating.is_none() || self.runs >= Estimator::USUAL_RUNS)
    }

    pub fn is_working(&self) -> bool {
        self.estimating.is_some() || self.counting.is_some()
    }
}

fn count<T: Survey>(subtree: Subtree, priority: Priority, workers: &Workers) -> Job<Option<T>> {
    workers.spawn(priority, move |control| {
        count_within(&subtree, SLOWEST_COUNT_SECONDS, control)
    })
}

/// Each round doubles the runs, so that the picture sharpens visibly each time.
fn refine<T: Survey>(mut estimator: Estimator, workers: &Workers) -> Job<(T, Estimator)> {
    let priority = if estimator.runs() == 0 {
        Priority::Foreground
    } else {
        Priority::Background
    };
    workers.spawn(priority, move |control| {
        estimator.refine(
            estimator
                .runs()
                .clamp(Estimator::FIRST_RUNS, MOST_RUNS_PER_ROUND),
            control,
        )?;
        Ok((T::estimate(&estimator), estimator))
    })
}
