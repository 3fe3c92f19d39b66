use eframe::egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, emath::TSTransform, vec2};

use super::{Play, clock};
use crate::{
    app::{
        command::Command,
        desk::Desk,
        painter::point,
        settings::Switch,
        style::{self, CONTROL_HEIGHT, Palette},
        widgets::{self, Emphasis, REST},
    },
    board::{Position, Solution, Threats},
    catalogue::{Catalogue, Selection},
    diagram::{Diagram, Placement, Scene},
    game::Move,
    words::{counted, grouped},
    work::Priority,
};

const FAMILIES_ACROSS: usize = 6;
/// The families of larger boards take more than a moment to count.
const LARGEST_COUNTED: usize = 16;

impl Play {
    pub fn panel(&mut self, ui: &mut Ui, desk: &mut Desk) {
        match Solution::of(desk.game.position()) {
            Some(solution) => {
                _ = self
                    .overall_number
                    .ask(&solution, |solution| desk.find_overall_number(solution))
            }
            None => self.overall_number.forget(),
        }
        self.heading(ui, desk);
        let advice = self.advice(desk);
        widgets::card(ui, advice.mood, &advice.headline, &advice.detail, 80.0);
        let [check, hint, solve] = widgets::row(ui, CONTROL_HEIGHT, [78.0, 78.0, REST]);
        desk.button(ui, check, Command::Check);
        desk.button(ui, hint, Command::Hint);
        desk.labelled_button(
            ui,
            solve,
            Command::Solve,
            Command::Solve.label(),
            Emphasis::Primary,
        );

        // The row is there even when empty, so that nothing below it jumps.
        let [whole] = widgets::row(ui, 28.0, [REST]);
        let places = if advice.offers.len() == 1 {
            [whole; 2]
        } else {
            widgets::split(whole, [whole.width() * 0.4, REST])
        };
        ui.push_id("offers", |ui| {
            for ((text, command), place) in advice.offers.iter().zip(places) {
                desk.labelled_button(ui, place, *command, text, Emphasis::Plain);
            }
        });
        ui.add_space(-8.0);

        widgets::section(ui, "Help on the board", "");
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = if ui.ctx().content_rect().height() < 700.0 {
                0.0
            } else {
                6.0
            };

            Switch::AIDS
                .into_iter()
                .for_each(|aid| desk.switch(ui, aid));
            desk.heat_remark(ui);
        });
        ui.separator();
        if desk.game.board().puzzle.is_some() {
            let [new, leave] = widgets::row(ui, CONTROL_HEIGHT, [REST, REST]);
            desk.button(ui, new, Command::NewPuzzle);
            desk.button(ui, leave, Command::LeavePuzzle);
            desk.switch(ui, Switch::Clock);
        } else {
            let [new] = widgets::row(ui, CONTROL_HEIGHT, [REST]);
            desk.button(ui, new, Command::NewPuzzle);
        }
        self.found(ui, desk);
    }

    fn heading(&self, ui: &mut Ui, desk: &Desk) {
        let (board, palette) = (
            self.in_hand.as_ref().unwrap_or(desk.game.board()),
            Palette::of(ui),
        );
        let (placed, side) = (board.position.queens().len(), board.size().get());
        let [title, time] = widgets::row(ui, 38.0, [REST, 70.0]);
        widgets::label(
            ui,
            title,
            Align2::LEFT_CENTER,
            &format!("{placed} of {}", counted(side, "queen")),
            style::bold(27.0),
            palette.text,
        );
        if let Some(puzzle) = &board.puzzle {
            if desk.settings.clock {
                let spent = desk.game.attempt().unwrap_or_default().time;
                widgets::label(
                    ui,
                    time,
                    Align2::RIGHT_CENTER,
                    &clock::face(spent),
                    FontId::monospace(17.0),
                    palette.weak,
                );
            }
            ui.add_space(-8.0);
            ui.label(style::small(&puzzle.title));
        }

        let threats = Threats::of(&board.position);
        let clashing = board
            .position
            .queens()
            .iter()
            .filter(|&queen| desk.settings.clashes && threats.is_clashing(queen))
            .count();
        let [bar] = widgets::row(ui, 6.0, [REST]);
        let (gap, radius) = if side <= 32 { (3.0, 3) } else { (0.0, 0) };
        let step = (bar.width() + gap) / side as f32;
        for index in 0..side {
            let color = match index {
                _ if board.position.is_solved() => palette.success,
                _ if index < placed - clashing => palette.accent,
                _ if index < placed => palette.danger,
                _ => palette.hover,
            };
            ui.painter().rect_filled(
                Rect::from_min_size(
                    bar.min + vec2(index as f32 * step, 0.0),
                    vec2(step - gap, 6.0),
                ),
                radius,
                color,
            );
        }
        ui.add_space(6.0);
    }

    fn found(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let size = desk.game.size();
        let families: Vec<_> = desk
            .found
            .families(size)
            .filter_map(|members| Some((members.first()?.clone(), members.len())))
            .collect();
        if families.is_empty() {
            return self.families.forget();
        }
        let count = |size| {
            desk.workers.spawn(Priority::Background, move |control| {
                control.in_passing(|control| {
                    Catalogue::new(Position::empty(size), Selection::UNIQUE).total(control)
                })
            })
        };
        let total = if size.get() <= LARGEST_COUNTED {
            self.families.ask(&size, count).copied().flatten()
        } else {
            None
        };
        let tally = families.len().to_string()
            + &total.map_or_else(String::new, |total| format!(" of {}", grouped(total)));
        let noun = if total.unwrap_or(families.len() as u128) == 1 {
            "family"
        } else {
            "families"
        };
        widgets::section(ui, "Solutions you found", &format!("{tally} {noun}"));

        let slots = total
            .filter(|&total| total <= 12)
            .map_or(families.len(), |total| total as usize);
        let mut scene = Scene::default();
        for row in 0..slots.div_ceil(FAMILIES_ACROSS) {
            let height = (ui.available_width() + 6.0) / FAMILIES_ACROSS as f32 - 6.0;
            for (index, place) in (row * FAMILIES_ACROSS..slots).zip(widgets::row(
                ui,
                height,
                [REST; FAMILIES_ACROSS],
            )) {
                let Some((solution, members)) = families.get(index) else {
                    ui.painter().rect_filled(place, 4, Palette::of(ui).card);
                    continue;
                };
                let name = format!(
                    "Family {}: {} found. Click to put it on the board.",
                    index + 1,
                    counted(members, "board")
                );
                let response = ui
                    .interact(place, ui.scope_id().with(("family", index)), Sense::click())
                    .on_hover_text(&name);
                response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
                widgets::focus_ring(ui, &response);
                if ui.is_rect_visible(place) {
                    Diagram::new(solution.to_position()).draw(
                        &mut scene,
                        Placement::filling(point(place.min), height, size),
                        desk.settings.board_theme,
                    );
                }
                if response.clicked() {
                    desk.play(Move::Set(solution.to_position().into()));
                }
            }
        }
        desk.painter
            .paint(ui.painter(), &scene, TSTransform::IDENTITY);
    }
}
