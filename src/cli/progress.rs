//! What a long command says on standard error while it works.

use std::{
    io::{self, IsTerminal},
    num::NonZero,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use super::output::note;
use crate::{
    words::rough_duration,
    work::{Control, Stopped},
};

/// Work that ends sooner is neither estimated nor given a bar.
const PATIENCE: Duration = Duration::from_millis(700);
const HOUR: f64 = 3600.0;
const TICKS: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bar {
    Shown,
    /// For work that prints as it goes, or cannot tell how far it is.
    Hidden,
}

/// Runs the work. If it goes on, warns when `seconds` estimates hours, and shows a bar on a terminal.
pub fn watched<T>(
    bar: Bar,
    seconds: impl FnOnce(&Control) -> Result<f64, Stopped> + Send,
    work: impl FnOnce(&Control) -> T,
) -> T {
    let control = Control::default();
    let (finished, waiting) = mpsc::channel::<()>();
    let (threads, control) = (rayon::current_num_threads(), &control);
    thread::scope(|scope| {
        scope.spawn(move || {
            let goes_on = |wait| waiting.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if !goes_on(PATIENCE) {
                return;
            }
            // The common pool is taken by the work itself.
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
            // The estimate feels the work as a rival for the cores, which the work does not.
            let cores = thread::available_parallelism().map_or(threads, NonZero::get);
            let rivalry = (2.0 * threads as f64 / cores as f64).clamp(1.0, 2.0);
            if let Ok(Ok(seconds)) = pool.map(|pool| pool.install(|| seconds(&control.quiet())))
                && let seconds @ HOUR.. = seconds / rivalry
            {
                note(format_args!(
                    "this will take hours or more: an estimated {}",
                    rough_duration(seconds)
                ));
            }
            if bar == Bar::Shown && io::stderr().is_terminal() {
                let style =
                    ProgressStyle::with_template("{wide_bar} {percent:>3}%  about {eta} left");
                let bar = ProgressBar::new(TICKS)
                    .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
                while goes_on(Duration::from_millis(100)) {
                    bar.set_position((control.fraction() * TICKS as f64) as u64);
                }
                bar.finish_and_clear();
            }
        });
        let result = work(control);
        control.cancel();
        drop(finished);
        result
    })
}
