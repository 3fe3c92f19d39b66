//! A pasted list of boards, and the verdict on it.

use eframe::egui::{CollapsingHeader, Ui};

use crate::{
    app::{
        action::Mood,
        style,
        widgets::{self, wall::Thumbnail},
    },
    browse::{Pasted, Place},
    catalogue::verdict::Judgement,
    diagram::Diagram,
    words::{capitalised, grouped},
};

pub fn thumbnail(list: &Pasted, place: Place, marks: Thumbnail) -> Thumbnail {
    let flaw = list.judgement(place).and_then(|judgement| match judgement {
        Judgement::Solved => None,
        Judgement::Repeats(_) => Some("repeat"),
        Judgement::Partial => Some("partial"),
        Judgement::Clashing(_) => Some("clash"),
        Judgement::Damaged => Some("damaged"),
    });
    Thumbnail {
        diagram: list.board(place).map(|board| Diagram {
            show_clashes: flaw.is_some(),
            ..Diagram::new(board.clone())
        }),
        noun: "Board",
        label: flaw.map_or_else(|| place.to_string(), |flaw| format!("{place}: {flaw}")),
        is_flawed: flaw.is_some(),
        ..marks
    }
}

/// The verdict on one board.
pub fn card(ui: &mut Ui, list: &Pasted, place: Place) {
    let Some(entry) = list.entry(place) else {
        return;
    };
    let (mood, detail) = match (&entry.board, list.judgement(place)) {
        (Err(error), _) => (Mood::Bad, format!("Damaged: {error}")),
        (Ok(_), None) => (Mood::Calm, "Being judged".to_owned()),
        (Ok(_), Some(Judgement::Solved)) => (Mood::Good, "A solution".to_owned()),
        (Ok(board), Some(clash @ Judgement::Clashing(_))) => (Mood::Bad, clash.describe(board)),
        (Ok(board), Some(judgement)) => (Mood::Bad, capitalised(&judgement.describe(board))),
    };
    let headline = format!("From line {}", grouped(entry.line));
    widgets::card(ui, mood, &headline, &(detail + "."), 2);
}

/// The solutions that the list lacks.
pub fn missing(ui: &mut Ui, list: &Pasted) {
    let Some(verdict) = list.verdict() else {
        return;
    };
    let sentence = capitalised(&verdict.missing_sentence());
    let Some(missing) = verdict.missing.as_ref().filter(|it| !it.first.is_empty()) else {
        ui.label(sentence);
        return;
    };
    let header = CollapsingHeader::new(style::small(sentence)).id_salt("missing");
    header.show(ui, |ui| {
        for (number, solution) in &missing.first {
            let columns = solution.columns().iter();
            let columns: Vec<_> = columns.map(|column| (column + 1).to_string()).collect();
            widgets::fact(
                ui,
                &format!("Number {}", grouped(number)),
                &columns.join(" "),
            );
        }
        if let more @ 1.. = missing.count - missing.first.len() as u128 {
            ui.label(style::small(format!("and {} more", grouped(more))));
        }
    });
}
