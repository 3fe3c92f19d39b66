//! The parts of a lesson, each as high as it is told to be, so that nothing jumps between steps.

use eframe::egui::{
    Frame, Label, Rect, RichText, Role, ScrollArea, Sense, Sides, Ui, UiBuilder, WidgetInfo, vec2,
};
use strum::VariantArray;

use super::{
    commands::LearnCommand as C,
    measures::{CODE_BUTTONS, PADDING},
    state::Learn,
    update::Input,
    view::Controls,
};
use crate::{
    app::{
        command::CommandState,
        controls::button,
        state::AppState,
        style::{self, CONTROL_HEIGHT, Palette, RADIUS},
        widgets::{
            self,
            board::thumbnail,
            painter::{area, paint, pos},
        },
    },
    board::Labels,
    diagram::{Diagram, Scene},
    lesson::{Folding, Language, Overview, Quiz, QuizStage, Run, Sentence, Step},
    words::{counted, grouped},
};

#[derive(Clone, Copy)]
pub struct Cards<'a> {
    pub learn: &'a Learn,
    pub state: &'a AppState,
    pub controls: &'a Controls<'a>,
    /// The size of the code's type, which the other type follows.
    pub em: f32,
    /// Whether the stack stands beside the code.
    pub is_wide: bool,
}

fn frame(ui: &Ui) -> Frame {
    Frame::new()
        .fill(Palette::of(ui).panel)
        .corner_radius(RADIUS + 3)
        .inner_margin(PADDING)
}

fn card(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    ui.painter().add(frame(ui).paint(rect.shrink(PADDING)));
    let mut inside = ui.new_child(UiBuilder::new().max_rect(rect.shrink(PADDING)));
    inside.shrink_clip_rect(rect);
    inside.spacing_mut().item_spacing.y = 6.0;
    content(&mut inside);
}

/// For words, which are never cut off.
fn growing_card(ui: &mut Ui, least_height: f32, content: impl FnOnce(&mut Ui)) {
    frame(ui).show(ui, |ui| {
        ui.set_min_size(vec2(
            ui.available_width(),
            (least_height - 2.0 * PADDING).max(0.0),
        ));
        content(ui);
    });
}

/// Takes the room that is left for a scene, under a name for those who cannot see it.
fn canvas(ui: &mut Ui, name: &str, draw: impl FnOnce(&mut Scene, Rect)) {
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
    let mut scene = Scene::default();
    draw(&mut scene, rect);
    paint(ui.painter(), &scene);
}

impl Cards<'_> {
    pub fn labels(self, run: &Run) -> Labels {
        self.learn
            .preferences
            .wording()
            .labels_for(run.lesson().method())
    }

    fn prose_size(self) -> f32 {
        (self.em * 0.92).round().max(13.0)
    }

    fn prose(self, text: impl Into<String>) -> RichText {
        RichText::new(text).size(self.prose_size())
    }

    /// With two lines of detail, unless the longest goes on one.
    pub fn sentence_height(self) -> f32 {
        (self.em * if self.is_wide { 3.1 } else { 4.2 }).round()
    }

    pub fn sentence(self, ui: &mut Ui, run: &Run) {
        let (Sentence { headline, detail }, palette) = (
            run.sentence(self.learn.preferences.wording()),
            Palette::of(ui),
        );
        let size = vec2(ui.available_width(), self.sentence_height());
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        widgets::announce(&response, &format!("{headline}. {detail}"));
        let ink = if run.step() == Step::Solution {
            palette.success
        } else {
            palette.text
        };
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(
            Label::new(
                RichText::new(headline)
                    .font(style::bold((self.em * 1.3).round()))
                    .color(ink),
            )
            .truncate(),
        );
        ui.add(Label::new(self.prose(detail).weak()).wrap());
    }

    /// What `code` needs to show the longest procedure whole.
    pub fn code_height(self, run: &Run) -> f32 {
        let (_, ems) = run
            .lesson()
            .method()
            .listing_extent(self.learn.preferences.language);
        (ems * self.em + CONTROL_HEIGHT + 2.0 * PADDING + 8.0).ceil()
    }

    pub fn code(self, ui: &mut Ui, run: &Run, height: f32) {
        let controls = self.controls;
        let has_room = ui.available_width() >= CODE_BUTTONS + 2.0 * PADDING - 1.0;
        let buttons = |ui: &mut Ui| {
            controls.add(ui, button(C::CopyCode).text("Copy"));
            if has_room && controls.command_state(C::StepInto) != CommandState::Hidden {
                controls.add(ui, button(C::StepInto).text("Step in"));
            }
        };
        let languages = Language::VARIANTS
            .iter()
            .map(|&language| (language, language.name()));
        let chooser = |ui: &mut Ui| {
            widgets::segmented(
                ui,
                self.learn.preferences.language,
                &Vec::from_iter(languages),
            )
        };
        card(ui, height, |ui| {
            if let (_, Some(language)) = Sides::new().show(ui, buttons, chooser) {
                controls.send(C::Language(language));
            }
            self.listing(ui, run);
        });
    }

    pub fn bare_code(self, ui: &mut Ui, run: &Run, height: f32) {
        card(ui, height, |ui| self.listing(ui, run));
    }

    /// If it has to scroll, it follows the line that runs.
    fn listing(self, ui: &mut Ui, run: &Run) {
        let (method, language) = (run.lesson().method(), self.learn.preferences.language);
        let (listing, (width, height)) = (run.listing(language), method.listing_extent(language));
        let highlighted = listing
            .highlighted
            .map_or("none", |index| listing.lines[index].text.trim());
        let size = vec2(
            (width * self.em).max(ui.available_width() + 1.0) - 1.0,
            height * self.em,
        );
        ScrollArea::both()
            .id_salt(method)
            .auto_shrink(false)
            .show(ui, |ui| {
                let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, format!("Line that runs: {highlighted}"))
                });
                let mut scene = Scene::default();
                let place = listing.draw(&mut scene, area(rect), self.em, &Palette::of(ui).inks);
                paint(ui.painter(), &scene);
                let before = ui.data_mut(|data| {
                    std::mem::replace(data.get_temp_mut_or_default(response.id), highlighted)
                });
                if let Some(place) = place.filter(|_| before != highlighted) {
                    ui.scroll_to_rect(
                        Rect::from_min_size(pos(place.corner), vec2(1.0, place.height)),
                        None,
                    );
                }
            });
    }

    pub fn memory(self, ui: &mut Ui, run: &Run, height: f32) {
        let (memory, inks) = (
            run.variables(self.learn.preferences.wording()),
            Palette::of(ui).inks,
        );
        card(ui, height, |ui| {
            widgets::section(ui, memory.title(), "");
            let em = self.prose_size();
            canvas(ui, &memory.accessible_text(), |scene, rect| {
                memory.draw(scene, area(rect), em, &inks)
            });
        });
    }

    fn thumbnail_side(self) -> f32 {
        (3.4 * self.em).round()
    }

    /// What `found_solutions` needs for its title, its thumbnails and their captions.
    pub fn finds_height(self) -> f32 {
        self.thumbnail_side() + 70.0
    }

    pub fn found_solutions(self, ui: &mut Ui, run: &Run, height: f32) {
        let (found_solutions, counters) = (run.found_solutions().all(), run.counters());
        let commentary = match counters.solutions {
            0 => String::new(),
            all if all > found_solutions.len() as u64 => {
                format!("{} of {}", found_solutions.len(), grouped(all))
            }
            all => all.to_string(),
        };
        card(ui, height, |ui| {
            widgets::section(ui, "Solutions so far", &commentary);
            if found_solutions.is_empty() {
                let tried = counted(counters.tried, run.lesson().method().unit());
                let none = if counters.tried == 0 {
                    "None yet".to_owned()
                } else {
                    format!("None, after {tried}")
                };
                ui.label(self.prose(none).weak());
                return;
            }
            let side = self.thumbnail_side();
            let width = side.max(if found_solutions.len() < 10 {
                68.0
            } else {
                84.0
            });
            let strip = ScrollArea::horizontal()
                .id_salt("finds")
                .stick_to_right(true)
                .auto_shrink(false);
            strip.show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    for (index, find) in found_solutions.iter().enumerate() {
                        let (_, rect) = ui.allocate_space(vec2(width, side + 22.0));
                        if !ui.is_rect_visible(rect) {
                            continue;
                        }
                        let caption = match find.repeat {
                            Some(repeat) => format!("{} {}", index + 1, repeat.caption()),
                            None => format!("{} is new", index + 1),
                        };
                        let name = format!("Solution {}", index + 1);
                        let diagram = Diagram::new(find.solution.to_position());
                        ui.new_child(UiBuilder::new().id_salt(index).max_rect(rect))
                            .vertical_centered(|ui| {
                                ui.spacing_mut().item_spacing.y = 4.0;
                                let is_shown = find.step == run.number();
                                if thumbnail(
                                    ui,
                                    side,
                                    Some(&diagram),
                                    &name,
                                    is_shown,
                                    self.state.preferences.board_theme,
                                )
                                .clicked()
                                {
                                    self.controls.send(Input::Seek(find.step));
                                }
                                ui.add(Label::new(style::small(caption)).extend());
                            });
                    }
                });
            });
        });
    }

    pub fn overview(self, ui: &mut Ui, run: &Run, height: f32) {
        let (learn, inks) = (self.learn, Palette::of(ui).inks);
        // Beside the closing words, the tree fits only if it is folded.
        let folding = if run.is_at_end() && !learn.tree_is_large {
            Folding::Always
        } else {
            learn.folding
        };
        card(ui, height, |ui| {
            match run.overview(self.labels(run), folding) {
                Overview::Tree(figure) => {
                    let (view, clicked) = learn.tree.show(ui, figure, self.em, learn.tree_is_large);
                    if view != learn.tree {
                        self.controls.send(Input::Tree(view));
                    }
                    if let Some(step) = clicked {
                        self.controls.send(Input::Seek(step));
                    }
                }
                Overview::Progress(chart) => {
                    let size = (self.em * 0.75).round().max(12.0);
                    canvas(ui, "Attacking pairs over time", |scene, rect| {
                        chart.draw(scene, area(rect), size, &inks)
                    });
                }
            }
        });
    }

    pub fn commentary(self, ui: &mut Ui, commentary: &Sentence, least_height: f32) {
        growing_card(ui, least_height, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            widgets::section(ui, &commentary.headline, "");
            let is_roomy = least_height * ui.available_width() > 330.0 * self.em.powi(2);
            let size = if is_roomy {
                (self.em * 1.1).round()
            } else {
                self.prose_size()
            };
            ui.add(Label::new(RichText::new(&commentary.detail).size(size)).wrap());
        });
    }

    pub fn quiz(self, ui: &mut Ui, quiz: &Quiz, least_height: f32) {
        let (palette, score) = (Palette::of(ui), quiz.score());
        let (words, ink) = match quiz.stage() {
            QuizStage::Approaching(_) => (
                "The next question is a few steps on.".to_owned(),
                palette.weak,
            ),
            QuizStage::Asking(question) => (question.prompt.clone(), palette.text),
            QuizStage::Explaining { question, given } => match &question.choices[*given] {
                choice if choice.is_right => (
                    format!("✓ Right. {}", question.explanation),
                    palette.success,
                ),
                choice => (
                    format!("Not “{}”. {}", choice.label, question.explanation),
                    palette.danger,
                ),
            },
            QuizStage::Over => ("No question is left from here on.".to_owned(), palette.weak),
        };
        growing_card(ui, least_height, |ui| {
            widgets::section(
                ui,
                "Quiz",
                &format!("Score: {} of {}", score.right, score.asked),
            );
            let label =
                Label::new(RichText::new(&words).font(style::bold(self.em)).color(ink)).wrap();
            widgets::announce(&ui.add(label), &words);
            ui.horizontal_wrapped(|ui| match quiz.stage() {
                QuizStage::Asking(question) => {
                    for (index, choice) in question.choices.iter().enumerate() {
                        if ui.button(self.prose(&choice.label)).clicked() {
                            self.controls.send(Input::Answer(index));
                        }
                    }
                    ui.label(style::small("or click the square"));
                }
                QuizStage::Approaching(_) | QuizStage::Explaining { .. } => {
                    _ = self.controls.add(ui, button(C::NextQuestion).primary())
                }
                QuizStage::Over => _ = self.controls.add(ui, button(C::Quiz).text("End the quiz")),
            });
        });
    }
}
