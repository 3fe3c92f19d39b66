//! The panel beside the wall: the board on show, and what can be done with it.

use eframe::egui::{Label, RichText, Sides, Ui, UiBuilder, vec2};

use super::{
    commands::{GO_TO, Input, SolutionsCommand, SolutionsControls},
    list,
    state::Solutions,
    wording,
};
use crate::{
    app::{
        action::Severity,
        command::CommandState,
        controls::button,
        icon::Icon,
        state::AppState,
        style::{self, CONTROL_HEIGHT},
        widgets::{self, board},
    },
    browse::OverallNumber,
    diagram::Diagram,
    words::grouped,
};

/// The board leaves this much height to the controls below it.
const CONTROLS_HEIGHT: f32 = 264.0;
const IMAGES_HEIGHT: f32 = 180.0;
/// Rather than make the board smaller than this, the panel scrolls.
const LEAST_BOARD: f32 = 180.0;
const RANDOM_WIDTH: f32 = 80.0;

impl Solutions {
    pub(super) fn side(&self, ui: &mut Ui, state: &AppState, controls: &SolutionsControls) {
        use SolutionsCommand as C;
        let foot = CONTROL_HEIGHT + 2.0 * ui.spacing().item_spacing.y;
        ui.allocate_ui(ui.available_size() - vec2(0.0, foot), |ui| {
            if let Some(pasted) = self.browser().pasted_list() {
                list::diagnosis(ui, pasted);
            }
            let images = if self.shows_images {
                IMAGES_HEIGHT
            } else {
                0.0
            };
            let mut room = ui.available_size();
            room.y = (room.y - CONTROLS_HEIGHT - images).max(LEAST_BOARD);
            widgets::scrolled(ui, |ui| {
                let (_, title) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
                if !self.is_enlarged {
                    self.show_board(ui, board::side_within(room), state, controls);
                }
                // After the board, so that Tab goes there first.
                self.title(
                    &mut ui.new_child(UiBuilder::new().max_rect(title)),
                    controls,
                );
                self.card(ui);
                self.paging(ui, controls);
                self.details(ui, state, controls);
            });
        });
        controls.row(ui, [button(C::UseThisBoard).primary()]);
    }

    fn title(&self, ui: &mut Ui, controls: &SolutionsControls) {
        let title = RichText::new(wording::title(self.browser())).heading();
        let is_starred =
            controls.command_state(SolutionsCommand::Star) == CommandState::Switch(true);
        let star = button(SolutionsCommand::Star).text(if is_starred { "★" } else { "☆" });
        Sides::new()
            .height(CONTROL_HEIGHT)
            .shrink_left()
            .truncate()
            .show(
                ui,
                |ui| ui.label(title),
                |ui| {
                    ui.spacing_mut().button_padding.x = 9.0;
                    controls.add(ui, star)
                },
            );
    }

    fn card(&self, ui: &mut Ui) {
        let browser = self.browser();
        let (headline, detail) = match (self.pair(), browser.pasted_list()) {
            (Some((shown, other)), _) => wording::comparison(shown, other, self.numbers.of(other)),
            (None, Some(pasted)) => return list::card(ui, pasted, browser.anchor(), self.labels),
            (None, None) => wording::description(browser),
        };
        widgets::card(ui, Severity::Info, &headline, &detail, 2);
    }

    fn paging(&self, ui: &mut Ui, controls: &SolutionsControls) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            controls.add(
                ui,
                button(SolutionsCommand::Previous)
                    .icon(Icon::Back)
                    .icon_only(),
            );
            let width = ui.available_width() - CONTROL_HEIGHT - RANDOM_WIDTH - 12.0;
            let place = wording::place_in_field(self.browser());
            if let Some(typed) = widgets::field(ui, GO_TO, &place, width) {
                controls.send(Input::Typed(typed));
            }
            controls.add(
                ui,
                button(SolutionsCommand::Next)
                    .icon(Icon::Forward)
                    .icon_only(),
            );
            controls.row(ui, [button(SolutionsCommand::Random)]);
        });
    }

    fn details(&self, ui: &mut Ui, state: &AppState, controls: &SolutionsControls) {
        use SolutionsCommand as C;
        if let Some(pasted) = self.browser().pasted_list() {
            controls.row(ui, [C::Compare, C::Slideshow].map(button));
            if let Some(labels) = list::label_choice(ui, self.labels) {
                controls.send(Input::Labels(labels));
            }
            return list::missing(ui, pasted, self.labels);
        }
        controls.row(ui, [C::HeatMap, C::Compare, C::Slideshow].map(button));
        if let Some(remark) = self.heat.remark() {
            ui.label(style::small(remark));
        }
        controls.row(ui, [button(C::Images)]);
        for row in self.images().chunks(4) {
            widgets::evenly(ui, row, |ui, (symmetry, image)| {
                let number = match self.numbers.of(image) {
                    OverallNumber::Known(number) => grouped(number),
                    OverallNumber::Finding => "…".into(),
                    OverallNumber::NotCounted => "not counted".into(),
                };
                let name = format!("{}: {number}", wording::image(*symmetry));
                let (diagram, theme) = (
                    Diagram::new(image.to_position()),
                    state.preferences.board_theme,
                );
                ui.spacing_mut().item_spacing.y = 2.0;
                let side = ui.available_width().floor();
                if board::thumbnail(ui, side, Some(&diagram), &name, false, theme).clicked() {
                    controls.send(Input::Show(image.clone()));
                }
                ui.add(Label::new(RichText::new(number).size(11.0).weak()).truncate());
            });
        }
    }
}
