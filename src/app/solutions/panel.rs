use eframe::egui::{
    Align2, Button, CollapsingHeader, FontId, Label, Rect, RichText, Separator, Ui, vec2,
};

use super::{
    Solutions,
    gallery::Thumbnail,
    number_field,
    numbered::is_from_start,
    past_the_end,
    sampled::MOST_SAMPLES,
    source::{Length, Source},
};
use crate::{
    app::{
        command::Command,
        desk::Desk,
        settings::Switch,
        style::{self, CONTROL_HEIGHT, Palette},
        widgets::{self, Emphasis, Mood, REST},
    },
    board::Threats,
    catalogue::{Selection, Turn},
    diagram::Diagram,
    words::{capitalised, grouped, parse_grouped, rough, rough_duration},
};

const MOST_CHIPS: usize = 6;

impl Solutions {
    pub fn panel(&mut self, ui: &mut Ui, bottom: f32, desk: &mut Desk) {
        let palette = Palette::of(ui);
        let [title, use_board] = widgets::row(ui, 34.0, [REST, 124.0]);
        widgets::label(
            ui,
            title,
            Align2::LEFT_CENTER,
            &self.title(),
            style::bold(25.0),
            palette.text,
        );
        desk.labelled_button(
            ui,
            use_board,
            Command::UseThisBoard,
            Command::UseThisBoard.label(),
            Emphasis::Primary,
        );
        ui.add_space(-4.0);
        let subtitle = self.subtitle();
        widgets::announce(
            &ui.add(Label::new(style::small(&subtitle)).wrap()),
            &subtitle,
        );

        self.paging(ui, desk);
        if self.list.is_some() {
            self.verdict(ui, desk);
        } else {
            self.filters(ui, desk);
        }
        ui.add(Separator::default().spacing(0.0));
        self.gallery(ui, (bottom - ui.cursor().top()).max(190.0), desk);
    }

    pub(super) fn source(&self) -> Option<&Source> {
        self.own
            .as_ref()
            .map(|own| &own.source)
            .filter(|_| self.list.is_none())
    }

    fn title(&self) -> String {
        let (one, many) = if self.selection == Selection::UNIQUE {
            ("family", "families")
        } else {
            ("solution", "solutions")
        };
        let Some(source) = self.source() else {
            return "Your list".to_owned();
        };
        match (
            source.length().exact().filter(|_| source.is_numbered()),
            source.estimate(),
        ) {
            (Some(0), _) => "No solutions".to_owned(),
            (Some(1), _) => format!("1 {one}"),
            (Some(total), _) => format!("{} {many}", grouped(total)),
            (None, Some(estimate)) if estimate.solutions >= 1.0 && source.counting().is_none() => {
                format!("About {} {many}", rough(estimate.solutions))
            }
            (None, _) if source.counting().is_some() => "Counting…".to_owned(),
            (None, _) => capitalised(many),
        }
    }

    fn subtitle(&self) -> String {
        if let Some(list) = &self.list {
            return list
                .source
                .verdict
                .as_ref()
                .map_or("Judging the boards…".to_owned(), |(_, summary)| {
                    summary.clone()
                });
        }
        let Some(source) = self.source() else {
            return String::new();
        };
        if !source.is_numbered() {
            return format!(
                "Unnumbered: this board is too large to count, so the total is a sampled estimate. These are up to {} distinct solutions from the quick solver.",
                grouped(MOST_SAMPLES)
            );
        }
        let of_total = source
            .length()
            .exact()
            .map_or_else(String::new, |total| format!(" of {}", grouped(total)));
        let place = format!("{}{of_total}", source.name(self.number()));
        // With no total beside it, "1 matching" would read as the count.
        let matching = if of_total.is_empty() {
            format!("Match {place}")
        } else {
            format!("{place} matching")
        };
        match self.overall() {
            _ if source.length() == Length::Exactly(0) => "Nothing to show.".to_owned(),
            _ if source.is_seeking() => "Finding its number…".to_owned(),
            _ if !self.has_arrived() => {
                format!("Finding number {}… Esc stops.", source.name(self.number()))
            }
            _ if !is_from_start(self.number()) => {
                format!("On show: {place}, whose number needs the count")
            }
            _ if !self.is_narrowed() => format!("On show: number {place}"),
            Some(overall) => format!("{matching} · number {} overall", grouped(overall)),
            None if self.overall_number.answer().is_some() => {
                format!("{matching} · overall number not counted")
            }
            None => matching,
        }
    }

    fn paging(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (number, length) = (self.number(), self.length());
        let [first, previous, field, next, last] =
            widgets::row(ui, CONTROL_HEIGHT, [34.0, 34.0, REST, 34.0, 34.0]);
        desk.labelled_button(ui, first, Command::First, "«", Emphasis::Plain);
        desk.labelled_button(ui, previous, Command::Previous, "‹", Emphasis::Plain);
        let name = self
            .source()
            .map_or_else(|| grouped(number), |source| source.name(number));
        let value = match length {
            Length::Exactly(0) => "none".to_owned(),
            Length::Exactly(total) => format!("{name} of {}", grouped(total)),
            Length::AtLeast(_) => name,
        };
        if let Some(id) = desk.field_to_focus.take_if(|id| *id == number_field()) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        if let Some(typed) =
            self.number_field
                .show(ui, field, number_field(), Command::GoTo.label(), &value)
        {
            let limit = length.exact().or(self
                .source()
                .filter(|source| !source.is_numbered())
                .map(|_| MOST_SAMPLES as u128));
            match (
                parse_grouped(typed.split(" of ").next().unwrap_or(&typed)),
                limit,
            ) {
                (None | Some(0), _) => desk.notices.error(format!(
                    "Type a whole number from 1, not \"{}\".",
                    typed.trim()
                )),
                (Some(number), Some(total)) if number > total => {
                    desk.notices.error(past_the_end(number, total))
                }
                (Some(number), _) if !is_from_start(number) => {
                    desk.notices.error("That number is beyond any count.")
                }
                (Some(number), _) => {
                    desk.notices.outdate();
                    self.go_to(number);
                }
            }
            ui.ctx().request_repaint();
        }
        desk.labelled_button(ui, next, Command::Next, "›", Emphasis::Plain);
        desk.labelled_button(ui, last, Command::Last, "»", Emphasis::Plain);

        let [left, middle, slideshow] = widgets::row(ui, 28.0, [REST, 86.0, 84.0]);
        ui.push_id("count", |ui| self.count_or_slider(ui, left, middle, desk));
        ui.add_space(-8.0);
        let text = if self.next_slide.is_some() {
            "Stop"
        } else {
            Command::Slideshow.label()
        };
        desk.labelled_button(ui, slideshow, Command::Slideshow, text, Emphasis::Plain);
    }

    /// The slider needs a total; until there is one, its place tells how the count stands.
    fn count_or_slider(&mut self, ui: &mut Ui, place: Rect, button: Rect, desk: &mut Desk) {
        let (font, weak) = (FontId::proportional(12.0), Palette::of(ui).weak);
        let (upper, lower) = place.split_top_bottom_at_fraction(0.5);
        if let Some(job) = self.source().and_then(Source::counting) {
            let left = job.seconds_left().map_or_else(String::new, |seconds| {
                format!(", about {} left", rough_duration(seconds))
            });
            widgets::label(
                ui,
                upper,
                Align2::LEFT_CENTER,
                &format!("{:.0}%{left}", job.fraction() * 100.0),
                font,
                weak,
            );
            widgets::progress(ui, lower, job.fraction());
            desk.button(ui, button, Command::Cancel);
            ui.ctx().request_repaint_after_secs(0.1);
        } else if let Some(estimate) = self
            .source()
            .filter(|source| source.can_count())
            .and_then(Source::estimate)
        {
            widgets::label(
                ui,
                upper,
                Align2::LEFT_CENTER,
                "A sampled estimate. To count:",
                font.clone(),
                weak,
            );
            widgets::label(
                ui,
                lower,
                Align2::LEFT_CENTER,
                &format!("about {}", rough_duration(estimate.seconds)),
                font,
                weak,
            );
            desk.button(ui, button, Command::Count);
        } else {
            let numbers = 1..=self.length().exact().unwrap_or(1);
            if let Some(number) = widgets::slider(
                ui,
                place,
                "Place among the solutions",
                self.number(),
                numbers,
            ) {
                self.go_to(number);
                ui.ctx().request_repaint();
            }
            desk.button(ui, button, Command::Random);
        }
    }

    fn filters(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (mut filter, mut selection) = (self.filter.clone(), self.selection);
        let choices = [
            (Selection::ALL, "All"),
            (Selection::UNIQUE, "One per family"),
            (
                Selection {
                    turn: Turn::Half,
                    ..Selection::ALL
                },
                "Symmetric",
            ),
        ];
        widgets::segmented(ui, &mut selection, &choices, 30.0);

        let queens = self
            .filter
            .queens()
            .iter()
            .map(|square| (square, "Queen on"));
        let chips: Vec<_> = queens
            .chain(
                self.filter
                    .blocked()
                    .iter()
                    .map(|square| (square, "Not on")),
            )
            .collect();
        if !chips.is_empty() {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
                ui.spacing_mut().button_padding = vec2(10.0, 4.0);
                for &(square, kind) in chips.iter().take(MOST_CHIPS) {
                    let text = format!("{kind} {}", square.name(filter.size()));
                    let chip = Button::new(RichText::new(format!("{text}  ×")).size(12.5))
                        .corner_radius(12);
                    if ui
                        .add(chip)
                        .accessible_name(format!("Remove: {text}"))
                        .clicked()
                    {
                        filter.clear(square);
                    }
                }
                if chips.len() > MOST_CHIPS {
                    ui.label(style::small(format!(
                        "and {} more",
                        grouped(chips.len() - MOST_CHIPS)
                    )));
                }
            });
        }
        let [mine, clear] = widgets::row(ui, 26.0, [REST, REST]);
        desk.labelled_button(
            ui,
            mine,
            Command::UseMyQueens,
            Command::UseMyQueens.label(),
            Emphasis::Link,
        );
        desk.labelled_button(
            ui,
            clear,
            Command::ClearFilter,
            Command::ClearFilter.label(),
            Emphasis::Link,
        );
        desk.switch(ui, Switch::HeatMap);
        desk.heat_remark(ui);
        let folded = CollapsingHeader::new("Rotations and reflections")
            .show_unindented(ui, |ui| self.symmetry(ui, desk));
        if folded.body_returned.is_none() {
            self.image_numbers.forget();
        } else if self.own.is_none() {
            // An image was chosen, and the question has changed under this frame's filter.
            return ui.ctx().request_repaint();
        }
        if filter != self.filter || selection != self.selection {
            self.ask(filter, selection, desk);
            self.follow(desk);
            ui.ctx().request_repaint();
        }
    }

    fn verdict(&self, ui: &mut Ui, desk: &mut Desk) {
        let Some(list) = &self.list else { return };
        let (mood, headline, detail) = list.source.describe(list.number);
        widgets::card(ui, mood, &headline, &detail, 72.0);
        let [problem, close] = widgets::row(ui, CONTROL_HEIGHT, [REST, REST]);
        desk.button(ui, problem, Command::NextProblem);
        desk.button(ui, close, Command::CloseList);
        let Some((verdict, _)) = &list.source.verdict else {
            return;
        };
        let sentence = capitalised(&verdict.missing_sentence());
        match verdict
            .missing
            .as_ref()
            .filter(|missing| !missing.first.is_empty())
        {
            Some(missing) => drop(CollapsingHeader::new(sentence).id_salt("missing").show(
                ui,
                |ui| {
                    for (number, solution) in &missing.first {
                        let columns: Vec<_> = solution
                            .columns()
                            .iter()
                            .map(|column| (column + 1).to_string())
                            .collect();
                        widgets::fact(
                            ui,
                            &format!("Number {}", grouped(number)),
                            &columns.join(" "),
                        );
                    }
                    if missing.count > missing.first.len() as u128 {
                        ui.label(style::small(format!(
                            "and {} more",
                            grouped(missing.count - missing.first.len() as u128)
                        )));
                    }
                },
            )),
            None => drop(ui.label(sentence)),
        }
    }

    fn gallery(&mut self, ui: &mut Ui, height: f32, desk: &mut Desk) {
        let length = self.length();
        if length == Length::Exactly(0) {
            let size = self.filter.size();
            let why = match Threats::of(&self.filter).clashes().first() {
                Some(clash) => format!("{}. Click one of them to free it.", clash.sentence(size)),
                None if self.source().is_some_and(|source| !source.is_numbered()) => {
                    "The quick solver cannot search for symmetric ones. Choose All.".to_owned()
                }
                None if self.is_narrowed() => {
                    "Remove a queen or a block from the filter, or choose All.".to_owned()
                }
                None => format!("No solution exists on {size}. Every size but 2 and 3 has one."),
            };
            return widgets::card(ui, Mood::Calm, "Nothing fits", &why, 72.0);
        }
        let clicked = match (&mut self.list, &mut self.own) {
            (Some(list), _) => list
                .gallery
                .show(ui, height, length, list.number, desk, |number| Thumbnail {
                    diagram: list.source.diagram(number),
                    name: grouped(number),
                    flaw: list.source.flaw(number),
                }),
            (None, Some(own)) => {
                let before = own.gallery.visible();
                let clicked =
                    own.gallery
                        .show(ui, height, length, own.number, desk, |number| Thumbnail {
                            diagram: own.source.get(number).map(|solution| {
                                Diagram::completed(&self.filter, solution.squares())
                            }),
                            name: own.source.name(number),
                            flaw: None,
                        });
                // What has come into view is fetched at the start of the next frame.
                if own.gallery.visible() != before {
                    ui.ctx().request_repaint();
                }
                clicked
            }
            (None, None) => None,
        };
        if let Some(number) = clicked {
            self.go_to(number);
            ui.ctx().request_repaint();
        }
    }
}
