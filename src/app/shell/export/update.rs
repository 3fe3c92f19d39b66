use eframe::egui::Context;

use super::{form::Form, preferences, state::ExportDialog};
use crate::{
    app::{action::Action, state::AppState},
    browse::Filter,
    export::Subject,
};

pub enum Input {
    /// The index of a subject.
    Choose(usize),
    /// The chosen form, as its controls have changed it.
    Edit(Box<Form>),
    ToggleMore,
    /// The width and height, in pixels, that the preview has room for.
    ResizePreview([u32; 2]),
    Save,
    Copy,
    Close,
}

impl ExportDialog {
    /// One frame of the dialog: draws it, applies what the user did, and keeps its jobs up with that.
    pub fn show(&mut self, ctx: &Context, state: &AppState) -> Vec<Action> {
        self.poll(state, ctx);
        let mut actions = Vec::new();
        for input in self.view(ctx) {
            actions.extend(self.update(input));
            ctx.request_repaint();
        }
        actions
    }

    fn update(&mut self, input: Input) -> Vec<Action> {
        match input {
            Input::Choose(index) => self.choose(index),
            Input::Edit(form) => self.edit(*form),
            Input::ToggleMore => self.shows_more = !self.shows_more,
            Input::ResizePreview(room) => self.previewer.room = Some(room),
            Input::Save | Input::Copy => {
                let Ok(request) = self.request().map(Box::new) else {
                    return Vec::new();
                };
                let action = match input {
                    Input::Copy => Action::CopyPicture(request),
                    _ => Action::SaveExport(request),
                };
                return vec![Action::CloseDialog, action];
            }
            Input::Close => return vec![Action::CloseDialog],
        }
        Vec::new()
    }

    /// The colours chosen so far come along.
    fn choose(&mut self, index: usize) {
        let mut request = self.forms[index].request.clone();
        preferences::apply_look(&mut request, &self.preferences);
        (self.forms[index], self.chosen) = (Form::new(request), index);
    }

    fn edit(&mut self, mut form: Form) {
        let (request, old_kind) = (&mut form.request, self.form().request.kind());
        let kind = request.kind();
        if kind != old_kind {
            request.style.sizes = self.preferences.sizes_of(kind);
            if !kind.formats().contains(&request.format) {
                request.format = kind.formats()[0];
            }
            form = Form::new(form.request);
        }
        preferences::remember(&form.request, &mut self.preferences);
        self.forms[self.chosen] = form;
    }

    /// Starts the jobs that the chosen form needs, and takes in what they have found.
    fn poll(&mut self, state: &AppState, ctx: &Context) {
        let uncounted = match &self.form().request.subject {
            Subject::Board(board) => board.uncounted().cloned().map(Filter::from),
            _ => None,
        };
        self.heat.follow(uncounted.as_ref(), &state.catalogues);
        if let Ok(request) = self.request() {
            self.previewer.poll(&request, state.workers(), ctx);
        }
    }
}
