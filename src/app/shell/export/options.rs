//! The controls of a form. Each is shown only where it changes the file.

use eframe::egui::{Align2, CollapsingHeader, TextEdit, Ui};
use strum::VariantArray;

use super::form::Form;
use crate::{
    app::{style, widgets},
    coach::Level,
    diagram::{BoardTheme, QueenColor},
    export::{FileKind, Layout, Offer, Paper},
    words::capitalised,
};

const LONGEST_TEXT: usize = 300;

pub fn show(ui: &mut Ui, form: &mut Form) {
    let mut kinds = form.choices.kinds(&form.offer).to_vec();
    // In the same places for every offer, whichever is its usual one.
    kinds.sort();
    if kinds.len() > 1 {
        choose(ui, &mut form.choices.kind, &kinds, |kind| kind.to_string());
    }
    what(ui, form);
    CollapsingHeader::new("More options").show_unindented(ui, |ui| {
        look(ui, form);
        switches(ui, form);
    });
}

/// What goes into the file.
fn what(ui: &mut Ui, form: &mut Form) {
    if form.has_many_boards() {
        let sheet = if form.choices.kind == FileKind::Gif {
            "Frames"
        } else {
            "Sheet"
        };
        let layouts = [
            (Layout::Sheet, sheet),
            (Layout::Poster { columns: None }, "Poster"),
        ];
        if let Some(layout) = widgets::segmented(ui, form.choices.layout, &layouts) {
            form.set_layout(layout);
        }
    }
    let typed = &mut form.typed;
    if form.offer.numbers().is_some() {
        fields(
            ui,
            [("From", &mut typed.from, ""), ("To", &mut typed.to, "")],
        );
    }
    if let Offer::Worksheet(_) = form.offer {
        let assignment = &mut form.choices.assignment;
        let name = |level: Level| capitalised(&level.to_string());
        choose(ui, &mut assignment.first.level, &Level::ALL, name);
        fields(
            ui,
            [
                ("Size", &mut typed.size, ""),
                ("Puzzles", &mut typed.count, ""),
                ("First seed", &mut typed.seed, ""),
            ],
        );
        ui.checkbox(&mut assignment.answers, "Answers, from a new page");
    }
    if form.has_paper() {
        choose(ui, &mut form.style.paper, Paper::VARIANTS, |paper| {
            paper.to_string()
        });
    }
}

fn look(ui: &mut Ui, form: &mut Form) {
    let is_gif = form.choices.kind == FileKind::Gif;
    let (has_pixels, has_width, is_poster) =
        (form.has_pixels(), form.has_width(), form.is_poster());
    let caption = if form.has_paper() { "Title" } else { "Caption" };
    let (style, typed) = (&mut form.style, &mut form.typed);
    fields(ui, [(caption, &mut style.caption, "")]);
    let measures = [
        has_pixels.then_some(("Pixels", &mut typed.pixels, "")),
        has_width.then_some(("Printed width", &mut typed.width, "such as 60mm")),
        is_gif.then_some(("Delay in ms", &mut typed.delay, "automatic")),
        is_poster.then_some(("Columns", &mut typed.columns, "automatic")),
    ];
    fields(ui, measures.into_iter().flatten());
    choose(ui, &mut style.theme, &BoardTheme::ALL, |theme| {
        theme.name().to_owned()
    });
    if !matches!(form.offer, Offer::Figure { .. }) {
        let colors = [QueenColor::Black, QueenColor::White];
        choose(ui, &mut style.queen_color, &colors, |color| {
            format!("{} queens", <&str>::from(color))
        });
    }
}

fn switches(ui: &mut Ui, form: &mut Form) {
    let (is_gif, has_paper) = (form.choices.kind == FileKind::Gif, form.has_paper());
    let (style, choices) = (&mut form.style, &mut form.choices);
    let mut switches = Vec::new();
    match &form.offer {
        Offer::Board {
            diagram,
            question,
            number,
        } => {
            switches.push(("Threats", &mut choices.shade_attacks));
            switches.push(("Clashes", &mut choices.show_clashes));
            if question.is_some() || diagram.heat.is_some() {
                switches.push(("Heat map", &mut form.heat_map));
            }
            if !diagram.marks.is_empty() {
                switches.push(("Marks", &mut choices.marks));
            }
            if !diagram.drawings.is_empty() {
                switches.push(("Drawings", &mut choices.drawings));
            }
            if number.is_some() {
                switches.push(("Its number", &mut form.number_in_caption));
            }
            switches.push(("Coordinates", &mut style.coordinates));
        }
        Offer::Solutions { .. } | Offer::List { .. } if is_gif => {
            switches.push(("Coordinates", &mut style.coordinates));
        }
        Offer::Worksheet(_) => switches.push(("Coordinates", &mut style.coordinates)),
        Offer::Steps { .. } | Offer::Rivals(..) => switches.extend([
            ("Sentence", &mut style.sentence),
            ("Code", &mut style.code),
            ("Coordinates", &mut style.coordinates),
        ]),
        Offer::Solutions { .. } | Offer::List { .. } | Offer::Figure { .. } | Offer::Table(_) => {}
    }
    if has_paper {
        switches.push(("Landscape", &mut style.landscape));
    }
    if !is_gif {
        switches.push(("Transparent margin", &mut style.transparent));
    }
    ui.spacing_mut().interact_size.y = 22.0;
    ui.columns(2, |columns| {
        for (index, (name, is_on)) in switches.into_iter().enumerate() {
            columns[index % 2].checkbox(is_on, name);
        }
    });
}

fn choose<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, all: &[T], name: impl Fn(T) -> String) {
    let names = Vec::from_iter(all.iter().copied().map(name));
    let choices = Vec::from_iter(all.iter().copied().zip(names.iter().map(String::as_str)));
    *chosen = widgets::segmented(ui, *chosen, &choices).unwrap_or(*chosen);
}

/// Side by side: each with its name above it, its text, and a hint for when it is blank.
fn fields<'a>(ui: &mut Ui, fields: impl IntoIterator<Item = (&'a str, &'a mut String, &'a str)>) {
    let fields = Vec::from_iter(fields);
    if fields.is_empty() {
        return;
    }
    ui.columns(fields.len(), |columns| {
        for (ui, (name, text, hint)) in columns.iter_mut().zip(fields) {
            ui.spacing_mut().item_spacing.y = 2.0;
            let label = ui.label(style::small(name));
            let edit = TextEdit::singleline(text)
                .id_salt(name)
                .hint_text(hint)
                .char_limit(LONGEST_TEXT)
                .align(Align2::LEFT_CENTER)
                .desired_width(f32::INFINITY);
            ui.add(edit).labelled_by(label.id);
        }
    });
}
