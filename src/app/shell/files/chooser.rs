//! Choosing a file: by the system's dialog, or by a typed path where there is none.

use std::path::PathBuf;

use eframe::egui::Context;
use rfd::AsyncFileDialog;

use super::{
    FilePurpose,
    path_dialog::{PathDialog, PathInput, Prompt},
    system_dialog::{self, DialogAnswer},
};
use crate::work::{Job, Workers};

pub struct FileChooser {
    /// The system's dialog, with nothing set but its parent.
    template: Option<AsyncFileDialog>,
    /// Where the last file was chosen.
    folder: Option<PathBuf>,
    /// It cannot be closed from here, so its answer is used whenever it comes.
    system_dialog: Option<(FilePurpose, Job<DialogAnswer>)>,
    path_dialog: Option<PathDialog>,
}

impl FileChooser {
    pub fn new(template: Option<AsyncFileDialog>, folder: Option<PathBuf>) -> Self {
        Self {
            template,
            folder,
            system_dialog: None,
            path_dialog: None,
        }
    }

    /// Whether a dialog of our own covers the window.
    pub fn is_showing(&self) -> bool {
        self.path_dialog.is_some()
    }

    /// Asking again while the system's dialog is still out gives the path field, in case that one hangs.
    pub fn ask(&mut self, purpose: FilePurpose, workers: &Workers) {
        match (self.template.clone(), &self.system_dialog) {
            (None, _) => self.ask_for_path(purpose, Prompt::NoService),
            (Some(_), Some(_)) => self.ask_for_path(purpose, Prompt::Path),
            (Some(dialog), None) => {
                let job = system_dialog::open(
                    dialog,
                    &purpose,
                    self.start_folder(&purpose).as_deref(),
                    workers,
                );
                self.system_dialog = Some((purpose, job));
            }
        }
    }

    fn start_folder(&self, purpose: &FilePurpose) -> Option<PathBuf> {
        let folder = match purpose {
            FilePurpose::Open(Some(folder)) => Some(folder),
            _ => self.folder.as_ref(),
        };
        // With a start folder that has gone, the system's dialog would not open.
        folder.filter(|folder| folder.is_dir()).cloned()
    }

    fn ask_for_path(&mut self, purpose: FilePurpose, prompt: Prompt) {
        let path = self
            .start_folder(&purpose)
            .unwrap_or_default()
            .join(purpose.suggested_name());
        self.path_dialog = Some(PathDialog {
            purpose,
            path: path.display().to_string(),
            prompt,
        });
    }

    /// Gives the file that was chosen in the system's dialog.
    pub fn poll(&mut self) -> Option<(FilePurpose, PathBuf)> {
        let answer = self.system_dialog.as_ref()?.1.poll()?;
        let (purpose, _) = self.system_dialog.take()?;
        match answer {
            // It has asked about replacing that very name.
            Ok(DialogAnswer::Chosen(path)) => {
                return self.accept(purpose, path.clone(), Some(path));
            }
            Ok(DialogAnswer::Cancelled) => {}
            Ok(DialogAnswer::NoService) | Err(_) => self.ask_for_path(purpose, Prompt::NoService),
        }
        None
    }

    pub fn view(&self, ctx: &Context) -> Vec<PathInput> {
        self.path_dialog
            .as_ref()
            .map(|dialog| dialog.view(ctx))
            .unwrap_or_default()
    }

    /// Gives the file whose path was typed.
    pub fn update(&mut self, input: PathInput) -> Option<(FilePurpose, PathBuf)> {
        let dialog = self.path_dialog.take()?;
        match input {
            PathInput::Closed => None,
            PathInput::Edited(path) => {
                let prompt = if dialog.prompt == Prompt::Replace {
                    Prompt::Path
                } else {
                    dialog.prompt
                };
                self.path_dialog = Some(PathDialog {
                    path,
                    prompt,
                    ..dialog
                });
                None
            }
            PathInput::Confirmed => {
                let path = PathBuf::from(dialog.path.trim());
                let replaceable = (dialog.prompt == Prompt::Replace).then(|| path.clone());
                self.accept(dialog.purpose, path, replaceable)
            }
        }
    }

    /// A name without an extension gets the expected one. Only the file `replaceable` is replaced unasked.
    fn accept(
        &mut self,
        purpose: FilePurpose,
        mut path: PathBuf,
        replaceable: Option<PathBuf>,
    ) -> Option<(FilePurpose, PathBuf)> {
        if let Some(extension) = purpose.extension() {
            if path.extension().is_none() && !path.is_dir() {
                path.set_extension(extension);
            }
            if path.exists() && replaceable.as_ref() != Some(&path) {
                let path = path.display().to_string();
                self.path_dialog = Some(PathDialog {
                    purpose,
                    path,
                    prompt: Prompt::Replace,
                });
                return None;
            }
        }
        if !matches!(purpose, FilePurpose::Open(Some(_))) {
            self.folder = path.parent().map(PathBuf::from);
        }
        Some((purpose, path))
    }
}
