//! The frame that every card has, and the cards that only show something: the sentence, the
//! commentary, the variables and the plot.

use eframe::egui::{
    Frame, Label, Rect, RichText, Role, Sense, Sides, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::Screen;
use crate::{
    app::{
        style::{self, Palette, RADIUS},
        widgets::{
            self,
            painter::{area, paint},
        },
    },
    diagram::Scene,
    lesson::{Sentence, Step},
};

pub const PADDING: f32 = 10.0;
/// Between the parts of a card.
pub const SPACING: f32 = 6.0;
/// The longest detail of a sentence goes on one line of this many ems.
const ONE_LINE_WIDTH: f32 = 38.0;

fn frame(ui: &Ui) -> Frame {
    Frame::new()
        .fill(Palette::of(ui).panel)
        .corner_radius(RADIUS + 3)
        .inner_margin(PADDING)
}

/// As high as it is told to be, so that nothing jumps between steps.
pub fn fixed(ui: &mut Ui, name: &str, height: f32, content: impl FnOnce(&mut Ui)) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    ui.painter().add(frame(ui).paint(rect.shrink(PADDING)));
    let mut inside = ui.new_child(
        UiBuilder::new()
            .id_salt(name)
            .max_rect(rect.shrink(PADDING)),
    );

    inside.spacing_mut().item_spacing.y = SPACING;
    content(&mut inside);
}

/// As high as its content, for words, which are never cut off.
pub fn growing(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    frame(ui).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = SPACING;
        content(ui);
    });
}

/// The size of titles, captions and other small type.
pub fn small_size(screen: Screen) -> f32 {
    (0.8 * screen.em).round().max(12.5)
}

pub fn title_height(screen: Screen) -> f32 {
    (1.3 * small_size(screen)).ceil()
}

/// A card's title, with a remark at the far end.
pub fn title(ui: &mut Ui, screen: Screen, title: &str, remark: &str) {
    let size = small_size(screen);
    Sides::new().height(title_height(screen)).show(
        ui,
        |ui| ui.label(RichText::new(title).font(style::bold(size))),
        |ui| (!remark.is_empty()).then(|| ui.label(RichText::new(remark).size(size).weak())),
    );
}

/// The largest size, up to `size`, at which the text goes on one line in bold.
pub fn fitting_size(ui: &Ui, text: &str, size: f32) -> f32 {
    let ink = ui.visuals().text_color();
    let galley = ui
        .painter()
        .layout_no_wrap(text.to_owned(), style::bold(size), ink);
    (size * (ui.available_width() / galley.size().x).min(1.0)).floor()
}

/// Takes the room that is left for a scene, under a name for screen readers.
fn canvas(ui: &mut Ui, name: &str, draw: impl FnOnce(&mut Scene, Rect)) {
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
    let mut scene = Scene::default();
    draw(&mut scene, rect);
    paint(ui.painter(), &scene);
}

/// A headline with its detail, which screen readers announce when it changes.
fn headline_and_detail(ui: &mut Ui, screen: Screen, sentence: &Sentence, least_height: f32) {
    let palette = Palette::of(ui);
    let ink = if screen.run().step() == Step::Solution {
        palette.success
    } else {
        palette.text
    };
    let size = fitting_size(ui, &sentence.headline, 1.35 * screen.em).max(screen.em);
    let shown = ui.vertical(|ui| {
        ui.set_min_height(least_height);
        ui.spacing_mut().item_spacing.y = 2.0;
        let headline = RichText::new(&sentence.headline)
            .font(style::bold(size))
            .color(ink);
        ui.add(Label::new(headline).wrap());
        let detail = RichText::new(&sentence.detail).size((0.95 * screen.em).round());
        ui.add(Label::new(detail.weak()).wrap());
    });
    let text = format!("{}. {}", sentence.headline, sentence.detail);
    widgets::announce(&shown.response, &text);
}

/// It keeps room for the longest detail, so that the code below holds still.
pub fn sentence(ui: &mut Ui, screen: Screen) {
    let lines = if ui.available_width() >= ONE_LINE_WIDTH * screen.em {
        1.0
    } else {
        2.0
    };
    let height = ((1.8 + 1.2 * lines) * screen.em).ceil();
    headline_and_detail(ui, screen, &screen.run().sentence(screen.wording()), height);
}

/// Before the first step and after the last, the commentary is the headline's detail.
pub fn commentary(ui: &mut Ui, screen: Screen, commentary: &Sentence) {
    let sentence = screen.run().sentence(screen.wording());
    headline_and_detail(ui, screen, &sentence.because(&commentary.detail), 0.0);
}

/// The height of a card that holds the deepest stack: a call for each row and past the last, and
/// the title.
pub fn stack_height(screen: Screen) -> f32 {
    1.2 * screen.em * (screen.run().lesson().size().get() + 3) as f32
}

pub fn variables(ui: &mut Ui, screen: Screen, height: f32) {
    let variables = screen.run().variables(screen.wording());
    let (inks, em) = (Palette::of(ui).inks, (0.9 * screen.em).round());
    fixed(ui, "variables", height, |ui| {
        title(ui, screen, variables.title(), "");
        canvas(ui, &variables.accessible_text(), |scene, rect| {
            variables.draw(scene, area(rect), em, &inks);
        });
    });
}

/// A local search's attacking pairs over time.
pub fn progress(ui: &mut Ui, screen: Screen, height: f32) {
    let (chart, inks) = (screen.run().progress(), Palette::of(ui).inks);
    fixed(ui, "progress", height, |ui| {
        canvas(ui, chart.y_title, |scene, rect| {
            chart.draw(scene, area(rect), small_size(screen), &inks);
        });
    });
}
