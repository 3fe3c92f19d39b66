//! The card with the method's listing, in the largest type that fits.

use eframe::egui::{Rect, Role, ScrollArea, Sense, Sides, Ui, Vec2, WidgetInfo, vec2};
use strum::VariantArray;

use super::{
    Screen,
    cards::{self, PADDING, SPACING},
};
use crate::{
    app::{
        command::CommandState,
        controls::button,
        style::{CONTROL_HEIGHT, Palette},
        tabs::learn::commands::LearnCommand,
        widgets::{
            self,
            painter::{area, paint, pos},
        },
    },
    diagram::Scene,
    lesson::{Language, Run},
};

/// Rather than use smaller type, the listing scrolls.
const SMALLEST_TYPE: f32 = 11.0;
/// To make room for something else, the type shrinks to this share of its size.
const READABLE_SHARE: f32 = 0.75;
/// In a narrower card, the button that steps into the test loses its words.
const WIDTH_FOR_WORDS: f32 = 380.0;

#[derive(Clone, Copy)]
pub struct Code<'a> {
    screen: Screen<'a>,
    run: &'a Run,
    has_buttons: bool,
    /// The size of the method's largest procedure, in ems.
    extent: Vec2,
}

impl<'a> Code<'a> {
    /// The buttons are left out while presenting.
    pub fn with_buttons(screen: Screen<'a>, run: &'a Run) -> Self {
        Self {
            has_buttons: !screen.learn.is_presenting,
            ..Self::bare(screen, run)
        }
    }

    /// Two listings with no buttons, in type of one size.
    pub fn pair(screen: Screen<'a>, runs: [&'a Run; 2]) -> [Self; 2] {
        let codes = runs.map(|run| Self::bare(screen, run));
        let extent = codes[0].extent.max(codes[1].extent);
        codes.map(|code| Self { extent, ..code })
    }

    fn bare(screen: Screen<'a>, run: &'a Run) -> Self {
        let language = screen.wording().language;
        Self {
            screen,
            run,
            has_buttons: false,
            extent: run.lesson().method().listing_extent(language).into(),
        }
    }

    /// The size of the card for type of this size.
    fn size_at(self, em: f32) -> Vec2 {
        let buttons = if self.has_buttons {
            CONTROL_HEIGHT + SPACING
        } else {
            0.0
        };
        (self.extent * em + vec2(0.0, buttons) + Vec2::splat(2.0 * PADDING + 1.0)).ceil()
    }

    /// The size of the type that fits in the room, in the half points that text is painted in.
    fn type_size_within(self, room: Vec2) -> f32 {
        let fitting = ((room / self.extent).min_elem() * 2.0).floor() / 2.0;
        fitting.clamp(SMALLEST_TYPE, self.screen.em)
    }

    fn type_size_across(self, width: f32) -> f32 {
        self.type_size_within(vec2(width - 2.0 * PADDING, f32::INFINITY))
    }

    /// The width that it needs for type of nearly full size.
    pub fn width(self) -> f32 {
        self.size_at(0.9 * self.screen.em).x
    }

    /// The height that it would like, at this width.
    pub fn height(self, width: f32) -> f32 {
        self.size_at(self.type_size_across(width)).y
    }

    /// The least height at which it is still easily read.
    pub fn readable_height(self, width: f32) -> f32 {
        let readable = (READABLE_SHARE * self.screen.em).floor().max(SMALLEST_TYPE);
        self.size_at(self.type_size_across(width).min(readable)).y
    }

    /// The least height at which it does not scroll.
    pub fn least_height(self) -> f32 {
        self.size_at(SMALLEST_TYPE).y
    }

    /// The least width at which it is still easily read.
    pub fn least_width(self) -> f32 {
        self.size_at((READABLE_SHARE * self.screen.em).floor().max(SMALLEST_TYPE))
            .x
    }

    pub fn card(self, ui: &mut Ui, height: f32) {
        cards::fixed(ui, "code", height, |ui| {
            // The menus have what the buttons do, so a low card keeps its room for the listing.
            if self.has_buttons && height >= self.least_height() {
                self.buttons(ui);
            }
            self.listing(ui);
        });
    }

    fn buttons(self, ui: &mut Ui) {
        let controls = self.screen.controls;
        let has_words = ui.available_width() >= WIDTH_FOR_WORDS;
        let languages = |ui: &mut Ui| {
            if !has_words {
                ui.spacing_mut().button_padding.x = 6.0;
            }
            let names = Vec::from_iter(Language::VARIANTS.iter().map(|&it| (it, it.name())));
            if let Some(language) = widgets::segmented(ui, self.screen.wording().language, &names) {
                controls.send(LearnCommand::Language(language));
            }
        };
        let actions = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            controls.add(ui, button(LearnCommand::CopyCode).icon_only());
            if controls.command_state(LearnCommand::StepInto) != CommandState::Hidden {
                let step_in = button(LearnCommand::StepInto).text("Step in");
                controls.add(
                    ui,
                    if has_words {
                        step_in
                    } else {
                        step_in.icon_only()
                    },
                );
            }
        };
        Sides::new().show(ui, languages, actions);
    }

    /// If it has to scroll, it follows the line that runs.
    fn listing(self, ui: &mut Ui) {
        let listing = self.run.listing(self.screen.wording().language);
        let running = listing
            .highlighted
            .map_or("none", |index| listing.lines[index].text.trim());
        let em = self.type_size_within(ui.available_size());
        let size = (self.extent * em).max(vec2(ui.available_width().floor(), 0.0));
        ScrollArea::both()
            .min_scrolled_height(0.0)
            .auto_shrink(false)
            .show(ui, |ui| {
                let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, format!("Line that runs: {running}"))
                });
                let mut scene = Scene::default();
                let highlight = listing.draw(&mut scene, area(rect), em, &Palette::of(ui).inks);
                paint(ui.painter(), &scene);
                let before = ui.data_mut(|data| {
                    std::mem::replace(data.get_temp_mut_or_default(response.id), running)
                });
                if let Some(line) = highlight.filter(|_| before != running) {
                    ui.scroll_to_rect(
                        Rect::from_min_size(pos(line.corner), vec2(1.0, line.height)),
                        None,
                    );
                }
            });
    }
}
