//! Going through the solutions that keep the user's queens.

use eframe::egui::{Align, Label, Layout, RichText, Sides, Ui, Vec2};

use super::Screen;
use crate::{
    app::{
        controls::button,
        style,
        tabs::play::{
            auto_solve::PAGE,
            commands::{Input, PlayCommand},
        },
        widgets::{self, board::thumbnail},
    },
    browse::{Browser, SolutionCount},
    diagram::Diagram,
    words::{grouped, rough_duration},
};

pub fn show(ui: &mut Ui, screen: Screen, browser: &Browser) {
    let controls = screen.controls;
    let total = browser.total();
    if total.known() != Some(1) {
        pager(ui, screen, browser);
        thumbnails(ui, screen, browser);
    } else {
        controls.row(ui, [button(PlayCommand::SeeAll)]);
    }
    if let SolutionCount::Counting {
        fraction,
        seconds_left,
    } = total
    {
        let left = seconds_left.map_or("Counting…".to_owned(), |seconds| {
            format!("Counting: about {} left", rough_duration(seconds))
        });
        let (_, cancel) = Sides::new().height(24.0).shrink_left().wrap().show(
            ui,
            |ui| ui.label(style::small(left)),
            |ui| ui.small_button("Cancel"),
        );
        if cancel.clicked() {
            controls.send(Input::CancelCount);
        }
        widgets::progress(ui, fraction);
    } else if browser.can_count() {
        controls.row(ui, [button(PlayCommand::CountSolutions)]);
    }
    let back = match browser.filter().position.queens().len() {
        0 => "Take it back",
        1 => "Back to my queen",
        _ => "Back to my queens",
    };
    controls.row(
        ui,
        [
            button(PlayCommand::BackToMine).text(back),
            button(PlayCommand::WatchSearch),
        ],
    );
}

/// "5 of 18", between two arrows.
pub fn pager(ui: &mut Ui, screen: Screen, browser: &Browser) {
    let place = match (browser.place(), browser.total().known()) {
        (Some(place), Some(total)) => format!("{} of {}", place.within(total), grouped(total)),
        (Some(place), None) if browser.is_sampled() => format!("Sample {place}"),
        (Some(place), None) => format!("Solution {place}"),
        (None, _) => "A solution".to_owned(),
    };
    let see_all = match browser.total().known() {
        Some(total @ ..1000) if ui.available_width() > 280.0 => format!("See all {total}"),
        _ => "See all".to_owned(),
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        screen
            .controls
            .add(ui, button(PlayCommand::PreviousSolution).icon_only());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if screen.state.game.board().puzzle.is_none() {
                screen
                    .controls
                    .add(ui, button(PlayCommand::SeeAll).text(see_all));
            }
            screen
                .controls
                .add(ui, button(PlayCommand::NextSolution).icon_only());
            let label = Label::new(RichText::new(&place).font(style::bold(14.0))).wrap();
            ui.centered_and_justified(|ui| widgets::announce(&ui.add(label), &place));
        });
    });
}

fn thumbnails(ui: &mut Ui, screen: Screen, browser: &Browser) {
    const GAP: f32 = 8.0;
    let side = ((ui.available_width() + GAP) / (PAGE / 2) as f32 - GAP).floor();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for place in browser.page(PAGE) {
            let diagram = browser
                .solution_at(place)
                .map(|solution| Diagram::new(solution.to_position()));
            let name = format!("Solution {place} with these queens");
            let is_chosen = browser.place() == Some(place);
            if thumbnail(
                ui,
                side,
                diagram.as_ref(),
                &name,
                is_chosen,
                screen.state.preferences.board_theme,
            )
            .clicked()
            {
                screen.controls.send(Input::GoToSolution(place));
            }
        }
    });
}
