//! The controls that forms are made of. Each changes one value of a request, and they flow into
//! two columns.

use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive, str::FromStr};

use eframe::egui::{Align, Align2, ComboBox, Layout, Response, TextEdit, Ui, vec2};

use crate::{
    app::{
        style::{self, CONTROL_HEIGHT},
        widgets,
    },
    diagram::Color,
    words::{grouped, parse_grouped, quoted},
};

const LONGEST_TEXT: usize = 300;
const GAP: f32 = 8.0;
const SWITCH_HEIGHT: f32 = 20.0;

#[derive(Clone, Copy)]
enum Span {
    Half,
    Full,
}

pub struct Editor<'a> {
    ui: &'a mut Ui,
    width: f32,
    typed: &'a mut BTreeMap<&'static str, String>,
    problem: &'a mut Option<String>,
}

impl Editor<'_> {
    pub fn show(
        ui: &mut Ui,
        typed: &mut BTreeMap<&'static str, String>,
        problem: &mut Option<String>,
        controls: impl FnOnce(&mut Editor),
    ) {
        let width = ui.available_width();
        let flow = Layout::left_to_right(Align::Min).with_main_wrap(true);
        ui.allocate_ui_with_layout(vec2(width, 0.0), flow, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            controls(&mut Editor {
                ui,
                width,
                typed,
                problem,
            });
        });
    }

    /// Starts a group of controls under a heading.
    pub fn section(&mut self, title: &str) {
        self.cell(Span::Full, |ui| {
            ui.add_space(4.0);
            widgets::section(ui, title, "");
        });
    }

    pub fn new_row(&mut self) {
        self.ui.end_row();
    }

    /// One of a few choices, all on show.
    pub fn segments<T: Copy + PartialEq>(
        &mut self,
        value: &mut T,
        choices: &[(T, impl AsRef<str>)],
    ) {
        let choices = Vec::from_iter(
            choices
                .iter()
                .map(|(choice, name)| (*choice, name.as_ref())),
        );
        let clicked = self.cell(Span::Full, |ui| widgets::segmented(ui, *value, &choices));
        *value = clicked.unwrap_or(*value);
    }

    /// One of some choices, in a list that drops down.
    pub fn menu<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        value: &mut T,
        choices: &[(T, impl AsRef<str>)],
    ) {
        let chosen = choices.iter().find(|(choice, _)| choice == value);
        self.named(name, Span::Half, |ui| {
            let menu = ComboBox::from_id_salt(name)
                .selected_text(chosen.map_or("", |(_, text)| text.as_ref()))
                .width(ui.available_width())
                .truncate();
            let items = |ui: &mut Ui| {
                for (choice, text) in choices {
                    ui.selectable_value(value, *choice, text.as_ref());
                }
            };
            menu.show_ui(ui, items).response
        });
    }

    pub fn switch(&mut self, name: &str, is_on: &mut bool) {
        self.cell(Span::Half, |ui| {
            ui.spacing_mut().interact_size.y = SWITCH_HEIGHT;
            ui.checkbox(is_on, name);
        });
    }

    pub fn text(&mut self, name: &str, text: &mut String) {
        self.named(name, Span::Full, |ui| ui.add(text_edit(name, text, "")));
    }

    /// A value that is typed. While its text is bad, the form has a problem and the value stays.
    pub fn field<T: Display>(
        &mut self,
        name: &'static str,
        value: &mut T,
        parse: impl Fn(&str) -> Result<T, String>,
    ) {
        let text = self.typed_text(name, value.to_string(), "");
        self.accept(value, parse(&text));
    }

    /// A typed value that may be left blank.
    pub fn optional<T: Display + FromStr<Err: Display>>(
        &mut self,
        name: &'static str,
        value: &mut Option<T>,
    ) {
        let text = self.typed_text(name, text_of(value), "automatic");
        self.accept(value, unless_blank(&text));
    }

    /// A whole number from 1, or blank for automatic.
    pub fn optional_count<T: Display + FromStr>(
        &mut self,
        name: &'static str,
        value: &mut Option<T>,
    ) {
        let text = self.typed_text(name, text_of(value), "automatic");
        let parsed = (!text.trim().is_empty()).then(|| text.trim().parse());
        self.accept(
            value,
            parsed.transpose().map_err(|_| not_a_number(name, 1, &text)),
        );
    }

    /// A whole number from `least`.
    pub fn number<T: Display + TryFrom<u128>>(
        &mut self,
        name: &'static str,
        least: u128,
        value: &mut T,
    ) {
        self.field(name, value, |text| whole_number(name, least, text));
    }

    /// Two whole numbers from `least`, the smaller first.
    pub fn range<T: Copy + Display + PartialOrd + TryFrom<u128>>(
        &mut self,
        least: u128,
        range: &mut RangeInclusive<T>,
    ) {
        let [from, to] = [("From", range.start()), ("To", range.end())]
            .map(|(name, end)| whole_number(name, least, &self.typed_text(name, grouped(end), "")));
        let parsed =
            from.and_then(|from| Ok(from..=to?))
                .and_then(|range| match range.is_empty() {
                    true => Err("the range must start with the smaller number".to_owned()),
                    false => Ok(range),
                });
        self.accept(range, parsed);
    }

    /// A colour that is picked or typed. Blank is the theme's, which is `usual`.
    pub fn color(&mut self, name: &'static str, value: &mut Option<Color>, usual: Color) {
        let before = self.typed.get(name).cloned().unwrap_or(text_of(value));
        let mut text = before.clone();
        let Color([red, green, blue, _]) = value.unwrap_or(usual);
        self.named(name, Span::Half, |ui| {
            let row = |ui: &mut Ui| {
                let mut rgb = [red, green, blue];
                ui.spacing_mut().interact_size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT);
                let picker = ui.color_edit_button_srgb(&mut rgb);
                if picker.accessible_name(format!("Pick: {name}")).changed() {
                    text = Color([rgb[0], rgb[1], rgb[2], 255]).to_string();
                }
                ui.add(text_edit(name, &mut text, &usual.to_string()))
            };
            ui.horizontal(row).inner
        });
        self.accept(value, unless_blank(&text));
        if text != before {
            self.typed.insert(name, text);
        }
    }

    /// Shows a field, with `untyped` in it until it is typed in, and gives its text.
    fn typed_text(&mut self, name: &'static str, untyped: String, hint: &str) -> String {
        let mut text = self.typed.get(name).cloned().unwrap_or(untyped);
        let response = self.named(name, Span::Half, |ui| {
            ui.add(text_edit(name, &mut text, hint))
        });
        if response.changed() {
            self.typed.insert(name, text.clone());
        }
        text
    }

    fn accept<T>(&mut self, value: &mut T, parsed: Result<T, String>) {
        match parsed {
            Ok(parsed) => *value = parsed,
            Err(cause) => _ = self.problem.get_or_insert(cause),
        }
    }

    /// A control with its name above it.
    fn named(&mut self, name: &str, span: Span, add: impl FnOnce(&mut Ui) -> Response) -> Response {
        self.cell(span, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add_space(2.0);
            let label = ui.label(style::small(name));
            let response = add(ui).labelled_by(label.id);
            if response.gained_focus() {
                response.scroll_to_me(None);
            }
            response
        })
    }

    fn cell<T>(&mut self, span: Span, add: impl FnOnce(&mut Ui) -> T) -> T {
        let width = match span {
            Span::Half => ((self.width - GAP) / 2.0).floor() - 0.5,
            Span::Full => self.width - 0.5,
        };
        let content = |ui: &mut Ui| {
            ui.set_width(width);
            add(ui)
        };
        let layout = Layout::top_down(Align::Min);
        self.ui
            .allocate_ui_with_layout(vec2(width, 0.0), layout, content)
            .inner
    }
}

fn text_edit<'a>(name: &str, text: &'a mut String, hint: &str) -> TextEdit<'a> {
    TextEdit::singleline(text)
        .id_salt(name)
        .hint_text(hint.to_owned())
        .char_limit(LONGEST_TEXT)
        .align(Align2::LEFT_CENTER)
        .desired_width(f32::INFINITY)
}

fn text_of(value: &Option<impl Display>) -> String {
    value.as_ref().map(ToString::to_string).unwrap_or_default()
}

fn unless_blank<T: FromStr<Err: Display>>(text: &str) -> Result<Option<T>, String> {
    let text = text.trim();
    let parsed = (!text.is_empty()).then(|| text.parse::<T>()).transpose();
    parsed.map_err(|error| error.to_string())
}

fn whole_number<T: TryFrom<u128>>(name: &str, least: u128, text: &str) -> Result<T, String> {
    let number = parse_grouped(text).filter(|&number| number >= least);
    let number = number.and_then(|number| T::try_from(number).ok());
    number.ok_or_else(|| not_a_number(name, least, text))
}

fn not_a_number(name: &str, least: u128, text: &str) -> String {
    format!(
        "“{name}” must be a whole number from {least}, not {}",
        quoted(text)
    )
}
