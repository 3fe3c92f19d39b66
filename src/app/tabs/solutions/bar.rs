//! The controls above the wall.

use eframe::egui::{Align, Button, Label, Layout, RichText, Slider, Ui, vec2};
use strum::IntoEnumIterator;

use super::{
    commands::{Input, SolutionsCommand, SolutionsControls},
    exploration::Arrangement,
    state::Solutions,
    wording,
};
use crate::{
    app::{
        command::Command,
        controls::button,
        style,
        widgets::{self, wall::THUMBNAIL_SIDES},
    },
    board::Size,
    browse::{Filter, SolutionCount},
    catalogue::{Corners, TurnSymmetry},
    words::grouped,
};

/// With less width, the controls take two rows.
const ONE_ROW: f32 = 860.0;

const MOST_CHIPS: usize = 6;
const CHIP_HEIGHT: f32 = 24.0;

impl Solutions {
    pub(super) fn bar(&self, ui: &mut Ui, controls: &SolutionsControls) {
        let is_wide = ui.available_width() >= ONE_ROW;
        ui.horizontal(|ui| {
            if !self.has_list() {
                controls.act(widgets::size_box(ui, self.board_size()));
                ui.add_space(6.0);
            }
            let headline = wording::headline(self.browser(), self.exploration.arrangement());
            let label = Label::new(RichText::new(&headline).heading()).truncate();
            let label = ui.add(label);
            widgets::announce(&label, &headline);
            if is_wide {
                let room = headline_room(self.board_size());
                ui.add_space((room - label.rect.width()).max(0.0));
                self.choices(ui, controls);
            }
        });
        if !is_wide {
            ui.horizontal(|ui| self.choices(ui, controls));
        }
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = CHIP_HEIGHT;
            ui.spacing_mut().button_padding = vec2(10.0, 2.0);
            ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
            ui.horizontal_wrapped(|ui| self.status(ui, controls));
        });
    }

    fn choices(&self, ui: &mut Ui, controls: &SolutionsControls) {
        use SolutionsCommand as C;
        if self.is_enlarged {
            controls.add(ui, button(C::Enlarge).text("Back to the wall"));
        }
        if self.has_list() {
            controls.add(ui, button(C::NextProblem));
            controls.add(ui, button(C::CloseList));
        } else if !self.is_enlarged {
            let arranged = match self.exploration.arrangement() {
                Arrangement::InOrder => C::InOrder,
                Arrangement::ByFamily => C::ByFamily,
                Arrangement::Starred => C::Starred,
            };
            let mut choices = [C::InOrder, C::ByFamily].map(|it| (it, it.spec().label));
            if self.browser().is_sampled() {
                choices[0].1 = "Samples";
            }
            if let Some(command) = widgets::segmented(ui, arranged, &choices) {
                controls.send(command);
            }
            widgets::popover(
                ui,
                widgets::TextButton::new(
                    "Filter",
                    Some(crate::app::icon::Icon::Filter),
                    widgets::ButtonKind::Normal,
                ),
                |ui| filter_menu(ui, controls),
            );
            controls.add(ui, button(C::Starred).text("★ Starred"));
        }
        if let Some(side) = self.wall.side().filter(|_| !self.is_enlarged) {
            let at_the_end = Layout::right_to_left(Align::Center);
            ui.with_layout(at_the_end, |ui| size_slider(ui, side, controls));
        }
    }

    /// The filter, and how the count stands.
    fn status(&self, ui: &mut Ui, controls: &SolutionsControls) {
        let browser = self.browser();
        if !self.has_list() {
            chips(ui, self.exploration.filter(), controls);
        }
        if let SolutionCount::Counting { fraction, .. } = browser.total() {
            controls.add(ui, button(SolutionsCommand::StopCounting).text("Cancel"));
            ui.allocate_ui(vec2(140.0, CHIP_HEIGHT), |ui| {
                widgets::progress(ui, fraction)
            });
        }
        if browser.can_count() {
            controls.add(ui, button(SolutionsCommand::Count));
        }
        let remark = wording::remark(browser, self.exploration.arrangement());
        let is_of_the_wall = browser.total().known().is_some() && !self.has_list();
        if !(remark.is_empty() || is_of_the_wall && self.is_enlarged) {
            ui.label(style::small(remark));
        }
    }
}

/// For the longest headline of a size, so that a new total does not move the controls after it.
fn headline_room(size: Size) -> f32 {
    match size.get() {
        ..=8 => 132.0,
        9..=13 => 172.0,
        _ => 274.0,
    }
}

/// In a narrow window it does without its label, and then gives way altogether.
fn size_slider(ui: &mut Ui, mut side: f32, controls: &SolutionsControls) {
    const SHORTEST: f32 = 44.0;
    const LABEL: f32 = 40.0;
    let room = ui.available_width();
    if room < SHORTEST {
        return;
    }
    ui.spacing_mut().slider_width = (room - LABEL).clamp(SHORTEST, 110.0);
    ui.spacing_mut().interact_size.y = 18.0;
    let slider = Slider::new(&mut side, THUMBNAIL_SIDES).logarithmic(true);
    let response = ui.add(slider.show_value(false));
    if response.accessible_name("Size of the thumbnails").changed() {
        controls.send(Input::Side(side));
    }
    if room >= SHORTEST + LABEL {
        ui.label(style::small("Size"));
    }
}

fn filter_menu(ui: &mut Ui, controls: &SolutionsControls) {
    ui.set_min_width(230.0);
    controls.item(ui, SolutionsCommand::OnePerFamily);
    ui.separator();
    for turn in TurnSymmetry::iter() {
        controls.item(ui, SolutionsCommand::Turn(turn));
    }
    ui.separator();
    for corners in Corners::iter() {
        controls.item(ui, SolutionsCommand::Corners(corners));
    }
    ui.separator();
    controls.item(ui, SolutionsCommand::UseMyQueens);
    controls.item(ui, SolutionsCommand::ClearFilter);
}

/// Each part of the filter, as a button that removes it.
fn chips(ui: &mut Ui, filter: &Filter, controls: &SolutionsControls) {
    use SolutionsCommand as C;
    let mut chip = |text: &str, removal: Input| {
        let button = Button::new(RichText::new(format!("{text}  ×")).small()).corner_radius(12);
        if ui
            .add(button)
            .accessible_name(format!("Remove: {text}"))
            .clicked()
        {
            controls.send(removal);
        }
    };
    let Filter {
        position,
        selection,
    } = filter;
    if selection.one_per_family {
        chip(C::OnePerFamily.spec().label, C::OnePerFamily.into());
    }
    for (taken, any) in [
        (C::Turn(selection.turn), C::Turn(TurnSymmetry::Any)),
        (C::Corners(selection.corners), C::Corners(Corners::Any)),
    ] {
        if taken != any {
            chip(taken.spec().label, any.into());
        }
    }
    let queens = position.queens().iter().map(|square| (square, "Queen on"));
    let blocks = position.blocked().iter().map(|square| (square, "Not on"));
    for (square, kind) in queens.chain(blocks).take(MOST_CHIPS) {
        chip(
            &format!("{kind} {}", square.name(position.size())),
            Input::Free(square),
        );
    }
    let squares = position.queens().len() + position.blocked().len();
    if squares > MOST_CHIPS {
        ui.label(style::small(format!(
            "and {} more",
            grouped(squares - MOST_CHIPS)
        )));
    }
}
