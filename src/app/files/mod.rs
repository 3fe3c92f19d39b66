//! Reading and writing files and the clipboard, off the window's thread.

mod picker;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use eframe::egui::{ColorImage, Context};
pub use picker::{Picker, Purpose};

use super::{desk::Desk, export_dialog::Order};
use crate::{
    export::{self, ExportError, FileKind, Page, Pixels, Style},
    import::{self, Imported},
    notation::{self, Base, PASTE_LIMIT, ReadOptions},
    store::{encode_game, write_atomically},
    work::{Control, Job, Priority},
};

/// Shorter texts are read at once, so that the next key already meets the new board.
const INSTANT_BYTES: usize = 32 << 10;

pub struct Loaded {
    pub name: String,
    pub imported: Imported,
    pub other_reading: Option<OtherReading>,
}

/// A text whose numbers could also count from the other base.
pub struct OtherReading {
    pub base: Base,
    name: String,
    bytes: Arc<[u8]>,
    options: ReadOptions,
}

impl Loaded {
    pub fn decode(
        name: &str,
        bytes: Arc<[u8]>,
        options: ReadOptions,
        control: &Control,
    ) -> Result<Self, String> {
        let imported =
            import::decode(&bytes, options, control).map_err(|error| unreadable(name, error))?;
        let base = if let Imported::Boards(reading) = &imported {
            reading.assumed_base.or(options.base)
        } else {
            None
        };
        let other_reading = base.map(Base::other).and_then(|base| {
            let options = ReadOptions {
                base: Some(base),
                ..options
            };
            starts_readably(&bytes, options, control).then(|| OtherReading {
                base,
                name: name.to_owned(),
                bytes,
                options,
            })
        });
        Ok(Self {
            name: name.to_owned(),
            imported,
            other_reading,
        })
    }
}

/// Whether some board near the start of the text can be read. Reading it all would double the wait and the memory.
fn starts_readably(bytes: &[u8], options: ReadOptions, control: &Control) -> bool {
    const SAMPLE_BYTES: usize = 256 << 10;
    let read = |bytes| {
        notation::read_under(bytes, options, &control.quiet())
            .map_or(Vec::new(), |reading| reading.entries)
    };
    let mut entries = read(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    if bytes.len() > SAMPLE_BYTES {
        // The sample's last board may be cut short.
        entries.pop();
        if entries.is_empty() {
            entries = read(bytes);
        }
    }
    entries.iter().any(|entry| entry.board.is_ok())
}

fn unreadable(name: &str, cause: impl std::fmt::Display) -> String {
    format!("cannot read {name}: {cause}")
}

enum Outcome {
    Loaded(Loaded),
    Written(PathBuf),
    Picture(ColorImage),
}

struct Task {
    doing: &'static str,
    job: Option<Job<Result<Outcome, String>>>,
}

#[derive(Default)]
pub struct Files {
    /// Where the last file was picked.
    pub folder: Option<PathBuf>,
    pub other_reading: Option<OtherReading>,
    /// Several at once, so that starting one never cancels a save.
    tasks: Vec<Task>,
    /// Tests have no desktop to ask.
    #[cfg(test)]
    pub has_no_dialogs: bool,
}

impl Files {
    fn start(
        &mut self,
        doing: &'static str,
        desk: &Desk,
        work: impl FnOnce(&Control) -> Result<Outcome, String> + Send + 'static,
    ) {
        self.tasks.push(Task {
            doing,
            job: Some(
                desk.workers
                    .spawn(Priority::Pressing, move |control| Ok(work(control))),
            ),
        });
    }

    pub fn open(&mut self, path: PathBuf, desk: &Desk) {
        let options = read_options(desk);
        self.start("Reading…", desk, move |control| {
            let name = file_name(&path);
            let bytes = import::read_file(&path).map_err(|error| unreadable(&name, error))?;
            Loaded::decode(&name, bytes.into(), options, control).map(Outcome::Loaded)
        });
    }

    pub fn paste(&mut self, text: &str, desk: &mut Desk) -> Option<Loaded> {
        const NAME: &str = "the pasted text";
        let (bytes, options) = (Arc::from(text.as_bytes()), read_options(desk));
        let outcome = match text.len() {
            length if length > PASTE_LIMIT => Err(unreadable(
                NAME,
                format!("it is longer than the limit of {} MB", PASTE_LIMIT >> 20),
            )),
            length if length > INSTANT_BYTES => {
                self.start("Reading…", desk, move |control| {
                    Loaded::decode(NAME, bytes, options, control).map(Outcome::Loaded)
                });
                return None;
            }
            _ => Loaded::decode(NAME, bytes, options, &Control::default()),
        };
        outcome
            .inspect_err(|error| desk.notices.error(format!("{error}.")))
            .ok()
    }

    pub fn read_the_other_way(&mut self, desk: &Desk) {
        if let Some(OtherReading {
            name,
            bytes,
            options,
            ..
        }) = self.other_reading.take()
        {
            self.start("Reading…", desk, move |control| {
                Loaded::decode(&name, bytes, options, control).map(Outcome::Loaded)
            });
        }
    }

    fn save(&mut self, path: PathBuf, desk: &Desk) {
        let game = desk.game.clone();
        self.start("Saving…", desk, move |_| {
            match write_atomically(&path, &encode_game(&game)) {
                Ok(()) => Ok(Outcome::Written(path)),
                Err(error) => Err(error.to_string()),
            }
        });
    }

    fn export(&mut self, order: Order, style: Style, path: PathBuf, desk: &Desk) {
        let write = move |control: &Control| -> Result<Outcome, ExportError> {
            export::save(
                &order.subject(FileKind::of(&path)?, control)?,
                &style,
                &path,
                control,
            )?;
            Ok(Outcome::Written(path))
        };
        self.start("Exporting…", desk, move |control| {
            write(control).map_err(|error| error.to_string())
        });
    }

    pub fn copy_picture(&mut self, page: Page, desk: &Desk) {
        self.start("Drawing…", desk, move |_| {
            let bitmap =
                export::render(&page, Pixels::default()).map_err(|error| error.to_string())?;
            Ok(Outcome::Picture(ColorImage::from_rgba_unmultiplied(
                [bitmap.width as usize, bitmap.height as usize],
                &bitmap.rgba,
            )))
        });
    }

    /// Stops the latest task, if there is one.
    pub fn cancel(&mut self) -> bool {
        self.tasks.pop().is_some()
    }

    /// What is going on and how far it is, once it has taken long enough to notice.
    pub fn progress(&self) -> Option<(&'static str, f64)> {
        let task = self.tasks.last()?;
        task.job
            .as_ref()
            .filter(|job| job.seconds_running() > 0.2)
            .map(|job| (task.doing, job.fraction()))
    }

    /// Reports on the tasks that have ended, and hands over what one has read.
    pub fn poll(&mut self, desk: &mut Desk, ctx: &Context) -> Option<Loaded> {
        if !self.tasks.is_empty() {
            ctx.request_repaint_after_secs(0.1);
        }
        let outcome = self
            .tasks
            .iter_mut()
            .find_map(|task| Job::finish(&mut task.job));
        self.tasks.retain(|task| task.job.is_some());
        match outcome?.ok()? {
            Ok(Outcome::Loaded(loaded)) => return Some(loaded),
            Ok(Outcome::Written(path)) => desk.notices.say(format!("Saved {}", path.display())),
            Ok(Outcome::Picture(picture)) => {
                ctx.copy_image(picture);
                desk.notices
                    .say("The board is on the clipboard, as a picture.");
            }
            Err(error) => desk.notices.error(format!("{error}.")),
        }
        None
    }
}

fn read_options(desk: &Desk) -> ReadOptions {
    ReadOptions {
        fallback_size: Some(desk.game.size()),
        ..ReadOptions::default()
    }
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .display()
        .to_string()
}
