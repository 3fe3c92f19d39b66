use eframe::egui::{
    Color32, Context, Image, Rect, Role, ScrollArea, Sense, Sides, Ui, UiBuilder, Vec2, WidgetInfo,
    vec2,
};

use super::{
    editor::Editor,
    forms,
    state::{ExportDialog, Status},
    update::Input,
};
use crate::app::{
    icon::Icon,
    style::{self, Palette, RADIUS},
    widgets::{self, ButtonKind, TextButton, focus},
};

const WIDTH: f32 = 920.0;
const OPTIONS_WIDTH: f32 = 350.0;
const GAP: f32 = 16.0;
/// What the dialog's title, its buttons and its margins take from the window's height.
const FRAME_HEIGHT: f32 = 160.0;
const TALLEST: f32 = 560.0;
/// Drawn finer than the screen, the squares of small boards keep their even sizes.
const PREVIEW_FINENESS: f32 = 2.0;

impl ExportDialog {
    pub(super) fn view(&self, ctx: &Context) -> Vec<Input> {
        let content = |ui: &mut Ui| content(ui, self);
        widgets::dialog(ctx, "Export", WIDTH, content).unwrap_or_else(|| vec![Input::Close])
    }
}

fn content(ui: &mut Ui, dialog: &ExportDialog) -> Vec<Input> {
    let (mut inputs, status) = (Vec::new(), dialog.status());
    let height = (ui.ctx().content_rect().height() - FRAME_HEIGHT).clamp(100.0, TALLEST);
    let (body, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let split = body.right() - OPTIONS_WIDTH.min(body.width() * 0.68);
    let place = body.with_max_x(split - GAP);
    inputs.extend(preview(ui, place, dialog, &status));

    let mut side = ui.new_child(UiBuilder::new().max_rect(body.with_min_x(split)));
    let area = ScrollArea::vertical().auto_shrink(false);
    area.show(&mut side, |ui| options(ui, dialog, &mut inputs));

    inputs.extend(foot(ui, &status));
    inputs
}

fn options(ui: &mut Ui, dialog: &ExportDialog, inputs: &mut Vec<Input>) {
    // Clear of the scroll bar.
    ui.set_width(ui.available_width() - 10.0);
    if dialog.forms.len() > 1 {
        let titles = dialog.forms.iter().map(|form| form.request.subject.title());
        let titles = Vec::from_iter(titles.enumerate());
        inputs.extend(widgets::segmented(ui, dialog.chosen, &titles).map(Input::Choose));
    }

    // The controls change a copy, which goes back as an input.
    let mut form = dialog.form().clone();
    form.problem = None;
    let mut edit = |ui: &mut Ui, controls: fn(&mut Editor, &mut _)| {
        Editor::show(ui, &mut form.typed, &mut form.problem, |editor| {
            controls(editor, &mut form.request)
        });
    };
    ui.push_id(dialog.chosen, |ui| {
        edit(ui, forms::main_options);
        let icon = if dialog.shows_more {
            Icon::Up
        } else {
            Icon::Sliders
        };
        let text = if dialog.shows_more {
            "Fewer options"
        } else {
            "More options"
        };
        let more = TextButton::new(text, Some(icon), ButtonKind::Normal);
        ui.add_space(4.0);
        inputs.extend(ui.add(more).clicked().then_some(Input::ToggleMore));
        if dialog.shows_more {
            edit(ui, forms::more_options);
        }
    });
    if form != *dialog.form() {
        inputs.insert(0, Input::Edit(Box::new(form)));
    }
}

/// A picture that the form has left behind is dimmed.
fn preview(ui: &Ui, place: Rect, dialog: &ExportDialog, status: &Status) -> Option<Input> {
    let response = ui.interact(place, ui.scope_id().with("preview"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview"));
    let palette = Palette::of(ui);
    ui.painter().rect_filled(place, RADIUS, palette.hover);
    let room = place.shrink((place.width() / 30.0).min(16.0)).size();

    if let Some(picture) = dialog.previewer.picture() {
        let size = picture.texture.resolution_vec2();
        let page = Rect::from_center_size(place.center(), size * (room / size).min_elem().max(0.0));
        let opacity = if status.allows_saving() { 1.0 } else { 0.3 };
        let look = &dialog.form().request.style.look;
        if look.transparent {
            checker(ui, page, style::color(look.inks().paper), opacity);
        }
        let tint = Color32::WHITE.gamma_multiply(opacity);
        Image::new(&picture.texture).tint(tint).paint_at(ui, page);
    }

    let largest = ui.input(|input| input.max_texture_side) as f32;
    let pixels = room * ui.pixels_per_point() * PREVIEW_FINENESS;
    let pixels = [pixels.x, pixels.y].map(|side| side.min(largest).round() as u32);
    (dialog.previewer.room != Some(pixels)).then_some(Input::ResizePreview(pixels))
}

/// The usual sign of transparency, in the tone of the page that the text was coloured for.
fn checker(ui: &Ui, page: Rect, ground: Color32, opacity: f32) {
    const SIDE: f32 = 10.0;
    let painter = ui.painter().with_clip_rect(page.intersect(ui.clip_rect()));
    let other = ground.lerp_to_gamma(Color32::GRAY, 0.22);
    painter.rect_filled(page, 0, ground.gamma_multiply(opacity));
    for row in 0..=(page.height() / SIDE) as usize {
        for column in (row % 2..=(page.width() / SIDE) as usize).step_by(2) {
            let corner = page.min + SIDE * vec2(column as f32, row as f32);
            let square = Rect::from_min_size(corner, Vec2::splat(SIDE));
            painter.rect_filled(square, 0, other.gamma_multiply(opacity));
        }
    }
}

fn foot(ui: &mut Ui, status: &Status) -> Option<Input> {
    let say = |ui: &mut Ui| match status {
        Status::Ready(text) | Status::Waiting(text) => _ = ui.label(style::small(text)),
        Status::Warning(text) | Status::Problem(text) => widgets::problem(ui, text),
    };
    let buttons = |ui: &mut Ui| {
        if !status.allows_saving() {
            ui.disable();
        }
        let save = ui.add(TextButton::new(
            "Save…",
            Some(Icon::Save),
            ButtonKind::Primary,
        ));
        let copy = ui.add(TextButton::new(
            "Copy",
            Some(Icon::Copy),
            ButtonKind::Normal,
        ));
        let copy = copy.on_hover_text("Put this picture on the clipboard");
        (save.clicked(), copy.clicked())
    };
    ui.add_space(4.0);
    let (_, (saves, copies)) = Sides::new().shrink_left().wrap().show(ui, say, buttons);
    let saves = saves || status.allows_saving() && focus::enter_pressed(ui);
    copies
        .then_some(Input::Copy)
        .or(saves.then_some(Input::Save))
}
