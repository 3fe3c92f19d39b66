//! Going through the solutions that keep the user's queens.

use eframe::egui::{Align, Label, Layout, RichText, Sides, Ui, Vec2};

use crate::{
    app::{
        controls::button,
        icon::Icon,
        state::AppState,
        style,
        tabs::play::{
            commands::PlayCommand,
            solver::PAGE,
            state::{PlayControls, PlayInput},
        },
        widgets::{self, board::thumbnail},
    },
    browse::{Browser, SolutionCount},
    diagram::Diagram,
    words::{grouped, rough_duration},
};

pub fn show(
    ui: &mut Ui,
    browser: &Browser,
    is_roomy: bool,
    state: &AppState,
    controls: &PlayControls,
) {
    let position = &browser.filter().position;
    let back = match position
        .queens()
        .without(&state.game.board().givens())
        .count()
    {
        0 => "Take it back",
        1 => "Back to my queen",
        _ => "Back to my queens",
    };
    let total = browser.total();
    if total.known() != Some(1) {
        widgets::section(ui, "Auto-solve", "");
        pager(ui, browser, state.game.board().puzzle.is_none(), controls);
        thumbnails(
            ui,
            browser,
            if is_roomy { PAGE / 2 } else { PAGE },
            state,
            controls,
        );
    }
    if let SolutionCount::Counting {
        fraction,
        seconds_left,
    } = total
    {
        let left = seconds_left.map_or("Counting…".to_owned(), |seconds| {
            format!("Counting: {} left, estimated", rough_duration(seconds))
        });
        if Sides::new()
            .height(24.0)
            .show(
                ui,
                |ui| ui.label(style::small(left)),
                |ui| ui.small_button("Cancel"),
            )
            .1
            .clicked()
        {
            controls.send(PlayInput::CancelCount);
        }
        widgets::progress(ui, fraction);
    } else if browser.can_count() {
        controls.row(ui, [button(PlayCommand::CountSolutions)]);
    }
    controls.row(
        ui,
        [
            button(PlayCommand::BackToMine).text(back),
            button(PlayCommand::WatchSearch),
        ],
    );
}

/// "‹ 5 of 18 ›", and See all.
fn pager(ui: &mut Ui, browser: &Browser, is_free_play: bool, controls: &PlayControls) {
    let total = browser.total().known();
    let place = match (browser.place(), total) {
        (Some(place), Some(total)) => format!("{} of {}", place.within(total), grouped(total)),
        (Some(place), None) if browser.is_sampled() => format!("Sample {place}"),
        (Some(place), None) => format!("Solution {place}"),
        (None, _) => "A solution".to_owned(),
    };
    let see_all = total
        .filter(|&total| total < 1000)
        .map_or("See all".to_owned(), |total| format!("See all {total}"));
    let previous = |ui: &mut Ui| {
        controls.add(
            ui,
            button(PlayCommand::PreviousSolution)
                .icon(Icon::Back)
                .icon_only(),
        )
    };
    ui.horizontal(|ui| {
        previous(ui);
        let right = |ui: &mut Ui| {
            controls.add(ui, button(PlayCommand::SeeAll).text(see_all));
            controls.add(
                ui,
                button(PlayCommand::NextSolution)
                    .icon(Icon::Forward)
                    .icon_only()
                    .primary_if(is_free_play),
            );
            let label = Label::new(RichText::new(&place).font(style::bold(14.0))).wrap();
            ui.centered_and_justified(|ui| widgets::announce(&ui.add(label), &place));
        };
        ui.with_layout(Layout::right_to_left(Align::Center), right);
    });
}

fn thumbnails(
    ui: &mut Ui,
    browser: &Browser,
    across: usize,
    state: &AppState,
    controls: &PlayControls,
) {
    let gap = if across < PAGE { 8.0 } else { 5.0 };
    let side = ((ui.available_width() + gap) / across as f32 - gap).floor();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(gap);
        for place in browser.page(PAGE) {
            let diagram = browser
                .solution_at(place)
                .map(|solution| Diagram::new(solution.to_position()));
            let name = format!("Solution {place} with these queens");
            if thumbnail(
                ui,
                side,
                diagram.as_ref(),
                &name,
                browser.place() == Some(place),
                state.preferences.board_theme,
            )
            .clicked()
            {
                controls.send(PlayInput::GoToSolution(place));
            }
        }
    });
}
