//! A page of the file, drawn by workers with the painter that will draw the file.

use std::sync::Arc;

use eframe::egui::{
    Color32, ColorImage, Context, Image, Rect, Role, Sense, TextureHandle, TextureOptions, Ui,
    WidgetInfo,
};

use super::form::Line;
use crate::{
    app::style::{Palette, RADIUS},
    diagram::BoardTheme,
    export::{Choices, Order, Preview, Style, Subject},
    work::{Priority, Query, Workers},
};

const MARGIN: f32 = 14.0;
/// Drawn finer than the screen, the squares of small boards keep their even sizes.
const FINENESS: f32 = 2.0;
/// The last picture stands in for the next so long, so that typing does not flicker.
const PATIENCE_SECONDS: f64 = 0.25;

#[derive(Clone)]
struct Picture {
    texture: TextureHandle,
    line: Line,
}

/// The number of an offer, and what is taken from it.
type Gathering = (usize, Choices, BoardTheme);

#[derive(Default)]
pub struct Previewer {
    subject: Query<Gathering, Result<Arc<Subject>, String>>,
    drawing: Query<(Gathering, Style, [u32; 2]), Result<Picture, String>>,
    on_show: Option<Picture>,
    waiting_since: Option<f64>,
}

impl Previewer {
    /// Has the order drawn to fit the place. Gives what to say of it, or why it cannot be carried out.
    pub fn follow(
        &mut self,
        ui: &Ui,
        place: Rect,
        offer: usize,
        order: &Order,
        workers: &Workers,
    ) -> Result<Line, String> {
        let largest = ui.input(|input| input.max_texture_side) as f32;
        let room = place.shrink(MARGIN).size() * ui.pixels_per_point() * FINENESS;
        let room = [room.x, room.y].map(|side| side.min(largest) as u32);
        let answer = self.ask(ui, offer, order, room, workers);
        if let Some(picture) = answer.inspect_err(|_| self.on_show = None)? {
            self.on_show = Some(picture);
            self.waiting_since = None;
        } else {
            let now = ui.input(|input| input.time);
            if now - *self.waiting_since.get_or_insert(now) < PATIENCE_SECONDS {
                ui.ctx().request_repaint_after_secs(PATIENCE_SECONDS as f32);
            } else {
                self.on_show = None;
            }
        }
        Ok(match &self.on_show {
            Some(picture) => picture.line.clone(),
            None => Line::Remark("Preparing the preview…".to_owned()),
        })
    }

    fn ask(
        &mut self,
        ui: &Ui,
        offer: usize,
        order: &Order,
        room: [u32; 2],
        workers: &Workers,
    ) -> Result<Option<Picture>, String> {
        let gathering = (offer, order.choices.clone(), order.style.theme);
        let subject = self.subject.ask(&gathering, |(_, choices, theme)| {
            let offer = order.offer.clone();
            workers.spawn(Priority::Pressing, move |control| {
                let subject = choices.subject(&offer, theme, control);
                Ok(subject.map(Arc::new).map_err(|error| error.to_string()))
            })
        });
        if !matches!(subject, Some(Ok(_))) {
            self.drawing.forget();
        }
        let Some(subject) = subject.cloned().transpose()? else {
            return Ok(None);
        };
        let question = (gathering, order.style.clone(), room);
        let picture = self
            .drawing
            .ask(&question, |((_, choices, _), style, room)| {
                let ctx = ui.ctx().clone();
                workers.spawn_alone(Priority::Pressing, move |control| {
                    let preview = Preview::of(&subject, &style, choices.kind, room, control);
                    Ok(preview
                        .map(|preview| Picture::of(preview, &ctx))
                        .map_err(|error| error.to_string()))
                })
            });
        picture.cloned().transpose()
    }

    /// A picture that the form has left behind is dimmed.
    pub fn paint(&self, ui: &Ui, place: Rect, is_current: bool) {
        ui.interact(place, ui.scope_id().with("preview"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview"));
        ui.painter()
            .rect_filled(place, RADIUS, Palette::of(ui).hover);
        let Some(Picture { texture, .. }) = &self.on_show else {
            return;
        };
        let size = texture.resolution_vec2();
        let scale = (place.shrink(MARGIN).size() / size).min_elem().max(0.0);
        let page = Rect::from_center_size(place.center(), size * scale);
        let opacity = if is_current { 1.0 } else { 0.3 };
        // What shows through a transparent margin.
        ui.painter()
            .rect_filled(page, 0, Color32::LIGHT_GRAY.gamma_multiply(opacity));
        Image::new(texture)
            .tint(Color32::WHITE.gamma_multiply(opacity))
            .paint_at(ui, page);
    }
}

impl Picture {
    fn of(
        Preview {
            bitmap,
            summary,
            warning,
        }: Preview,
        ctx: &Context,
    ) -> Self {
        let size = [bitmap.width as usize, bitmap.height as usize];
        let image = ColorImage::from_rgba_unmultiplied(size, &bitmap.rgba);
        Self {
            texture: ctx.load_texture("export preview", image, TextureOptions::LINEAR),
            line: warning.map_or(Line::Remark(summary), Line::Problem),
        }
    }
}
