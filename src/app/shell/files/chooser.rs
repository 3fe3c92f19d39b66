//! Choosing a file: the system's dialog, or a path field of our own, since on Linux there may be no
//! dialog at all.

use std::{path::PathBuf, pin::Pin};

use eframe::egui::{Align, Context, Event, Id, Key, Layout, TextEdit, Ui};
use rfd::AsyncFileDialog;

use super::loaded::file_name;
use crate::{
    app::{style, widgets},
    board::Size,
    export::Request,
    store::GAME_EXTENSION,
    work::{Job, Priority, Workers},
};

#[derive(Clone)]
pub enum Purpose {
    /// From this folder, or else the one used last.
    Open(Option<PathBuf>),
    Save(Size),
    Export(Box<Request>),
}

impl Purpose {
    /// The dialog's title and its button.
    fn words(&self) -> (&'static str, &'static str) {
        match self {
            Self::Open(_) => ("Open a game or a position", "Open"),
            Self::Save(_) => ("Save the game", "Save"),
            Self::Export(_) => ("Export to a file", "Export"),
        }
    }

    /// The stem and extension of a file to be written.
    fn suggestion(&self) -> Option<(String, &'static str)> {
        match self {
            Self::Open(_) => None,
            Self::Save(size) => Some((format!("queens-{}", size.get()), GAME_EXTENSION)),
            Self::Export(request) => Some((request.file_stem(), request.format.extension())),
        }
    }
}

#[derive(PartialEq)]
enum Stage {
    /// For the system's dialog.
    Waiting,
    Typing,
    /// The system's dialog never came.
    TypingInstead,
    /// Whether to replace this file.
    Confirming(PathBuf),
}

struct Form {
    purpose: Purpose,
    path: String,
    stage: Stage,
}

/// The system's dialog. It cannot be closed from here, so it is heard out even if the form has gone.
struct SystemDialog {
    purpose: Purpose,
    answer: Option<Job<Option<PathBuf>>>,
    /// rfd answers alike to Cancel and to there being no dialog, but a real one takes the keyboard.
    has_appeared: bool,
}

pub struct Chooser {
    blank: Option<AsyncFileDialog>,
    /// Where the last file was chosen.
    folder: Option<PathBuf>,
    form: Option<Form>,
    system: Option<SystemDialog>,
}

impl Chooser {
    pub fn new(blank: Option<AsyncFileDialog>, folder: Option<PathBuf>) -> Self {
        Self {
            blank,
            folder,
            form: None,
            system: None,
        }
    }

    pub fn is_showing(&self) -> bool {
        self.form.is_some()
    }

    pub fn ask(&mut self, purpose: Purpose, workers: &Workers) {
        let name = purpose
            .suggestion()
            .map_or_else(String::new, |(stem, extension)| {
                format!("{stem}.{extension}")
            });
        let folder = match &purpose {
            Purpose::Open(Some(folder)) => Some(folder),
            _ => self.folder.as_ref(),
        };
        // With a start folder that has gone, the dialog would not open.
        let folder = folder.filter(|folder| folder.is_dir()).cloned();
        let path = folder
            .clone()
            .unwrap_or_default()
            .join(&name)
            .display()
            .to_string();
        let stage = match (self.blank.clone(), &self.system) {
            (None, _) => Stage::TypingInstead,
            (Some(_), Some(_)) => Stage::Typing,
            (Some(mut dialog), None) => {
                dialog = dialog.set_title(purpose.words().0);
                if let Some(folder) = folder {
                    dialog = dialog.set_directory(folder);
                }
                // Made on this thread, as macOS demands, and awaited on another.
                let chosen: Pin<Box<dyn Future<Output = _> + Send>> = match purpose {
                    // zenity opens on recent files unless it is given the folder as a name.
                    Purpose::Open(_) if cfg!(target_os = "linux") => {
                        Box::pin(dialog.set_file_name(&path).pick_file())
                    }
                    Purpose::Open(_) => Box::pin(dialog.pick_file()),
                    Purpose::Save(_) | Purpose::Export(_) => {
                        Box::pin(dialog.set_file_name(name).save_file())
                    }
                };
                let wait = |_: &_| Ok(pollster::block_on(chosen).map(PathBuf::from));
                self.system = Some(SystemDialog {
                    purpose: purpose.clone(),
                    answer: Some(workers.spawn_alone(Priority::Background, wait)),
                    has_appeared: !cfg!(target_os = "linux"),
                });
                Stage::Waiting
            }
        };
        self.form = Some(Form {
            purpose,
            path,
            stage,
        });
    }

    /// Gives the file that was chosen in the system's dialog.
    pub fn poll(&mut self, ctx: &Context) -> Option<(Purpose, PathBuf)> {
        let system = self.system.as_mut()?;
        system.has_appeared |=
            ctx.input(|input| input.events.contains(&Event::WindowFocused(false)));
        let answer = Job::finish(&mut system.answer)?.ok().flatten();
        let SystemDialog {
            purpose,
            has_appeared,
            ..
        } = self.system.take()?;
        if let Some(path) = answer {
            // It has asked about replacing that very name.
            return self.settle(purpose, path.clone(), Stage::Confirming(path));
        }
        if let Some(form) = self.form.take_if(|form| form.stage == Stage::Waiting)
            && !has_appeared
        {
            self.form = Some(Form {
                stage: Stage::TypingInstead,
                ..form
            });
        }
        None
    }

    /// Gives the file whose path was typed.
    pub fn show(&mut self, ctx: &Context) -> Option<(Purpose, PathBuf)> {
        let mut form = self.form.take()?;
        let Some(is_confirmed) =
            widgets::dialog(ctx, form.purpose.words().0, 520.0, |ui| form.show(ui))
        else {
            ctx.request_repaint();
            return None;
        };
        if !is_confirmed {
            self.form = Some(form);
            return None;
        }
        ctx.request_repaint();
        self.settle(form.purpose, form.path.trim().into(), form.stage)
    }

    /// A name without an extension gets the expected one, and a file is replaced only if that was confirmed.
    fn settle(
        &mut self,
        purpose: Purpose,
        mut path: PathBuf,
        stage: Stage,
    ) -> Option<(Purpose, PathBuf)> {
        if let Some((_, extension)) = purpose.suggestion() {
            if path.extension().is_none() && !path.is_dir() {
                path.set_extension(extension);
            }
            if path.exists() && stage != Stage::Confirming(path.clone()) {
                self.form = Some(Form {
                    purpose,
                    path: path.display().to_string(),
                    stage: Stage::Confirming(path),
                });
                return None;
            }
        }
        self.form = None;
        if !matches!(purpose, Purpose::Open(Some(_))) {
            self.folder = path.parent().map(PathBuf::from);
        }
        Some((purpose, path))
    }
}

impl Form {
    /// True once the typed path is confirmed.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let is_typed = |event: &Event| {
            matches!(
                event,
                Event::Text(_)
                    | Event::Paste(_)
                    | Event::Key {
                        key: Key::A,
                        pressed: true,
                        ..
                    }
            )
        };
        if self.stage == Stage::Waiting && ui.input(|input| input.events.iter().any(is_typed)) {
            self.stage = Stage::Typing;
        }
        let mut verb = self.purpose.words().1;
        match &self.stage {
            Stage::Waiting => {
                ui.label("Choose in the file dialog.");
                if ui.button("Type a path instead").clicked() {
                    self.stage = Stage::Typing;
                }
                return false;
            }
            Stage::Typing => _ = ui.label("Type a path."),
            Stage::TypingInstead => {
                ui.label("No file dialog service answered, so type a path here.");
                ui.label(style::small(
                    "On Linux, file dialogs need xdg-desktop-portal or zenity.",
                ));
            }
            Stage::Confirming(path) => {
                widgets::problem(
                    ui,
                    &format!("{} exists already. Replace it?", file_name(path)),
                );
                verb = "Replace";
            }
        }

        let id = Id::unique("path");
        if ui.memory(|memory| memory.focused().is_none())
            && !ui.input(|input| input.key_pressed(Key::Tab))
        {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let field = ui
            .add(
                TextEdit::singleline(&mut self.path)
                    .id(id)
                    .desired_width(f32::INFINITY),
            )
            .accessible_name("Path");
        if field.changed() && matches!(self.stage, Stage::Confirming(_)) {
            self.stage = Stage::Typing;
        }
        let has_path = !self.path.trim().is_empty();
        let button = ui.with_layout(Layout::top_down(Align::Max), |ui| {
            ui.add_enabled_ui(has_path, |ui| widgets::primary(ui, verb))
                .inner
        });
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        button.inner.clicked() || has_path && is_entered
    }
}
