//! The export dialog: a preview beside the format, with the other options folded away.

mod form;
mod options;
mod preferences;
mod preview;

use eframe::egui::{Context, ScrollArea, Sense, Sides, Ui, Vec2};

use self::{
    form::{Form, Line},
    preview::Previewer,
};
use crate::{
    app::{
        action::Action,
        preferences::{ExportPreferences, Preferences},
        state::AppState,
        style,
        widgets::{self, focus},
    },
    browse::HeatMapQuery,
    export::{Offer, Order},
    words::capitalised,
};

const WIDTH: f32 = 880.0;
const OPTIONS_WIDTH: f32 = 340.0;
/// What the dialog's title, its buttons and its margins take from the window's height.
const FRAME_HEIGHT: f32 = 170.0;

pub struct ExportDialog {
    /// One for each offer.
    forms: Vec<Form>,
    chosen: usize,
    preferences: ExportPreferences,
    heat: HeatMapQuery,
    previewer: Previewer,
}

impl ExportDialog {
    pub fn new(offers: Vec<Offer>, state: &AppState) -> Self {
        let preferences = ExportPreferences::recall(state);
        Self {
            forms: offers
                .into_iter()
                .map(|offer| preferences.form(offer))
                .collect(),
            chosen: 0,
            preferences,
            heat: HeatMapQuery::default(),
            previewer: Previewer::default(),
        }
    }

    pub fn show(&mut self, ctx: &Context, state: &AppState) -> Vec<Action> {
        if self.forms.is_empty() {
            return vec![Action::CloseDialog];
        }
        match widgets::dialog(ctx, "Export", WIDTH, |ui| self.content(ui, state)) {
            Some(None) => Vec::new(),
            Some(Some(action)) => vec![Action::CloseDialog, action],
            None => vec![Action::CloseDialog],
        }
    }

    pub fn write_preferences(&self, preferences: &mut Preferences) {
        preferences.export.clone_from(&self.preferences);
    }

    fn content(&mut self, ui: &mut Ui, state: &AppState) -> Option<Action> {
        let options_width = OPTIONS_WIDTH.min(ui.available_width() * 0.75);
        let height = (ui.ctx().content_rect().height() - FRAME_HEIGHT).clamp(100.0, 520.0);
        let stage = Vec2::new(ui.available_width() - options_width - 18.0, height);
        let layout = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 18.0;
            let (place, _) = ui.allocate_exact_size(stage, Sense::hover());
            ui.vertical(|ui| {
                let area = ScrollArea::vertical().auto_shrink(false);
                let area = area.min_scrolled_height(height).max_height(height);
                area.show(ui, |ui| self.options(ui));
            });
            place
        };
        let place = ui.horizontal_top(layout).inner;

        let form = &self.forms[self.chosen];
        self.preferences.learn_from(form);
        self.heat
            .follow(form.heat_filter().as_ref(), &state.catalogues);
        let outcome = form.order(&self.heat).and_then(|order| {
            let line = self
                .previewer
                .follow(ui, place, self.chosen, &order, state.workers());
            Ok((Box::new(order), line.map_err(Line::Problem)?))
        });
        self.previewer.paint(ui, place, outcome.is_ok());
        match outcome {
            Ok((order, line)) => foot(ui, &line, Some(order)),
            Err(line) => foot(ui, &line, None),
        }
    }

    fn options(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 8.0;
        if self.forms.len() > 1 {
            let titles = self.forms.iter().map(|form| form.offer.title());
            let titles = Vec::from_iter(titles.enumerate());
            self.chosen = widgets::segmented(ui, self.chosen, &titles).unwrap_or(self.chosen);
        }
        options::show(ui, &mut self.forms[self.chosen]);
    }
}

/// Without an order, the buttons are off.
fn foot(ui: &mut Ui, line: &Line, order: Option<Box<Order>>) -> Option<Action> {
    let say = |ui: &mut Ui| match line {
        Line::Remark(remark) => _ = ui.label(style::small(remark)),
        Line::Problem(cause) => widgets::problem(ui, &capitalised(cause)),
    };
    let buttons = |ui: &mut Ui| {
        if order.is_none() {
            ui.disable();
        }
        let save = widgets::primary(ui, "Save…");
        let copy = ui
            .button("Copy")
            .on_hover_text("Put this picture on the clipboard");
        (save.clicked(), copy.clicked())
    };
    ui.add_space(4.0);
    let (_, (saves, copies)) = Sides::new().shrink_left().wrap().show(ui, say, buttons);
    if copies {
        order.map(Action::CopyPicture)
    } else if saves || focus::enter_pressed(ui) {
        order.map(Action::SaveOrder)
    } else {
        None
    }
}
