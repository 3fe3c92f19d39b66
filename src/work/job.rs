use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Instant,
};

use super::{Control, Stopped, lock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Someone is waiting to see the result.
    Foreground,
    /// Slows down while anything pressing runs.
    Background,
}

/// A job ended without its result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a background task failed: {0}")]
pub struct Crashed(String);

impl Crashed {
    fn by(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// Starts jobs, and wakes their owner when one ends.
#[derive(Clone)]
pub struct Workers {
    threads: usize,
    wake: Arc<dyn Fn() + Send + Sync>,
    foreground_jobs: Arc<AtomicUsize>,
    crash: Arc<Mutex<Option<Crashed>>>,
    #[cfg(test)]
    pub gate: super::gate::Gate,
}

impl Workers {
    pub fn new(threads: usize, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            threads,
            wake: Arc::new(wake),
            foreground_jobs: Arc::default(),
            crash: Arc::default(),
            #[cfg(test)]
            gate: Default::default(),
        }
    }

    /// The latest failure of any job, so that one place can report them all.
    pub fn take_crash(&self) -> Option<Crashed> {
        lock(&self.crash).take()
    }

    fn deliver<T>(
        &self,
        outcome: Result<T, Crashed>,
        control: &Control,
        to: &mpsc::Sender<Result<T, Crashed>>,
    ) {
        // Work that was cancelled ends without its result, and that is no failure.
        if let Err(crash) = &outcome
            && !control.is_cancelled()
        {
            *lock(&self.crash) = Some(crash.clone());
        }
        // A failed send means that the job was dropped, and nobody wants to hear of it.
        if to.send(outcome).is_ok() {
            (self.wake)();
        }
    }

    /// Starts work that divides. Each job gets a pool of its own: in a shared one, a short job could
    /// queue behind an hour's count.
    pub fn spawn<T: Send + 'static>(
        &self,
        priority: Priority,
        work: impl FnOnce(&Control) -> Result<T, Stopped> + Send + 'static,
    ) -> Job<T> {
        let threads = self.threads;
        self.start(priority, move |control| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
            pool.map_err(Crashed::by)?
                .install(|| work(control))
                .map_err(Crashed::by)
        })
    }

    /// Starts work that takes one thread, or only waits.
    pub fn spawn_alone<T: Send + 'static>(
        &self,
        priority: Priority,
        work: impl FnOnce(&Control) -> Result<T, Stopped> + Send + 'static,
    ) -> Job<T> {
        self.start(priority, |control| work(control).map_err(Crashed::by))
    }

    fn start<T: Send + 'static>(
        &self,
        priority: Priority,
        work: impl FnOnce(&Control) -> Result<T, Crashed> + Send + 'static,
    ) -> Job<T> {
        let control = match priority {
            Priority::Foreground => Control::default(),
            Priority::Background => Control::giving_way_to(self.foreground_jobs.clone()),
        };
        let (sender, result) = mpsc::channel();
        let job = Job {
            control: control.clone(),
            result,
            started: Instant::now(),
        };
        #[cfg(test)]
        self.gate.note_start();
        let workers = self.clone();
        let report = sender.clone();
        let started = thread::Builder::new().name("job".into()).spawn(move || {
            #[cfg(target_os = "linux")]
            give_way_to_the_window(priority);
            let weight = usize::from(priority == Priority::Foreground);
            workers.foreground_jobs.fetch_add(weight, Relaxed);
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&control)))
                .unwrap_or_else(|payload| Err(panic_message(payload)));
            workers.foreground_jobs.fetch_sub(weight, Relaxed);
            #[cfg(test)]
            let _passage = workers.gate.pass();
            workers.deliver(outcome, &control, &report);
        });
        if let Err(error) = started {
            self.deliver(Err(Crashed::by(error)), &job.control, &sender);
        }
        job
    }
}

/// With every core busy, Linux would make a frame wait its turn. It gives each thread a priority
/// of its own, which the threads of a pool inherit. Windows and macOS favour the window anyway.
#[cfg(target_os = "linux")]
fn give_way_to_the_window(priority: Priority) {
    let niceness = match priority {
        Priority::Foreground => 5,
        Priority::Background => 10,
    };
    if let Err(error) = rustix::process::nice(niceness) {
        log::warn!("cannot lower the priority of a job: {error}");
    }
}

fn panic_message(payload: Box<dyn Any + Send>) -> Crashed {
    let text = payload
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(payload.downcast_ref::<&str>().copied());
    Crashed(text.unwrap_or("unknown cause").to_owned())
}

/// Work on other threads. Dropping it cancels the work and never waits.
pub struct Job<T> {
    control: Control,
    result: mpsc::Receiver<Result<T, Crashed>>,
    started: Instant,
}

impl<T> Job<T> {
    /// Takes the job out of its slot once it has ended, and gives its result.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Crashed>> {
        let outcome = slot.as_ref()?.poll()?;
        *slot = None;
        Some(outcome)
    }

    /// Gives the result once, when the job has ended.
    pub fn poll(&self) -> Option<Result<T, Crashed>> {
        self.result.try_recv().ok()
    }

    /// Asks the work to stop, for an owner who must still hear how it ended.
    pub fn cancel(&self) {
        self.control.cancel();
    }

    pub fn fraction(&self) -> f64 {
        self.control.fraction()
    }

    pub fn seconds_running(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    /// An estimate from the pace so far, once there is a pace to go by.
    pub fn seconds_left(&self) -> Option<f64> {
        let (fraction, seconds) = (self.fraction(), self.seconds_running());
        (fraction > 0.0 && seconds > 0.5).then(|| seconds * (1.0 - fraction) / fraction)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait<T>(job: Job<T>) -> Result<T, Crashed> {
        job.result.recv().unwrap()
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn every_thread_of_a_job_gives_way_to_its_owner() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let own = niceness();
        let job = Workers::new(2, || ()).spawn(Priority::Background, move |_| {
            Ok(rayon::broadcast(|_| niceness()))
        });
        assert_eq!(wait(job), Ok(vec![(own + 10).min(19); 2]));
        assert_eq!(niceness(), own);
    }

    #[test]
    fn a_panic_becomes_a_message() {
        let job = Workers::new(1, || ())
            .spawn::<()>(Priority::Foreground, |_| panic!("out of {}", "queens"));
        assert_eq!(wait(job), Err(Crashed("out of queens".into())));
    }

    #[test]
    fn work_that_stops_because_it_was_cancelled_is_no_crash() {
        let workers = Workers::new(1, || ());
        let job = workers.spawn_alone::<()>(Priority::Foreground, |control| {
            loop {
                control.check()?;
                thread::yield_now();
            }
        });
        job.cancel();
        assert!(wait(job).is_err());
        assert_eq!(workers.take_crash(), None);
    }

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, ended) = mpsc::channel();
        drop(
            Workers::new(1, || ()).spawn(Priority::Background, move |control| {
                while control.check().is_ok() {
                    thread::yield_now();
                }
                sender.send("stopped").unwrap();
                Ok(())
            }),
        );
        assert_eq!(ended.recv(), Ok("stopped"));
    }
}
