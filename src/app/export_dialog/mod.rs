//! The export dialog: options beside a live preview.

mod order;

use eframe::egui::{
    Align2, Color32, Context, FontId, Rect, Role, Sense, TextEdit, Ui, UiBuilder, WidgetInfo,
    emath::TSTransform, vec2,
};
pub use order::{Extra, OnShow, Order};

use super::{
    Dialog,
    desk::Desk,
    files::{Files, Picker, Purpose},
    style::{self, CONTROL_HEIGHT, Palette},
    widgets::{self, Emphasis, REST},
};
use crate::{
    diagram::{BoardTheme, Diagram},
    export::{FileKind, Page, Paper, Style, Subject},
    lesson::Run,
    words::{capitalised, counted, grouped, parse_grouped},
    work::{Priority, Query},
};

const OPTIONS_WIDTH: f32 = 310.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum What {
    Board,
    Solutions,
    Steps,
    Tree,
}

impl What {
    fn kinds(self) -> &'static [FileKind] {
        match self {
            Self::Board | Self::Tree => &[FileKind::Png, FileKind::Svg, FileKind::Pdf],
            Self::Solutions => &[FileKind::Pdf, FileKind::Png, FileKind::Svg, FileKind::Gif],
            Self::Steps => &[FileKind::Pdf, FileKind::Gif],
        }
    }
}

pub struct ExportDialog {
    on_show: OnShow,
    what: What,
    kind: FileKind,
    pixels: String,
    /// From and to, as typed.
    range: [String; 2],
    /// A run of solutions or steps, for the preview.
    gathered: Query<(What, FileKind, [u128; 2]), Result<Subject, String>>,
}

impl ExportDialog {
    pub fn new(on_show: OnShow, desk: &Desk) -> Self {
        let range = match &on_show.extra {
            Some(Extra::Solutions { total, .. }) => {
                [1, total.filter(|&total| total <= 1000).unwrap_or(100)]
            }
            // Up to the first solution, or around the step on show if that is further on.
            Some(Extra::Search { run, .. }) => {
                let fresh = Run::to_first_solution(run.lesson().clone(), 200);
                [
                    run.number().saturating_sub(200),
                    run.number().max(fresh.number()),
                ]
                .map(u128::from)
            }
            None => [0, 0],
        };
        let settings = &desk.settings.export;
        let kind = Some(settings.kind)
            .filter(|kind| What::Board.kinds().contains(kind))
            .unwrap_or_default();
        Self {
            on_show,
            what: What::Board,
            kind,
            pixels: settings.style.pixels.get().to_string(),
            range: range.map(grouped),
            gathered: Query::default(),
        }
    }

    /// What comes next: itself, the choice of a file, or nothing.
    pub fn show(
        mut self: Box<Self>,
        ctx: &Context,
        desk: &mut Desk,
        files: &Files,
    ) -> Option<Dialog> {
        let confirmed = widgets::dialog(ctx, "Export", 860.0, |ui| {
            let side = (ui.available_width() - OPTIONS_WIDTH - 20.0)
                .clamp(120.0, (ctx.content_rect().height() - 130.0).max(120.0));
            let corner = ui.cursor().min;
            let (preview, left) = (
                Rect::from_min_size(corner, vec2(side, side)),
                corner.x + side + 20.0,
            );
            let options = Rect::from_min_size(
                corner + vec2(left - corner.x, 0.0),
                vec2(ui.available_width() - side - 20.0, side),
            );
            let options = &mut ui.new_child(UiBuilder::new().id_salt("options").max_rect(options));
            self.options(options, desk);
            let outcome = self.preview(ui, preview, desk);
            match &outcome {
                Ok(remark) => drop(options.label(style::small(remark))),
                Err(problem) => widgets::problem(options, &capitalised(problem)),
            }
            let [place] = widgets::row(options, CONTROL_HEIGHT, [REST]);
            let clicked = widgets::button(
                options,
                place,
                "Choose a file…",
                Emphasis::Primary,
                outcome.is_ok(),
            )
            .clicked();
            ui.advance_cursor_after_rect(preview.union(options.min_rect()));
            clicked || outcome.is_ok() && widgets::enter_pressed(ui)
        })?;
        match confirmed
            .then(|| self.order(desk).ok().zip(self.style(desk).ok()))
            .flatten()
        {
            Some((order, style)) => {
                desk.settings.export.style.pixels = style.pixels;
                let name = match (self.what, self.numbers()) {
                    (What::Solutions, Ok([from, to])) => {
                        format!(
                            "queens-{}-solutions-{from}-{to}",
                            self.on_show.diagram.size().get()
                        )
                    }
                    (What::Tree, _) => format!("{}-tree", self.on_show.name),
                    _ => self.on_show.name.clone(),
                };
                Some(Dialog::Picker(Picker::new(
                    Purpose::Export(order, self.kind, style),
                    &name,
                    files,
                    desk,
                )))
            }
            None => Some(Dialog::Export(self)),
        }
    }

    fn numbers(&self) -> Result<[u128; 2], String> {
        let least = u128::from(self.what == What::Solutions);
        match self.range.each_ref().map(|text| parse_grouped(text)) {
            [Some(from), Some(to)] if least <= from && from <= to => Ok([from, to]),
            _ => Err(format!(
                "the range needs two whole numbers from {least}, the smaller first"
            )),
        }
    }

    /// The number of a solution that is being browsed, which a caption can name.
    fn number(&self) -> Option<u128> {
        self.on_show
            .number
            .filter(|_| self.what == What::Board && self.on_show.extra.is_some())
    }

    fn style(&self, desk: &Desk) -> Result<Style, String> {
        let mut style = Style {
            pixels: self.pixels.parse()?,
            ..desk.settings.export.style.clone()
        };
        if let Some(number) = self.number().filter(|_| !desk.settings.export.hides_number) {
            let link = if style.caption.trim().is_empty() {
                ""
            } else {
                " · "
            };
            style.caption += &format!(
                "{link}Solution {} of the {} board",
                grouped(number),
                self.on_show.diagram.size()
            );
        }
        Ok(style)
    }

    fn diagram(&self, desk: &mut Desk) -> Diagram {
        let (mut diagram, settings) = (self.on_show.diagram.clone(), desk.settings.export.clone());
        if let Some(threats) = settings.threats {
            (diagram.shade_attacks, diagram.show_clashes) = (threats, threats);
        }
        if settings.marks == Some(false) {
            diagram.marks = Default::default();
        }
        let question = self
            .on_show
            .question
            .as_ref()
            .filter(|_| settings.heat_map.unwrap_or(diagram.heat.is_some()));
        Diagram {
            heat: question.and_then(|question| desk.heat(question)),
            ..diagram
        }
    }

    fn order(&self, desk: &mut Desk) -> Result<Order, String> {
        let (grain, labels) = (desk.settings.lesson.grain, desk.settings.lesson.labels);
        Ok(match (self.what, &self.on_show.extra) {
            (What::Solutions, Some(Extra::Solutions { catalogue, total })) => {
                let [from, to] = self.numbers()?;
                self.kind
                    .check_count(
                        (to.min(total.unwrap_or(to)) - from.min(to).min(total.unwrap_or(to)))
                            .saturating_add(1),
                    )
                    .map_err(|error| error.to_string())?;
                Order::Solutions(catalogue.clone(), from..=to)
            }
            (What::Steps, Some(Extra::Search { run, rival, .. })) => {
                let [from, to] = self
                    .numbers()?
                    .map(|number| u64::try_from(number).unwrap_or(u64::MAX));
                Order::Steps {
                    lesson: run.lesson().clone(),
                    numbers: from..=to,
                    grain,
                    labels,
                    with_rival: rival.is_some(),
                }
            }
            (
                What::Board,
                Some(Extra::Search {
                    run,
                    rival: Some(rival),
                    ..
                }),
            ) => Order::Ready(
                Subject::Rivals(Box::new(run.beside(rival).map(Run::clone)), labels).into(),
            ),
            (What::Tree, Some(Extra::Search { run, folding, .. })) => {
                Order::Ready(Subject::Tree(run.tree_figure(labels, *folding)).into())
            }
            _ => match self.diagram(desk) {
                Diagram { heat: None, .. }
                    if desk.settings.export.heat_map == Some(true) && desk.is_counting_heat() =>
                {
                    return Err("the heat map is still being counted".to_owned());
                }
                diagram => Order::Ready(Subject::Board(diagram).into()),
            },
        })
    }

    /// Paints a page, and says what the file will be or why there can be none.
    fn preview(&mut self, ui: &mut Ui, place: Rect, desk: &mut Desk) -> Result<String, String> {
        ui.interact(place, ui.scope_id().with("preview"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview"));
        ui.painter()
            .rect_filled(place, style::RADIUS, Palette::of(ui).line);
        // The order comes first, so that its heat map goes on being counted while the size is mistyped.
        let (order, kind, style) = (self.order(desk), self.kind, self.style(desk)?);
        let sample_page = |subject: &Subject| -> Result<(Option<Page>, usize), String> {
            let mut pages = subject
                .pages(&style, kind)
                .map_err(|error| error.to_string())?;
            let count = pages.len();
            // The first step of a search is an empty board, which shows little.
            Ok((
                pages.nth(if matches!(subject, Subject::Steps(_)) {
                    count.min(4) - 1
                } else {
                    0
                }),
                count,
            ))
        };
        let (page, count) = match order? {
            Order::Ready(subject) => sample_page(&subject)?,
            order => {
                let gather = |_| {
                    desk.workers.spawn(Priority::Pressing, move |control| {
                        Ok(order
                            .subject(kind, control)
                            .map_err(|error| error.to_string()))
                    })
                };
                match self
                    .gathered
                    .ask(&(self.what, kind, self.numbers()?), gather)
                {
                    Some(subject) => sample_page(subject.as_ref()?)?,
                    None => (None, 0),
                }
            }
        };
        let Some(page) = page else {
            return Ok("Preparing the preview…".to_owned());
        };
        let size = vec2(page.width, page.height);
        let scale = (place.shrink(10.0).size() / size).min_elem();
        let sheet = Rect::from_center_size(place.center(), size * scale);
        // What shows through a transparent margin.
        ui.painter().rect_filled(sheet, 0, Color32::LIGHT_GRAY);
        desk.painter.paint(
            &ui.painter_at(sheet),
            &page.scene,
            TSTransform::new(sheet.min.to_vec2(), scale),
        );

        let (width, height) = page.pixels(style.pixels);
        Ok(match kind {
            FileKind::Pdf => format!("{}, as vectors.", counted(count, "page")),
            FileKind::Gif => format!("{} of {width} × {height} pixels.", counted(count, "frame")),
            _ => format!("{width} × {height} pixels."),
        })
    }

    fn options(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.spacing_mut().item_spacing.y = 6.0;
        let choices: &[_] = match self.on_show.extra {
            Some(Extra::Solutions { .. }) => &[
                (What::Board, "This board"),
                (What::Solutions, "Many solutions"),
            ],
            Some(Extra::Search { .. }) => &[
                (What::Board, "This step"),
                (What::Steps, "Many steps"),
                (What::Tree, "The tree"),
            ],
            None => &[],
        };
        if !choices.is_empty() && widgets::segmented(ui, &mut self.what, choices, 30.0) {
            self.kind = self.what.kinds()[0];
        }
        let names: Vec<_> = self.what.kinds().iter().map(FileKind::to_string).collect();
        let kinds: Vec<_> = self
            .what
            .kinds()
            .iter()
            .copied()
            .zip(names.iter().map(String::as_str))
            .collect();
        let settings = &mut desk.settings.export;
        if widgets::segmented(ui, &mut self.kind, &kinds, 30.0) {
            settings.kind = self.kind;
        }
        let style = &mut settings.style;
        widgets::segmented(
            ui,
            &mut style.theme,
            &BoardTheme::ALL.map(|theme| (theme, theme.name())),
            30.0,
        );

        if matches!(self.what, What::Solutions | What::Steps) {
            let [from, to] = widgets::split(labelled(ui, "From, to"), [REST, REST]);
            let [first, last] = &mut self.range;
            widgets::text_field(ui, from, "From", field(first));
            widgets::text_field(ui, to, "To", field(last));
        }
        if self.what == What::Solutions && self.kind == FileKind::Pdf {
            widgets::segmented(
                ui,
                &mut style.paper,
                &[(Paper::A4, "A4"), (Paper::Letter, "Letter")],
                30.0,
            );
        } else {
            let place = labelled(ui, "Pixels");
            widgets::text_field(ui, place, "Size in pixels", field(&mut self.pixels));
        }
        let place = labelled(ui, "Caption");
        widgets::text_field(
            ui,
            place,
            "Caption text",
            field(&mut style.caption).char_limit(300),
        );
        if self.number().is_some() {
            settings.hides_number ^=
                widgets::toggle(ui, &mut !settings.hides_number, "Its number in the caption");
        }

        if self.kind != FileKind::Gif {
            widgets::toggle(ui, &mut style.transparent, "Transparent margin");
        }
        let has_rival = matches!(
            self.on_show.extra,
            Some(Extra::Search { rival: Some(_), .. })
        );
        if matches!(self.what, What::Board | What::Steps) {
            widgets::toggle(ui, &mut style.coordinates, "Coordinates");
        }
        if self.what == What::Steps || self.what == What::Board && has_rival {
            widgets::toggle(ui, &mut style.sentence, "The sentence of each step");
            widgets::toggle(ui, &mut style.code, "The code");
        }
        if self.what == What::Board && !has_rival {
            let diagram = &self.on_show.diagram;
            overriding(
                ui,
                &mut settings.threats,
                diagram.shade_attacks || diagram.show_clashes,
                "Threats",
            );
            overriding(ui, &mut settings.marks, true, "Marks");
            if self.on_show.question.is_some() {
                overriding(
                    ui,
                    &mut settings.heat_map,
                    diagram.heat.is_some(),
                    "Heat map",
                );
                desk.heat_remark(ui);
            }
        }
    }
}

fn field(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).align(Align2::LEFT_CENTER)
}

/// Writes the name, and gives the place beside it.
fn labelled(ui: &mut Ui, name: &str) -> Rect {
    let [label, place] = widgets::row(ui, 28.0, [66.0, REST]);
    widgets::label(
        ui,
        label,
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(14.0),
        Palette::of(ui).text,
    );
    place
}

/// A switch that is as on the screen until it is flipped.
fn overriding(ui: &mut Ui, choice: &mut Option<bool>, on_screen: bool, text: &str) {
    let mut on = choice.unwrap_or(on_screen);
    if widgets::toggle(ui, &mut on, text) {
        *choice = Some(on);
    }
}
