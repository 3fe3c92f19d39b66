//! A pasted list of boards, and the verdict on it.

use eframe::egui::{CollapsingHeader, Ui};

use crate::{
    app::{
        action::Severity,
        style,
        widgets::{self, wall::Thumbnail},
    },
    board::Labels,
    browse::{PastedList, Place},
    diagram::Diagram,
    marking::verdict::{self, Judgement},
    words::{capitalised, grouped},
};

pub fn thumbnail(list: &PastedList, place: Place, marks: Thumbnail) -> Thumbnail {
    let flaw = list.judgement(place).and_then(|judgement| match judgement {
        Judgement::Solved | Judgement::Start => None,
        Judgement::Repeat => Some("repeat"),
        Judgement::Partial => Some("partial"),
        Judgement::Clashing => Some("clash"),
        Judgement::Damaged => Some("damaged"),
    });
    Thumbnail {
        diagram: list.board(place).map(|board| Diagram {
            show_clashes: flaw.is_some(),
            ..Diagram::new(board)
        }),
        noun: "Board",
        label: flaw.map_or_else(|| place.to_string(), |flaw| format!("{place}: {flaw}")),
        is_flawed: flaw.is_some(),
        ..marks
    }
}

/// The verdict on one board.
pub fn card(ui: &mut Ui, list: &PastedList, place: Place, labels: Labels) {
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
pub fn diagnosis(ui: &mut Ui, list: &PastedList) {
    if let Some(diagnosis) = list.verdict().and_then(|verdict| verdict.diagnosis) {
        let sentence = capitalised(&format!("{diagnosis}."));
        widgets::card(ui, Severity::Error, "The likely mistake", &sentence, 2);
    }
}

/// So that a student finds a square by the numbers that the program has for it.
pub fn label_choice(ui: &mut Ui, labels: Labels) -> Option<Labels> {
    let choices = [
        (Labels::Chess, "Chess"),
        (Labels::FromZero, "From 0"),
        (Labels::FromOne, "From 1"),
    ];
    widgets::segmented(ui, labels, &choices)
}

/// The solutions that the list lacks.
pub fn missing(ui: &mut Ui, list: &PastedList, labels: Labels) {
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
