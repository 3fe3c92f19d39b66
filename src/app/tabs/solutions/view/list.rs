//! The view of a pasted list: its boards, and the verdict on them.

use eframe::egui::{CollapsingHeader, Ui};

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
    marking::verdict::{self, Judgement},
    words::{capitalised, grouped},
};

pub fn toolbar(ui: &mut Ui, list: &ListViewer, screen: Screen) {
    ui.horizontal(|ui| {
        ui.heading("Your list");
        screen.controls.add(ui, button(ListCommand::NextProblem));
        screen.controls.add(ui, button(ListCommand::Close));
        toolbar::far_end(ui, screen);
    });
    ui.label(style::small(
        list.pasted.summary().unwrap_or("Checking the boards…"),
    ));
    diagnosis(ui, &list.pasted);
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
        (Ok(_), None) => (Severity::Info, "Being judged".to_owned()),
        (Ok(_), Some(Judgement::Solved)) => (Severity::Success, "A solution".to_owned()),
        (Ok(_), Some(Judgement::Start | Judgement::Partial)) => (Severity::Info, said),
        (Ok(_), Some(Judgement::Repeat | Judgement::Damaged)) => (Severity::Error, said),
        // The name of a square keeps its small letter.
        (Ok(_), Some(Judgement::Clashing)) => (
            Severity::Error,
            list.describe(place, labels).unwrap_or(said),
        ),
    };
    let headline = format!("From line {}", grouped(entry.line));
    widgets::card(ui, severity, &headline, &(detail + "."), 2);
}

/// The mistake that all the wrong boards point to.
fn diagnosis(ui: &mut Ui, list: &PastedList) {
    if let Some(diagnosis) = list.verdict().and_then(|verdict| verdict.diagnosis) {
        let sentence = capitalised(&format!("{diagnosis}."));
        widgets::card(ui, Severity::Error, "The likely mistake", &sentence, 2);
    }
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

/// The solutions that the list lacks.
fn missing(ui: &mut Ui, list: &PastedList, labels: Labels) {
    let Some(verdict) = list.verdict() else {
        return;
    };
    let Some(sentence) = verdict.missing_sentence().as_deref().map(capitalised) else {
        return;
    };
    let missing = match &verdict.missing {
        Some(missing) if missing.count == 0 && missing.total > 0 => {
            let all_here = format!("Every solution of {} is in the list", missing.size);
            ui.label(style::small(all_here));
            return;
        }
        Some(missing) if !missing.first.is_empty() => missing,
        _ => {
            ui.label(style::small(sentence));
            return;
        }
    };
    let header = CollapsingHeader::new(style::small(sentence)).id_salt("missing");
    header.show(ui, |ui| {
        for (number, solution) in &missing.first {
            let name = format!("Number {}", grouped(number));
            widgets::fact(ui, &name, &verdict::as_list(solution, labels));
        }
        if let more @ 1.. = missing.count - missing.first.len() as u128 {
            ui.label(style::small(format!("and {} more", grouped(more))));
        }
    });
}
