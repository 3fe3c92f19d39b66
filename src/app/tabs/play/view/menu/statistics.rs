//! How many puzzles were solved, and how fast, by kind and level.

use eframe::egui::{Label, RichText, Ui};

use crate::{
    app::{
        style,
        tabs::play::{view::Screen, wording::clock_face},
        widgets,
    },
    coach::PuzzleKind,
    words::{capitalised, grouped},
};

pub fn show(ui: &mut Ui, screen: Screen) {
    let records = &screen.state.records.puzzles;
    for kind in PuzzleKind::ALL {
        widgets::plate(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 10.0;
            widgets::section(ui, &capitalised(&kind.to_string()), "");
            row(
                ui,
                ["Level", "Solved", "No hints", "Typical", "Best"].map(style::small),
            );
            for &level in kind.levels() {
                let summary = records.summary(kind, level);
                let cells = [
                    capitalised(&level.to_string()),
                    grouped(summary.solved),
                    grouped(summary.unaided),
                    summary.median_time.map_or("–".to_owned(), clock_face),
                    summary.best.map_or("–".to_owned(), |(time, size)| {
                        format!("{} on {size}", clock_face(time))
                    }),
                ];
                row(ui, cells.map(|cell| RichText::new(cell).size(13.0)));
            }
        });
    }
    ui.label(style::small(
        "The typical time is the median. Only a finish with no hints can set a best time.",
    ));
}

/// A narrow page leaves out the column of those solved without hints.
fn row(ui: &mut Ui, cells: [RichText; 5]) {
    let mut cells = Vec::from(cells);
    if ui.available_width() < 330.0 {
        cells.remove(2);
    }
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.columns(cells.len(), |columns| {
        for (ui, cell) in columns.iter_mut().zip(cells) {
            ui.vertical(|ui| ui.add(Label::new(cell).wrap()));
        }
    });
}
