//! The rotations and reflections of the solution on show.

use eframe::egui::{Align2, FontId, Role, Sense, Ui, WidgetInfo, emath::TSTransform, vec2};

use super::Solutions;
use crate::{
    app::{
        command::Command,
        desk::{Desk, overall_number},
        painter::point,
        style::{self, Palette},
        widgets::{self, REST},
    },
    board::{Position, Solution, Symmetry},
    catalogue::Selection,
    diagram::{Diagram, Placement, Scene},
    words::grouped,
    work::Priority,
};

impl Solutions {
    pub(super) fn symmetry(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let Some((_, solution)) = self.shown.clone() else {
            return;
        };
        ui.label(style::small(
            if solution.is_kept_by(Symmetry::QuarterTurn) {
                "Symmetric: a quarter turn leaves it as it is."
            } else if solution.is_kept_by(Symmetry::HalfTurn) {
                "Symmetric: half a turn leaves it as it is."
            } else {
                "Not symmetric: its family has eight members."
            },
        ));
        let images = Symmetry::ALL.map(|symmetry| solution.transformed(symmetry));
        let (overall, to_number) = (desk.overall(solution.size()), images.clone());
        let number_all = |_| {
            desk.workers.spawn(Priority::Background, move |control| {
                // Once one is out of reach, so are the rest.
                Ok(to_number
                    .iter()
                    .map_while(|image| overall_number(&overall, image, control))
                    .collect())
            })
        };
        let numbers = self.image_numbers.ask(&solution, number_all).cloned();

        let (mut scene, mut chosen) = (Scene::default(), None);
        for first in [0, 4] {
            for (index, cell) in (first..).zip(widgets::row(ui, 72.0, [REST; 4])) {
                let place = Align2::CENTER_TOP.align_size_within_rect(vec2(56.0, 56.0), cell);
                let number = match numbers.as_ref().map(|numbers| numbers.get(index).copied()) {
                    Some(Some(number)) => grouped(number),
                    Some(None) => "not counted".to_owned(),
                    None => "…".to_owned(),
                };
                let name = Command::Transform(Symmetry::ALL[index]).label();
                let response = ui
                    .interact(place, ui.scope_id().with(("image", index)), Sense::click())
                    .on_hover_text(name);
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Button, true, format!("{name}: {number}"))
                });
                widgets::focus_ring(ui, &response);
                chosen = chosen.or(response.clicked().then_some(index));
                let diagram =
                    Diagram::completed(&Position::empty(solution.size()), images[index].squares());
                diagram.draw(
                    &mut scene,
                    Placement::filling(point(place.min), 56.0, solution.size()),
                    desk.settings.board_theme,
                );
                widgets::paint_fitted(
                    ui,
                    cell,
                    Align2::CENTER_BOTTOM,
                    &number,
                    FontId::proportional(11.5),
                    Palette::of(ui).weak,
                );
            }
        }
        desk.painter
            .paint(ui.painter(), &scene, TSTransform::IDENTITY);
        chosen
            .into_iter()
            .for_each(|index| self.show_solution(images[index].clone(), desk));
    }

    /// Widens the question as far as it takes for this solution to be among the answers.
    fn show_solution(&mut self, solution: Solution, desk: &mut Desk) {
        let filter = if solution.solves(&self.filter) {
            self.filter.clone()
        } else {
            Position::empty(solution.size())
        };
        let selection = if self.selection == Selection::UNIQUE {
            Selection::ALL
        } else {
            self.selection
        };
        self.shown = Some((None, solution));
        self.ask(filter, selection, desk);
    }
}
