//! A dialog of our own with a field for a path.

use std::path::Path;

use eframe::egui::{Align, Context, Id, Key, Layout, TextEdit, Ui};

use super::{FilePurpose, loaded::file_name};
use crate::app::{style, widgets};

/// Why a path has to be typed or confirmed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prompt {
    NoService,
    /// The system's dialog is taken, or the name of an existing file has been changed.
    Path,
    Replace,
}

pub enum PathInput {
    Edited(String),
    Confirmed,
    Closed,
}

pub struct PathDialog {
    pub purpose: FilePurpose,
    pub path: String,
    pub prompt: Prompt,
}

impl PathDialog {
    pub fn view(&self, ctx: &Context) -> Vec<PathInput> {
        let inputs = widgets::dialog(ctx, self.purpose.title(), 520.0, |ui| self.content(ui));
        inputs.unwrap_or_else(|| vec![PathInput::Closed])
    }

    fn content(&self, ui: &mut Ui) -> Vec<PathInput> {
        let mut verb = self.purpose.verb();
        match self.prompt {
            Prompt::Path => _ = ui.label("Type a path."),
            Prompt::NoService => {
                ui.label("No file dialog service answered, so type a path here.");
                ui.label(style::small(
                    "On Linux, file dialogs need xdg-desktop-portal or zenity.",
                ));
            }
            Prompt::Replace => {
                let name = file_name(Path::new(&self.path));
                widgets::problem(ui, &format!("{name} exists already. Replace it?"));
                verb = "Replace";
            }
        }

        let id = Id::unique("path");
        let is_tabbing = ui.input(|input| input.key_pressed(Key::Tab));
        if !is_tabbing && ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let mut path = self.path.clone();
        let field = ui
            .add(
                TextEdit::singleline(&mut path)
                    .id(id)
                    .desired_width(f32::INFINITY),
            )
            .accessible_name("Path");
        let has_path = !path.trim().is_empty();
        let button = ui.with_layout(Layout::top_down(Align::Max), |ui| {
            ui.add_enabled_ui(has_path, |ui| widgets::primary(ui, verb))
                .inner
        });
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));

        let mut inputs = Vec::from_iter(field.changed().then_some(PathInput::Edited(path)));
        if button.inner.clicked() || (has_path && is_entered) {
            inputs.push(PathInput::Confirmed);
        }
        inputs
    }
}
