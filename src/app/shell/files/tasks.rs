use std::{io::Write, path::PathBuf};

use eframe::egui::Context;

use super::loaded::LoadedFile;
use crate::{
    app::action::InputText,
    board::Size,
    export::{Bitmap, Request},
    files::{PendingFile, WriteError},
    game::{Attempt, Game},
    store::encode_game,
    work::{Control, Job, Priority, Workers},
};

/// Shorter texts are read at once, so that the next key already meets the new board.
const INSTANT_BYTES: usize = 32 << 10;
const UNNOTICED_SECONDS: f64 = 0.2;

pub enum TaskOutcome {
    LoadedFile(Box<LoadedFile>),
    Written(PathBuf),
    Picture(Bitmap),
    /// Before any file was changed.
    Cancelled,
    Failed(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TaskKind {
    Reading,
    Drawing,
    Writing,
    /// A write that was asked to stop, which may be too late.
    Stopping,
}

struct FileTask {
    work: TaskKind,
    job: Option<Job<Result<TaskOutcome, String>>>,
}

/// Several at once, so that starting one never cancels a save.
pub struct FileTasks {
    workers: Workers,
    running: Vec<FileTask>,
}

impl FileTasks {
    pub fn new(workers: Workers) -> Self {
        Self {
            workers,
            running: Vec::new(),
        }
    }

    fn start(
        &mut self,
        work: TaskKind,
        task: impl FnOnce(&Control) -> Result<TaskOutcome, String> + Send + 'static,
    ) {
        let job = Some(
            self.workers
                .spawn(Priority::Foreground, move |control| Ok(task(control))),
        );
        self.running.push(FileTask { work, job });
    }

    pub fn open(&mut self, path: PathBuf, size: Size) {
        self.start(TaskKind::Reading, move |control| {
            Ok(TaskOutcome::LoadedFile(Box::new(LoadedFile::open(
                &path, size, control,
            )?)))
        });
    }

    /// `None` if the text is long, and is being read.
    pub fn read(&mut self, text: InputText) -> Option<Result<LoadedFile, String>> {
        if text.bytes.len() <= INSTANT_BYTES {
            return Some(LoadedFile::decode(&text, &Control::default()));
        }
        self.start(TaskKind::Reading, move |control| {
            Ok(TaskOutcome::LoadedFile(Box::new(LoadedFile::decode(
                &text, control,
            )?)))
        });
        None
    }

    pub fn save(&mut self, game: Game, attempt: Option<Attempt>, path: PathBuf) {
        self.start(TaskKind::Writing, move |control| {
            let game = game.current_game().with_attempt(attempt);
            let write = || {
                let mut pending = PendingFile::create(&path)?;
                pending.file().write_all(&encode_game(&game))?;
                control.check().map_err(std::io::Error::other)?;
                pending.finish()
            };
            write().map_err(|error| WriteError::new(&path, &error).to_string())?;
            Ok(TaskOutcome::Written(path))
        });
    }

    pub fn export(&mut self, request: Request, path: PathBuf) {
        self.start(TaskKind::Writing, move |control| {
            request
                .save(&path, control)
                .map_err(|error| error.to_string())?;
            Ok(TaskOutcome::Written(path))
        });
    }

    pub fn draw(&mut self, request: Request) {
        self.start(TaskKind::Drawing, move |control| {
            let bitmap = request
                .picture(control)
                .map_err(|error| error.to_string())?;
            Ok(TaskOutcome::Picture(bitmap))
        });
    }

    /// Stops the latest task, if there is one. A write is heard to its end, so that what is said of it is true.
    pub fn cancel(&mut self) -> bool {
        let Some(index) = self
            .running
            .iter()
            .rposition(|task| task.work != TaskKind::Stopping)
        else {
            return false;
        };
        let task = &mut self.running[index];
        match (task.work, &task.job) {
            (TaskKind::Writing, Some(job)) => {
                job.cancel();
                task.work = TaskKind::Stopping;
            }
            _ => task.job = None,
        }
        true
    }

    pub fn is_writing(&self) -> bool {
        self.running
            .iter()
            .any(|task| task.work == TaskKind::Writing)
    }

    /// What is going on and how far it is, once it has taken long enough to notice.
    pub fn progress(&self) -> Option<(&'static str, f64)> {
        let task = self.running.last()?;
        let job = task
            .job
            .as_ref()
            .filter(|job| job.seconds_running() > UNNOTICED_SECONDS)?;
        let doing = match task.work {
            TaskKind::Reading => "Reading…",
            TaskKind::Drawing => "Drawing…",
            TaskKind::Writing => "Saving…",
            TaskKind::Stopping => "Cancelling…",
        };
        Some((doing, job.fraction()))
    }

    /// Gives the outcome of one task that has ended.
    pub fn poll(&mut self, ctx: &Context) -> Option<TaskOutcome> {
        if !self.running.is_empty() {
            ctx.request_repaint_after_secs(0.1);
        }
        let outcome = self
            .running
            .iter_mut()
            .enumerate()
            .find_map(|(index, task)| {
                let ended = match task.job {
                    Some(_) => Job::finish(&mut task.job)?,
                    None => return Some((index, TaskOutcome::Cancelled)),
                };
                let outcome = match ended.unwrap_or_else(|crash| Err(crash.to_string())) {
                    Ok(outcome) => outcome,
                    Err(_) if task.work == TaskKind::Stopping => TaskOutcome::Cancelled,
                    Err(cause) => TaskOutcome::Failed(cause),
                };
                Some((index, outcome))
            });
        let (index, outcome) = outcome?;
        self.running.remove(index);
        Some(outcome)
    }
}
