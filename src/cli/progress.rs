//! What a long command says on standard error while it works.

use std::{
    num::NonZero,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::output::note;
use crate::{
    words::rough_duration,
    work::{Control, Stopped},
};

/// Work that ends sooner is neither estimated nor given a bar.
const PATIENCE: Duration = Duration::from_millis(700);
/// An estimate that takes longer is given up.
const TIME_TO_ESTIMATE: Duration = Duration::from_secs(2);
/// Work that goes on for so long says so, unless a bar does.
const LONG: Duration = Duration::from_secs(3);
const HOUR: f64 = 3600.0;
const TICKS: u64 = 10_000;
/// With less of the work done, its pace says little.
const TELLING_FRACTION: f64 = 0.01;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WorkKind {
    /// It reports how far it is, and gets a bar on a terminal.
    Measured,
    Unmeasured,
    /// It prints as it goes, and so may only be waiting for a pager.
    Printing,
}

/// Runs work that can tell neither how far it is nor how long it takes.
pub fn watched_blindly<T>(work: impl FnOnce(&Control) -> T) -> T {
    watched(WorkKind::Unmeasured, |_| Ok(None), work)
}

/// Runs the work, and says so if it turns out long. `seconds` estimates all of it, if anything can.
pub fn watched<T>(
    kind: WorkKind,
    seconds: impl FnOnce(&Control) -> Result<Option<f64>, Stopped> + Send,
    work: impl FnOnce(&Control) -> T,
) -> T {
    let (control, started) = (Control::default(), Instant::now());
    let (finished, waiting) = mpsc::channel::<()>();
    let (threads, control) = (rayon::current_num_threads(), &control);
    thread::scope(|scope| {
        scope.spawn(move || {
            let goes_on = |wait| waiting.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if goes_on(PATIENCE) {
                let estimate = estimate_beside(threads, seconds, control);
                watch(kind, estimate, started, control, goes_on);
            }
        });
        let result = work(control);
        control.cancel();
        drop(finished);
        result
    })
}

/// Estimates work that is running on so many threads.
fn estimate_beside(
    threads: usize,
    seconds: impl FnOnce(&Control) -> Result<Option<f64>, Stopped> + Send,
    control: &Control,
) -> Option<f64> {
    // The common pool is taken by the work itself.
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .ok()?;
    let seconds = pool
        .install(|| seconds(&control.within(TIME_TO_ESTIMATE)))
        .ok()??;
    // The estimate feels the work as a rival for the cores, which the work does not.
    let cores = thread::available_parallelism().map_or(threads, NonZero::get);
    Some(seconds / (2.0 * threads as f64 / cores as f64).clamp(1.0, 2.0))
}

fn watch(
    kind: WorkKind,
    estimate: Option<f64>,
    started: Instant,
    control: &Control,
    goes_on: impl Fn(Duration) -> bool,
) {
    let mut owes_a_note = match estimate {
        Some(seconds @ HOUR..) => {
            note(format_args!(
                "this will take hours or more: an estimated {}",
                rough_duration(seconds)
            ));
            false
        }
        Some(seconds) if kind == WorkKind::Printing => seconds > LONG.as_secs_f64(),
        _ => true,
    };
    // It hides itself unless standard error is a terminal.
    let bar = match kind {
        WorkKind::Measured => ProgressBar::new(TICKS),
        WorkKind::Unmeasured | WorkKind::Printing => ProgressBar::hidden(),
    };
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  about {eta} left");
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    while goes_on(Duration::from_millis(100)) {
        let (fraction, elapsed) = (control.fraction(), started.elapsed());
        if fraction > 0.0 {
            bar.set_position((fraction * TICKS as f64) as u64);
        }
        if owes_a_note && elapsed > LONG && (bar.is_hidden() || fraction == 0.0) {
            note(still_working(elapsed.as_secs_f64(), fraction, estimate));
            owes_a_note = false;
        }
    }
    bar.finish_and_clear();
}

/// After so many seconds, with that fraction done, and that estimate of the whole.
fn still_working(elapsed: f64, fraction: f64, estimate: Option<f64>) -> String {
    let by_pace = (TELLING_FRACTION..1.0)
        .contains(&fraction)
        .then(|| elapsed / fraction);
    match by_pace.or(estimate).filter(|&whole| whole > elapsed) {
        Some(whole) => format!(
            "still working: an estimated {} left",
            rough_duration(whole - elapsed)
        ),
        None => "still working, and there is no telling for how long".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_goes_by_the_pace_or_else_by_an_estimate_that_is_not_yet_wrong() {
        for (fraction, estimate, said) in [
            (0.1, Some(600.0), "an estimated 27 seconds left"),
            (0.001, Some(603.0), "an estimated 10 minutes left"),
            (0.0, Some(2.0), "no telling"),
            (0.0, None, "no telling"),
        ] {
            let note = still_working(3.0, fraction, estimate);
            assert!(note.contains(said), "{note}");
        }
    }
}
