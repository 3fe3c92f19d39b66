//! A page of the file, drawn by workers with the painter that will draw the file.

use std::sync::Arc;

use eframe::egui::{ColorImage, Context, TextureHandle, TextureOptions};

use super::state::Status;
use crate::{
    export::{Document, FileFormat, Preview, Request, Subject},
    words::capitalised,
    work::{Priority, Query, Workers},
};

/// The last picture stands in for the next so long, so that typing does not flicker.
const PATIENCE_SECONDS: f64 = 0.25;

#[derive(Clone)]
pub struct PreviewPicture {
    pub texture: TextureHandle,
    status: Status,
}

/// A job's result, or the cause of its failure.
type Outcome<T> = Result<T, String>;

#[derive(Default)]
pub struct Previewer {
    /// In pixels. It is known once the dialog has been drawn.
    pub room: Option<[u32; 2]>,
    /// Gathered apart from the drawing, so that a change of style does not search again.
    document: Query<(Subject, FileFormat), Outcome<Arc<dyn Document>>>,
    drawing: Query<(Request, [u32; 2]), Outcome<PreviewPicture>>,
    shown: Option<Outcome<PreviewPicture>>,
    waiting_since: Option<f64>,
}

impl Previewer {
    pub fn picture(&self) -> Option<&PreviewPicture> {
        self.shown.as_ref()?.as_ref().ok()
    }

    pub fn status(&self) -> Status {
        match &self.shown {
            Some(Ok(picture)) => picture.status.clone(),
            Some(Err(cause)) => Status::Problem(capitalised(cause)),
            None => Status::Ready("Preparing the preview…".to_owned()),
        }
    }

    pub fn poll(&mut self, request: &Request, workers: &Workers, ctx: &Context) {
        if let Some(outcome) = self.ask(request, workers, ctx) {
            (self.shown, self.waiting_since) = (Some(outcome), None);
            return;
        }
        let now = ctx.input(|input| input.time);
        let waited = now - *self.waiting_since.get_or_insert(now);
        if waited < PATIENCE_SECONDS && self.picture().is_some() {
            ctx.request_repaint_after_secs(PATIENCE_SECONDS as f32);
        } else {
            self.shown = None;
        }
    }

    fn ask(
        &mut self,
        request: &Request,
        workers: &Workers,
        ctx: &Context,
    ) -> Option<Outcome<PreviewPicture>> {
        let question = (request.subject.clone(), request.format);
        let document = self.document.ask(&question, |_| {
            let request = request.clone();
            workers.spawn(Priority::Foreground, move |control| {
                let document = request.gather(control);
                Ok(document.map(Arc::from).map_err(|error| error.to_string()))
            })
        });
        if !matches!(document, Some(Ok(_))) {
            self.drawing.forget();
        }
        let document = match document?.clone() {
            Ok(document) => document,
            Err(cause) => return Some(Err(cause)),
        };
        let question = (request.clone(), self.room?);
        let picture = self.drawing.ask(&question, |(request, room)| {
            let ctx = ctx.clone();
            workers.spawn_alone(Priority::Foreground, move |control| {
                Ok(Preview::of(&request, &*document, room, control)
                    .map(|preview| PreviewPicture::new(preview, &ctx))
                    .map_err(|error| error.to_string()))
            })
        });
        picture.cloned()
    }
}

impl PreviewPicture {
    fn new(preview: Preview, ctx: &Context) -> Self {
        let bitmap = preview.bitmap;
        let size = [bitmap.width as usize, bitmap.height as usize];
        let image = ColorImage::from_rgba_unmultiplied(size, &bitmap.rgba);
        Self {
            texture: ctx.load_texture("export preview", image, TextureOptions::LINEAR),
            status: match preview.warnings.first() {
                Some(warning) => Status::Warning(capitalised(warning)),
                None => Status::Ready(preview.summary),
            },
        }
    }
}
