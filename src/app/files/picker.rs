//! Choosing a file: the system's dialog, and behind it a path field of our own, since on Linux
//! there may be no dialog at all.

use std::{path::PathBuf, time::Instant};

use eframe::egui::{Align2, Context, TextEdit, Ui};
use rfd::AsyncFileDialog;

use super::{Files, file_name};
use crate::{
    app::{
        desk::Desk,
        export_dialog::Order,
        style::{self, CONTROL_HEIGHT},
        widgets::{self, Emphasis, REST},
    },
    export::{FileKind, Style},
    store::GAME_EXTENSION,
    work::{Job, Priority},
};

/// rfd answers alike to Cancel and to there being no dialog, but nobody cancels this fast.
const TOO_QUICK_SECONDS: f64 = 0.7;

pub enum Purpose {
    Open,
    Save,
    Export(Order, FileKind, Style),
}

enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

pub struct Picker {
    purpose: Purpose,
    dialog: Option<Job<Answer>>,
    path: String,
    /// An existing file that the user has been asked about.
    to_replace: Option<PathBuf>,
    wants_keyboard: bool,
}

impl Purpose {
    fn words(&self) -> (&'static str, &'static str) {
        match self {
            Self::Open => ("Open a game or a position", "Open"),
            Self::Save => ("Save the game", "Save"),
            Self::Export(..) => ("Export to a file", "Export"),
        }
    }

    fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open => None,
            Self::Save => Some(GAME_EXTENSION),
            Self::Export(_, kind, _) => Some(kind.extension()),
        }
    }
}

impl Picker {
    pub fn new(purpose: Purpose, stem: &str, files: &Files, desk: &Desk) -> Self {
        let name = purpose
            .extension()
            .map_or_else(String::new, |extension| format!("{stem}.{extension}"));
        // With a start folder that has gone, the dialog would not open.
        let folder = files.folder.clone().filter(|folder| folder.is_dir());
        let path = folder
            .clone()
            .unwrap_or_default()
            .join(&name)
            .display()
            .to_string();
        let mut picker = Self {
            purpose,
            dialog: None,
            path,
            to_replace: None,
            wants_keyboard: true,
        };
        #[cfg(test)]
        if files.has_no_dialogs {
            return picker;
        }

        let dialog = folder.into_iter().fold(
            AsyncFileDialog::new().set_title(picker.purpose.words().0),
            AsyncFileDialog::set_directory,
        );
        // Made on this thread, as macOS demands, and awaited on another.
        let chosen: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match picker.purpose {
            // zenity opens on recent files unless it is given the folder as a name.
            Purpose::Open if cfg!(target_os = "linux") => {
                Box::pin(dialog.set_file_name(&picker.path).pick_file())
            }
            Purpose::Open => Box::pin(dialog.pick_file()),
            _ => Box::pin(dialog.set_file_name(name).save_file()),
        };
        let asked = Instant::now();
        picker.dialog = Some(desk.workers.spawn(Priority::Background, move |_| {
            Ok(match pollster::block_on(chosen) {
                Some(file) => Answer::Chosen(file.path().to_owned()),
                None if asked.elapsed().as_secs_f64() < TOO_QUICK_SECONDS => Answer::NoDialog,
                None => Answer::Cancelled,
            })
        }));
        picker
    }

    /// `None` once it has done its job, or was closed.
    pub fn show(mut self, ctx: &Context, desk: &mut Desk, files: &mut Files) -> Option<Self> {
        let (path, confirmed) = match Job::finish(&mut self.dialog) {
            Some(Ok(Answer::Cancelled)) => return None,
            // The system's dialog has asked about replacing that very name.
            Some(Ok(Answer::Chosen(path))) => (path.clone(), Some(path)),
            _ => match widgets::dialog(ctx, self.purpose.words().0, 520.0, |ui| self.form(ui))? {
                true => (PathBuf::from(self.path.trim()), self.to_replace.take()),
                false => return Some(self),
            },
        };
        let path = self.with_extension(path);
        if self.purpose.extension().is_some() && path.exists() && confirmed.as_ref() != Some(&path)
        {
            (self.path, self.to_replace, self.wants_keyboard) =
                (path.display().to_string(), Some(path), true);
            ctx.request_repaint();
            return Some(self);
        }
        files.folder = path.parent().map(PathBuf::from);
        match self.purpose {
            Purpose::Open => files.open(path, desk),
            Purpose::Save => files.save(path, desk),
            Purpose::Export(order, _, style) => files.export(order, style, path, desk),
        }
        None
    }

    /// A name without an extension gets the expected one; one with another keeps it.
    fn with_extension(&self, path: PathBuf) -> PathBuf {
        match (path.extension(), self.purpose.extension()) {
            (None, Some(extension)) if !path.is_dir() => path.with_extension(extension),
            _ => path,
        }
    }

    /// True once the typed path is confirmed.
    fn form(&mut self, ui: &mut Ui) -> bool {
        match (&self.to_replace, &self.dialog) {
            (Some(path), _) => widgets::problem(
                ui,
                &format!("{} exists already. Replace it?", file_name(path)),
            ),
            (None, Some(_)) => drop(ui.label("Choose in the file dialog, or type a path here.")),
            (None, None) => {
                ui.label("No file dialog service answered, so type a path here.");
                ui.label(style::small(
                    "On Linux, file dialogs need xdg-desktop-portal or zenity.",
                ));
            }
        }
        let [field, confirm] = widgets::row(ui, CONTROL_HEIGHT, [REST, 90.0]);
        let response = widgets::text_field(
            ui,
            field,
            "Path",
            TextEdit::singleline(&mut self.path).align(Align2::LEFT_CENTER),
        );
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_keyboard) {
            response.request_focus();
        }
        if response.changed() {
            self.to_replace = None;
        }
        let (verb, has_path) = (
            if self.to_replace.is_some() {
                "Replace"
            } else {
                self.purpose.words().1
            },
            !self.path.trim().is_empty(),
        );
        widgets::button(ui, confirm, verb, Emphasis::Primary, has_path).clicked()
            || has_path && response.lost_focus() && widgets::enter_pressed(ui)
    }
}
