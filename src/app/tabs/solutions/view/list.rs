//! The view of a pasted list: its boards, and the verdict on them.

use eframe::egui::Ui;

use super::{Screen, button, side_panel, toolbar, wall, wording};
use crate::{
    app::{
        action::Severity,
        style,
        tabs::solutions::{
            boards::Boards,
            commands::{ListCommand, WallCommand},
            list::ListViewer,
            update::Input,
        },
        widgets::{
            self,
            wall::{Thumbnail, ThumbnailStack},
        },
    },
    board::Labels,
    browse::{OverallNumber, PastedList, Place},
    diagram::Diagram,
    marking::verdict::{self, Judgement, Outcome, Verdict},
    words::{capitalised, grouped},
};

/// In a narrower toolbar, the familiar buttons are icons.
const WIDTH_FOR_WORDS: f32 = 640.0;

pub fn toolbar(ui: &mut Ui, list: &ListViewer, screen: Screen) {
    let has_room_for_words = ui.available_width() >= WIDTH_FOR_WORDS;
    ui.horizontal(|ui| {
        ui.heading("Your list");
        screen.controls.add(ui, button(ListCommand::NextProblem));
        for button in [ListCommand::CopyVerdict, ListCommand::Close].map(button) {
            screen.controls.add(
                ui,
                if has_room_for_words {
                    button
                } else {
                    button.icon_only()
                },
            );
        }
        toolbar::far_end(ui, screen);
    });
    match list.pasted.verdict() {
        Some(verdict) => verdict_card(ui, verdict),
        None => _ = widgets::card(ui, Severity::Info, "Checking the boards…", "", 1),
    }
}

/// The verdict on the whole list, with the mistake that its wrong boards point to.
fn verdict_card(ui: &mut Ui, verdict: &Verdict) {
    let severity = match verdict.outcome() {
        Outcome::Complete | Outcome::Correct => Severity::Success,
        Outcome::Incomplete | Outcome::Faulty | Outcome::Unreadable => Severity::Error,
        Outcome::Puzzles => Severity::Info,
    };
    let mut detail = format!("{}.", capitalised(&verdict.detail()));
    if let Some(diagnosis) = &verdict.diagnosis {
        detail += &format!("\nThe likely mistake: {diagnosis}.");
    }
    widgets::card(ui, severity, &capitalised(&verdict.headline()), &detail, 1);
}

pub fn wall(ui: &mut Ui, list: &ListViewer, screen: Screen) {
    let widest_label = format!("{}: damaged", grouped(list.len()));
    wall::show(ui, screen, 1, &widest_label, |place| ThumbnailStack {
        thumbnails: vec![thumbnail(list, place, screen)],
        ..ThumbnailStack::default()
    });
}

pub fn side_panel(ui: &mut Ui, list: &ListViewer, screen: Screen) {
    let place = list.anchor();
    let title = |ui: &mut Ui| side_panel::title_row(ui, &format!("Board {place}"), screen);
    side_panel::frame(
        ui,
        screen,
        title,
        |ui| side_panel::use_board_button(ui, screen),
        |ui| {
            if let Some((shown, other)) = screen.tab.comparison() {
                let (headline, detail) =
                    wording::comparison(shown, other, OverallNumber::NotCounted);
                widgets::card(ui, Severity::Info, &headline, &detail, 2);
            } else {
                card(ui, &list.pasted, place, list.labels);
            }
            side_panel::paging(ui, &place.to_string(), screen);
            screen.controls.row(ui, [button(WallCommand::Compare)]);
            if let Some(labels) = label_choice(ui, list.labels) {
                screen.controls.send(Input::Labels(labels));
            }
            missing(ui, &list.pasted, list.labels);
        },
    );
}

fn thumbnail(list: &ListViewer, place: Place, screen: Screen) -> Thumbnail {
    let flaw = list
        .pasted
        .judgement(place)
        .and_then(|judgement| match judgement {
            Judgement::Solved | Judgement::Start => None,
            Judgement::Repeat => Some("repeat"),
            Judgement::Partial => Some("partial"),
            Judgement::Clashing => Some("clash"),
            Judgement::Damaged => Some("damaged"),
        });
    let solutions = list.solutions_at(place);
    let marks = solutions.first().map(|it| wall::marks(it, screen));
    Thumbnail {
        diagram: list.pasted.board(place).map(|board| Diagram {
            show_clashes: flaw.is_some(),
            is_thumbnail: true,
            ..Diagram::new(board)
        }),
        noun: "Board",
        label: flaw.map_or_else(|| place.to_string(), |flaw| format!("{place}: {flaw}")),
        is_flawed: flaw.is_some(),
        // Here a tick would read as a verdict.
        is_found: false,
        ..marks.unwrap_or_default()
    }
}

/// The verdict on one board.
fn card(ui: &mut Ui, list: &PastedList, place: Place, labels: Labels) {
    let Some(entry) = list.entry(place) else {
        return;
    };
    let said = capitalised(&list.describe(place, labels).unwrap_or_default());
    let (severity, detail) = match (&entry.board, list.judgement(place)) {
        (Err(error), _) => (Severity::Error, format!("It could not be read: {error}")),
        (Ok(_), None) => (Severity::Info, "It is being checked".to_owned()),
        // No tick, which would be taken for the verdict on the whole list.
        (Ok(_), Some(Judgement::Solved)) => (Severity::Info, "This board is a solution".to_owned()),
        (Ok(_), Some(Judgement::Start | Judgement::Partial)) => (Severity::Info, said),
        (Ok(_), Some(Judgement::Repeat | Judgement::Damaged)) => (Severity::Error, said),
        // The name of a square keeps its small letter.
        (Ok(_), Some(Judgement::Clashing)) => (
            Severity::Error,
            list.describe(place, labels).unwrap_or(said),
        ),
    };
    let headline = format!("From line {}", grouped(entry.line));
    widgets::card(ui, severity, &headline, &(detail + "."), 1);
}

/// So that a student finds a square by the numbers that the program has for it.
fn label_choice(ui: &mut Ui, labels: Labels) -> Option<Labels> {
    let choices = [
        (Labels::Chess, "Chess"),
        (Labels::FromZero, "From 0"),
        (Labels::FromOne, "From 1"),
    ];
    widgets::segmented(ui, labels, &choices)
}

/// The first few solutions that the list lacks.
fn missing(ui: &mut Ui, list: &PastedList, labels: Labels) {
    let missing = list.verdict().and_then(|verdict| verdict.missing.as_ref());
    let Some(missing) = missing.filter(|missing| !missing.first.is_empty()) else {
        return;
    };
    widgets::section(ui, "Missing", &grouped(missing.count));
    for (number, solution) in &missing.first {
        let name = format!("Number {}", grouped(number));
        widgets::fact(ui, &name, &verdict::as_list(solution, labels));
    }
    if let more @ 1.. = missing.count - missing.first.len() as u128 {
        ui.label(style::small(format!("and {} more", grouped(more))));
    }
}
